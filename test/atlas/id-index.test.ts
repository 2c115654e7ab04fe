import { expect, test } from 'vitest';
import { IdIndex } from '../../src/atlas/id-index.ts';

test('finds rows of any id, and nothing else', () => {
  const ids = [9000, 0, 7, 65_535, 65_536, 2_500_000, -3];
  const index = new IdIndex(ids.map((id) => ({ id })));
  expect(ids.map((id) => index.get(id)?.id)).toEqual(ids);
  for (const absent of [1, 7.5, 8999, 65_543, -7, Number.NaN, 'length'])
    expect(index.get(absent as number)).toBeUndefined();
});
