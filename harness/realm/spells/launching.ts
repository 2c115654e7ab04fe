import { hasAttribute, SpellAttribute } from '../../../src/atlas/spells.ts';
import { CastFlag, SpellMiss } from '../../../src/protocol/constants/spells.ts';
import type { Blow } from '../combat/blows.ts';
import { areOpposed } from '../combat/sides.ts';
import { addThreat, shareThreat, threatOf } from '../combat/threat.ts';
import { handOf } from '../combat/weapons.ts';
import type { Unit } from '../entities/unit.ts';
import { spendCharge } from './auras.ts';
import { announcementOf, type Intent, isForTheDead } from './cast.ts';
import { refund } from './costs.ts';
import { type Impact, runEffects } from './effects.ts';
import { chargedModifiersOf } from './modifiers.ts';
import { roll } from './spell-rolls.ts';
import { targetsOf } from './targets.ts';

/** Spells that let each other off in a ring are stopped at this depth. */
const MAX_NESTING = 8;

const OUTCOMES: Partial<Record<number, Blow['outcome']>> = {
  [SpellMiss.miss]: 'miss',
  [SpellMiss.resist]: 'resist',
  [SpellMiss.dodge]: 'dodge',
  [SpellMiss.parry]: 'parry',
  [SpellMiss.block]: 'block',
  [SpellMiss.evade]: 'evade',
  [SpellMiss.immune]: 'immune',
};

function impactsOf(intent: Intent): Impact[] {
  const { caster, spell } = intent;
  const impacts: Impact[] = [];
  for (const effect of spell.effects) {
    for (const [index, target] of targetsOf(intent, effect).entries()) {
      const impact = impacts.find((other) => other.target === target);
      const share = (effect.chainFactor ?? 1) ** index;
      if (impact) impact.effects.push(effect);
      else impacts.push({ caster, target, spell, effects: [effect], factor: 1, intent, share });
    }
  }
  const targetCount = impacts.filter(({ target }) => target !== caster).length;
  if (targetCount > 1) for (const impact of impacts) impact.targetCount = targetCount;
  return impacts;
}

/** A harmful spell's own threat is divided among its targets. Any help draws its giver into the fight. */
function addOwnThreat({ caster, target, spell, targetCount = 1 }: Impact, hostile: boolean): void {
  const threat = spell.threat ? threatOf(caster, spell.threat, spell) : 0;
  if (hostile && spell.threat) addThreat(target, caster, threat / targetCount);
  else if (
    !hostile &&
    target.inCombat &&
    (spell.threat || (target !== caster && !hasAttribute(spell, SpellAttribute.unnoticed)))
  )
    shareThreat(caster, target, threat);
}

/** `isBlow` is false for what a spell aimed at others does to its caster on the side. */
function land(intent: Intent, impact: Impact, miss: number, isBlow: boolean): void {
  const { caster, target, spell } = impact;
  const { events } = caster.world;
  if (!(target.alive || target === caster || isForTheDead(spell))) return;
  if (!target.cell) return;
  const hostile = areOpposed(caster, target);
  if (miss === SpellMiss.evade) caster.record({ kind: 'evadedBlow', target: target.guid });
  if (hostile && (!hasAttribute(spell, SpellAttribute.unnoticed) || miss !== SpellMiss.none))
    addThreat(target, caster, 0);
  if (miss !== SpellMiss.none) refund(intent, miss);
  else if (hostile && target.evades) return;
  else {
    addOwnThreat(impact, hostile);
    runEffects(impact);
  }
  events.emit('spellLanded', impact, miss);
  if (!isBlow) return;
  events.emit('struck', {
    attacker: caster,
    victim: target,
    spell,
    intent,
    hand: hostile ? handOf(spell) : undefined,
    outcome: OUTCOMES[miss] ?? (impact.blocked ? 'block' : impact.factor > 1 ? 'critical' : 'hit'),
    amount: impact.amount ?? 0,
    helpful: !hostile,
    triggered: intent.triggered,
  });
}

/** Lets go a spell that has been checked and paid for. Gives the units that it hits. */
export function launch(intent: Intent): Unit[] {
  const { caster, spell } = intent;
  const { events, clock } = caster.world;
  events.emit('castReleased', intent);
  const charged = intent.triggered ? [] : chargedModifiersOf(intent);
  const rolls = impactsOf(intent).map((impact) => {
    const reason = roll(impact);
    return { impact, target: impact.target.guid, reason };
  });
  const hits = rolls.filter(({ reason }) => reason === SpellMiss.none);
  const misses = rolls.filter(({ reason }) => reason !== SpellMiss.none);
  caster.broadcast('SMSG_SPELL_GO', {
    hits: intent.onObject ? [intent.onObject.guid] : hits.map(({ target }) => target),
    misses,
    ...announcementOf(intent, CastFlag.go),
  });
  for (const { impact, reason } of rolls) {
    const isBlow = impact.target !== caster || rolls.length === 1;
    const flightMs = spell.speed > 0 ? (1000 * caster.yardsTo(impact.target)) / spell.speed : 0;
    if (flightMs > 0 && Number.isFinite(flightMs))
      clock.after(flightMs, () => land(intent, impact, reason, isBlow));
    else land(intent, impact, reason, isBlow);
  }
  for (const aura of charged) spendCharge(aura);
  events.emit('castFinished', intent, misses.length === 0);
  return hits.map(({ impact }) => impact.target);
}

/** Lets off a spell with no bar, no cost and no checks. One that the atlas lacks does nothing. */
export function trigger(
  caster: Unit,
  id: number,
  target: Unit | undefined,
  more: Pick<Intent, 'points' | 'at' | 'item' | 'triggeredBy' | 'comboPoints'> = {},
): void {
  const spell = caster.world.atlas.find('spells', id);
  if (!spell || caster.nestedSpells >= MAX_NESTING) return;
  caster.nestedSpells++;
  launch({ caster, spell, target, triggered: true, ...more });
  caster.nestedSpells--;
}
