import { expect } from 'vitest';
import { repairCopper } from '../../../src/atlas/item-rules.ts';
import { activateSpiritHealer, releaseSpirit } from '../../../src/client/actions.ts';
import { countOf, purseOf } from '../../../src/client/inventory.ts';
import { lifeOf } from '../../../src/client/units.ts';
import { EquipmentSlot, InventorySlot } from '../../../src/protocol/constants/items.ts';
import { NpcFlag } from '../../../src/protocol/constants/objects.ts';
import { BankSlotResult, BuyError, LessonState, SellError } from '../../../src/protocol/constants/town.ts';
import { ItemField, PlayerField } from '../../../src/protocol/update-fields.ts';
import {
  callOn,
  fieldOf,
  fund,
  guidIn,
  own,
  purseIs,
  receive,
  refusalOf,
  stackOf,
  swapOf,
} from '../suite/shopper.ts';

const serving = (scout, service) =>
  scout.resident(service, ({ template }) => template.npcFlags & NpcFlag[service]);

/** A vendor, with its first ware that passes the test. */
function stockist({ scout, atlas }, what, test) {
  const wareOf = ({ template }) =>
    atlas.find('vendors', template.id)?.wares.find((ware) => test(atlas.find('items', ware.item), ware));
  const vendor = scout.resident(`vendor of ${what}`, wareOf);
  return { vendor, ware: wareOf(vendor), item: atlas.find('items', wareOf(vendor).item) };
}

export const trades = {
  async 'a vendor lists its wares, sells by the lot and buys by the piece, but not from out of reach'(scene) {
    const { vendor, item } = stockist(
      scene,
      'lots',
      (each, ware) => each.lot > 1 && each.sellCopper > 0 && each.requiredLevel > 1 && !ware.stock,
    );
    const buyer = await scene.join('warrior');
    const npc = await callOn(scene, buyer, vendor);
    const { wares } = await buyer.ask('CMSG_LIST_INVENTORY', { npc }, 'SMSG_LIST_INVENTORY');
    expect(wares.find((ware) => ware.item === item.id)).toMatchObject({
      stock: -1,
      price: item.buyCopper,
      bundleSize: item.lot,
    });
    const order = { npc, item: item.id, bundles: 2 };
    expect((await buyer.ask('CMSG_BUY_ITEM', order, 'SMSG_BUY_FAILED')).error).toBe(BuyError.notEnoughMoney);
    await fund(scene, buyer, 2 * item.buyCopper);
    expect(await buyer.ask('CMSG_BUY_ITEM', order, 'SMSG_BUY_ITEM')).toMatchObject({ stock: -1, bundles: 2 });
    await scene.until('the goods', () => countOf(buyer.view, item.id) === 2 * item.lot);
    await purseIs(scene, buyer, 0);
    const sale = { npc, itemGuid: stackOf(buyer, item.id).guid, count: 3 };
    expect((await buyer.ask('CMSG_SELL_ITEM', { ...sale, count: 255 }, 'SMSG_SELL_ITEM')).error).toBe(
      SellError.notWanted,
    );
    buyer.send('CMSG_SELL_ITEM', sale);
    await purseIs(scene, buyer, 3 * item.sellCopper);
    const apart = ({ spawn }) => Math.hypot(spawn.x - vendor.spawn.x, spawn.y - vendor.spawn.y);
    await callOn(
      scene,
      buyer,
      scene.scout.resident(
        'neighbour',
        (other) => other.template.npcFlags && apart(other) > 10 && apart(other) < 18,
      ),
    );
    expect((await buyer.ask('CMSG_BUY_ITEM', order, 'SMSG_BUY_FAILED')).error).toBe(BuyError.tooFar);
    expect((await buyer.ask('CMSG_SELL_ITEM', sale, 'SMSG_SELL_ITEM')).error).toBe(SellError.noVendor);
  },

  async 'a limited ware counts down, and no more is sold than there is'(scene) {
    const { vendor, ware, item } = stockist(
      scene,
      'limited wares',
      (each, { stock }) => stock > 1 && !each.lot,
    );
    const buyer = await scene.join('warrior');
    await fund(scene, buyer, (ware.stock + 1) * item.buyCopper);
    const npc = await callOn(scene, buyer, vendor);
    const { wares } = await buyer.ask('CMSG_LIST_INVENTORY', { npc }, 'SMSG_LIST_INVENTORY');
    const { stock } = wares.find((each) => each.item === item.id);
    const order = (bundles) => ({ npc, item: item.id, bundles });
    expect((await buyer.ask('CMSG_BUY_ITEM', order(stock + 1), 'SMSG_BUY_FAILED')).error).toBe(
      BuyError.soldOut,
    );
    // Earlier runs may have bought it all.
    if (stock > 0)
      expect((await buyer.ask('CMSG_BUY_ITEM', order(1), 'SMSG_BUY_ITEM')).stock).toBe(stock - 1);
  },

  async "the spirit healer wears out a quarter, and a repair costs what the atlas's rates say"(scene) {
    const { scout, atlas, director, until } = scene;
    const smith = serving(scout, 'repairer');
    const warrior = await scene.join('warrior');
    const itemGuid = guidIn(warrior, EquipmentSlot.mainHand);
    const weapon = atlas.find('items', warrior.view.items.get(itemGuid).entry);
    const durability = () => fieldOf(warrior, itemGuid, ItemField.durability);
    await director.kill(warrior);
    await until('death', () => lifeOf(warrior.view) === 'dead');
    releaseSpirit(warrior.client);
    const isHealer = ({ entry }) => atlas.find('creatures', entry)?.npcFlags & NpcFlag.spiritHealer;
    const healer = await until('the spirit healer', () => [...warrior.view.units.values()].find(isHealer));
    await scene.wait(2000);
    await scene.runTo(warrior, healer.guid, 3);
    const left = durability() - Math.floor(weapon.durability / 4);
    activateSpiritHealer(warrior.client, healer.guid);
    await until('the wear', () => durability() === left);
    await fund(scene, warrior, 1000);
    warrior.send('CMSG_REPAIR_ITEM', { npc: await callOn(scene, warrior, smith), itemGuid });
    await until('the repair', () => durability() === weapon.durability && purseOf(warrior.view) < 1000);
    expect(1000 - purseOf(warrior.view)).toBe(repairCopper(atlas, weapon, weapon.durability - left));
  },

  async 'a trainer teaches by level, price and the rank before, and a new rank replaces the old'(scene) {
    const { scout, atlas, until } = scene;
    const origin = scout.origin('warrior');
    const trainer = scout.resident(
      "warriors' trainer",
      ({ template }) => atlas.find('trainers', template.id)?.class === origin.class,
    );
    const { offers } = atlas.find('trainers', trainer.template.id);
    const offerAfter = (id) => {
      const { nextRank } = scout.row('abilities', 'rank', ({ spell }) => spell === id);
      return offers.find(({ teaches }) => teaches === nextRank);
    };
    const first = scout.spell('warrior', 'is replaced', ({ id }) =>
      atlas.table('abilities').some(({ spell, nextRank }) => spell === id && nextRank),
    );
    const second = offerAfter(first.id);
    const third = offerAfter(second.teaches);
    const pupil = await scene.join('warrior');
    const npc = await callOn(scene, pupil, trainer);
    const listed = async () => {
      const { lessons } = await pupil.ask('CMSG_TRAINER_LIST', { npc }, 'SMSG_TRAINER_LIST');
      return [second, third].map((offer) => lessons.find(({ spell }) => spell === offer.spell));
    };
    expect(await listed()).toMatchObject([
      { state: LessonState.unavailable, price: second.copper, requires: { level: second.level } },
      { state: LessonState.unavailable },
    ]);
    await scene.director.setLevelAlone(pupil, third.level);
    await until('the level', () => pupil.self.level === third.level);
    expect(await listed()).toMatchObject([
      { state: LessonState.available },
      { state: LessonState.unavailable },
    ]);
    await fund(scene, pupil, second.copper + third.copper);
    const tape = pupil.listen();
    for (const { spell } of [third, second]) pupil.send('CMSG_TRAINER_BUY_SPELL', { npc, spell });
    await tape.first('SMSG_SUPERCEDED_SPELL', { oldSpell: first.id, newSpell: second.teaches });
    await purseIs(scene, pupil, third.copper);
    expect(tape.all('SMSG_TRAINER_BUY_SUCCEEDED')).toMatchObject([{ spell: second.spell }]);
    expect(tape.all('SMSG_LEARNED_SPELL')).toEqual([]);
    expect(await listed()).toMatchObject([{ state: LessonState.known }, { state: LessonState.available }]);
  },

  async 'talent points come from level 10, a row opens after five, and a rank replaces the last'({
    scout,
    join,
    until,
  }) {
    const talentIn = (wanted) =>
      scout.row(
        'talents',
        "warrior's talent",
        ({ classes, tree, row, ranks, requires }) =>
          classes === 1 && tree === 0 && row === wanted && ranks.length === 5 && !requires,
      );
    const [first, second] = [0, 1].map(talentIn);
    const warrior = await join('warrior', { level: 16 });
    const pointsAre = (points) =>
      until(`${points} points`, () => warrior.view.fields[PlayerField.talentPoints] === points);
    await pointsAre(7);
    const tape = warrior.listen();
    for (const [{ id }, rank] of [
      [first, 3],
      [second, 0],
      [first, 4],
      [second, 2],
      [second, 1],
    ]) {
      warrior.send('CMSG_LEARN_TALENT', { talent: id, rank });
    }
    await pointsAre(0);
    expect(tape.all('SMSG_LEARNED_SPELL').map(({ spell }) => spell)).toEqual([
      first.ranks[3],
      first.ranks[4],
      second.ranks[1],
    ]);
    expect(tape.all('SMSG_REMOVED_SPELL')).toMatchObject([{ spell: first.ranks[3] }]);
  },

  async 'the bank takes and gives back a stack, and a bag once its slot is bought'(scene) {
    const { scout, atlas, until } = scene;
    const banker = serving(scout, 'banker');
    const bag = scout.row(
      'items',
      'bag',
      (item) => item.bagSlots > 0 && item.subclass === 0 && item.requiredLevel <= 1,
    );
    const { firstBank, firstBankBag } = InventorySlot;
    const saver = await scene.join('warrior');
    const held = await receive(scene, saver, bag);
    const npc = await callOn(scene, saver, banker);
    await saver.ask('CMSG_BANKER_ACTIVATE', { npc }, 'SMSG_SHOW_BANK');
    saver.send('CMSG_AUTOBANK_ITEM', held);
    await until('the deposit', () => guidIn(saver, firstBank) === held.guid);
    saver.send('CMSG_AUTOSTORE_BANK_ITEM', own(firstBank));
    await until('the withdrawal', () => stackOf(saver, bag.id));
    const move = swapOf(held, own(firstBankBag));
    expect(await refusalOf(saver, 'CMSG_SWAP_ITEM', move)).toBe('bankSlotNotBought');
    const { result } = await saver.ask('CMSG_BUY_BANK_SLOT', { npc }, 'SMSG_BUY_BANK_SLOT_RESULT');
    expect(result).toBe(BankSlotResult.notEnoughMoney);
    await fund(scene, saver, atlas.table('realm').bankSlotCopper[0]);
    saver.send('CMSG_BUY_BANK_SLOT', { npc });
    await purseIs(scene, saver, 0);
    saver.send('CMSG_SWAP_ITEM', move);
    await until('the bag', () => guidIn(saver, firstBankBag) === held.guid);
  },
};
