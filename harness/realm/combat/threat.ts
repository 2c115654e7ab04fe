import { Aura, AuraInterrupt, coversSchool, type Spell, SpellModifier } from '../../../src/atlas/spells.ts';
import { UnitFlag } from '../../../src/protocol/constants/objects.ts';
import { UnitField } from '../../../src/protocol/update-fields.ts';
import { Creature } from '../entities/creature.ts';
import { MELEE_RANGE_YARDS, type Unit } from '../entities/unit.ts';
import type { Rules } from '../rules.ts';
import { modified } from '../spells/modifiers.ts';

/** How far another's threat must pass the victim's before a creature turns. */
const OVERTAKE = { inMelee: 1.1, atRange: 1.3 };
/** Also for each point of mana or energy that it gives, and each tenth of a point of rage. */
const THREAT_PER_HEALING = 0.5;
const CONTROLLED = UnitFlag.stunned | UnitFlag.confused | UnitFlag.fleeing;
const PHYSICAL_MASK = 1;

/** What some damage or healing is worth in threat, with its dealer's stance, auras and talents. */
export function threatOf(dealer: Unit, points: number, spell?: Spell): number {
  const threat = points * dealer.auraFactor(Aura.threat, coversSchool(spell?.school ?? 0));
  return spell ? modified(dealer, spell, SpellModifier.threat, threat * (spell.threatFactor ?? 1)) : threat;
}

function join(unit: Creature, foe: Unit, threat: number): void {
  if (!foe.alive || !foe.cell) return;
  unit.foes.set(foe, Math.max(0, (unit.foes.get(foe) ?? 0) + threat));
  foe.foes.set(unit, foe.foes.get(unit) ?? 0);
  unit.setFlag(UnitField.flags, UnitFlag.inCombat, true);
  foe.setFlag(UnitField.flags, UnitFlag.inCombat, true);
}

/** Puts both in combat, and the foe's owner too. Only a wild creature keeps count of threat. */
export function addThreat(
  unit: Unit,
  foe: Unit,
  threat: number,
  cause: 'provoked' | 'called' = 'provoked',
): void {
  if (!(unit instanceof Creature) || unit.owner || !(foe.player || foe.isEscorted || unit.isEscorted)) return;
  if (unit.returning || !unit.alive || !foe.alive || !foe.cell) return;
  join(unit, foe, threat);
  if (foe.owner && foe.owner.unnoticedUntilMs <= unit.world.nowMs) join(unit, foe.owner, 0);
  if (!unit.fight) unit.world.events.emit('engaged', unit, foe, cause);
}

/** Those who fight the helped share a grudge against the helper. As on CMaNGOS, the controlled have no part. */
export function shareThreat(helper: Unit, helped: Unit, threat: number): void {
  const foes = [...helped.foes.keys()].filter(({ control }) => (control & CONTROLLED) === 0);
  for (const foe of foes) addThreat(foe, helper, threat / foes.length);
}

export function addHealingThreat(healer: Unit, healed: Unit, points: number, spell?: Spell): void {
  if (healed.inCombat) shareThreat(healer, healed, threatOf(healer, points * THREAT_PER_HEALING, spell));
}

const felt = (foe: Unit, threat: number): number => Math.max(0, threat + foe.auraTotal(Aura.totalThreat));

/** One that it leaves alone while it has any other: afraid, held until struck, immune, or beyond its rooted reach. */
const isSecondChoice = (creature: Creature, foe: Unit): boolean =>
  (foe.control !== 0 &&
    ((foe.control & (UnitFlag.confused | UnitFlag.fleeing)) !== 0 ||
      foe.partsOf(Aura.stun).some(({ aura }) => aura.spell.auraInterruptFlags & AuraInterrupt.damage))) ||
  foe.partsOf(Aura.schoolImmunity).some(({ effect }) => effect.misc & PHYSICAL_MASK) ||
  (creature.isHeld && creature.yardsTo(foe) > MELEE_RANGE_YARDS);

function topAmong(creature: Creature, isFit: (foe: Unit) => boolean): Unit | undefined {
  const { victim, foes } = creature;
  const held = victim && foes.has(victim) && isFit(victim) ? felt(victim, foes.get(victim) ?? 0) : undefined;
  let top = held === undefined ? undefined : victim;
  let most = held ?? -1;
  for (const [foe, kept] of foes) {
    const threat = felt(foe, kept);
    if (foe === victim || threat <= most || !isFit(foe)) continue;
    const margin = creature.yardsTo(foe) <= MELEE_RANGE_YARDS ? OVERTAKE.inMelee : OVERTAKE.atRange;
    if (held !== undefined && threat <= held * margin) continue;
    top = foe;
    most = threat;
  }
  return top;
}

/** Whom it should fight: the last to taunt it, or else by threat. */
export function topThreat(creature: Creature): Unit | undefined {
  const { foes } = creature;
  const taunter = creature.partsOf(Aura.taunt).findLast(({ aura }) => foes.has(aura.caster))?.aura.caster;
  return (
    taunter ?? topAmong(creature, (foe) => !isSecondChoice(creature, foe)) ?? topAmong(creature, () => true)
  );
}

export function forget(unit: Unit, foe: Unit): void {
  unit.foes.delete(foe);
  if (unit.inCombat) return;
  unit.setFlag(UnitField.flags, UnitFlag.inCombat, false);
  unit.send('SMSG_CANCEL_COMBAT', {});
}

export function leaveCombat(unit: Unit): void {
  for (const foe of unit.foes.keys()) {
    forget(foe, unit);
    forget(unit, foe);
  }
}

export const threat: Rules = {
  spells: {
    auras: {
      [Aura.taunt]: {
        applied: ({ caster, bearer }) => caster.record({ kind: 'taunted', target: bearer.guid }),
      },
    },
  },
  events: { died: leaveCombat, departing: leaveCombat },
};
