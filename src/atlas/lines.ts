import type { Model } from './geometry.ts';
import { atlasIndex } from './indexes.ts';
import { liftTimetable, shipTimetable, type Timetable } from './timetable.ts';

/** A ship, or one spawn of a lift or tram: whatever goes round by a timetable and can be stood on. */
export interface Line extends Timetable {
  /** Its place in `linesOf`. */
  id: number;
  kind: 'ship' | 'lift';
  /** Its `GameObject`. */
  entry: number;
  /** A lift's row of `gameObjectSpawns`; 0 for a ship. */
  spawn: number;
  deck: Model | undefined;
}

/** The doors of a lift's shaft are lifts to the servers, and so lines too. They have no piers. */
export const linesOf = atlasIndex((atlas): Line[] => {
  const lines: Line[] = [];
  const add = (
    kind: Line['kind'],
    entry: number,
    spawn: number,
    deck?: Model,
    timetable?: Timetable,
  ): void => {
    if (timetable) lines.push({ id: lines.length, kind, entry, spawn, deck, ...timetable });
  };
  for (const ship of atlas.table('ships')) add('ship', ship.id, 0, ship.deck, shipTimetable(ship));
  for (const spawn of atlas.table('lifts').length > 0 ? atlas.table('gameObjectSpawns') : []) {
    const lift = atlas.find('lifts', spawn.entry);
    if (lift) add('lift', lift.id, spawn.id, lift.deck, liftTimetable(lift, spawn));
  }
  return lines;
});
