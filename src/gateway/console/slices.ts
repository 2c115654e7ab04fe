import { setTimeout } from 'node:timers/promises';
import { FRAME_MS } from '../../runtime/frame-loop.ts';
import { inTurn } from '../turns.ts';

/** Short, so that others are served between the slices of a long job. */
const SLICE_MS = 2;
const BATCH_SIZE = 100;

/** Like `map`, but in turns, so that frames go on however many such jobs there are. */
export async function inSlices<Item, Outcome>(
  items: Iterable<Item>,
  work: (item: Item) => Outcome,
): Promise<Outcome[]> {
  const all = [...items];
  const outcomes: Outcome[] = [];
  const slice = (): void => {
    const restAtMs = performance.now() + SLICE_MS;
    do outcomes.push(work(all[outcomes.length]));
    while (outcomes.length < all.length && performance.now() < restAtMs);
  };
  while (outcomes.length < all.length) await inTurn(slice);
  return outcomes;
}

/** A bot does the work of an order in its next frame, so only so many are told between two frames. */
export async function inBatches<Item>(items: Item[], work: (batch: Item[]) => void): Promise<void> {
  for (let from = 0; from < items.length; from += BATCH_SIZE) {
    if (from > 0) await setTimeout(FRAME_MS);
    work(items.slice(from, from + BATCH_SIZE));
  }
}
