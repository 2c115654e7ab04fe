import { expect } from 'vitest';
import { Aura, Effect } from '../../../src/atlas/spells.ts';
import { sit, standUp, startCast } from '../../../src/client/actions.ts';
import { carriedSlots, countOf, findConsumable, freeSlots } from '../../../src/client/inventory.ts';
import { hasAura } from '../../../src/client/units.ts';
import { InventoryError, OWN_SLOTS_BAG } from '../../../src/protocol/constants/items.ts';
import { TargetFlag } from '../../../src/protocol/constants/spells.ts';
import { expectBetween } from '../suite/figures.ts';
import { auraOf, effectOf } from '../suite/spell-kinds.ts';

const stacksOf = ({ view }, entry) => carriedSlots(view).filter(({ item }) => item?.entry === entry);

export const items = {
  async 'a meal uses up one item, heals faster than rest, and ends on standing up'({
    join,
    director,
    until,
    wait,
  }) {
    const mage = await join('mage', { level: 10 });
    const { client, view, self } = mage;
    const { guid, spell } = findConsumable(client, Aura.healthRegeneration);
    const { entry, count } = view.items.get(guid);
    await director.wound(mage, 0.1);
    await until('the wound', () => self.health < self.maxHealth / 2);
    await wait(7000);
    sit(client);
    await wait(2500);
    const gainIn = async (ms, from = self.health) => (await wait(ms)) && self.health - from;
    const resting = await gainIn(4000);
    startCast(client, { spell: spell.id, target: mage.guid, item: guid });
    await until(
      'the meal',
      () => hasAura(client, self, spell.firstRank) && countOf(view, entry) === count - 1,
    );
    const fromFood = (await gainIn(6000)) - 1.5 * resting;
    const [perFiveSeconds] = auraOf(spell, Aura.healthRegeneration).points;
    expectBetween(
      fromFood,
      [0.3 * perFiveSeconds, 2.2 * perFiveSeconds],
      'what the food gave in six seconds',
    );
    standUp(client);
    await until('the meal to end', () => !hasAura(client, self, spell.firstRank), 2000);
  },

  async 'new items top up a stack before they take a slot, and can be destroyed in part or whole'({
    scout,
    join,
    director,
    until,
  }) {
    const { id, stackSize } = scout.row(
      'items',
      'item that stacks',
      (item) => item.stackSize >= 5 && item.maxCount === 0 && !item.use,
    );
    const owner = await join('warrior');
    const free = freeSlots(owner.client);
    const holds = (...counts) =>
      until(
        `stacks of ${counts}`,
        () =>
          stacksOf(owner, id)
            .map(({ item }) => item.count)
            .join() === counts.join(),
      );
    await director.give(owner, id, stackSize - 1);
    await holds(stackSize - 1);
    await director.give(owner, id, 3);
    await holds(stackSize, 2);
    expect(freeSlots(owner.client)).toBe(free - 2);
    const [full, small] = stacksOf(owner, id);
    owner.send('CMSG_DESTROYITEM', { ...full, count: 1 });
    owner.send('CMSG_DESTROYITEM', { ...small, count: 0 });
    await holds(stackSize - 1);
    expect(owner.view.items.has(small.guid)).toBe(false);
  },

  async 'an empty slot cannot be used, nor an item above its level'({ scout, join, director, until }) {
    const { id, use } = scout.row(
      'items',
      'consumable for a higher level',
      (item) => item.use?.consumed && item.requiredLevel > 1,
    );
    const owner = await join('warrior');
    const tryUsing = ({ slot }) =>
      owner.ask(
        'CMSG_USE_ITEM',
        { bag: OWN_SLOTS_BAG, slot, spellIndex: use.slot, targets: { flags: TargetFlag.self } },
        'SMSG_INVENTORY_CHANGE_FAILURE',
      );
    expect((await tryUsing(carriedSlots(owner.view).at(-1))).error).toBe(InventoryError.itemNotFound);
    await director.give(owner, id, 1);
    expect((await tryUsing(await until('the item', () => stacksOf(owner, id)[0]))).error).toBe(
      InventoryError.levelTooLow,
    );
  },

  async 'a conjured item is announced and appears in the bags'({ scout, join, cast, until }) {
    const spell = scout.spell('mage', 'makes an item', (each) => effectOf(each, Effect.createItem));
    const { item, points } = effectOf(spell, Effect.createItem);
    const mage = await join('mage', { level: spell.level, spells: [spell] });
    const tape = await cast(mage, spell);
    expect(await tape.first('SMSG_ITEM_PUSH_RESULT', { item })).toMatchObject({
      created: true,
      count: points[0],
    });
    await until('the items', () => countOf(mage.view, item) === points[0]);
  },
};
