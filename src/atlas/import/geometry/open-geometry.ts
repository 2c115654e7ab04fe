import type { Model, Terrain, Tile } from '../../geometry.ts';
import type { DataFolder } from '../data-folder.ts';
import type { LeaveOut } from '../emulator.ts';
import { GENERATORS, type Generator, inspectNavmesh, readNavmesh } from './navmesh-file.ts';
import { type ModelStream, Survey, type TileFile } from './survey.ts';
import { NO_GROUND, readTerrain } from './terrain-file.ts';
import { surveyVmaps } from './vmaps.ts';
import { surveyZeroTiles } from './zero-tiles.ts';

/** A map, then two digits each of row and column. */
const TILE_NAME = /^(\d{3,})(\d\d)(\d\d)\./;

export interface Geometry {
  emulator: Generator['emulator'];
  tileCount: number;
  /** Each can be read once, `tiles` first. */
  tiles: AsyncIterable<Tile>;
  models: AsyncIterable<Model>;
  /** Complete once both have been read. A model that stands in several tiles is a placement in each. */
  found: Record<'terrainTiles' | 'navmeshTiles' | 'models' | 'placements', number>;
}

/**
 * The terrain, models and navmesh of any emulator's data folder, for those of its maps that are in `maps`.
 *
 *     const { tiles, models } = await openGeometry(new DataFolder('data'), new Set([0, 1]), leaveOut);
 *     await writeAtlas('realm.atlas', { content, tiles, models });
 */
export async function openGeometry(
  folder: DataFolder,
  maps: Set<number>,
  leaveOut: LeaveOut,
): Promise<Geometry> {
  const survey = new Survey(folder, maps, leaveOut);
  const subfolders = await folder.list();
  const generator = await surveyNavmesh(survey);
  const readModels =
    generator === GENERATORS.zero && subfolders.includes('tiles')
      ? await surveyZeroTiles(survey)
      : await surveyMaps(survey, subfolders);
  const found = { terrainTiles: 0, navmeshTiles: 0, models: 0, placements: 0 };

  async function* tiles(): AsyncIterable<Tile> {
    for (const [key, { map, gridX, gridY, placements, readTerrain, readNavmesh }] of survey.plans) {
      survey.plans.delete(key);
      const terrain = await readTerrain?.();
      const navmesh = await readNavmesh?.();
      const tile: Tile = { map, gridX, gridY, ...(navmesh && { navmesh }) };
      if (terrain || placements.length > 0) tile.ground = { ...(terrain && { terrain }), placements };
      if (terrain) found.terrainTiles++;
      if (navmesh) found.navmeshTiles++;
      found.placements += placements.length;
      yield tile;
    }
  }

  async function* models(): AsyncIterable<Model> {
    for await (const { model, pools } of readModels()) {
      for (let i = 0; i < pools; i++) leaveOut('liquids inside buildings');
      found.models++;
      yield model;
    }
  }

  return {
    emulator: generator.emulator,
    tileCount: survey.plans.size,
    tiles: tiles(),
    models: models(),
    found,
  };
}

const isEmpty = ({ heights, base, liquid }: Terrain): boolean =>
  heights.length === 0 && base === NO_GROUND && !liquid;

/** The servers can run without `vmaps`, and so can bots. */
async function surveyMaps(survey: Survey, subfolders: string[]): Promise<ModelStream> {
  for (const file of await survey.tilesIn('maps', '.map', TILE_NAME)) {
    survey.planOf(file).readTerrain = async () => {
      const terrain = await survey.folder.read('maps', file.name, readTerrain);
      return isEmpty(terrain) ? undefined : terrain;
    };
  }
  return surveyVmaps(survey, subfolders.includes('vmaps') ? await survey.folder.list('vmaps') : []);
}

/** A map's `.mmap` is not needed: it only places the tiles, and an atlas places them by their names. */
async function surveyNavmesh(survey: Survey): Promise<Generator> {
  const files = await survey.tilesIn('mmaps', '.mmtile', TILE_NAME);
  const inspect = ({ name }: TileFile) => survey.folder.read('mmaps', name, inspectNavmesh);

  // Two of three decide, so that a stray tile gets the blame wherever it is.
  const [first, middle, last] = [
    await inspect(files[0]),
    await inspect(files[files.length >> 1]),
    await inspect(files[files.length - 1]),
  ];
  const { generator } = files.length > 2 && middle.generator === last.generator ? last : first;

  // Zero came to put the column first in a name, and kept the version.
  const telling = generator === GENERATORS.zero && files.find(({ gridX, gridY }) => gridX !== gridY);
  const isColumnFirst = telling && (await inspect(telling)).gridX === telling.gridY;

  for (const { name, map, gridX, gridY } of files) {
    const plan = survey.planOf(isColumnFirst ? { map, gridX: gridY, gridY: gridX } : { map, gridX, gridY });
    plan.readNavmesh = () =>
      survey.folder.read('mmaps', name, (bytes) => readNavmesh(bytes, plan, generator));
  }
  return generator;
}
