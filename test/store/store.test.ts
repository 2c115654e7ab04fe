import { readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { open } from 'lmdb';
import { expect, test } from 'vitest';
import { Store } from '../../src/store/store.ts';
import { scratchFolder } from '../cli/botsys.ts';

const openStore = (folder) => Store.open(folder, () => {});

test('shelves keep their own records through a restart', async () => {
  const folder = scratchFolder();
  const first = openStore(folder);
  const duties = first.shelf('a', 'duties');
  for (const key of ['x', 'y', 'z']) duties.set(key, { key });
  duties.delete('y');
  first.shelf('a', 'duties2').set('x', 2);
  first.shelf('ab', 'duties').set('x', 3);
  await first.close();

  const second = openStore(folder);
  expect([...second.shelf('a', 'duties').values()]).toEqual([{ key: 'x' }, { key: 'z' }]);
  expect(second.shelf('ab', 'duties').get('x')).toBe(3);
  await second.close();
});

test('a store of a later version is refused, and left as it is', async () => {
  const folder = scratchFolder();
  const path = join(folder, 'store.mdb');
  const database = open({ path });
  await database.put(['', '', 'version'], 99);
  await database.close();
  const before = readFileSync(path);
  expect(() => openStore(folder)).toThrow('holds a version 99 store');
  expect(readFileSync(path).equals(before)).toBe(true);
});

test.each([
  ['is no store', (path) => writeFileSync(path, 'words'), /not an LMDB file/],
  ['is cut short', (path) => truncateSync(path, 20_000), /cut short/],
])('a file that %s is refused by name', async (_, spoil, cause) => {
  const folder = scratchFolder();
  const store = openStore(folder);
  store.shelf('a', 'b').set('c', Buffer.alloc(500_000));
  await store.close();
  spoil(join(folder, 'store.mdb'));
  expect(() => openStore(folder)).toThrow(cause);
});
