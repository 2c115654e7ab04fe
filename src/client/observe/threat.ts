import { ClassId } from '../../atlas/classes.ts';
import { bearing } from '../../atlas/space.ts';
import {
  Aura,
  appliesAura,
  coversSchool,
  Effect,
  Form,
  type Spell,
  SpellModifier,
} from '../../atlas/spells.ts';
import type { Guid } from '../../protocol/guid.ts';
import type { ServerMessage } from '../../protocol/messages.ts';
import { aurasOf, isInCombat, isUnder } from '../units.ts';
import type { Unit } from '../world-view.ts';
import { addFoe, type Foe, isOurs } from './foes.ts';
import { modified } from './modifiers.ts';
import type { Witness } from './witness.ts';

// No server of this version tells a client of threat, so it is added up from the combat log.

/** How far another's threat must pass the victim's before a creature turns. */
export const OVERTAKE = { inMelee: 1.1, atRange: 1.3 };
/** vMaNGOS halves it again for a paladin, which only errs on the safe side. */
const THREAT_PER_HEALING = 0.5;
/** These come from passive spells, which show no aura. */
const FORM_FACTORS: Partial<Record<number, number>> = {
  [Form.cat]: 0.71,
  [Form.bear]: 1.3,
  [Form.direBear]: 1.3,
  [Form.battleStance]: 0.8,
  [Form.defensiveStance]: 1.3,
  [Form.berserkerStance]: 0.8,
};
const ROGUE_FACTOR = 0.71;

export function threatOf(witness: Witness, dealer: Unit, points: number, spell: Spell | undefined): number {
  const isRogue = dealer.class === ClassId.rogue && !dealer.owner;
  let threat =
    points * (spell?.threatFactor ?? 1) * (isRogue ? ROGUE_FACTOR : (FORM_FACTORS[dealer.form] ?? 1));
  for (const { effects } of aurasOf(witness, dealer))
    for (const { aura, misc, points } of effects)
      if (aura === Aura.threat && coversSchool(spell?.school ?? 0)(misc)) threat *= 1 + points[0] / 100;
  // Others' talents cannot be seen.
  return spell && dealer === witness.view.self
    ? modified(witness.view, spell, SpellModifier.threat, threat)
    : threat;
}

function add({ threat }: Foe, member: Guid, points: number): void {
  threat.set(member, Math.max(0, (threat.get(member) ?? 0) + points));
}

/** The log of a first blow comes before the update that shows a creature to be in the fight. */
function foeStruck(witness: Witness, guid: Guid): Foe | undefined {
  const { view, atlas } = witness;
  const unit = view.units.get(guid);
  if (!unit?.entry || unit.health === 0 || unit.owner) return undefined;
  const isFriend = atlas?.attitude(view.self.factionTemplate, unit.factionTemplate) === 'friendly';
  return view.foes?.get(guid) ?? (isFriend ? undefined : addFoe(witness, guid));
}

const oneOfOurs = ({ view }: Witness, guid: Guid): Unit | undefined =>
  isOurs(view, guid) ? view.units.get(guid) : undefined;

export function countDamage(witness: Witness, by: Guid, to: Guid, damage: number, spell = 0): void {
  const dealer = damage > 0 && oneOfOurs(witness, by);
  const foe = dealer && foeStruck(witness, to);
  if (foe) add(foe, by, threatOf(witness, dealer, damage, witness.atlas?.find('spells', spell)));
}

function share({ view: { foes } }: Witness, by: Guid, threat: number): void {
  if (foes) for (const foe of foes.values()) add(foe, by, threat / foes.size);
}

/** The log has the whole of a heal, and only what was missing counts. */
export function countHealing(witness: Witness, by: Guid, to: Guid, amount: number, spell: number): void {
  const healer = witness.view.foes?.size && oneOfOurs(witness, by);
  const healed = healer && oneOfOurs(witness, to);
  if (!healed) return;
  const points = Math.min(amount, healed.maxHealth - healed.health) * THREAT_PER_HEALING;
  share(witness, by, threatOf(witness, healer, points, witness.atlas?.find('spells', spell)));
}

/** What a spell adds or takes away apart from its damage. */
export function countCast(
  witness: Witness,
  { caster: by, spell: id, hits }: ServerMessage<'SMSG_SPELL_GO'>,
): void {
  const { atlas } = witness;
  const caster = oneOfOurs(witness, by);
  const spell = caster && atlas?.find('spells', id);
  if (!spell) return;
  let points = spell.threat ?? 0;
  let taunts = false;
  for (const { kind, points: own } of spell.effects) {
    if (kind === Effect.threat) points += own[0];
    taunts ||= kind === Effect.taunt;
    if (kind === Effect.sanctuary) forgive(witness, by);
  }
  if (appliesAura(spell, Aura.feignDeath)) forgive(witness, by);
  if (points === 0 && !taunts) return;
  const threat = threatOf(witness, caster, points, spell);
  for (const hit of hits) {
    const helped = oneOfOurs(witness, hit);
    if (helped && isInCombat(helped)) share(witness, by, threat);
    const foe = foeStruck(witness, hit);
    if (!foe) continue;
    const lead = taunts ? (foe.threat.get(foe.victim) ?? 0) - (foe.threat.get(by) ?? 0) : 0;
    add(foe, by, threat / hits.length + Math.max(0, lead));
  }
}

export function forgive({ view: { foes } }: Witness, member: Guid): void {
  if (foes) for (const foe of foes.values()) foe.threat.delete(member);
}

/** A creature that is free to choose strikes whom it hates most, so an estimate that says otherwise is too low. */
export function correctBySwing(witness: Witness, by: Guid, victim: Guid): void {
  const { view } = witness;
  const foe = view.foes?.get(by);
  const unit = foe && view.units.get(by);
  if (!unit) return;
  const struck = view.units.get(victim);
  // No packet tells of a creature's turning to its victim.
  if (struck) unit.facing = bearing(unit, struck);
  const held = foe.threat.get(victim) ?? 0;
  let least = held;
  for (const [member, threat] of foe.threat) {
    const rival = threat > least * OVERTAKE.atRange && view.units.get(member);
    if (rival && !isUnder(witness, rival, Aura.totalThreat)) least = threat / OVERTAKE.atRange;
  }
  if (least > held && !isUnder(witness, unit, Aura.taunt) && !isUnder(witness, unit, Aura.root))
    foe.threat.set(victim, least);
}
