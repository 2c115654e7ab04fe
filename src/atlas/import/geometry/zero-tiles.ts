import { createHash } from 'node:crypto';
import type { Model } from '../../geometry.ts';
import { tilesUnder } from './placing.ts';
import type { ModelStream, Survey } from './survey.ts';
import { readZeroTile, type ZeroTile } from './zero-tile-file.ts';

/** `t_MAP_ROW_COLUMN.tile`, or `w_MAP.tile` for a map that is one building. */
const TILE_NAME = /^[tw]_(\d+)(?:_(\d+)_(\d+))?\.tile$/;

const digestOf = ({ vertices, triangles }: Model): string =>
  createHash('sha1').update(vertices).update(triangles).digest('base64');

/** Plans the tiles of MaNGOS Zero's `tiles` folder. Its models are known only once every tile has been read. */
export async function surveyZeroTiles(survey: Survey): Promise<ModelStream> {
  const modelIds = new Map<string, number>();
  /** For each file, which of its models were first met there. */
  const firstMet = new Map<string, number[]>();

  /** With its spawns' models renumbered for the atlas. */
  async function read(name: string): Promise<Omit<ZeroTile, 'models'>> {
    const { terrain, models, spawns } = await survey.folder.read('tiles', name, readZeroTile);
    const fresh: number[] = [];
    const ids = models.map(({ model }, i) => {
      const digest = digestOf(model);
      if (!modelIds.has(digest)) {
        modelIds.set(digest, modelIds.size);
        fresh.push(i);
      }
      return modelIds.get(digest) as number;
    });
    if (fresh.length > 0) firstMet.set(name, fresh);
    return { terrain, spawns: spawns.map(({ model, pose }) => ({ model: ids[model], pose })) };
  }

  for (const file of await survey.tilesIn('tiles', '.tile', TILE_NAME)) {
    if (file.name.startsWith('w')) {
      for (const { model, pose } of (await read(file.name)).spawns) survey.place(file.map, model, pose);
      continue;
    }
    const plan = survey.planOf(file);
    plan.readTerrain = async () => {
      const { terrain, spawns } = await read(file.name);
      // A tile lists all the furniture of a building that reaches into it.
      for (const { model, pose } of spawns) {
        const under = [...tilesUnder(plan.map, pose.box)];
        if (under.some(({ gridX, gridY }) => gridX === plan.gridX && gridY === plan.gridY)) {
          plan.placements.push({ model, basis: pose.basis, origin: pose.origin });
        }
      }
      return terrain;
    };
  }

  // Read again, since a realm's models are too many to keep.
  return async function* () {
    for (const [name, places] of firstMet) {
      const { models } = await survey.folder.read('tiles', name, readZeroTile);
      yield* places.map((i) => models[i]);
    }
  };
}
