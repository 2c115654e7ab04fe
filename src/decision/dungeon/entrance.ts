import type { Place } from '../../atlas/space.ts';
import { secondsTo } from '../../travel/estimate.ts';
import type { Mind } from '../memory.ts';
import { dungeonNamed } from './directory.ts';

/** The way in that a character reaches soonest. */
export const entranceFor = (mind: Mind, map: number): Place | undefined =>
  dungeonNamed(mind.client.atlas, map)?.entrances.toSorted(
    (a, b) => secondsTo(mind, a) - secondsTo(mind, b) || 0,
  )[0];
