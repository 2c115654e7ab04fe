import { InputError } from '../../../runtime/input-error.ts';
import type { Placement } from '../../geometry.ts';
import { gridEdge, type Point } from '../../space.ts';
import { ByteReader } from './byte-reader.ts';
import type { Box } from './placing.ts';

export const VMAP_VERSION = 'VMAP_7.0';
export const SpawnFlag = { small: 1, global: 2, bounded: 4 } as const;
export const RADIANS_PER_DEGREE = Math.PI / 180;

/** One model in the world, as `.vmtree` and `.vmtile` files list them. */
export interface Spawn extends Omit<Placement, 'model'> {
  /** The same in every tile that lists this spawn. */
  id: number;
  /** The name of its model's file in `vmaps`. */
  file: string;
  box: Box;
}

/** Turns a world point into a vmap's, or back: vmaps count x and y down from the map's corner. */
export const acrossMap = ({ x, y, z }: Point): Point => ({ x: gridEdge(0) - x, y: gridEdge(0) - y, z });

export const boxAcrossMap = ({ low, high }: Box): Box => ({
  low: acrossMap({ ...high, z: low.z }),
  high: acrossMap({ ...low, z: high.z }),
});

/** Starts on any file of `vmaps`. */
export function openVmap(bytes: Uint8Array): ByteReader {
  const file = new ByteReader(bytes);
  const version = file.text(VMAP_VERSION.length);
  if (!version.startsWith('VMAP')) throw new InputError('it is not a vmap file');
  if (version !== VMAP_VERSION) {
    throw new InputError(
      `its vmap version is ${JSON.stringify(version)}, and botsys reads "${VMAP_VERSION}"`,
    );
  }
  return file;
}

/** Passes a bounding interval hierarchy, and returns how many things it holds. The kernel builds its own. */
export function skipHierarchy(file: ByteReader, tag: string): number {
  file.part(tag);
  file.skip(6 * 4);
  file.skip(4 * file.u32());
  const count = file.u32();
  file.skip(4 * count);
  return count;
}

/** The spawns of a `.vmtree`: all that a map without terrain has, and none of one with tiles. */
export function readMapSpawns(bytes: Uint8Array): Spawn[] {
  const file = openVmap(bytes);
  const isTiled = file.u8();
  const count = skipHierarchy(file, 'NODE');
  file.part('GOBJ');
  return isTiled ? [] : readSpawns(file, count);
}

/** The spawns of a `.vmtile`. */
export function readTileSpawns(bytes: Uint8Array): Spawn[] {
  const file = openVmap(bytes);
  return readSpawns(file, file.u32());
}

function readSpawns(file: ByteReader, count: number): Spawn[] {
  const spawns: Spawn[] = [];
  while (spawns.length < count) spawns.push(readSpawn(file));
  return spawns;
}

function readSpawn(file: ByteReader): Spawn {
  if (!(file.u32() & SpawnFlag.bounded)) throw new InputError('it has a model without bounds');
  file.skip(2); // Which names its rooms have.
  const id = file.u32();
  const origin = acrossMap(file.point());
  const basis = basisOf(file.point(), file.f32());
  const box = boxAcrossMap({ low: file.point(), high: file.point() });
  // The extractors count a closing NUL into the names of a building's furniture, and so these files have no suffix.
  const [name] = `${file.text(file.u32())}.vmo`.split('\0');
  file.skip(4); // Its place in the map's hierarchy.
  return { id, file: name, origin, basis, box };
}

/** A model is rolled by `z` degrees, pitched by `x` and turned by `y`; and a vmap's axes are half a turn from the world's. */
function basisOf(degrees: Point, scale: number): number[] {
  const [[cy, sy], [cp, sp], [cr, sr]] = [degrees.y + 180, degrees.x, degrees.z].map((angle) => [
    Math.cos(angle * RADIANS_PER_DEGREE),
    Math.sin(angle * RADIANS_PER_DEGREE),
  ]);
  return [
    [cy * cp, cy * sp * sr - sy * cr, cy * sp * cr + sy * sr],
    [sy * cp, sy * sp * sr + cy * cr, sy * sp * cr - cy * sr],
    [-sp, cp * sr, cp * cr],
  ]
    .flat()
    .map((value) => value * scale);
}
