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

/** The first `count` that a stable sort by cost would give, of those that `allows` lets through. It is asked of few. */
export function cheapestOf<Thing>(
  things: Iterable<Thing>,
  count: number,
  costOf: (thing: Thing) => number,
  allows: (thing: Thing) => boolean,
): Thing[] {
  const kept: { thing: Thing; cost: number }[] = [];
  for (const thing of things) {
    const cost = costOf(thing);
    let place = kept.length;
    while (place > 0 && cost < kept[place - 1].cost) place--;
    if (place >= count || !allows(thing)) continue;
    kept.splice(place, 0, { thing, cost });
    if (kept.length > count) kept.pop();
  }
  return kept.map(({ thing }) => thing);
}

export const sumOf = <Thing>(things: readonly Thing[], amount: (thing: Thing) => number): number =>
  things.reduce((sum, thing) => sum + amount(thing), 0);
