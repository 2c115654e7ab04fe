import type { Atlas } from '../../atlas/atlas.ts';
import { linesOf } from '../../atlas/lines.ts';
import type { Place } from '../../atlas/space.ts';
import type { Leg, Route } from '../../travel/plan.ts';
import { zoneAt } from '../../travel/zones.ts';
import { table } from '../table.ts';

export const placeText = ({ map, x, y, z }: Place): string => [map, x, y, z].map(Math.round).join();

function timeText(ms: number): string {
  const seconds = Math.round(ms / 1000);
  return seconds < 60
    ? `${seconds}s`
    : `${Math.floor(seconds / 60)}m${String(seconds % 60).padStart(2, '0')}s`;
}

const moneyText = (copper: number): string =>
  [Math.floor(copper / 10_000), Math.floor(copper / 100) % 100, copper % 100]
    .flatMap((coins, i) => (coins ? `${coins}${'gsc'[i]}` : []))
    .join(' ') || 'free';

const whereIs = (atlas: Atlas, place: Place): string =>
  `${(zoneAt(atlas, place) ?? atlas.find('maps', place.map))?.name} (${placeText(place)})`;

function detailsOf(atlas: Atlas, leg: Leg): (string | false)[] {
  switch (leg.by) {
    case 'foot':
      return [
        `${leg.yards} yards`,
        leg.wetYards > 0 && `${leg.wetYards} of them swum`,
        leg.fightMs >= 1000 && `${timeText(leg.fightMs)} of fights`,
        leg.deadly >= 50 && `past ${Math.round(leg.deadly / 100)} that could kill`,
      ];
    case 'flight':
      return [
        leg.nodes.map((node) => atlas.find('taxiNodes', node)?.name).join(' > '),
        moneyText(leg.copper),
      ];
    case 'ship':
    case 'lift': {
      const { entry, periodMs } = linesOf(atlas)[leg.line];
      return [atlas.find('gameObjects', entry)?.name ?? false, `leaves every ${timeText(periodMs)}`];
    }
    case 'portal':
      return [`area trigger ${leg.trigger}`];
    case 'link':
      return [atlas.footpaths[leg.footpath].name];
    case 'hearthstone':
      return [];
  }
}

/** A line for each leg, numbered as on the drawing. */
export function explain(atlas: Atlas, { legs, ms }: Route): string[] {
  const rows = legs.map((leg, i) => [
    i + 1,
    leg.by,
    timeText(leg.ms),
    whereIs(atlas, leg.to),
    detailsOf(atlas, leg).filter(Boolean).join(', '),
  ]);
  return [
    `from ${whereIs(atlas, legs[0].from)}: ${timeText(ms)} in all`,
    ...table([['leg', 'by', 'time', 'to', ''], ...rows]),
  ];
}
