import { gridOfTile, type Marking, markSteepGround, normaliseTile } from '../../../../wasm/detour-tile.ts';
import { InputError } from '../../../runtime/input-error.ts';
import { NavFlag, type TilePlace } from '../../geometry.ts';
import { ByteReader } from './byte-reader.ts';

export const NAVMESH_MAGIC = 'PAMM';
/** What the kernel lets a body climb: a step, and the tangent of a slope. */
const STEP_YARDS = 1.34;
const MAX_SLOPE = 1.428;

/** How one emulator's generator marks polygons. */
export interface Generator {
  emulator: 'CMaNGOS' | 'vMaNGOS' | 'MaNGOS Zero';
  /** Any of these in a tile's header means this generator. The first is today's. */
  versions: number[];
  /** Each `NavFlag`'s markings, the plainest first. */
  markings: Record<keyof typeof NavFlag, Marking[]>;
}

export const GENERATORS = {
  cmangos: {
    emulator: 'CMaNGOS',
    versions: [8],
    markings: {
      ground: [{ area: 11, flags: 1 }],
      steep: [{ area: 10, flags: 2 }],
      water: [{ area: 9, flags: 4 }],
      harmful: [{ area: 8, flags: 8 }],
    },
  },
  vmangos: {
    emulator: 'vMaNGOS',
    versions: [6],
    markings: {
      // Area 5 is water shallow enough to wade.
      ground: [
        { area: 1, flags: 1 },
        { area: 5, flags: 9 },
      ],
      steep: [{ area: 3, flags: 0x11 }],
      water: [{ area: 6, flags: 8 }],
      harmful: [
        { area: 7, flags: 2 },
        { area: 8, flags: 4 },
      ],
    },
  },
  zero: {
    emulator: 'MaNGOS Zero',
    versions: [5, 4],
    markings: {
      ground: [{ area: 1, flags: 1 }],
      steep: [],
      water: [{ area: 8, flags: 1 }],
      harmful: [
        { area: 2, flags: 1 },
        { area: 4, flags: 1 },
      ],
    },
  },
} satisfies Record<string, Generator>;

/** The header is five words: magic, Detour's version, the generator's, the tile's size, and its use of liquids. */
function openNavmesh(bytes: Uint8Array): { version: number; tile: () => Uint8Array } {
  const file = new ByteReader(bytes);
  if (file.text(4) !== NAVMESH_MAGIC) throw new InputError('it is not a navmesh tile');
  const [, version, size] = file.array(Uint32Array, 4);
  return { version, tile: () => file.bytes(size) };
}

/** Which emulator's generator made a `.mmtile`, and where the tile lies. */
export function inspectNavmesh(bytes: Uint8Array): { generator: Generator; gridX: number; gridY: number } {
  const { version, tile } = openNavmesh(bytes);
  const generators: Generator[] = Object.values(GENERATORS);
  const generator = generators.find(({ versions }) => versions.includes(version));
  if (!generator) {
    const known = generators.map(({ emulator, versions }) => `${versions.join(' or ')} (${emulator})`);
    throw new InputError(`its navmesh version is ${version}, and botsys reads ${known.join(', ')}`);
  }
  const [gridX, gridY] = gridOfTile(tile());
  return { generator, gridX, gridY };
}

/** Reads a `.mmtile` as `Tile.navmesh`. */
export function readNavmesh(
  bytes: Uint8Array,
  { gridX, gridY }: TilePlace,
  generator: Generator,
): Uint8Array {
  const { emulator, versions, markings } = generator;
  const { version, tile } = openNavmesh(bytes);
  if (!versions.includes(version)) {
    throw new InputError(
      `its navmesh version is ${version}, unlike the folder's other tiles, which are ${emulator}'s`,
    );
  }
  const flagOfArea: number[] = [];
  for (const [name, flag] of Object.entries(NavFlag)) {
    for (const { area } of markings[name as keyof typeof NavFlag]) flagOfArea[area] = flag;
  }
  // The generators, too, make ground of any other area: a hand-placed link's, for one.
  const navmesh = normaliseTile(tile(), gridX, gridY, (area) => flagOfArea[area] ?? NavFlag.ground);
  markSteepGround(navmesh, mayStopABody);
  return navmesh;
}

/**
 * The generators call some cliffs and railings ground. A mesh is too coarse to be sure of one, and forbidding
 * a stair would cut off a floor, so such ground stays open and is only made dear.
 */
function mayStopABody(corners: Float32Array): boolean {
  const [ux, uy, uz] = [corners[3] - corners[0], corners[4] - corners[1], corners[5] - corners[2]];
  const [vx, vy, vz] = [corners[6] - corners[0], corners[7] - corners[1], corners[8] - corners[2]];
  if (Math.max(0, uz, vz) - Math.min(0, uz, vz) <= STEP_YARDS) return false;
  const tilt = (uy * vz - uz * vy) ** 2 + (uz * vx - ux * vz) ** 2;
  return tilt > (MAX_SLOPE * (ux * vy - uy * vx)) ** 2;
}
