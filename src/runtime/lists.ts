/**
 * Lists by key, in the order in which `fill` adds to them.
 *
 * @example const sellers = listsOf<number, number>((add) => { for (const { item, vendor } of wares) add(item, vendor); });
 */
export function listsOf<Key, Value>(
  fill: (add: (key: Key, value: Value) => void) => void,
): Map<Key, Value[]> {
  const lists = new Map<Key, Value[]>();
  fill((key, value) => {
    const list = lists.get(key);
    if (list) list.push(value);
    else lists.set(key, [value]);
  });
  // A list that has grown keeps room for sixteen more, and most of these are short and last for good.
  for (const [key, list] of lists) if (list.length > 1) lists.set(key, list.slice());
  return lists;
}

/** `Map.groupBy`, which Node 20 lacks. */
export const groupBy = <Thing, Key>(
  things: Iterable<Thing>,
  keyOf: (thing: Thing) => Key,
): Map<Key, Thing[]> =>
  listsOf((add) => {
    for (const thing of things) add(keyOf(thing), thing);
  });
