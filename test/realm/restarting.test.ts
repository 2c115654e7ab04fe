import { expect, test } from 'vitest';
import { ClassId } from '../../src/atlas/classes.ts';
import { UnitField } from '../../src/protocol/update-fields.ts';
import { Beast, JUNK, memoryStore, openArena, POUCH } from './arena.ts';

const FROST_ARMOR = 168;

test('a new realm on the same store has the same characters', async () => {
  const characters = memoryStore();
  const before = await openArena({ characters, startLevel: 4 });
  const alda = before.join('mage');
  before.join('warrior', 'Bren');
  before.stage.equip('Alda', POUCH);
  before.stage.give('Alda', JUNK.id, 85);
  alda.cast(FROST_ARMOR);
  alda.runTo(before.ahead(alda, 5));
  const prey = before.spawn(Beast.prey, before.ahead(alda, 3));
  alda.ask('CMSG_ATTACKSWING', { target: prey });
  before.runUntil(() => before.book().kills === 1);
  alda.ask('CMSG_LOOT', { guid: prey });
  alda.ask('CMSG_LOOT_MONEY');
  before.stage.setHealth('Alda', 0.5);
  before.realm.close();

  const after = await openArena({ characters });
  expect(after.realm.books()).toEqual(before.realm.books());
  expect(after.book()).toMatchObject({ level: 4, copper: 7, kills: 1 });
  expect(after.book().inventory).toContainEqual(expect.objectContaining({ bag: 19 }));
  const again = after.connect('Alda').authenticate().logIn();
  expect([again.guid, again.field(UnitField.auras)]).toEqual([alda.guid, FROST_ARMOR]);
  expect(again.last('SMSG_INITIAL_SPELLS').spells).toEqual(alda.last('SMSG_INITIAL_SPELLS').spells);
  expect(after.join('priest', 'Cora').guid).toBe(3);
});

test.each(['closed', 'crashed'])(
  'whoever lay dead when the realm %s is a ghost by its corpse',
  async (end) => {
    const characters = memoryStore();
    const before = await openArena({ characters });
    const { position } = before.join();
    before.stage.kill('Alda');
    if (end === 'closed') before.realm.close();
    else before.run(60_000);

    const after = await openArena({ characters });
    const alda = after.connect('Alda').authenticate().logIn();
    expect(alda.last('SMSG_CORPSE_RECLAIM_DELAY').delayMs).toBeGreaterThan(29_000);
    expect(alda.ask('MSG_CORPSE_QUERY').at(-1).corpse.position).toEqual(position);
    expect(after.book()).toMatchObject({ alive: false, deaths: 1 });
    expect(after.book().place.x).toBeCloseTo(after.atlas.table('graveyards')[0].x);
  },
);

test('a character from another world goes to its start, alive, and keeps the rest', async () => {
  const characters = memoryStore();
  const before = await openArena({ characters, startLevel: 5 });
  before.join();
  const start = before.book().place;
  before.stage.kill('Alda');
  before.realm.close();
  const [record] = characters.load();
  for (const place of [record.place, record.corpse.place]) place.floorZ += 3;
  characters.put(record);

  const after = await openArena({ characters });
  expect(after.book()).toMatchObject({
    place: start,
    alive: true,
    level: 5,
    inventory: before.book().inventory,
  });
  characters.put({ ...record, race: 99 });
  await expect(openArena({ characters })).rejects.toThrow(/Alda is of race 99/);
});

test('a character is stored when made, once a minute and when its link drops, and is struck off when deleted', async () => {
  const characters = memoryStore();
  const arena = await openArena({ characters });
  const alda = arena.join();
  expect(characters.writes).toBe(1);
  arena.run(120_000);
  expect(characters.writes).toBe(3);
  alda.link.close();
  arena.run(100);
  expect(characters.writes).toBe(4);
  const bren = arena.connect('Bren').authenticate();
  bren.create('Bren', ClassId.mage);
  bren.ask('CMSG_CHAR_DELETE', { guid: 1 });
  bren.ask('CMSG_CHAR_DELETE', { guid: 2 });
  expect(characters.load().map(({ name }) => name)).toEqual(['Alda']);
});

test('a shutdown is counted down, can be called off, and closes the realm', async () => {
  const arena = await openArena();
  const alda = arena.join();
  arena.realm.announceShutdown(80);
  arena.run(21_000);
  arena.realm.cancelShutdown();
  arena.run(70_000);
  arena.realm.announceShutdown(2);
  arena.run(2000);
  expect(alda.all('SMSG_SERVER_MESSAGE').map(({ type, text }) => `${type} ${text}`)).toEqual([
    '1 1 Minute(s) 20 Second(s).',
    '1 1 Minute(s) 15 Second(s).',
    '1 1 Minute(s) ',
    '4 ',
    '1 2 Second(s).',
    '1 1 Second(s).',
  ]);
  expect([arena.realm.isClosed, alda.link.closedBy !== undefined]).toEqual([true, true]);
});

test('past the player limit, accounts wait in line and are not answered', async () => {
  const arena = await openArena({ playerLimit: 1 });
  arena.join();
  const [bren, cora] = ['Bren', 'Cora'].map((name) => arena.connect(name).authenticate());
  expect(bren.ask('CMSG_CHAR_ENUM')).toEqual([]);
  const alda = arena.connect('Alda').authenticate().logIn();
  alda.link.close();
  arena.run(100);
  const told = (client) => client.all('SMSG_AUTH_RESPONSE').map(({ queuePosition }) => queuePosition ?? 'in');
  expect([alda, bren, cora].map(told)).toEqual([['in'], [1, 'in'], [2, 1]]);
});
