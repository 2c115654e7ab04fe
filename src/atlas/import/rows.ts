export const byId = <T extends { id: number }>(things: T[]): Map<number, T> =>
  new Map(things.map((thing) => [thing.id, thing]));

/** `Map.groupBy`, which Node 20 lacks. */
export function groupBy<T>(rows: T[], keyOf: (row: T) => number): Map<number, T[]> {
  const groups = new Map<number, T[]>();
  for (const row of rows) {
    const group = groups.get(keyOf(row));
    if (group) group.push(row);
    else groups.set(keyOf(row), [row]);
  }
  return groups;
}
