import { stat } from 'node:fs/promises';
import { writeAtlas } from '../../../../src/atlas/atlas.ts';
import { Child } from '../child.ts';
import { type LaunchOptions, whileStarted } from '../launch.ts';
import type { RoutesReport } from '../routes.ts';
import { benchWire, type WireOptions, type WireReport } from '../wire.ts';
import type { WalkersReport, WalkersService } from './walkers-process.ts';
import { generateRealSize, REAL_SIZE, type WorldSize } from './world.ts';

/** The walkers come as many as the bots, and then this many times as many. */
const OVERLOAD = 10;

export interface RealSizeOptions extends WireOptions, LaunchOptions {
  size?: WorldSize;
}

export interface RealSizeReport {
  world: WorldSize & { atlasMegabytes: number };
  /** From the launch of `botsys start` until it is ready, by the wall clock. */
  startSeconds: number;
  wire: WireReport;
  walkers: WalkersReport[];
  routes: RoutesReport;
}

async function runWalkers(
  { atlasPath, seconds, onProgress }: WireOptions,
  walkers: number,
): Promise<WalkersReport> {
  onProgress?.(`${walkers} walkers`);
  const child = new Child<WalkersService>('real-size/walkers-process');
  return child.ask('run', { atlasPath, walkers, seconds }).finally(() => child.stop());
}

function planRoutes({ atlasPath, seed, onProgress }: WireOptions): Promise<RoutesReport> {
  onProgress?.('routes between the continents');
  const child = new Child<WalkersService>('real-size/walkers-process');
  return child.ask('routes', { atlasPath, seed }).finally(() => child.stop());
}

/** Writes a world as large as a real realm's to `atlasPath`, in an empty folder, and scatters bots over it. */
export async function benchRealSize(options: RealSizeOptions): Promise<RealSizeReport> {
  const { atlasPath, bots, seconds, seed, size = REAL_SIZE, onProgress } = options;
  onProgress?.(`writing ${size.tiles} tiles to ${atlasPath}`);
  await writeAtlas(atlasPath, await generateRealSize(size));
  return {
    world: { ...size, atlasMegabytes: (await stat(atlasPath)).size / 1e6 },
    startSeconds: await whileStarted(options, ({ readySeconds }) => readySeconds),
    wire: await benchWire({ atlasPath, bots, seconds, seed, onProgress, areAllNew: true }),
    walkers: [await runWalkers(options, bots), await runWalkers(options, OVERLOAD * bots)],
    routes: await planRoutes(options),
  };
}
