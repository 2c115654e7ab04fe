import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { createInterface } from 'node:readline';

export interface LaunchOptions {
  /** The program and the arguments that run botsys. */
  command: string[];
  /** In a scratch folder. */
  atlasPath: string;
  bots: number;
}

export interface Launched {
  /** To the page, with the token. */
  link: URL;
  /** From the launch to that line, by the wall clock. */
  readySeconds: number;
}

/** Runs `botsys start` on the embedded realm for as long as `use` takes. */
export async function whileStarted<Result>(
  { command: [program, ...command], atlasPath, bots }: LaunchOptions,
  use: (launched: Launched) => Result | Promise<Result>,
): Promise<Result> {
  // In a folder of its own, so that it finds no config and no store.
  const cwd = await mkdtemp(join(dirname(atlasPath), 'start-'));
  const flags = ['--atlas', atlasPath, '--bots', String(bots), '--port', '0'];
  const startMs = performance.now();
  const child = spawn(program, [...command, 'start', ...flags], { cwd, stdio: ['ignore', 'pipe', 'pipe'] });
  const exit = once(child, 'close');
  const kill = (): void => void child.kill('SIGKILL');
  process.once('exit', kill);
  let complaint = '';
  createInterface(child.stderr).on('line', (line) => {
    complaint = line;
  });
  try {
    for await (const line of createInterface(child.stdout)) {
      if (line.startsWith('http'))
        return await use({ link: new URL(line), readySeconds: (performance.now() - startMs) / 1000 });
    }
  } finally {
    process.off('exit', kill);
    kill();
    await exit;
  }
  throw new Error(`start failed: ${complaint}`);
}
