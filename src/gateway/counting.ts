// The page imports this file, so it imports nothing.

export const nounFor = (count: number, noun: string, plural = `${noun}s`): string =>
  count === 1 ? noun : plural;

/** `1 bot`, `2 bots` */
export const counted = (count: number, noun: string, plural?: string): string =>
  `${count} ${nounFor(count, noun, plural)}`;

/** How many there are of each, in the order in which they are first met. */
export function countsOf<Value>(values: Iterable<Value>): Map<Value, number> {
  const counts = new Map<Value, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return counts;
}
