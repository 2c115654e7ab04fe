import { InputError } from '../../../runtime/input-error.ts';
import { gridEdge, type Point } from '../../space.ts';
import { ByteReader } from './byte-reader.ts';
import { type Box, checkedPose, type Pose } from './placing.ts';

export const VMAP_VERSION = 'VMAP_7.0';
/** MaNGOS Zero's, before it had `.tile` files. It differs in that a map of one building has no furniture. */
const ZERO_VERSION = 'VMAP_4.0';
/** A spawn's other flags say that it is a small model, or that its map has no tiles. */
export const HAS_BOUNDS = 4;
export const RADIANS_PER_DEGREE = Math.PI / 180;

/** One model in the world, as `.vmtree` and `.vmtile` files list them. */
export interface Spawn {
  /** The same in every tile that lists this spawn. */
  id: number;
  modelFile: string;
  pose: Pose;
}

/** Turns a world point into a vmap's, or back: vmaps count x and y down from the map's corner. */
export const acrossMap = ({ x, y, z }: Point): Point => ({ x: gridEdge(0) - x, y: gridEdge(0) - y, z });

export const boxAcrossMap = ({ low, high }: Box): Box => ({
  low: acrossMap({ ...high, z: low.z }),
  high: acrossMap({ ...low, z: high.z }),
});

/** Starts on any file of `vmaps`. */
export function openVmap(bytes: Uint8Array): { file: ByteReader; version: string } {
  const file = new ByteReader(bytes);
  const version = file.text(VMAP_VERSION.length);
  if (!version.startsWith('VMAP')) throw new InputError('it is not a vmap file');
  if (version !== VMAP_VERSION && version !== ZERO_VERSION) {
    throw new InputError(
      `its vmap version is ${JSON.stringify(version)}, and botsys reads "${VMAP_VERSION}" and "${ZERO_VERSION}"`,
    );
  }
  return { file, version };
}

/** Passes a bounding interval hierarchy: its bounds, nodes and items. The kernel builds trees of its own. */
export function skipHierarchy(file: ByteReader, tag: string): void {
  file.part(tag);
  file.skip(6 * 4);
  file.skip(4 * file.u32());
  file.skip(4 * file.u32());
}

/** All the spawns of a map that is one building, from its `.vmtree`. Undefined if its tiles list them. */
export function readGlobalSpawns(bytes: Uint8Array): Spawn[] | undefined {
  const { file, version } = openVmap(bytes);
  const isTiled = file.u8();
  skipHierarchy(file, 'NODE');
  file.part('GOBJ');
  if (isTiled) return undefined;
  if (version === ZERO_VERSION) return [readSpawn(file)];
  const spawns: Spawn[] = [];
  do spawns.push(readListedSpawn(file));
  while (!file.isDone);
  return spawns;
}

/** The spawns of a `.vmtile`. */
export function readTileSpawns(bytes: Uint8Array): Spawn[] {
  const { file } = openVmap(bytes);
  const spawns: Spawn[] = [];
  for (let left = file.u32(); left > 0; left--) spawns.push(readListedSpawn(file));
  return spawns;
}

function readListedSpawn(file: ByteReader): Spawn {
  const spawn = readSpawn(file);
  file.skip(4); // Its place in the map's hierarchy.
  return spawn;
}

function readSpawn(file: ByteReader): Spawn {
  if (!(file.u32() & HAS_BOUNDS)) throw new InputError('it has a model without bounds');
  file.skip(2); // Which names its rooms have.
  const id = file.u32();
  const origin = acrossMap(file.point());
  const basis = basisOf(file.point(), file.f32());
  const box = boxAcrossMap({ low: file.point(), high: file.point() });
  // The extractors count a closing NUL into the names of a building's furniture, so those files have no suffix.
  const [modelFile] = `${file.text(file.u32())}.vmo`.split('\0');
  return { id, modelFile, pose: checkedPose({ basis, origin, box }) };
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
