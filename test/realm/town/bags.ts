import { expect, test } from 'vitest';
import { EquipmentSlot } from '../../../src/protocol/constants/items.ts';
import { CastFailure } from '../../../src/protocol/constants/spells.ts';
import { ItemField, UnitField } from '../../../src/protocol/update-fields.ts';
import { integerBetween, seededRandom } from '../../../src/runtime/random.ts';
import { Beast, JUNK } from '../arena.ts';
import { Goods, openMarket, own } from './market.ts';

const DUAL_WIELD = 674;
const [head, mainHand, offHand] = [EquipmentSlot.head, EquipmentSlot.mainHand, EquipmentSlot.offHand].map(
  own,
);

test('gear that is put on binds and counts, and what the character may not wear is refused by name', async () => {
  const { alda, give, attempt, swap, guidAt, arena } = await openMarket();
  const refusals = [Goods.helm, Goods.crown, Goods.mitre, Goods.bun, Goods.leftBlade].map((entry) =>
    attempt('CMSG_AUTOEQUIP_ITEM', give(entry)),
  );
  expect(refusals).toEqual([
    'noProficiency',
    'levelTooLow',
    'neverUsable',
    'notEquippable',
    'cannotDualWield',
  ]);
  const [hood, armor] = [give(Goods.hood), alda.field(UnitField.armor)];
  expect([swap(hood, mainHand), alda.field(ItemField.flags, guidAt(hood))]).toEqual(['notEquippable', 0]);
  attempt('CMSG_AUTOEQUIP_ITEM', hood);
  expect([alda.field(UnitField.armor), alda.field(ItemField.flags, guidAt(head))]).toEqual([armor + 40, 1]);
  expect(arena.deeds('equipped')).toMatchObject([{ item: Goods.hood, slot: head.slot }]);
});

test('a two-hander sends the off hand to the bags, and a second weapon takes dual wield', async () => {
  const { give, attempt, swap, slotOf, stage, guidAt } = await openMarket();
  const sword = give(Goods.sword);
  expect(swap(sword, offHand)).toBe('notEquippable');
  stage.teach('Alda', DUAL_WIELD);
  expect([swap(sword, offHand), slotOf(Goods.sword).slot]).toEqual([undefined, offHand.slot]);
  const greatsword = give(Goods.greatsword);
  const junk = give(JUNK.id, 1000);
  expect(attempt('CMSG_AUTOEQUIP_ITEM', greatsword)).toBe('cannotSwap');
  attempt('CMSG_DESTROYITEM', { ...junk, count: 0 });
  attempt('CMSG_AUTOEQUIP_ITEM', greatsword);
  expect([slotOf(Goods.greatsword).slot, slotOf(Goods.sword).slot, guidAt(offHand)]).toEqual([
    mainHand.slot,
    junk.slot,
    0,
  ]);
  expect(swap(junk, offHand)).toBe('twoHanderWorn');
});

test('in a fight only weapons are changed', async () => {
  const { arena, alda, give, swap, stage } = await openMarket();
  stage.setOn(arena.spawn(Beast.hunter, arena.ahead(alda, 3)), 'Alda');
  expect([swap(give(Goods.hood), head), swap(give(Goods.sword), mainHand)]).toEqual(['inCombat', undefined]);
});

test('a quiver takes arrows first and nothing else, and only one is worn', async () => {
  const { give, attempt, swap } = await openMarket();
  attempt('CMSG_AUTOEQUIP_ITEM', give(Goods.quiver));
  expect(give(Goods.arrow, 10)).toMatchObject({ bag: 19, slot: 0 });
  expect(swap(give(Goods.bun), { bag: 19, slot: 1 })).toBe('wrongBag');
  expect(attempt('CMSG_AUTOEQUIP_ITEM', give(Goods.quiver))).toBe('oneQuiverOnly');
});

test('a bag with things in it moves only to another bag slot', async () => {
  const { give, attempt, swap, slotOf, guidAt } = await openMarket();
  attempt('CMSG_AUTOEQUIP_ITEM', give(Goods.sack));
  attempt('CMSG_SPLIT_ITEM', { ...give(Goods.bun, 9), toBag: 19, toSlot: 3, count: 2 });
  const [part, pouch] = [guidAt({ bag: 19, slot: 3 }), give(Goods.pouch)];
  const refusals = [
    swap(own(19), own(30)),
    swap(pouch, own(19)),
    attempt('CMSG_DESTROYITEM', { ...own(19), count: 0 }),
  ];
  expect(refusals).toEqual(Array(3).fill('bagNotEmpty'));
  swap(own(19), own(21));
  expect([guidAt({ bag: 21, slot: 3 }), slotOf(Goods.bun).count]).toEqual([part, 2]);
  swap({ bag: 21, slot: 3 }, own(23));
  expect([swap(pouch, own(21)), slotOf(Goods.bun).count, slotOf(Goods.sack).slot]).toEqual([
    undefined,
    9,
    pouch.slot,
  ]);
});

test('charges run down, and the last takes an item with it only if it is consumed', async () => {
  const { arena, alda, give, use, slotOf, guidAt } = await openMarket();
  const useAgain = (held) => {
    arena.run(2000);
    return use(held).find(({ name }) => name === 'SMSG_CAST_RESULT').reason;
  };
  const [wand, lamp] = [give(Goods.wand), give(Goods.lamp)];
  useAgain(wand);
  expect(alda.field(ItemField.spellCharges, guidAt(wand)) | 0).toBe(-1);
  useAgain(wand);
  expect([slotOf(Goods.wand), useAgain(lamp), useAgain(lamp)]).toEqual([
    undefined,
    undefined,
    CastFailure.noCharges,
  ]);
});

test('no run of moves makes or loses an item, and the client always sees what the realm holds', async () => {
  const { arena, alda, stage, npc, guidAt } = await openMarket();
  const random = seededRandom(1, 'moves');
  const any = (values) => values[integerBetween(random, 0, values.length - 1)];
  stage.teach('Alda', DUAL_WIELD);
  stage.setMoney('Alda', 1000);
  for (const name of ['sword', 'greatsword', 'leftBlade', 'hood', 'pouch', 'sack', 'sack', 'quiver'])
    stage.give('Alda', Goods[name]);
  stage.give('Alda', Goods.arrow, 300);
  stage.give('Alda', Goods.bun, 50);
  alda.ask('CMSG_BANKER_ACTIVATE', { npc });
  alda.ask('CMSG_BUY_BANK_SLOT', { npc });
  const holdings = () => [...arena.book().inventory, ...arena.book().bank];
  const totals = () =>
    Object.values(Goods).map((entry) =>
      holdings().reduce((sum, held) => sum + (held.entry === entry ? held.count : 0), 0),
    );
  const before = totals();
  const places = [
    ...[0, 15, 16, 19, 20, 23, 24, 38, 39, 63, 64].map(own),
    ...[19, 20, 63].flatMap((bag) => [0, 1, 3, 255].map((slot) => ({ bag, slot }))),
  ];
  const moves = [
    'SWAP_ITEM',
    'SWAP_ITEM',
    'SWAP_ITEM',
    'SPLIT_ITEM',
    'AUTOEQUIP_ITEM',
    'AUTOSTORE_BAG_ITEM',
    'AUTOSTORE_BANK_ITEM',
  ];
  for (let step = 0; step < 1500; step++) {
    const to = any([any(places), any(holdings())]);
    alda.ask(`CMSG_${any(moves)}`, {
      ...any(holdings()),
      toBag: to.bag,
      toSlot: to.slot,
      count: any([1, 7]),
    });
  }
  expect(totals()).toEqual(before);
  expect(holdings().map((held) => alda.field(ItemField.stackCount, guidAt(held)))).toEqual(
    holdings().map(({ count }) => count),
  );
  expect([arena.deeds('equipped').length > 20, arena.deeds('banked').length > 20, arena.broken()]).toEqual([
    true,
    true,
    [],
  ]);
});
