import { mkdtemp, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { loadWorld } from '../../../world/load-world.ts';
import { stopwatch } from '../timing.ts';
import { timeGround } from './ground.ts';
import { timeReplay } from './replaying.ts';
import { timeServing } from './serving.ts';

/** By a label that ends in the unit. */
export type Figures = Record<string, number>;

export interface PartsOptions {
  command: string[];
  scratchFolder: string;
  worldSeed: number;
  seed: number;
  bots: number;
  /** Of play, to record and replay. */
  seconds: number;
  onProgress?(message: string): void;
}

/** Times each part by itself, for a fleet of one size, beginning with an empty cache. */
export async function benchParts(options: PartsOptions): Promise<Figures> {
  const { command, worldSeed, seed, bots, onProgress } = options;
  const cacheFolder = await mkdtemp(join(options.scratchFolder, 'parts-'));
  const begin = (part: string): void => onProgress?.(`${bots} bots: ${part}`);

  begin('baking');
  const bakedMs = stopwatch();
  const atlas = await loadWorld({ worldSeed, bots, cacheFolder });
  const atlasPath = atlas.path as string;
  try {
    const figures: Figures = {
      bots,
      'bake and write the world, s': bakedMs() / 1000,
      'its atlas, MB': (await stat(atlasPath)).size / 1e6,
    };
    begin('paths and the kernel');
    Object.assign(figures, await timeGround(atlas, bots, seed));
    begin('recording and replay');
    Object.assign(figures, await timeReplay(atlas, join(cacheFolder, 'run.rec'), options));
    begin('start and the gateway');
    return { ...figures, ...(await timeServing({ command, atlasPath, bots })) };
  } finally {
    atlas.close();
  }
}
