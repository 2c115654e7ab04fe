import type { Atlas } from '../../atlas/atlas.ts';
import { ClassId, type ClassName, RaceId, type RaceName } from '../../atlas/classes.ts';
import { type Attributes, allows, type Item, ItemClass } from '../../atlas/content.ts';
import { EquipmentSlot as Slot } from '../../protocol/constants/items.ts';

/** Quest rewards ask no level, but an item is rarely more than this above the level that it is meant for. */
const ITEM_LEVELS_AHEAD = 5;
const TWO_HANDED = 17;

/** The inventory types that each slot takes. A second weapon is left out, since it needs a skill. */
const TYPES_BY_SLOT: [slot: number, types: number[]][] = [
  [Slot.head, [1]],
  [Slot.neck, [2]],
  [Slot.shoulders, [3]],
  [Slot.chest, [5, 20]],
  [Slot.waist, [6]],
  [Slot.legs, [7]],
  [Slot.feet, [8]],
  [Slot.wrists, [9]],
  [Slot.hands, [10]],
  [Slot.finger1, [11]],
  [Slot.finger2, [11]],
  [Slot.trinket1, [12]],
  [Slot.trinket2, [12]],
  [Slot.back, [16]],
  [Slot.mainHand, [13, TWO_HANDED, 21]],
  [Slot.offHand, [14, 23]],
  [Slot.ranged, [15, 26]],
];

type Weights = Partial<Attributes> & { damagePerSecond: number };

const FIGHTER: Weights = { strength: 2, agility: 1, stamina: 1, damagePerSecond: 8 };
const SKIRMISHER: Weights = { agility: 2, strength: 1, stamina: 1, damagePerSecond: 8 };
const CASTER: Weights = { intellect: 2, spirit: 1, stamina: 1, damagePerSecond: 0.5 };
const HYBRID: Weights = { strength: 1.5, intellect: 1.5, stamina: 1, spirit: 0.5, damagePerSecond: 4 };
const ARMOR_WEIGHT = 0.03;

const WEIGHTS: Record<ClassName, Weights> = {
  warrior: FIGHTER,
  paladin: HYBRID,
  hunter: SKIRMISHER,
  rogue: SKIRMISHER,
  priest: CASTER,
  shaman: HYBRID,
  mage: CASTER,
  warlock: CASTER,
  druid: CASTER,
};

export interface Wearer {
  race: RaceName;
  class: ClassName;
  level: number;
  /** By item class, a mask of the subclasses that it can wield or wear. */
  proficiencies: ReadonlyMap<number, number>;
  /** By equipment slot. */
  worn: (Item | undefined)[];
}

/** What a player could buy or loot, which leaves out the database's test and staff items. */
export function obtainableItems(atlas: Atlas): Item[] {
  const drops = (['creatureLoot', 'gameObjectLoot', 'referenceLoot'] as const)
    .flatMap((name) => atlas.table(name))
    .flatMap((table) => table.drops.filter(({ reference }) => !reference).map(({ id }) => id));
  const wares = atlas.table('vendors').flatMap((vendor) => vendor.wares.map(({ item }) => item));
  const ids = new Set([...drops, ...wares]);
  return atlas.table('items').filter(({ id }) => ids.has(id));
}

function canWear(item: Item, wearer: Wearer): boolean {
  // Rings, necklaces and the like are the armour of subclass 0, which needs no proficiency.
  const isAnyones = item.class === ItemClass.armor && item.subclass === 0;
  return (
    (isAnyones || ((wearer.proficiencies.get(item.class) ?? 0) & (1 << item.subclass)) !== 0) &&
    item.requiredLevel <= wearer.level &&
    item.level <= wearer.level + ITEM_LEVELS_AHEAD &&
    allows(item.classes, ClassId[wearer.class]) &&
    allows(item.races, RaceId[wearer.race]) &&
    !(item.requiredSkill || item.requiredSpell || item.requiredHonorRank || item.requiredReputation)
  );
}

function worth(item: Item | undefined, className: ClassName): number {
  if (!item) return 0;
  const { damagePerSecond, ...weights } = WEIGHTS[className];
  const damage = item.swingMs > 0 ? ((item.damage[0] + item.damage[1]) * 500) / item.swingMs : 0;
  return Object.entries(weights).reduce(
    (sum, [name, weight]) => sum + weight * (item.attributes[name as keyof Attributes] ?? 0),
    damage * damagePerSecond + item.armor * ARMOR_WEIGHT,
  );
}

/** For each slot, the best of `items` that the character can wear, where that beats what it has on. */
export function chooseUpgrades(items: Item[], wearer: Wearer): { slot: number; item: Item }[] {
  const ranked = items
    .filter((item) => canWear(item, wearer))
    .map((item) => ({ item, value: worth(item, wearer.class) }))
    .sort((a, b) => b.value - a.value || a.item.id - b.item.id);
  const outfit = [...wearer.worn];
  return TYPES_BY_SLOT.flatMap(([slot, types]) => {
    if (slot === Slot.offHand && outfit[Slot.mainHand]?.inventoryType === TWO_HANDED) return [];
    const best = ranked.find(
      ({ item }) => types.includes(item.inventoryType) && !outfit.some((worn) => worn?.id === item.id),
    );
    if (!best || best.value <= worth(outfit[slot], wearer.class)) return [];
    outfit[slot] = best.item;
    return { slot, item: best.item };
  });
}
