import type { Attributes, Item, LootTable } from '../../content.ts';
import type { Spell } from '../../spells.ts';
import type { Sources } from '../emulator.ts';
import { groupBy } from '../rows.ts';
import type { Row } from '../world-database.ts';

const COLUMNS = `entry class name:text displayid subclass Quality InventoryType ItemLevel RequiredLevel
  stackable maxcount ContainerSlots BuyPrice SellPrice dmg_min1 dmg_max1 delay armor
  stat_type:1-10 stat_value:1-10 spellid_:1-5 spelltrigger_:1-5 spellcharges_:1-5 spellcooldown_:1-5
  spellcategory_:1-5 spellcategorycooldown_:1-5`;

type ItemRow = Row<typeof COLUMNS>;

const ATTRIBUTE_OF_STAT: Partial<Record<number, keyof Attributes>> = {
  3: 'agility',
  4: 'strength',
  5: 'intellect',
  6: 'spirit',
  7: 'stamina',
};
const USE_TRIGGERS = [0, 5];

export async function readItems({ database }: Sources, spells: Map<number, Spell>): Promise<Item[]> {
  return (await database.rows('item_template', COLUMNS)).map((row) => ({
    id: row.entry,
    name: row.name,
    displayId: row.displayid,
    class: row.class,
    subclass: row.subclass,
    quality: row.Quality,
    inventoryType: row.InventoryType,
    level: row.ItemLevel,
    requiredLevel: row.RequiredLevel,
    stackSize: row.stackable || 1,
    maxCount: row.maxcount,
    bagSlots: row.ContainerSlots,
    buyCopper: row.BuyPrice,
    sellCopper: row.SellPrice,
    damage: [row.dmg_min1, row.dmg_max1],
    swingMs: row.delay,
    armor: row.armor,
    attributes: attributesOf(row),
    ...useOf(row, spells),
  }));
}

function attributesOf(row: ItemRow): Partial<Attributes> {
  const attributes: Partial<Attributes> = {};
  row.stat_value.forEach((value, i) => {
    const name = ATTRIBUTE_OF_STAT[row.stat_type[i]];
    if (name && value) attributes[name] = (attributes[name] ?? 0) + value;
  });
  return attributes;
}

function useOf(row: ItemRow, spells: Map<number, Spell>): Pick<Item, 'use'> {
  const slot = row.spellid_.findIndex(
    (id, i) => spells.has(id) && USE_TRIGGERS.includes(row.spelltrigger_[i]),
  );
  const spell = spells.get(row.spellid_[slot]);
  if (!spell) return {};
  // An item's cooldown of −1 defers to its spell's.
  const own = (ms: number, spellMs: number): number => (ms < 0 ? spellMs : ms);
  return {
    use: {
      spell: spell.id,
      slot,
      consumed: row.spellcharges_[slot] < 0,
      cooldownMs: own(row.spellcooldown_[slot], spell.cooldownMs),
      category: row.spellcategory_[slot] || spell.category,
      categoryCooldownMs: own(row.spellcategorycooldown_[slot], spell.categoryCooldownMs),
    },
  };
}

/** A negative chance marks a quest's drop, and a negative least count names a table of references. */
export async function readLoot(
  { database, leaveOut }: Sources,
  table: string,
  items: Map<number, Item>,
): Promise<LootTable[]> {
  const all = await database.rows(
    table,
    'entry item ChanceOrQuestChance groupid mincountOrRef maxcount condition_id',
  );
  const kept = all.filter(({ item, ChanceOrQuestChance: chance, mincountOrRef: least, ...row }) => {
    const countable = least < 0 ? chance >= 0 : least > 0 && least <= row.maxcount;
    if (row.condition_id) leaveOut('drops that fall only under a condition');
    else if (least > 0 && !items.has(item)) leaveOut('drops of an unknown item');
    else if (!countable || (chance === 0 && row.groupid === 0))
      leaveOut('drops with an impossible chance or count');
    else return true;
    return false;
  });
  return [...groupBy(kept, (row) => row.entry)].map(([id, rows]) => ({
    id,
    drops: rows.map((row) => {
      const reference = row.mincountOrRef < 0;
      return {
        id: reference ? -row.mincountOrRef : row.item,
        reference,
        percent: Math.abs(row.ChanceOrQuestChance),
        group: row.groupid,
        count: [reference ? row.maxcount : row.mincountOrRef, row.maxcount],
        questOnly: row.ChanceOrQuestChance < 0,
      };
    }),
  }));
}
