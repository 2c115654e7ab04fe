import { expect, test } from 'vitest';
import { EquipmentSlot } from '../../../src/protocol/constants/items.ts';
import { NpcFlag } from '../../../src/protocol/constants/objects.ts';
import { BankSlotResult, BuyError, GossipAction, SellError } from '../../../src/protocol/constants/town.ts';
import { ItemField, UnitField } from '../../../src/protocol/update-fields.ts';
import { Beast, item, JUNK } from '../arena.ts';
import { Goods, openMarket, own } from './market.ts';

const head = own(EquipmentSlot.head);

test('a vendor sells by the lot, within its stock, the purse, the bags and what may be owned', async () => {
  const { arena, alda, npc, stage, slotOf, give, attempt } = await openMarket();
  const buy = (item, bundles = 1) => alda.ask('CMSG_BUY_ITEM', { npc, item, bundles })[0];
  expect(alda.ask('CMSG_LIST_INVENTORY', { npc })[0].wares).toMatchObject([
    { slot: 1, item: Goods.bun, stock: -1, price: 25, bundleSize: 5 },
    { item: Goods.tonic, stock: 2 },
    { item: Goods.keepsake },
  ]);
  expect([buy(Goods.bun).error, buy(Goods.sack).error]).toEqual([BuyError.notEnoughMoney, BuyError.notSold]);
  stage.setMoney('Alda', 200);
  buy(Goods.bun, 3);
  expect([slotOf(Goods.bun).count, arena.book().copper]).toEqual([15, 125]);
  expect([buy(Goods.tonic, 2).stock, buy(Goods.tonic).error]).toEqual([0, BuyError.soldOut]);
  arena.run(10_000);
  expect([buy(Goods.tonic, 2).error, buy(Goods.tonic).stock]).toEqual([BuyError.soldOut, 0]);
  expect(attempt('CMSG_BUY_ITEM', { npc, item: Goods.keepsake, bundles: 2 })).toBe('tooManyOfItem');
  give(JUNK.id, 1000);
  expect([attempt('CMSG_BUY_ITEM', { npc, item: Goods.bun, bundles: 2 }), arena.book().copper]).toEqual([
    'inventoryFull',
    95,
  ]);
});

test('a vendor pays less for what is worn out, and nothing for what has no price', async () => {
  const { arena, alda, npc, stage, give, guidAt, slotOf } = await openMarket();
  const sell = (held, count = 0) =>
    alda.ask('CMSG_SELL_ITEM', { npc, itemGuid: guidAt(held), count })[0].error;
  sell(give(Goods.bun, 10), 4);
  stage.equip('Alda', Goods.sword);
  stage.setDurability('Alda', 0.8);
  arena.run(50);
  sell(slotOf(Goods.sword));
  expect(arena.deeds('sold')).toMatchObject([
    { count: 4, copper: 4 },
    { item: Goods.sword, copper: 500 - 24 },
  ]);
  expect([sell(slotOf(Goods.bun), 7), sell(give(Goods.tonic))]).toEqual([
    SellError.notWanted,
    SellError.notWanted,
  ]);
  expect(arena.book().copper).toBe(480);
});

test('a death wears gear down by a tenth, broken gear gives nothing, and a repair costs its rate', async () => {
  const { arena, alda, npc, stage, guidAt, refusals } = await openMarket();
  const bare = alda.field(UnitField.armor);
  stage.equip('Alda', Goods.hood);
  const armor = () => {
    arena.run(50);
    return alda.field(UnitField.armor);
  };
  stage.kill('Alda');
  stage.revive('Alda');
  expect([armor(), alda.field(ItemField.durability, guidAt(head))]).toEqual([bare + 40, 36]);
  expect(alda.all('SMSG_DURABILITY_DAMAGE_DEATH')).toHaveLength(1);
  stage.setDurability('Alda', 0);
  const broken = armor();
  stage.setMoney('Alda', 95);
  alda.ask('CMSG_REPAIR_ITEM', { npc, itemGuid: guidAt(head) });
  expect([armor(), refusals()]).toEqual([broken, ['notEnoughMoney']]);
  stage.setMoney('Alda', 96);
  alda.ask('CMSG_REPAIR_ITEM', { npc, itemGuid: 0 });
  expect([armor(), arena.book().copper]).toEqual([broken + 40, 0]);
});

test('asking from a little too far is refused; from far off, or for a service not given, it is a violation', async () => {
  const { arena, alda, npc } = await openMarket();
  alda.runTo(arena.ahead(alda, -6));
  expect(alda.ask('CMSG_BUY_ITEM', { npc, item: Goods.bun, bundles: 1 })[0].error).toBe(BuyError.tooFar);
  expect([alda.ask('CMSG_TRAINER_LIST', { npc }), arena.broken()]).toEqual([[], []]);
  const beast = arena.spawn(Beast.dummy, arena.ahead(alda, 2));
  expect(alda.ask('CMSG_LIST_INVENTORY', { npc: beast })[0].error).toBe(SellError.noVendor);
  alda.runTo(arena.ahead(alda, 16));
  alda.ask('CMSG_BINDER_ACTIVATE', { npc });
  expect(arena.broken()).toEqual(['wrong_service', 'out_of_reach']);
});

test('gossip offers the services that a creature has, and opens them', async () => {
  const option = (service) => ({ action: GossipAction[service], text: service, npcFlags: NpcFlag[service] });
  const { alda, npc } = await openMarket({
    alter({ content }) {
      content.gossipMenus = [
        { id: 0, options: ['spiritHealer', 'vendor', 'trainer', 'innkeeper', 'banker'].map(option) },
      ];
    },
  });
  const { options } = alda.ask('CMSG_GOSSIP_HELLO', { npc })[0];
  expect(
    options.map(({ option }) => alda.ask('CMSG_GOSSIP_SELECT_OPTION', { npc, option }).at(-1).name),
  ).toEqual(['SMSG_LIST_INVENTORY', 'SMSG_TRAINER_LIST', 'SMSG_BINDER_CONFIRM', 'SMSG_SHOW_BANK']);
});

test('the bank is open only at a banker, and its bag slots are bought', async () => {
  const { arena, alda, npc, stage, give, attempt, swap } = await openMarket();
  const [buns, sack] = [give(Goods.bun, 7), give(Goods.sack)];
  expect([attempt('CMSG_AUTOBANK_ITEM', buns), arena.broken()]).toEqual([
    'tooFarFromBank',
    ['bank_not_open'],
  ]);
  alda.ask('CMSG_BANKER_ACTIVATE', { npc });
  attempt('CMSG_AUTOBANK_ITEM', buns);
  const buySlot = () => alda.ask('CMSG_BUY_BANK_SLOT', { npc })[0].result;
  expect([swap(sack, own(63)), buySlot()]).toEqual(['bankSlotNotBought', BankSlotResult.notEnoughMoney]);
  stage.setMoney('Alda', 1000);
  expect([buySlot(), buySlot(), swap(sack, own(63)), swap(own(39), { bag: 63, slot: 3 })]).toEqual([
    undefined,
    BankSlotResult.tooMany,
    undefined,
    undefined,
  ]);
  expect(arena.book()).toMatchObject({ copper: 0, bank: [{ slot: 63 }, { bag: 63, slot: 3, count: 7 }] });
  alda.runTo(arena.ahead(alda, -6));
  expect(attempt('CMSG_AUTOSTORE_BANK_ITEM', { bag: 63, slot: 3 })).toBe('tooFarFromBank');
});

test('about one blow in 200 takes a point from one of the 19 slots', async () => {
  const slots = [1, 3, 5, 6, 7, 8, 9, 10, 16, 21];
  const worn = slots.map((inventoryType) =>
    item({ id: 72_000 + inventoryType, inventoryType, durability: 100 }),
  );
  const { arena, alda, stage } = await openMarket({
    kitFor: () => ({ worn: worn.map(({ id }) => id), carried: [], spells: [], copper: 0 }),
    alter({ content }) {
      content.items.push(...worn);
      for (const { levels } of content.origins) levels[0] = { ...levels[0], health: 1e6 };
      Object.assign(
        content.creatures.find(({ id }) => id === Beast.hunter),
        { swingMs: 100, damage: [5, 5] },
      );
    },
  });
  for (let count = 0; count < 10; count++)
    stage.setOn(arena.spawn(Beast.hunter, arena.ahead(alda, 3)), 'Alda');
  arena.run(90_000);
  const blows = alda.all('SMSG_ATTACKERSTATEUPDATE').filter(({ damage }) => damage > 0).length;
  const expected = (blows * slots.length) / (200 * 19);
  expect(expected).toBeGreaterThan(15);
  expect(Math.abs(1000 * (1 - arena.book().durability) - expected)).toBeLessThan(3 * Math.sqrt(expected));
});
