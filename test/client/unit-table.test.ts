import fc from 'fast-check';
import { expect, test } from 'vitest';
import { flatDistance } from '../../src/atlas/space.ts';
import { setOff } from '../../src/client/spline.ts';
import { UnitTable } from '../../src/client/unit-table.ts';
import { placeNow } from '../../src/client/units.ts';
import { createUnit } from '../../src/client/world-view.ts';
import { makeGuid } from '../../src/protocol/guid.ts';

// More than fit at first, and counters 64 apart share a hash.
const guids = Array.from({ length: 16 }, (_, i) => 1 + (i % 4) + 64 * (i >> 2)).flatMap((counter) => [
  makeGuid('player', counter),
  makeGuid('creature', counter, 7),
  makeGuid('creature', counter, 8),
  makeGuid('pet', counter, 7),
]);
const yards = fc.integer({ min: -400, max: 400 }).map((quarters) => quarters / 4);
const move = fc.record({
  path: fc
    .array(fc.tuple(yards, yards, yards), { minLength: 1, maxLength: 8 })
    .map((points) => points.flat()),
  durationMs: fc.constantFrom(0, 1000, 4000),
  facing: fc.constantFrom(undefined, 0, 1.5),
});
const steps = fc.array(
  fc.tuple(
    fc.constantFrom('add', 'add', 'add', 'move', 'move', 'move', 'move', 'get', 'delete'),
    fc.constantFrom(...guids),
    move,
  ),
  { minLength: 300, maxLength: 400 },
);

/** Does the same to a table, and to a Map whose units hear of each move at once. */
function play(steps) {
  const [table, map] = [new UnitTable(), new Map()];
  for (const [index, [action, guid, { path, durationMs, facing }]] of steps.entries()) {
    const spline = { id: 2 ** 31 + index, path, startMs: 2 ** 33, durationMs };
    if (action === 'add') {
      table.add(createUnit(guid));
      map.set(guid, createUnit(guid));
    } else if (action === 'move') {
      expect(table.move(guid, spline, facing)).toBe(map.has(guid));
      if (map.has(guid)) setOff(map.get(guid), spline, facing);
    } else if (action === 'get') expect(table.get(guid)).toEqual(map.get(guid));
    else expect(table.delete(guid)?.guid).toBe(map.delete(guid) ? guid : undefined);
  }
  return { table, map };
}

const always = (check) =>
  fc.assert(
    fc.property(steps, (each) => check(play(each))),
    { seed: 1, numRuns: 25 },
  );

test('a move that has waited leaves its unit as one that has not', () => {
  always(({ table, map }) => {
    expect(new Set(table.keys())).toEqual(new Set(map.keys()));
    expect(new Map(table)).toEqual(map);
  });
});

test('a sieve is never told that a unit is further off than it is, anywhere on its way', () => {
  const from = { x: 30, y: -20, z: 0 };
  always(({ table, map }) => {
    const near = table.sift(from, (_, yards) => yards <= 40).map(({ guid }) => guid);
    const missed = [0, 400, 900, 2500, 5000].flatMap((ms) =>
      [...map.values()]
        .filter((unit) => flatDistance(placeNow({ nowMs: 2 ** 33 + ms }, unit), from) <= 40)
        .filter(({ guid }) => !near.includes(guid)),
    );
    expect(missed).toEqual([]);
  });
});

test('a table made from its units and circles sifts as it does, after they have arrived too', () => {
  const told = (table) => {
    const all = [];
    table.sift({ x: 30, y: -20, z: 0 }, (...facts) => all.push(facts));
    return all;
  };
  always(({ table }) => {
    const units = [...table.values()].map((unit) => placeNow({ nowMs: 2 ** 34 }, unit));
    expect(told(new UnitTable(units, table.circles))).toEqual(told(table));
  });
});

test('a creature that is far off is not offered as near', () => {
  const table = new UnitTable([{ ...createUnit(guids[1]), x: 80 }]);
  const within = (yards) => table.sift({ x: 0, y: 0, z: 0 }, (_, least) => least <= yards).length;
  expect([within(70), within(80)]).toEqual([0, 1]);
  table.move(guids[1], { id: 1, path: [80, 0, 0, 60, 0, 0], startMs: 0, durationMs: 1000 }, undefined);
  expect([within(50), within(60)]).toEqual([0, 1]);
});

test('a table that is cleared holds nothing, and fills again', () => {
  always(({ table }) => {
    table.clear();
    expect([...table]).toEqual([]);
    expect(guids.filter((guid) => table.get(guid))).toEqual([]);
    table.add(createUnit(guids[1]));
    expect([...table]).toEqual([[guids[1], createUnit(guids[1])]]);
  });
});
