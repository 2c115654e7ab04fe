import { VictimState } from '../../protocol/constants/combat.ts';
import { SpellMiss } from '../../protocol/constants/spells.ts';
import type { Guid } from '../../protocol/guid.ts';
import { Fact } from '../facts.ts';
import { placeNow } from '../units.ts';
import { addFoe } from './foes.ts';
import { correctBySwing, countDamage } from './threat.ts';
import { setAttacking } from './unit-fields.ts';
import type { Observations, Witness } from './witness.ts';

const EVADE_MEMORY_MS = 10_000;

export function foundOutOfReach(witness: Witness): void {
  const { view, nowMs } = witness;
  const target = view.units.get(view.selection);
  if (target && !placeNow(witness, target).spline) view.outOfReachAtMs = nowMs;
  view.changed |= Fact.cast;
}

export function attacked({ view, nowMs }: Witness, victim: Guid, evaded: boolean): void {
  const unit = view.units.get(victim);
  if (!unit) return;
  const earlier = nowMs - unit.evadedAtMs < EVADE_MEMORY_MS ? unit.evades : 0;
  unit.evades = evaded ? earlier + 1 : 0;
  if (!evaded) return;
  unit.evadedAtMs = nowMs;
  view.changed |= Fact.target;
}

export function missed(
  witness: Witness,
  { caster, misses }: { caster: Guid; misses: { target: Guid; reason: number }[] },
): void {
  if (caster !== witness.view.self.guid) return;
  for (const { target, reason } of misses) attacked(witness, target, reason === SpellMiss.evade);
}

/** A creature shows whom it fights by its target. A player, or a player's pet, shows it only by a blow. */
export function struckBy(witness: Witness, attacker: Guid): void {
  const { view, atlas } = witness;
  const unit = view.units.get(attacker);
  if (unit?.entry !== 0 || unit.health === 0 || unit === view.self) return;
  // A duel, or a friend whose mind is controlled, is not answered.
  if (atlas?.attitude(view.self.factionTemplate, unit.factionTemplate) === 'friendly') return;
  setAttacking(view, unit, true);
  if (view.group) addFoe(witness, attacker).victim = view.self.guid;
}

function stopSwinging({ view }: Witness): void {
  view.swingingAt = 0;
  view.queuedSwing = undefined;
  view.changed |= Fact.cast;
}

export const blowObservations: Observations = {
  SMSG_ATTACKERSTATEUPDATE(witness, { attacker, victim, victimState, damage }) {
    if (witness.view.group) {
      countDamage(witness, attacker, victim, damage);
      correctBySwing(witness, attacker, victim);
    }
    const self = witness.view.self.guid;
    if (victim === self) struckBy(witness, attacker);
    if (attacker !== self) return;
    witness.view.swungAtMs = witness.nowMs;
    attacked(witness, victim, victimState === VictimState.evade);
  },
  SMSG_ATTACKSTOP(witness, { attacker, victim }) {
    const { self, swingingAt } = witness.view;
    if (attacker === self.guid && (victim === swingingAt || victim === 0)) stopSwinging(witness);
  },
  SMSG_ATTACKSWING_NOTINRANGE: foundOutOfReach,
  SMSG_ATTACKSWING_DEADTARGET: stopSwinging,
  SMSG_ATTACKSWING_CANT_ATTACK: stopSwinging,
  SMSG_CANCEL_COMBAT: stopSwinging,
};
