import { setImmediate, setTimeout } from 'node:timers/promises';
import { FRAME_MS } from '../../runtime/frame-loop.ts';

const SLICE_MS = 4;
const BATCH_SIZE = 100;

/** Like `map`, but it lets a frame run whenever it has worked for a few milliseconds. */
export async function inSlices<Item, Outcome>(
  items: Iterable<Item>,
  work: (item: Item) => Outcome,
): Promise<Outcome[]> {
  const outcomes: Outcome[] = [];
  let restAtMs = performance.now() + SLICE_MS;
  for (const item of [...items]) {
    if (performance.now() >= restAtMs) {
      await setImmediate();
      restAtMs = performance.now() + SLICE_MS;
    }
    outcomes.push(work(item));
  }
  return outcomes;
}

/** A bot does the work of an order in its next frame, so only so many are told between two frames. */
export async function inBatches<Item>(items: Item[], work: (batch: Item[]) => void): Promise<void> {
  for (let from = 0; from < items.length; from += BATCH_SIZE) {
    if (from > 0) await setTimeout(FRAME_MS);
    work(items.slice(from, from + BATCH_SIZE));
  }
}
