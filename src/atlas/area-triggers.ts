import { groupBy } from '../runtime/lists.ts';
import type { Atlas } from './atlas.ts';
import type { AreaTrigger } from './content.ts';
import { GridIndex } from './grid-index.ts';
import { atlasIndex } from './indexes.ts';
import { distance, type Place, type Point } from './space.ts';
import { toDeck } from './timetable.ts';

/** The servers take a report from this far outside a trigger. */
export const TRIGGER_SLACK_YARDS = 5;

const reachOf = ({ box, radiusYards }: AreaTrigger): number =>
  box ? Math.hypot(box.length, box.width) / 2 : radiusYards;

const indexOf = atlasIndex((atlas) => {
  const triggers = atlas.table('areaTriggers');
  return {
    byMap: groupBy(triggers, ({ map }) => map),
    grid: new GridIndex(triggers),
    reachYards: triggers.reduce((most, each) => Math.max(most, reachOf(each)), 0),
  };
});

/** Among others, every one of which some part is within so many yards. */
export function triggersNear(atlas: Atlas, place: Place, yards: number): AreaTrigger[] {
  const { grid, reachYards } = indexOf(atlas);
  return grid.near(place, yards + reachYards);
}

export const triggersOn = (atlas: Atlas, map: number): AreaTrigger[] => indexOf(atlas).byMap.get(map) ?? [];

/** How far a point is outside a trigger, as the servers measure it: from a box, along its worst axis. */
export function yardsOutside(trigger: AreaTrigger, point: Point): number {
  const { box, map, x, y, z } = trigger;
  if (!box) return distance(trigger, point) - trigger.radiusYards;
  const within = toDeck({ map, x, y, z, facing: box.facing }, point);
  return Math.max(
    Math.abs(within.x) - box.length / 2,
    Math.abs(within.y) - box.width / 2,
    Math.abs(within.z) - box.height / 2,
  );
}
