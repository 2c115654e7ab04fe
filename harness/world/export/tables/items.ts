import { type Attributes, type Item, ItemClass, type LootTable } from '../../../../src/atlas/content.ts';
import { BagFamily } from '../../../../src/atlas/item-rules.ts';
import { EVERY_PATCH, type Mapping, type Row } from '../rows.ts';

const ANYONE = -1;
const SPELL_SLOTS = [1, 2, 3, 4, 5];
const ON_EQUIP = 1;
const BINDINGS: Item['binds'][] = [undefined, 'onPickup', 'onEquip', 'onUse', 'quest'];
/** A share of a spell's range. With the column's default of 0, nothing is near enough to shoot. */
const FULL_RANGE = 100;
const ITEM_CLASSES = 16;
const STAT_TYPE: Record<keyof Attributes, number> = {
  agility: 3,
  strength: 4,
  intellect: 5,
  spirit: 6,
  stamina: 7,
};

/** The spell that is used has its own slot, and those that are worn take the others. */
function spellColumns({ use, equipSpells = [] }: Item): Row {
  const columns: Row = {};
  const free = SPELL_SLOTS.filter((slot) => slot - 1 !== use?.slot);
  for (const [i, spell] of equipSpells.entries()) {
    columns[`spellid_${free[i]}`] = spell;
    columns[`spelltrigger_${free[i]}`] = ON_EQUIP;
  }
  if (!use) return columns;
  const slot = use.slot + 1;
  return {
    ...columns,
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
    'AllowableClass|allowable_class': item.classes ?? ANYONE,
    'AllowableRace|allowable_race': item.races ?? ANYONE,
    stackable: item.stackSize,
    'maxcount|max_count': item.maxCount,
    'ContainerSlots|container_slots': item.bagSlots,
    'BuyCount|buy_count': item.lot ?? 1,
    'BuyPrice|buy_price': item.buyCopper,
    'SellPrice|sell_price': item.sellCopper,
    dmg_min1: item.damage[0],
    dmg_max1: item.damage[1],
    delay: item.swingMs,
    armor: item.armor,
    stat_type: attributes.map(([name]) => STAT_TYPE[name]),
    stat_value: attributes.map(([, points]) => points),
    dmg_type1: item.damageSchool ?? 0,
    block: item.block ?? 0,
    'MaxDurability|max_durability': item.durability ?? 0,
    bonding: BINDINGS.indexOf(item.binds),
    flags: item.flags ?? 0,
    'startquest|start_quest': item.startsQuest ?? 0,
    'RequiredSkill|required_skill': item.requiredSkill?.id ?? 0,
    'RequiredSkillRank|required_skill_rank': item.requiredSkill?.level ?? 0,
    'requiredspell|required_spell': item.requiredSpell ?? 0,
    ammo_type: item.ammunition ?? 0,
    'RangedModRange|range_mod': item.class === ItemClass.weapon ? FULL_RANGE : 0,
    'BagFamily|bag_family': item.bagFamily ?? 0,
    'DisenchantID|disenchant_id': item.disenchantLoot ?? 0,
    'FoodType|food_type': item.petFood ?? 0,
    ...spellColumns(item),
  };
}

/** A negative chance marks a quest's drop, and a negative least count names a table of references. */
export const lootRows = (tables: LootTable[]): Row[] =>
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
  'ItemBagFamily.dbc': Object.values(BagFamily).map((id) => ({ id })),
  creature_loot_template: lootRows(content.creatureLoot),
  gameobject_loot_template: lootRows(content.gameObjectLoot),
  reference_loot_template: lootRows(content.referenceLoot),
  'reference_loot_template_names|': content.referenceLoot.map(({ id }) => ({
    entry: id,
    name: `Table ${id}`,
  })),
});
