/** Enough to try every order of eight, and to better the first of many more. */
const MOST_TRIES = 50_000;

export interface Round<Stop> {
  stops: Stop[];
  /** From the start, if `from` is absent. */
  yardsBetween(from: Stop | undefined, to: Stop): number;
  /** Whether a stop cannot be got at while some others are still to come. */
  isBarred(stop: Stop, left: Stop[]): boolean;
}

/** The order that makes the shortest walk, as far as a bounded search finds. What is barred in any case comes last. */
export function shortestOrder<Stop>({ stops, yardsBetween, isBarred }: Round<Stop>): Stop[] {
  let best = { order: stops, yards: Number.POSITIVE_INFINITY };
  let tries = 0;
  function extend(order: Stop[], left: Stop[], yards: number): void {
    if (yards >= best.yards || (++tries > MOST_TRIES && Number.isFinite(best.yards))) return;
    if (left.length === 0) best = { order, yards };
    const at = order.at(-1);
    const open = left.filter((stop) => !isBarred(stop, left));
    const nearest = (open.length > 0 ? open : left).toSorted(
      (a, b) => yardsBetween(at, a) - yardsBetween(at, b),
    );
    for (const next of nearest)
      extend(
        [...order, next],
        left.filter((stop) => stop !== next),
        yards + yardsBetween(at, next),
      );
  }
  extend([], stops, 0);
  return best.order;
}
