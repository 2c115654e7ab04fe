import { expect, test } from 'vitest';
import { InventoryError, LootError } from '../../src/protocol/constants/items.ts';
import { DynamicFlag } from '../../src/protocol/constants/objects.ts';
import { PlayerField, UnitField } from '../../src/protocol/update-fields.ts';
import { Beast, JUNK, openArena, POUCH } from './arena.ts';

function slay(arena, client, habits = {}) {
  const target = arena.spawn(Beast.prey, arena.ahead(client, 3), habits);
  client.ask('CMSG_ATTACKSWING', { target });
  arena.runUntil(() => client.field(UnitField.health, target) === 0);
  return target;
}

const junkOf = (arena) => arena.book().inventory.filter(({ entry }) => entry === JUNK.id);

test('eight kills of level 1 give 50 experience each, and level 2', async () => {
  const arena = await openArena();
  const alda = arena.join();
  for (let kill = 0; kill < 8; kill++) slay(arena, alda);
  expect(alda.all('SMSG_LOG_XPGAIN').map(({ experience }) => experience)).toEqual(Array(8).fill(50));
  expect(alda.all('SMSG_LEVELUP_INFO')).toMatchObject([{ level: 2, health: 9 }]);
  expect(arena.book()).toMatchObject({ level: 2, xp: 0, kills: 8, health: arena.book().maxHealth });
});

test('a grey creature gives no experience', async () => {
  const arena = await openArena({ startLevel: 6 });
  slay(arena, arena.join());
  expect(arena.book()).toMatchObject({ kills: 1, xp: 0 });
});

test('only the tapper sees and takes the loot, and the emptied window closes itself', async () => {
  const arena = await openArena();
  const [alda, bren] = [arena.join(), arena.join('mage', 'Bren')];
  const guid = slay(arena, alda);
  const flags = () => [alda, bren].map((client) => client.field(UnitField.dynamicFlags, guid));
  expect(flags()).toEqual([DynamicFlag.lootable, DynamicFlag.tapped]);
  expect(bren.ask('CMSG_LOOT', { guid })[0].error).toBe(LootError.didNotKill);
  expect(alda.ask('CMSG_LOOT', { guid })[0].loot).toMatchObject({
    money: 7,
    items: [{ item: JUNK.id, count: 3 }],
  });
  alda.ask('CMSG_LOOT_MONEY');
  const names = alda.ask('CMSG_AUTOSTORE_LOOT_ITEM', { slot: 0 }).map(({ name }) => name);
  expect(names).toEqual(
    expect.arrayContaining(['SMSG_LOOT_REMOVED', 'SMSG_ITEM_PUSH_RESULT', 'SMSG_LOOT_RELEASE_RESPONSE']),
  );
  expect([alda.field(PlayerField.money), flags()[0], junkOf(arena)[0].count]).toEqual([7, 0, 3]);
  expect(arena.broken()).toEqual([]);
});

test('loot tops up stacks, spills into a bag, and stays on the corpse when all is full', async () => {
  const arena = await openArena();
  const alda = arena.join();
  arena.stage.emptyBags('Alda');
  arena.stage.give('Alda', JUNK.id, 16 * JUNK.stackSize - 1);
  alda.ask('CMSG_LOOT', { guid: slay(arena, alda) });
  expect(alda.ask('CMSG_AUTOSTORE_LOOT_ITEM', { slot: 0 })[0].error).toBe(InventoryError.inventoryFull);
  arena.stage.equip('Alda', POUCH);
  alda.ask('CMSG_AUTOSTORE_LOOT_ITEM', { slot: 0 });
  expect(junkOf(arena).slice(-2)).toMatchObject([
    { bag: 255, slot: 38, count: 5 },
    { bag: 19, slot: 0, count: 2 },
  ]);
  alda.ask('CMSG_DESTROYITEM', { bag: 19, slot: 0, count: 0 });
  expect(junkOf(arena)).toHaveLength(16);
});

test('looting from a little too far is refused, and from far off is a violation', async () => {
  const arena = await openArena();
  const alda = arena.join();
  const guid = slay(arena, alda);
  alda.runTo(arena.ahead(alda, -4));
  expect([alda.ask('CMSG_LOOT', { guid })[0].error, arena.broken()]).toEqual([LootError.tooFar, []]);
  alda.runTo(arena.ahead(alda, 16));
  alda.ask('CMSG_LOOT', { guid });
  expect(arena.broken()).toEqual(['out_of_reach']);
});

test('a corpse decays, and its creature comes back whole and untapped', async () => {
  const arena = await openArena();
  const alda = arena.join();
  const guid = slay(arena, alda, { respawnSeconds: [20, 20] });
  arena.run(18_500);
  expect(alda.objects.has(guid)).toBe(false);
  arena.run(2000);
  expect([alda.field(UnitField.health, guid), alda.field(UnitField.dynamicFlags, guid)]).toEqual([100, 0]);
});

test('standing still is a stall from two minutes on, online or not, until something is gained', async () => {
  const arena = await openArena();
  arena.join();
  arena.run(110_000);
  expect(arena.book().stalledSeconds).toBe(0);
  arena.stage.disconnect('Alda');
  arena.run(20_000);
  expect(arena.book().stalledSeconds).toBe(130);
  arena.stage.give('Alda', JUNK.id);
  arena.run(100_000);
  expect(arena.book().stalledSeconds).toBe(130);
});
