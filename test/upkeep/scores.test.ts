import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cheapestOf } from '../../src/decision/upkeep/scores.ts';

test('the cheapest few are those that a filter, a stable sort and a slice would give', () => {
  const offer = fc.record({ cost: fc.nat(9), isAllowed: fc.boolean() });
  fc.assert(
    fc.property(fc.array(offer, { maxLength: 40, size: 'max' }), fc.nat(8), (offers, count) => {
      const numbered = offers.map((each, index) => ({ index, ...each }));
      const isAllowed = (each) => each.isAllowed;
      const sorted = numbered.filter(isAllowed).sort((a, b) => a.cost - b.cost);
      expect(cheapestOf(numbered, count, ({ cost }) => cost, isAllowed)).toEqual(sorted.slice(0, count));
    }),
    { seed: 1 },
  );
});
