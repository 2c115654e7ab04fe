import type { Point } from '../../../atlas/space.ts';
import { Prop as Field } from '../../../gateway/map/sheet-formats.ts';
import { APRON_PIXELS, frameOf, SHEET_PIXELS, type Sheet } from './sheet.ts';

/** A tree is solid only in its trunk, so it is known by being tall and thin, and its crown is guessed. */
const TRUNK = { leastHeightYards: 7, mostWidthYards: 10, mostWidthShare: 0.4 };
const CROWN = { heightShare: 0.24, mostYards: 9 };
/** What is smaller than this on a sheet is a dot, and its model is not fetched. */
const LEAST_MODEL_PIXELS = 2.5;

/** A placement, as one sheet shows it. */
export interface Prop {
  model: number;
  basis: Float32Array;
  origin: Float32Array;
  middle: Point;
  topZ: number;
  radiusYards: number;
  drawnAs: 'tree' | 'dot' | 'model';
}

function propOf(floats: Float32Array, pixelsPerYard: number): Prop {
  const basis = floats.subarray(Field.basis, Field.origin);
  const origin = floats.subarray(Field.origin, Field.low);
  const [middle, half] = [[...origin], [0, 0, 0]];
  for (let axis = 0; axis < 3; axis++) {
    for (let own = 0; own < 3; own++) {
      const [low, high, factor] = [floats[Field.low + own], floats[Field.high + own], basis[3 * axis + own]];
      middle[axis] += (factor * (low + high)) / 2;
      half[axis] += (Math.abs(factor) * (high - low)) / 2;
    }
  }
  const radiusYards = Math.max(half[0], half[1]);
  const isTree =
    2 * half[2] > TRUNK.leastHeightYards &&
    2 * radiusYards < TRUNK.mostWidthYards &&
    radiusYards < TRUNK.mostWidthShare * half[2];
  return {
    model: floats[Field.model],
    basis,
    origin,
    middle: { x: middle[0], y: middle[1], z: middle[2] },
    topZ: middle[2] + half[2],
    radiusYards: isTree ? Math.min(CROWN.mostYards, 2 * half[2] * CROWN.heightShare) : radiusYards,
    drawnAs: isTree ? 'tree' : radiusYards * pixelsPerYard < LEAST_MODEL_PIXELS ? 'dot' : 'model',
  };
}

/** Those that reach into a sheet, each once though several tiles list it. */
export function propsOn(sheet: Sheet, tiles: Float32Array[]): Prop[] {
  const { top, left, pixelsPerYard } = frameOf(sheet);
  const props = new Map<string, Prop>();
  for (const floats of tiles) {
    for (let at = 0; at < floats.length; at += Field.floats) {
      const prop = propOf(floats.subarray(at, at + Field.floats), pixelsPerYard);
      const reach = SHEET_PIXELS / 2 + APRON_PIXELS + prop.radiusYards * pixelsPerYard;
      const isWithin = (yards: number): boolean => Math.abs(yards * pixelsPerYard - SHEET_PIXELS / 2) < reach;
      if (isWithin(top - prop.middle.x) && isWithin(left - prop.middle.y))
        props.set(`${prop.model} ${prop.origin}`, prop);
    }
  }
  return [...props.values()];
}
