import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Atlas } from '../../../../src/atlas/atlas.ts';
import type { Model, Terrain, TilePlace } from '../../../../src/atlas/geometry.ts';
import { GENERATORS, type Generator } from '../../../../src/atlas/import/geometry/navmesh-file.ts';
import { flatAt, NO_GROUND } from '../../../../src/atlas/import/geometry/terrain-file.ts';
import { tileKey } from '../../../../src/atlas/space.ts';
import { InputError } from '../../../../src/runtime/input-error.ts';
import { deckFiles } from './deck-files.ts';
import { modelFile } from './model-file.ts';
import { meshFile, navmeshFile } from './navmesh-files.ts';
import { MapSpawns, modelName } from './spawn-files.ts';
import { terrainFile } from './terrain-file.ts';

/** The six races' starts. Neither server boots without a `.map` and a `.vmtile` for each. */
const START_TILES: TilePlace[] = [
  { map: 0, gridX: 43, gridY: 31 },
  { map: 0, gridX: 48, gridY: 32 },
  { map: 0, gridX: 28, gridY: 28 },
  { map: 1, gridX: 33, gridY: 39 },
  { map: 1, gridX: 12, gridY: 30 },
  { map: 1, gridX: 37, gridY: 32 },
];

const NO_TERRAIN: Terrain = { ...flatAt(NO_GROUND), holes: new Uint16Array() };

type File = [path: string, bytes: Buffer];

const digits = (value: number, count: number): string => String(value).padStart(count, '0');

/**
 * Writes an atlas's terrain, navmesh and models into `maps`, `mmaps` and `vmaps` of an emulator's data folder.
 *
 *     await writeGeometry(Atlas.open('world.atlas'), 'cmangos', 'data');
 */
export async function writeGeometry(
  atlas: Atlas,
  emulator: 'cmangos' | 'vmangos',
  dataFolder: string,
): Promise<void> {
  for (const folder of ['maps', 'mmaps', 'vmaps']) await mkdir(join(dataFolder, folder), { recursive: true });
  for (const [path, bytes] of filesOf(atlas, GENERATORS[emulator])) {
    await writeFile(join(dataFolder, path), bytes);
  }
}

function* filesOf(atlas: Atlas, generator: Generator): Iterable<File> {
  const models = new Map<number, Model>();
  const modelOf = (id: number): Model => {
    const model = models.get(id) ?? atlas.model(id);
    if (!model) throw new InputError(`the atlas places model ${id}, which it does not have`);
    models.set(id, model);
    return model;
  };
  const listed = [...atlas.tiles(), ...START_TILES];
  const tiles = [
    ...new Map(listed.map((tile) => [tileKey(tile.map, tile.gridX, tile.gridY), tile])).values(),
  ];
  // CMaNGOS crashes on entering a map that has no `.mmap`, even one with nothing on it.
  const maps = new Set([...tiles.map(({ map }) => map), ...atlas.table('maps').map(({ id }) => id)]);
  for (const map of maps) {
    const own = tiles.filter((tile) => tile.map === map);
    const spawns = new MapSpawns(modelOf);
    for (const tile of own) yield* filesOfTile(atlas, tile, generator, spawns);
    yield [`mmaps/${digits(map, 3)}.mmap`, meshFile(own.length)];
    yield [`vmaps/${digits(map, 3)}.vmtree`, spawns.treeFile()];
  }
  for (const [id, model] of models) yield [`vmaps/${modelName(id)}.vmo`, modelFile(model)];
  yield* deckFiles(atlas);
}

function* filesOfTile(
  atlas: Atlas,
  tile: TilePlace,
  generator: Generator,
  spawns: MapSpawns,
): Iterable<File> {
  const ground = atlas.ground(tile.map, tile.gridX, tile.gridY);
  const navmesh = atlas.navmesh(tile.map, tile.gridX, tile.gridY);
  const [map, x, y] = [digits(tile.map, 3), digits(tile.gridX, 2), digits(tile.gridY, 2)];
  yield [`maps/${map}${x}${y}.map`, terrainFile(ground?.terrain ?? NO_TERRAIN)];
  yield [`vmaps/${map}_${y}_${x}.vmtile`, spawns.tileFile(ground?.placements ?? [])];
  if (navmesh) yield [`mmaps/${map}${x}${y}.mmtile`, navmeshFile(navmesh, generator)];
}
