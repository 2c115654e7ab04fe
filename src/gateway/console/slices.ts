import { setImmediate } from 'node:timers/promises';

const SLICE_MS = 4;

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
