import type { Completions, Result } from '../../gateway/console/result.ts';
import { converse, request } from '../connection.ts';

interface Running {
  /** Parts of the answer that come ahead of the rest, as from `watch`. */
  onOutput?(output: Result): void;
  signal?: AbortSignal;
}

/**
 * Runs a line of the console. It rejects with the gateway's own words, and is never sent twice.
 *
 * @example
 * await run(`replace ${name} grind untilLevel=10`);
 */
export const run = <Data = unknown>(
  line: string,
  { onOutput, signal }: Running = {},
): Promise<Result<Data>> =>
  new Promise((resolve, reject) => {
    const stop = converse({ type: 'run', line }, ({ type, id: _, ...answer }) => {
      if (type === 'output') onOutput?.(answer as unknown as Result);
      else if (type === 'result') resolve(answer as unknown as Result<Data>);
      else reject(new Error(String(answer.message)));
    });
    signal?.addEventListener('abort', () => {
      stop();
      reject(signal.reason);
    });
  });

/** None, if the gateway cannot say. */
export async function completionsOf(line: string): Promise<Completions> {
  const answer = await request({ type: 'complete', line });
  return answer.type === 'error'
    ? { from: line.length, suggestions: [] }
    : (answer as unknown as Completions);
}
