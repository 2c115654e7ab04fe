import type { Unit } from '../entities/unit.ts';

/** Those who share a unit's party auras and spells: its character, those of its group who are with it, and their pets. A wild creature is alone. */
export function partyOf(unit: Unit): Unit[] {
  const { player } = unit;
  if (!player) return [unit];
  const party: Unit[] = [];
  for (const member of player.group?.members ?? [player]) {
    if (member !== player && !(member.cell && member.isWith(player) && member.subgroup === player.subgroup))
      continue;
    party.push(member);
    if (member.pet?.cell) party.push(member.pet);
  }
  return party;
}
