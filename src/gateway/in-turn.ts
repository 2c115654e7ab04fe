import { setImmediate as nextTurn } from 'node:timers/promises';

let queue: Promise<void> = Promise.resolve();

/** One piece of work for each turn of the event loop, however many ask, so that no frame waits for more than one. */
export function inTurn<Result>(work: () => Result): Promise<Result> {
  queue = queue.then(() => nextTurn());
  return queue.then(work);
}
