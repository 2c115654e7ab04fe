import { triggersOn } from '../../../src/atlas/area-triggers.ts';
import type { Atlas } from '../../../src/atlas/atlas.ts';
import type { Place } from '../../../src/atlas/space.ts';
import type { Pose } from '../../../src/atlas/timetable.ts';
import type { World } from '../world.ts';
import { isInstanced } from './binding.ts';

/** The servers look for the ground from this high. */
const SKY_YARDS = 10_000;

function poseOf(teleport: Pose | undefined): Pose | undefined {
  return (
    teleport && { map: teleport.map, x: teleport.x, y: teleport.y, z: teleport.z, facing: teleport.facing }
  );
}

/** Where one who walks into a dungeon is put. */
export const wayInto = (atlas: Atlas, map: number): Pose | undefined =>
  poseOf(atlas.table('areaTriggers').find(({ teleport }) => teleport?.map === map)?.teleport);

/** Where one who walks out of it is put. */
export const wayOutOf = (atlas: Atlas, map: number): Pose | undefined =>
  poseOf(
    triggersOn(atlas, map).find(({ teleport }) => teleport && !isInstanced(atlas, teleport.map))?.teleport,
  );

/** Where a ghost is shown a corpse that lies in a dungeon. Its height is of the highest ground there. */
export function ghostEntranceOf({ atlas, physics }: World, map: number): Place | undefined {
  const entrance = atlas.find('instances', map)?.ghostEntrance;
  return entrance && { z: physics.floorAt(entrance.map, { z: SKY_YARDS, ...entrance }) ?? 0, ...entrance };
}

/** Whether one dungeon is the other, or is entered through it. */
export function liesWithin(atlas: Atlas, inner: number, outer: number): boolean {
  // A set is walked to its end even as it grows, and a ring of parents ends it.
  const maps = new Set([inner]);
  for (const map of maps) maps.add(atlas.find('instances', map)?.parent ?? map);
  return maps.has(outer);
}
