import fc from 'fast-check';
import { expect, test } from 'vitest';
import { UnitTable } from '../../src/client/unit-table.ts';
import { createUnit } from '../../src/client/world-view.ts';
import { makeGuid } from '../../src/protocol/guid.ts';

// Counters 256 apart, and a player's 254 beside a creature's 1, contend for one shortcut.
const guids = [1, 257, 513, 254].flatMap((counter) => [
  makeGuid('player', counter),
  makeGuid('creature', counter, 7),
  makeGuid('creature', counter, 8),
  makeGuid('pet', counter, 7),
]);
const step = fc.tuple(
  fc.constantFrom('set', 'set', 'get', 'get', 'delete', 'clear'),
  fc.constantFrom(...guids),
);

test('it answers as a Map does, whatever guids share a shortcut', () => {
  fc.assert(
    fc.property(fc.array(step, { minLength: 40, maxLength: 80 }), (steps) => {
      const [table, map] = [new UnitTable(), new Map()];
      for (const [action, guid] of steps) {
        const unit = createUnit(guid);
        for (const units of [table, map]) units[action](guid, unit);
        expect(table.get(guid)).toBe(map.get(guid));
      }
      expect([...table]).toEqual([...map]);
    }),
    { seed: 1 },
  );
});
