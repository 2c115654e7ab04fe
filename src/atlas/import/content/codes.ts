import { ClassId, RaceId } from '../../classes.ts';
import type { Team } from '../../content.ts';
import type { Place } from '../../space.ts';
import type { Row } from '../tables/columns.ts';

/** By the faction that stands for it. */
export const TEAM_OF_FACTION: Partial<Record<number, Team>> = { 469: 'alliance', 67: 'horde' };

/** A mask that leaves nobody out is no limit, however it is written. */
function limitAmong(ids: number[]): (mask: number) => number {
  const all = ids.reduce((mask, id) => mask | (1 << (id - 1)), 0);
  return (mask) => ((mask & all) === all ? 0 : mask >>> 0);
}

export const classLimit = limitAmong(Object.values(ClassId));
export const raceLimit = limitAmong(Object.values(RaceId));

export const POSITION_COLUMNS = 'map position_x position_y position_z orientation';

export const positionOf = (row: Row<typeof POSITION_COLUMNS>): Place & { facing: number } => ({
  map: row.map,
  x: row.position_x,
  y: row.position_y,
  z: row.position_z,
  facing: row.orientation,
});

export const TARGET_COLUMNS =
  'target_map target_position_x target_position_y target_position_z target_orientation';

export const targetOf = (row: Row<typeof TARGET_COLUMNS>): Place & { facing: number } => ({
  map: row.target_map,
  x: row.target_position_x,
  y: row.target_position_y,
  z: row.target_position_z,
  facing: row.target_orientation,
});
