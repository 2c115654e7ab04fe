import { expect, test } from 'vitest';
import { suggest } from '../../src/runtime/suggest.ts';

test.each([
  ['gridn', ['quest', 'grind'], 'did you mean grind?'],
  ['fishing', ['quest', 'grind'], undefined],
  ['grind', [], undefined],
])('%s among %j', (typed, words, question) => {
  expect(suggest(typed, words)).toBe(question);
});
