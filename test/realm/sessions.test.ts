import { expect, test } from 'vitest';
import { ClassId } from '../../src/atlas/classes.ts';
import { CharCreateResult } from '../../src/protocol/constants/session.ts';
import { clientMessages } from '../../src/protocol/messages.ts';
import { PlayerField, UnitField } from '../../src/protocol/update-fields.ts';
import { Beast, JUNK, openArena } from './arena.ts';

test('a login is answered in one write, in the order of the emulators', async () => {
  const arena = await openArena();
  const alda = arena.connect('alda').authenticate();
  expect(alda.create('aLDA', ClassId.warrior)).toBe(CharCreateResult.success);
  const [{ characters }] = alda.ask('CMSG_CHAR_ENUM');
  expect(characters).toMatchObject([{ name: 'Alda', level: 1, firstLogin: true }]);
  const writes = alda.writes;
  const names = alda.ask('CMSG_PLAYER_LOGIN', characters[0]).map(({ name }) => name.replace('SMSG_', ''));
  expect(names.slice(0, 10).join(' ')).toBe(
    'LOGIN_VERIFY_WORLD ACCOUNT_DATA_TIMES SET_REST_START BINDPOINTUPDATE TUTORIAL_FLAGS INITIAL_SPELLS ' +
      'ACTION_BUTTONS INITIALIZE_FACTIONS LOGIN_SETTIMESPEED COMPRESSED_UPDATE_OBJECT',
  );
  expect(alda.writes).toBe(writes + 1);
  expect(alda.field(UnitField.maxHealth, characters[0].guid)).toBe(60);
  expect(alda.field(PlayerField.nextLevelExperience, characters[0].guid)).toBe(400);
  expect(arena.book().inventory).toContainEqual({ bag: 255, slot: 15, entry: 25, count: 1 });
});

test('characters are dealt over the starts, at the start level and with its lessons', async () => {
  const arena = await openArena({
    startLevel: 6,
    alter({ content }) {
      const [start] = content.origins[0].starts;
      for (const origin of content.origins) origin.starts = [start, { ...start, x: start.x + 3 }];
    },
  });
  const [alda, bren, cora] = ['Alda', 'Bren', 'Cora'].map((name) => arena.join('mage', name));
  expect([bren, cora].map(({ position }) => Math.round(position.x - alda.position.x))).toEqual([3, 0]);
  const spells = alda.last('SMSG_INITIAL_SPELLS').spells.map(({ spell }) => spell);
  expect([spells.includes(143), spells.includes(205), arena.book().level]).toEqual([true, false, 6]);
});

test('a character outlasts its connection, and a second connection ends the first', async () => {
  const arena = await openArena();
  const first = arena.join();
  arena.stage.give('Alda', JUNK.id, 2);
  first.runTo(arena.ahead(first, 5));
  arena.stage.disconnect('Alda');
  arena.run(100);
  expect([first.link.closedBy !== undefined, arena.book().online]).toEqual([true, false]);
  const second = arena.connect('Alda').authenticate().logIn();
  expect(second.position.x).toBeCloseTo(first.position.x, 2);
  expect(arena.book().inventory).toContainEqual(expect.objectContaining({ entry: JUNK.id, count: 2 }));
  arena.connect('Alda').authenticate().logIn();
  expect([second.link.closedBy !== undefined, arena.book().online]).toEqual([true, true]);
});

test.each([
  [
    'fast_pings',
    (client) => [1, 2, 3, 4].map((sequence) => client.ask('CMSG_PING', { sequence, latencyMs: 0 })),
  ],
  ['flooded', (client) => [1, 2, 3].map(() => client.send('CMSG_CHAR_ENUM'))],
  ['foreign_character', (client) => client.send('CMSG_PLAYER_LOGIN', { guid: 99 })],
])('%s is a violation, and ends the connection', async (rule, misbehave) => {
  const arena = await openArena();
  const alda = arena.connect('alda').authenticate();
  misbehave(alda);
  arena.run(100);
  expect(arena.realm.violations).toMatchObject([{ bot: 'ALDA', rule }]);
  expect(alda.link.closedBy).toBeDefined();
});

test('acting before login, a short packet and an unknown spell are violations; an unknown opcode is not', async () => {
  const arena = await openArena();
  arena.connect('bren').authenticate().ask('CMSG_ATTACKSTOP');
  const alda = arena.join();
  alda.sendPacket({ opcode: 1, body: new Uint8Array() });
  alda.sendPacket({ opcode: clientMessages.CMSG_LOOT.opcode, body: new Uint8Array(3) });
  alda.cast(133);
  alda.ask('CMSG_LOOT', { guid: 12_345 });
  expect(arena.broken()).toEqual([
    'acted_before_login',
    'malformed_packet',
    'unknown_spell',
    'unseen_target',
  ]);
});

test('links that never authenticate, or fall silent, are closed', async () => {
  const arena = await openArena();
  const [stranger, mute, alda] = [arena.connect('cora'), arena.join('mage', 'Bren'), arena.join()];
  mute.pings = false;
  arena.run(35_000);
  expect([stranger, mute].map(({ link }) => link.closedBy !== undefined)).toEqual([true, false]);
  arena.run(95_000);
  expect([mute, alda].map(({ link }) => link.closedBy !== undefined)).toEqual([true, false]);
});

test('the same seed gives the same run, and another seed another', async () => {
  const play = async (seed) => {
    const arena = await openArena({ seed, populated: true });
    const alda = arena.join();
    alda.ask('CMSG_ATTACKSWING', { target: arena.spawn(Beast.dummy, arena.ahead(alda, 3)) });
    arena.run(60_000);
    return alda.heard.filter(({ name }) => /MOVE|ATTACKER/.test(name)).map(({ message }) => message);
  };
  const run = await play(1);
  expect(run.length).toBeGreaterThan(60);
  expect(await play(1)).toEqual(run);
  expect(await play(2)).not.toEqual(run);
});

test('a dropped link is no way out of a fight', async () => {
  const arena = await openArena({ startLevel: 10 });
  const alda = arena.join();
  arena.stage.setOn(arena.spawn(Beast.dummy, arena.ahead(alda, 3)), 'Alda');
  alda.link.close();
  arena.run(59_000);
  const { health, maxHealth } = arena.book();
  expect(health).toBeLessThan(maxHealth - 15);
  arena.run(2000);
  const atLogout = arena.book().health;
  arena.run(20_000);
  expect(arena.book().health).toBe(atLogout);
});

test('a race and class that the atlas lacks is refused', async () => {
  const bren = (await openArena()).connect('bren').authenticate();
  expect(bren.create('Bren', ClassId.druid)).toBe(CharCreateResult.failed);
});
