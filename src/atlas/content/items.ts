import type { Attributes, Range, Resistances, SkillLevel } from './measures.ts';

export const ItemClass = {
  consumable: 0,
  container: 1,
  weapon: 2,
  armor: 4,
  ammunition: 6,
  tradeGoods: 7,
  recipe: 9,
  quiver: 11,
  quest: 12,
  key: 13,
  junk: 15,
} as const;

export interface Item {
  id: number;
  name: string;
  displayId: number;
  class: number;
  subclass: number;
  quality: number;
  inventoryType: number;
  level: number;
  requiredLevel: number;
  stackSize: number;
  /** How many one character may own; 0 for no limit. */
  maxCount: number;
  bagSlots: number;
  buyCopper: number;
  sellCopper: number;
  damage: Range;
  swingMs: number;
  armor: number;
  attributes: Partial<Attributes>;
  /** `slot` is the place among the item's five spells, which a client names when it uses the item. */
  use?: {
    spell: number;
    slot: number;
    consumed: boolean;
    /** How many uses it has, unless it is `consumed` by the first or never runs out. */
    charges?: number;
    cooldownMs: number;
    category: number;
    categoryCooldownMs: number;
  };
  flags?: number;
  /** How many a vendor sells for `buyCopper`, where that is more than one. */
  lot?: number;
  classes?: number;
  races?: number;
  requiredSkill?: SkillLevel;
  requiredSpell?: number;
  requiredHonorRank?: number;
  requiredReputation?: { faction: number; rank: number };
  binds?: 'onPickup' | 'onEquip' | 'onUse' | 'quest';
  durability?: number;
  block?: number;
  health?: number;
  mana?: number;
  resistances?: Resistances;
  damageSchool?: number;
  extraDamage?: { school: number; damage: Range }[];
  /** The subclass of ammunition that it fires. */
  ammunition?: number;
  equipSpells?: number[];
  hitSpells?: number[];
  /** The kind of bag that it is, or that it fits in. */
  bagFamily?: number;
  set?: number;
  /** Each one made has further attributes, drawn at random. */
  hasRandomProperty?: true;
  startsQuest?: number;
  lock?: number;
  /** What it holds, besides the `itemLoot` of its own id. */
  copper?: Range;
  /** A `LootTable` of `disenchantLoot`. */
  disenchantLoot?: number;
  /** The diet of the pets that eat it. */
  petFood?: number;
  /** The only creatures that it can be used on. */
  targets?: { creature: number; dead: boolean }[];
}
