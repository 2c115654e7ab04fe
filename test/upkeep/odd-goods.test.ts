import { expect, test } from 'vitest';
import { profileFor } from '../../profiles/catalog.ts';
import { ItemClass } from '../../src/atlas/content.ts';
import { traitsOf } from '../../src/atlas/spell-traits.ts';
import { Aura, Effect } from '../../src/atlas/spells.ts';
import { findConsumable } from '../../src/client/inventory.ts';
import { potionsOf } from '../../src/client/potions.ts';
import { useOf } from '../../src/decision/upkeep/goods.ts';
import { spellsInUse, supposedOwner } from '../../src/decision/upkeep/owner.ts';
import { InventorySlot } from '../../src/protocol/constants/items.ts';
import { PlayerField, UnitField } from '../../src/protocol/update-fields.ts';
import { atlas, inTown, itemThat } from './town.ts';

// Kinds of item and spell that a real realm has, and a generated world's creatures do not drop.

const MAGE = 8;
const [FIREBALL_1, FIREBALL_2, HEALING_WAVE] = [133, 143, 331];

/** A mage who carries a plain item of some use, and variants of it that are each of a higher level. */
function carrying(use, variants) {
  const plain = itemThat((item) => useOf(atlas, item) === use);
  const spell = atlas.find('spells', plain.use.spell);
  const spells = variants.map((variant, i) => ({ ...spell, id: 900_000 + i, ...variant.spell?.(spell) }));
  const items = variants.map(({ item }, i) => ({
    ...plain,
    id: 900_000 + i,
    level: plain.level + 1,
    use: { ...plain.use, spell: spells[i].id },
    ...item,
  }));
  const fields = new Uint32Array(PlayerField.money + 1);
  fields[UnitField.bytes0] = MAGE << 8;
  const owned = [plain, ...items].map(({ id }, i) => {
    fields[PlayerField.inventory + 2 * (InventorySlot.firstBackpack + i)] = i + 1;
    return [i + 1, { entry: id, count: 1 }];
  });
  return {
    atlas: atlas.altered({ content: { spells: [spell, ...spells], items: [plain, ...items] } }),
    view: { fields, items: new Map(owned), cooldowns: new Map(), self: { level: 60 } },
  };
}

const NOT_ITS_OWN = [
  { item: { class: ItemClass.quest } },
  { item: { classes: 1 } },
  { item: { requiredReputation: { faction: 1, rank: 4 } } },
];

test("it drinks no elixir, quest item or other class's drink", () => {
  const witness = carrying('drink', [...NOT_ITS_OWN, { spell: () => ({ auraInterruptFlags: 0 }) }]);
  expect(findConsumable(witness, Aura.powerRegeneration).guid).toBe(1);
  expect(useOf(witness.atlas, witness.atlas.table('items').at(-1))).toBeUndefined();
});

test('it takes no potion that would wound it, or that a quest needs', () => {
  const wounding = ({ effects }) => ({ effects: [...effects, { ...effects[0], kind: Effect.schoolDamage }] });
  const witness = carrying('manaPotion', [...NOT_ITS_OWN, { spell: wounding }]);
  expect(potionsOf(witness, Effect.energize).map(({ guid }) => guid)).toEqual([1]);
});

test('it banks a bound token that has no price', async () => {
  const junk = itemThat((item) => item.class === ItemClass.junk && item.sellCopper > 0);
  const token = { ...junk, id: 900_000, quality: 1, sellCopper: 0, binds: 'onPickup' };
  const run = await inTown({ alter: () => ({ items: [...atlas.table('items'), token] }) });
  run.give(token);
  await run.doErrands();
  expect(run.book().bank.map(({ entry }) => entry)).toEqual([token.id]);
});

test('a profile may name a spell at any rank', () => {
  const profile = { ...profileFor('mage'), spells: [FIREBALL_2] };
  const owner = supposedOwner({ atlas, profile, race: 1, level: 1 }, new Set([FIREBALL_1]));
  expect(spellsInUse(owner).map(({ id }) => id)).toEqual([FIREBALL_1]);
});

test('a heal that could chain is aimed at a friend', () => {
  expect(traitsOf(atlas.find('spells', HEALING_WAVE)).aim).toBe('friend');
});
