import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { loadToken } from '../../src/gateway/token.ts';
import { scratchFolder } from '../cli/botsys.ts';

test('a data folder keeps its own token', () => {
  const folder = scratchFolder();
  const token = loadToken(folder, undefined);
  expect(loadToken(folder, undefined)).toBe(token);
  expect(loadToken(scratchFolder(), undefined)).not.toBe(token);
});

test('a token from the environment is not written down', () => {
  const folder = scratchFolder();
  expect(loadToken(folder, 'mine')).toBe('mine');
  expect(readdirSync(folder)).toEqual([]);
});

test('an empty token file does not open the gateway to all', () => {
  expect(() => loadToken(scratchFolder({ token: '\n' }), undefined)).toThrow('must hold one token');
});
