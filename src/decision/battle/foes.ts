import { Aura } from '../../atlas/spells.ts';
import type { SeenCast } from '../../client/observe/foes.ts';
import type { Witness } from '../../client/observe/witness.ts';
import { aurasOf, enemiesOf, isInCombat, locate } from '../../client/units.ts';
import type { Unit } from '../../client/world-view.ts';
import type { Guid } from '../../protocol/guid.ts';

/** The living enemies of the character, of its group and of their pets, in the order that they joined the fight. */
export function foesOf(witness: Witness): Unit[] {
  const foes: Unit[] = [];
  for (const guid of enemiesOf(witness.view)) {
    const unit = locate(witness, guid);
    if (unit && unit.health > 0 && isInCombat(unit)) foes.push(unit);
  }
  return foes;
}

/** Whom a foe is after. Its `target` is 0 while it is stunned, and a friend of its own while it heals. */
export const victimOf = ({ view }: Witness, foe: Unit): Guid =>
  view.foes?.get(foe.guid)?.victim || foe.target;

/** What another unit is casting or channelling. Known only in a group. */
export const castOf = ({ nowMs }: Witness, { cast }: Unit): SeenCast | undefined =>
  cast && cast.endsAtMs > nowMs ? cast : undefined;

/** An estimate, in points of damage, of what a foe holds against a member or a pet. */
export function threatOn(witness: Witness, foe: Guid, member: Guid): number {
  const { foes, units } = witness.view;
  let threat = foes?.get(foe)?.threat.get(member) ?? 0;
  const unit = threat !== 0 && units.get(member);
  if (!unit) return threat;
  for (const { effects } of aurasOf(witness, unit))
    for (const { aura, points } of effects) if (aura === Aura.totalThreat) threat += points[0];
  return Math.max(0, threat);
}
