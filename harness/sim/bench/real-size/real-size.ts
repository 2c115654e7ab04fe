import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import { writeAtlas } from '../../../../src/atlas/atlas.ts';
import { Child } from '../child.ts';
import type { RoutesReport } from '../routes.ts';
import { benchWire, type WireOptions, type WireReport } from '../wire.ts';
import type { WalkersReport, WalkersService } from './walkers-process.ts';
import { generateRealSize, REAL_SIZE, type WorldSize } from './world.ts';

/** The walkers come as many as the bots, and then this many times as many. */
const OVERLOAD = 10;

export interface RealSizeOptions extends WireOptions {
  /** The program and the arguments that run botsys. */
  command: string[];
  size?: WorldSize;
}

export interface RealSizeReport {
  world: WorldSize & { atlasMegabytes: number };
  /** From the launch of `botsys start` to its first line, by the wall clock. */
  startSeconds: number;
  wire: WireReport;
  walkers: WalkersReport[];
  routes: RoutesReport;
}

async function timeStart({
  command: [program, ...command],
  atlasPath,
  bots,
}: RealSizeOptions): Promise<number> {
  // In a folder of its own, so that it finds no config.
  const cwd = dirname(atlasPath);
  const flags = ['--atlas', atlasPath, '--bots', String(bots), '--port', '0', '--data', join(cwd, 'data')];
  const startMs = performance.now();
  const child = spawn(program, [...command, 'start', ...flags], { cwd, stdio: ['ignore', 'pipe', 'pipe'] });
  const exit = once(child, 'close');
  let complaint = '';
  createInterface(child.stderr).on('line', (line) => {
    complaint = line;
  });
  try {
    for await (const line of createInterface(child.stdout)) {
      if (line.startsWith('botsys ready')) return (performance.now() - startMs) / 1000;
    }
  } finally {
    child.kill('SIGKILL');
    await exit;
  }
  throw new Error(`start failed on the atlas of real size: ${complaint}`);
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
    startSeconds: await timeStart(options),
    wire: await benchWire({ atlasPath, bots, seconds, seed, onProgress, areAllNew: true }),
    walkers: [await runWalkers(options, bots), await runWalkers(options, OVERLOAD * bots)],
    routes: await planRoutes(options),
  };
}
