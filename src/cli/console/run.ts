import { createInterface } from 'node:readline';
import { Connection } from './connection.ts';
import { printResult } from './printing.ts';
import { prompt } from './prompt.ts';
import { findTarget } from './target.ts';

const FAILED = 1;

export interface ConsoleFlags {
  url?: string;
  data?: string;
  command?: string[];
  json?: boolean;
}

async function* linesOfInput(): AsyncIterable<string> {
  for await (const line of createInterface({ input: process.stdin, crlfDelay: Number.POSITIVE_INFINITY }))
    if (!/^\s*(#|$)/.test(line)) yield line;
}

/** What `botsys console` does. A script ends at its first command that fails, or is stopped. */
export async function runConsole({ command, json = false, ...where }: ConsoleFlags): Promise<void> {
  const target = await findTarget(where);
  const connection = await Connection.open(target);
  async function run(line: string, signal: AbortSignal): Promise<boolean> {
    const result = await connection.run(line, { signal, onOutput: (part) => printResult(part, json, true) });
    printResult(result, json);
    return !result.failed;
  }

  try {
    if (!command && process.stdin.isTTY) return await prompt(connection, target, run);
    for await (const line of command ?? linesOfInput()) {
      const stopper = new AbortController();
      const stop = (): void => stopper.abort();
      // A second Ctrl-C, with no listener left, ends the process.
      process.once('SIGINT', stop);
      const isDone = await run(line, stopper.signal).finally(() => process.off('SIGINT', stop));
      if (!isDone) process.exitCode = FAILED;
      if (!isDone || stopper.signal.aborted) return;
    }
  } finally {
    connection.close();
    if (!command) process.stdin.destroy();
  }
}
