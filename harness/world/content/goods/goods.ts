import { COMMON_GEAR, GEAR_SPELLS, POOR_GEAR, UNCOMMON_GEAR } from './gear.ts';
import { JUNK } from './loot.ts';
import { DRINKS, FOODS, HEALING_POTIONS, MANA_POTIONS, PROVISION_SPELLS } from './provisions.ts';
import { MOUNTS, RIDING_SPELLS } from './riding.ts';
import { ARROWS, BAGS, BULLETS, DARTS, HATCHETS, HEARTHSTONE, QUIVERS, SUPPLY_SPELLS } from './supplies.ts';

/** Every item that belongs to no class. */
export const GOODS = [
  ...Object.values(FOODS),
  [DRINKS, HEALING_POTIONS, MANA_POTIONS, ARROWS, BULLETS, DARTS, HATCHETS, BAGS, QUIVERS].flat(),
  [HEARTHSTONE, ...MOUNTS, ...JUNK],
  ...[...COMMON_GEAR, ...POOR_GEAR, ...UNCOMMON_GEAR].map(({ items }) => items),
].flat();

export const GOODS_SPELLS = [...PROVISION_SPELLS, ...SUPPLY_SPELLS, ...RIDING_SPELLS, ...GEAR_SPELLS];
