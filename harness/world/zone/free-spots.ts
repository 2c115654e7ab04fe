import { flatDistance, type Point, stepFrom, TILE_YARDS } from '../../../src/atlas/space.ts';
import { seededRandom } from '../../../src/runtime/random.ts';
import { remembered } from '../../../src/runtime/remembered.ts';
import { shuffled } from '../draws.ts';
import { cellAt, centreOf, columnOf, rowOf } from './cells.ts';
import { WATER_LEVEL } from './landforms.ts';
import type { Population } from './population.ts';
import type { Pose } from './shapes.ts';
import type { Settled } from './zone.ts';

export interface WildSpot extends Point {
  /** Of the nearest camp in the open; 0 if there is none. */
  level: number;
  safe: boolean;
}

/** A sentry notices a character far below its level from 45 yards, and stands up to 9 from its outpost. */
const FROM_OUTPOST_YARDS = 60;
/** An elite's round keeps within 27 yards of its lair. */
const FROM_LAIR_YARDS = 50;
const CAST_YARDS = [10, 15, 20];
const FISHING_DEPTH_YARDS = 1.5;
const FACINGS = Array.from({ length: 16 }, (_, i) => (i * Math.PI) / 8);

const wildSpotsByPopulation = new WeakMap<Population, WildSpot[]>();

/** Every other spot of open ground each way, in no order, but for those that somebody stands on. */
export function wildSpotsOf({ index, ground, safe }: Settled, population: Population): WildSpot[] {
  const known = wildSpotsByPopulation.get(population);
  if (known) return known;
  const { camps, inhabitants, outpost, lairs } = population;
  const taken = new Set(inhabitants.map(cellAt));
  const fields = camps.filter(({ setting }) => setting === 'field');
  const levelAt = (spot: Point): number => {
    const yards = fields.map((camp) => flatDistance(camp, spot));
    return fields[yards.indexOf(Math.min(...yards))]?.level ?? 0;
  };
  const spots = ground
    .all()
    .filter((spot) => rowOf(cellAt(spot)) % 2 === 0 && columnOf(cellAt(spot)) % 2 === 0)
    .filter((spot) => !taken.has(cellAt(spot)))
    .filter((spot) => !outpost || flatDistance(spot, outpost) > FROM_OUTPOST_YARDS)
    .filter((spot) => lairs.every((lair) => flatDistance(spot, lair) > FROM_LAIR_YARDS))
    .map((spot) => ({ level: levelAt(spot), safe: safe.has(spot), ...spot }));
  const mixed = shuffled(seededRandom('wild spots', index), spots);
  wildSpotsByPopulation.set(population, mixed);
  return mixed;
}

/** The open spots from which a line can be cast into deep water, each facing it. */
export const shoreOf = remembered(({ terrain, ground }: Settled): Pose[] => {
  const isDeep = (point: Point): boolean =>
    Math.min(point.x, point.y) > 0 &&
    Math.max(point.x, point.y) < TILE_YARDS &&
    centreOf(terrain, cellAt(point)).z < WATER_LEVEL - FISHING_DEPTH_YARDS;
  return ground
    .all()
    .filter(({ z }) => z < WATER_LEVEL + 3)
    .flatMap((spot) => {
      const facing = FACINGS.find((way) => CAST_YARDS.every((yards) => isDeep(stepFrom(spot, way, yards))));
      return facing === undefined ? [] : [{ ...spot, facing }];
    });
});
