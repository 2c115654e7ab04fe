/** The first of those that score highest. */
export function bestOf<Thing>(things: Iterable<Thing>, score: (thing: Thing) => number): Thing | undefined {
  let best: Thing | undefined;
  let highest = Number.NEGATIVE_INFINITY;
  for (const thing of things) {
    const points = score(thing);
    if (points > highest) {
      best = thing;
      highest = points;
    }
  }
  return best;
}

export const sumOf = <Thing>(things: readonly Thing[], amount: (thing: Thing) => number): number =>
  things.reduce((sum, thing) => sum + amount(thing), 0);
