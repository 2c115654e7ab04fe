import { normaliseTile } from '../../../wasm/detour-tile.ts';
import { InputError } from '../../runtime/input-error.ts';
import type { Tile } from '../geometry.ts';
import { TILES_PER_SIDE } from '../space.ts';
import type { DataFolder } from './data-folder.ts';
import type { Emulator, LeaveOut } from './emulator.ts';
import { readTerrain } from './geometry/terrain-file.ts';

const NAVMESH_MAGIC = 0x4d4d4150;
const NAVMESH_HEADER_BYTES = 20;
const TILE_NAME = /^(\d{3})(\d{2})(\d{2})\.(?:map|mmtile)$/;

/** The files of one tile, by name. A tile may lack either. */
export interface TileFiles extends Pick<Tile, 'map' | 'gridX' | 'gridY'> {
  terrain?: string;
  navmesh?: string;
}

/** A map's `.mmap` is not needed: it only places the tiles, and an atlas places them by their names. */
export async function listTiles(
  folder: DataFolder,
  maps: Set<number>,
  leaveOut: LeaveOut,
): Promise<TileFiles[]> {
  const tiles = new Map<string, TileFiles>();
  for (const [part, subfolder, extension] of [
    ['terrain', 'maps', '.map'],
    ['navmesh', 'mmaps', '.mmtile'],
  ] as const) {
    let found = 0;
    for (const name of await folder.list(subfolder)) {
      if (!name.endsWith(extension)) continue;
      const [map, gridX, gridY] = TILE_NAME.exec(name)?.slice(1).map(Number) ?? [];
      if (!maps.has(map) || gridX >= TILES_PER_SIDE || gridY >= TILES_PER_SIDE) {
        leaveOut(`${extension} files that are no tile of a known map`);
        continue;
      }
      const key = name.slice(0, -extension.length);
      tiles.set(key, { map, gridX, gridY, ...tiles.get(key), [part]: name });
      found++;
    }
    if (found === 0) {
      throw new InputError(
        `${folder.path} has no ${extension} tiles in ${subfolder}; run the emulator's extractors`,
      );
    }
  }
  return [...tiles.values()];
}

export async function readTile(folder: DataFolder, files: TileFiles, emulator: Emulator): Promise<Tile> {
  const { terrain, navmesh, ...place } = files;
  const tile: Tile = place;
  if (terrain) tile.ground = { terrain: await folder.read('maps', terrain, readTerrain), placements: [] };
  if (navmesh) {
    tile.navmesh = await folder.read('mmaps', navmesh, (bytes) =>
      normaliseTile(detourTileIn(bytes, emulator), place.gridX, place.gridY, emulator.navFlagOf),
    );
  }
  return tile;
}

/** The header is five words: magic, Detour's version, the generator's, the tile's size, and its use of liquids. */
function detourTileIn(bytes: Buffer, { name, navmeshVersion }: Emulator): Buffer {
  if (bytes.length < NAVMESH_HEADER_BYTES) throw new InputError('it is cut short');
  if (bytes.readUInt32LE(0) !== NAVMESH_MAGIC) throw new InputError('it is not a navmesh tile');
  const version = bytes.readUInt32LE(8);
  if (version !== navmeshVersion) {
    throw new InputError(
      `its navmesh version is ${version}, and ${name} tiles are version ${navmeshVersion}`,
    );
  }
  const end = NAVMESH_HEADER_BYTES + bytes.readUInt32LE(12);
  if (end > bytes.length) throw new InputError('it is cut short');
  return bytes.subarray(NAVMESH_HEADER_BYTES, end);
}
