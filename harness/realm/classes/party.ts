import type { Unit } from '../entities/unit.ts';

/** Those who share a unit's party auras and spells: its character, and that one's pet. A wild creature is alone. */
export function partyOf(unit: Unit): Unit[] {
  const { player } = unit;
  if (!player) return [unit];
  return player.pet?.cell ? [player, player.pet] : [player];
}
