import { homedir } from 'node:os';
import { join } from 'node:path';
import { type Command, Option } from 'commander';
import type { Atlas } from '../atlas/atlas.ts';
import * as flags from './flags.ts';

export const DEFAULT_BOTS = 20;
export const DEFAULT_SEED = 1;

export interface WorldOptions {
  atlas?: string;
  worldSeed?: number;
  startOnly?: boolean;
}

/** Adds the two ways to name a world, which `openWorld` reads. */
export const withWorldOptions = (command: Command): Command =>
  command
    .addOption(
      new Option('--world-seed <W>', `generate the world from this seed (default: ${DEFAULT_SEED})`)
        .argParser(flags.seed)
        .conflicts('atlas'),
    )
    .option('--atlas <FILE>', 'use this atlas, as written by botsys import', flags.path);

/** One folder a user, so that every command finds the worlds that any of them has baked. */
export function cacheFolder(): string {
  const { BOTSYS_CACHE, XDG_CACHE_HOME, LOCALAPPDATA } = process.env;
  return BOTSYS_CACHE || join(XDG_CACHE_HOME || LOCALAPPDATA || join(homedir(), '.cache'), 'botsys');
}

/** The named atlas, or else a generated world with room for `bots`, baked now if it is not in the cache. */
export async function openWorld({ atlas, worldSeed, startOnly }: WorldOptions, bots: number): Promise<Atlas> {
  if (atlas !== undefined) return (await import('../atlas/atlas.ts')).Atlas.open(atlas);
  const { loadWorld } = await import('../../harness/world/load-world.ts');
  return loadWorld({
    worldSeed: worldSeed ?? DEFAULT_SEED,
    bots,
    startOnly,
    cacheFolder: cacheFolder(),
    onProgress: console.error,
  });
}
