import type { QuestContact } from '../../../src/atlas/content.ts';
import type { Zone } from '../zones.ts';
import { contact, type Desk, type Draft, type Recipe } from './desk.ts';
import { TOP_QUEST_LEVEL } from './figures.ts';
import { questGiver } from './hubs.ts';
import { idIn } from './ids.ts';
import { PARCELS, PERISHABLES } from './words.ts';

/** The game's timed runs allow 5 minutes or more; no two places of a zone are over 2 minutes apart. */
const RUN_SECONDS = 300;

export function parcel(desk: Desk, name: string): Pick<Draft, 'givenItem' | 'objectives'> {
  const givenItem = { id: desk.item(name, { stackSize: 1, maxCount: 1 }), count: 1 };
  return { givenItem, objectives: [{ kind: 'item', ...givenItem }] };
}

const byTheRoad = (desk: Desk, level: number): QuestContact[] =>
  contact(questGiver(desk, desk.spot({ safe: true, level })));

export const deliver: Recipe = (desk, level) => {
  const name = desk.word(PARCELS);
  return {
    name: desk.title('deliver', name),
    ...parcel(desk, name),
    enders: byTheRoad(desk, level),
    size: 'errand',
  };
};

export const timed: Recipe = (desk, level) => {
  const name = desk.word(PERISHABLES);
  return {
    name: desk.title('timed', name),
    ...parcel(desk, name),
    enders: byTheRoad(desk, level),
    limitSeconds: RUN_SECONDS,
    size: 'light',
    isChancy: true,
  };
};

/** The next zone to the north that is a harbour or for the next levels; failing that, the one over the sea. */
function nextAfter(zone: Zone, zones: Zone[]): Zone | undefined {
  const index = zone.stage.index + (zone.kind === 'harbour' ? 0 : 1);
  let { north } = zone.neighbours;
  while (north?.kind === 'start') north = north.neighbours.north;
  if (north?.stage.index === index) return north;
  return zones.find(
    ({ chain, kind, stage }) => chain === zone.chain && kind === 'upland' && stage.index === index,
  );
}

/** A breadcrumb to the first quest of the next zone, and from a harbour a parcel for the other. */
export function waysOnward(desk: Desk, zones: Zone[]): Draft[] {
  const { zone } = desk;
  const greeterOf = (there: Zone): QuestContact[] => contact(idIn(there, 'creature', 0));
  const [next, { overSea }] = [nextAfter(zone, zones), zone.neighbours];
  const drafts: Draft[] = [];
  if (next) {
    const level = Math.min(next.stage.levels[0], TOP_QUEST_LEVEL);
    drafts.push({
      name: desk.title('onward', next.name),
      level,
      enders: greeterOf(next),
      leadsTo: idIn(next, 'quest', 0),
      objectives: [],
      size: next.map === zone.map ? 'errand' : 'ordinary',
    });
  }
  if (overSea)
    drafts.push({
      name: `Mail for ${overSea.name}`,
      ...parcel(desk, 'Mailbag'),
      enders: greeterOf(overSea),
      size: 'ordinary',
    });
  return drafts;
}
