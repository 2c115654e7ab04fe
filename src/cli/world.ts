import { homedir } from 'node:os';
import { join } from 'node:path';
import { type Command, Option } from 'commander';
import type { Atlas } from '../atlas/atlas.ts';
import type { AtlasLabel } from '../recording/recording-file.ts';
import * as flags from './flags.ts';

export const DEFAULT_BOTS = 20;
export const DEFAULT_SEED = 1;

export interface WorldOptions {
  atlas?: string;
  worldSeed?: number;
  startOnly?: boolean;
  /** The operator's files of links, and of tactics. */
  links?: string[];
  tactics?: string[];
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

export const withLinksOption = (command: Command): Command =>
  command.option('--links <FILE>', 'links of your own, as in docs/travel.md; may be repeated', flags.paths);

export const withTacticsOption = (command: Command): Command =>
  command.option(
    '--tactics <FILE>',
    'tactics of your own, as in docs/party-combat.md; may be repeated',
    flags.paths,
  );

/** One folder a user, so that every command finds the worlds that any of them has baked. */
export function cacheFolder(): string {
  const { BOTSYS_CACHE, XDG_CACHE_HOME, LOCALAPPDATA } = process.env;
  return BOTSYS_CACHE || join(XDG_CACHE_HOME || LOCALAPPDATA || join(homedir(), '.cache'), 'botsys');
}

async function openAtlas({ atlas, worldSeed, startOnly }: WorldOptions, bots: number): Promise<Atlas> {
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

/** The named atlas, or else a generated world with room for `bots`, baked now if it is not in the cache. */
export async function openWorld(options: WorldOptions, bots: number): Promise<Atlas> {
  const atlas = await openAtlas(options, bots);
  const { links = [], tactics = [] } = options;
  if (links.length + tactics.length === 0) return atlas;
  const [{ readLinkFiles }, { readTacticsFiles }] = await Promise.all([
    import('./travel/link-file.ts'),
    import('./tactics-file.ts'),
  ]);
  try {
    return atlas.withAdditions({
      footpaths: await readLinkFiles(links, atlas),
      encounters: await readTacticsFiles(tactics, atlas),
    });
  } catch (error) {
    atlas.close();
    throw error;
  }
}

/** The world that a recording names, unless an atlas is given. */
export const openRecordedWorld = ({ path, worldSeed, bots = 1 }: AtlasLabel, atlas = path): Promise<Atlas> =>
  openWorld({ atlas, worldSeed }, bots);
