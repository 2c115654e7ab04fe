import { groupBy } from '../../../runtime/lists.ts';
import type { Attributes, Item, Range } from '../../content.ts';
import type { Spell } from '../../spells.ts';
import type { Sources } from '../emulator.ts';
import { rangeOf, sparse } from '../rows.ts';
import type { Row } from '../tables/columns.ts';
import { classLimit, raceLimit } from './codes.ts';

const COLUMNS = `entry class name:text displayid subclass Quality InventoryType ItemLevel RequiredLevel
  stackable maxcount ContainerSlots BuyCount BuyPrice SellPrice dmg_min:1-5 dmg_max:1-5 dmg_type:1-5 delay armor
  stat_type:1-10 stat_value:1-10 spellid_:1-5 spelltrigger_:1-5 spellcharges_:1-5 spellcooldown_:1-5
  spellcategory_:1-5 spellcategorycooldown_:1-5 Flags AllowableClass AllowableRace RequiredSkill RequiredSkillRank
  requiredspell requiredhonorrank RequiredReputationFaction RequiredReputationRank bonding MaxDurability block
  holy_res fire_res nature_res frost_res shadow_res arcane_res ammo_type BagFamily itemset RandomProperty
  startquest lockid minMoneyLoot maxMoneyLoot DisenchantID FoodType`;

type ItemRow = Row<typeof COLUMNS>;

const Stat = { mana: 0, health: 1, agility: 3, strength: 4, intellect: 5, spirit: 6, stamina: 7 } as const;
const Trigger = { use: 0, equip: 1, hit: 2, useAtOnce: 5 } as const;
const BINDINGS = [undefined, 'onPickup', 'onEquip', 'onUse', 'quest', 'quest'] as const;
const DEAD_TARGET = 2;

export async function readItems({ tables }: Sources, spells: Map<number, Spell>): Promise<Item[]> {
  const targets = groupBy(
    await tables.rows('item_required_target', 'entry targetEntry type'),
    (row) => row.entry,
  );
  return (await tables.rows('item_template', COLUMNS)).map((row) => {
    const stat = (type: number): number =>
      row.stat_value.reduce((sum, value, i) => sum + (row.stat_type[i] === type ? value : 0), 0);
    const attributes: Attributes = {
      strength: stat(Stat.strength),
      agility: stat(Stat.agility),
      stamina: stat(Stat.stamina),
      intellect: stat(Stat.intellect),
      spirit: stat(Stat.spirit),
    };
    const spellsOn = (trigger: number): number[] =>
      row.spellid_.filter((id, i) => spells.has(id) && row.spelltrigger_[i] === trigger);
    const [main, ...others] = row.dmg_type.map((school, i) => ({
      school,
      damage: [row.dmg_min[i], row.dmg_max[i]] as Range,
    }));
    return {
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
      damage: main.damage,
      swingMs: row.delay,
      armor: row.armor,
      attributes: sparse(attributes),
      ...limitsOf(row),
      ...sparse({
        use: useOf(row, spells),
        flags: row.Flags,
        lot: row.BuyCount > 1 && row.BuyCount,
        durability: row.MaxDurability,
        block: row.block,
        health: stat(Stat.health),
        mana: stat(Stat.mana),
        resistances: [
          row.holy_res,
          row.fire_res,
          row.nature_res,
          row.frost_res,
          row.shadow_res,
          row.arcane_res,
        ],
        damageSchool: main.school,
        extraDamage: others.filter(({ damage }) => damage[1] > 0),
        ammunition: row.ammo_type,
        equipSpells: spellsOn(Trigger.equip),
        hitSpells: spellsOn(Trigger.hit),
        bagFamily: row.BagFamily,
        set: row.itemset,
        hasRandomProperty: row.RandomProperty > 0,
        startsQuest: row.startquest,
        lock: row.lockid,
        copper: rangeOf(row.minMoneyLoot, row.maxMoneyLoot),
        disenchantLoot: row.DisenchantID,
        petFood: row.FoodType,
        targets: targets
          .get(row.entry)
          ?.map(({ targetEntry, type }) => ({ creature: targetEntry, dead: type === DEAD_TARGET })),
      }),
    };
  });
}

const limitsOf = (row: ItemRow): Partial<Item> =>
  sparse({
    classes: classLimit(row.AllowableClass),
    races: raceLimit(row.AllowableRace),
    requiredSkill: row.RequiredSkill && { id: row.RequiredSkill, level: row.RequiredSkillRank },
    requiredSpell: row.requiredspell,
    requiredHonorRank: row.requiredhonorrank,
    requiredReputation: row.RequiredReputationFaction && {
      faction: row.RequiredReputationFaction,
      rank: row.RequiredReputationRank,
    },
    binds: BINDINGS[row.bonding],
  });

function useOf(row: ItemRow, spells: Map<number, Spell>): Item['use'] {
  const isUse = (trigger: number): boolean => trigger === Trigger.use || trigger === Trigger.useAtOnce;
  const slot = row.spellid_.findIndex((id, i) => spells.has(id) && isUse(row.spelltrigger_[i]));
  const spell = spells.get(row.spellid_[slot]);
  // An item's cooldown of −1 defers to its spell's.
  const own = (ms: number, spellMs: number): number => (ms < 0 ? spellMs : ms);
  return (
    spell && {
      spell: spell.id,
      slot,
      consumed: row.spellcharges_[slot] < 0,
      ...sparse({ charges: row.spellcharges_[slot] !== -1 && Math.abs(row.spellcharges_[slot]) }),
      cooldownMs: own(row.spellcooldown_[slot], spell.cooldownMs),
      category: row.spellcategory_[slot] || spell.category,
      categoryCooldownMs: own(row.spellcategorycooldown_[slot], spell.categoryCooldownMs),
    }
  );
}
