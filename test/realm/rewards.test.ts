import { expect, test } from 'vitest';
import { InventoryError, LootError } from '../../src/protocol/constants/items.ts';
import { UnitField } from '../../src/protocol/update-fields.ts';
import { Beast, JUNK, openArena, POUCH } from './arena.ts';

function slay(arena, client, habits = {}) {
  const target = arena.spawn(Beast.prey, arena.ahead(client, 3), habits);
  client.ask('CMSG_ATTACKSWING', { target });
  arena.runUntil(() => client.field(UnitField.health, target) === 0);
  return target;
}

const junkOf = (arena) => arena.book().inventory.filter(({ entry }) => entry === JUNK.id);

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
