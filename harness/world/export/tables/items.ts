import type { Attributes, Item, LootTable } from '../../../../src/atlas/content.ts';
import { EVERY_PATCH, type Mapping, type Row } from '../rows.ts';

const ANYONE = -1;
const ITEM_CLASSES = 16;
const STAT_TYPE: Record<keyof Attributes, number> = {
  agility: 3,
  strength: 4,
  intellect: 5,
  spirit: 6,
  stamina: 7,
};

function useColumns({ use }: Item): Row {
  if (!use) return {};
  const slot = use.slot + 1;
  return {
    [`spellid_${slot}`]: use.spell,
    [`spellcharges_${slot}`]: use.consumed ? -1 : 0,
    [`spellcooldown_${slot}`]: use.cooldownMs,
    [`spellcategory_${slot}`]: use.category,
    [`spellcategorycooldown_${slot}`]: use.categoryCooldownMs,
  };
}

function itemRow(item: Item): Row {
  const attributes = Object.entries(item.attributes) as [keyof Attributes, number][];
  return {
    entry: item.id,
    '|patch': 0,
    name: item.name,
    'displayid|display_id': item.displayId,
    class: item.class,
    subclass: item.subclass,
    Quality: item.quality,
    'InventoryType|inventory_type': item.inventoryType,
    'ItemLevel|item_level': item.level,
    'RequiredLevel|required_level': item.requiredLevel,
    'AllowableClass|allowable_class': ANYONE,
    'AllowableRace|allowable_race': ANYONE,
    stackable: item.stackSize,
    'maxcount|max_count': item.maxCount,
    'ContainerSlots|container_slots': item.bagSlots,
    'BuyCount|buy_count': 1,
    'BuyPrice|buy_price': item.buyCopper,
    'SellPrice|sell_price': item.sellCopper,
    dmg_min1: item.damage[0],
    dmg_max1: item.damage[1],
    delay: item.swingMs,
    armor: item.armor,
    stat_type: attributes.map(([name]) => STAT_TYPE[name]),
    stat_value: attributes.map(([, points]) => points),
    ...useColumns(item),
  };
}

/** A negative chance marks a quest's drop, and a negative least count names a table of references. */
const lootRows = (tables: LootTable[]): Row[] =>
  tables.flatMap(({ id: entry, drops }) =>
    drops.map(({ id, reference, percent, group, count, questOnly }) => ({
      entry,
      item: id,
      ChanceOrQuestChance: questOnly ? -percent : percent,
      groupid: group,
      mincountOrRef: reference ? -id : count[0],
      maxcount: count[1],
      ...EVERY_PATCH,
    })),
  );

export const items: Mapping = (content) => ({
  item_template: content.items.map(itemRow),
  'ItemClass.dbc|': Array.from({ length: ITEM_CLASSES }, (_, id) => ({ id })),
  creature_loot_template: lootRows(content.creatureLoot),
  reference_loot_template: lootRows(content.referenceLoot),
  'reference_loot_template_names|': content.referenceLoot.map(({ id }) => ({
    entry: id,
    name: `Table ${id}`,
  })),
});
