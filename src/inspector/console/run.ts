import type { Completions, Result } from '../../gateway/console/result.ts';
import { converse, isConnected, request } from '../connection.ts';

export interface Running {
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
export function run<Data = unknown>(line: string, { onOutput, signal }: Running = {}): Promise<Result<Data>> {
  if (!isConnected.peek()) return Promise.reject(new Error('the gateway is not connected'));
  return new Promise((resolve, reject) => {
    const end = (): void => {
      stopListening();
      stopConversing();
    };
    const stopConversing = converse({ type: 'run', line }, ({ type, id: _, ...answer }) => {
      if (type === 'output') return onOutput?.(answer as unknown as Result);
      end();
      if (type === 'result') resolve(answer as unknown as Result<Data>);
      else reject(new Error(String(answer.message)));
    });
    // A conversation that outlived its connection would be sent again.
    const stopListening = isConnected.subscribe((isUp) => {
      if (isUp) return;
      end();
      reject(new Error('the connection was lost before the answer came'));
    });
    signal?.addEventListener('abort', () => {
      end();
      reject(signal.reason);
    });
  });
}

export async function completionsOf(line: string): Promise<Completions> {
  const answer = await request({ type: 'complete', line });
  if (answer.type === 'error') throw new Error(String(answer.message));
  return answer as unknown as Completions;
}
