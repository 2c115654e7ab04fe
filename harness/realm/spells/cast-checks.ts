import { distance } from '../../../src/atlas/space.ts';
import {
  Effect,
  EffectTarget,
  hasAttribute,
  isAimedAtEnemy,
  needsTarget,
  SpellAttribute,
  SpellModifier,
} from '../../../src/atlas/spells.ts';
import { MIN_MELEE_RANGE_YARDS } from '../../../src/protocol/movement-constants.ts';
import type { CastRefusal } from '../books/deeds.ts';
import { partyOf } from '../classes/party.ts';
import { creatureTypeOf, isImmune } from '../combat/mitigation.ts';
import { mayAttack } from '../combat/sides.ts';
import { Player } from '../entities/player.ts';
import { COMBAT_REACH_YARDS, MELEE_RANGE_YARDS, type Unit } from '../entities/unit.ts';
import { hasAuraState } from './aura-states.ts';
import { type Intent, isAimedAtSpot, isForTheDead } from './cast.ts';
import { casterRefusal, controlRefusal, itemRefusal } from './caster-checks.ts';
import { costRefusal } from './costs.ts';
import { modified } from './modifiers.ts';
import { dispellableOn, isOutranked } from './stacking.ts';

/** A target may stray by a tenth of the range, up to this, while the cast bar runs. */
const MAX_STRAY_YARDS = 3;
/** The servers take just these attributes to mean that the target must face the caster. */
const FACE_TO_FACE = 0x150010;

function maxRangeYards({ caster, spell }: Intent, underWay: boolean): number {
  const yards = modified(caster, spell, SpellModifier.range, spell.maxRangeYards);
  return yards + (underWay ? Math.min(MAX_STRAY_YARDS, yards / 10) : 0);
}

function reachRefusal(intent: Intent, target: Unit, underWay: boolean): CastRefusal | undefined {
  const { caster, spell } = intent;
  const yards = caster.yardsTo(target);
  const isMelee = spell.maxRangeYards <= MIN_MELEE_RANGE_YARDS;
  const reachYards = 2 * COMBAT_REACH_YARDS;
  if (yards > (isMelee ? MELEE_RANGE_YARDS : maxRangeYards(intent, underWay) + reachYards))
    return 'outOfRange';
  if (spell.minRangeYards > 0 && yards < spell.minRangeYards + reachYards) return 'tooClose';
  const mustFace = spell.facesTarget || (isMelee && isAimedAtEnemy(spell));
  if (caster.isPlayer && mustFace && !caster.faces(target, Math.PI)) return 'unitNotInFront';
  if (spell.fromBehind && target.faces(caster, Math.PI)) return 'notBehind';
  if (spell.attributes[0] === FACE_TO_FACE && !target.faces(caster, Math.PI)) return 'notInFront';
  return caster.hasLineOfSightTo(target) ? undefined : 'lineOfSight';
}

function sideRefusal({ caster, spell }: Intent, target: Unit): CastRefusal | undefined {
  if (isAimedAtEnemy(spell)) return mayAttack(caster, target) ? undefined : 'badTarget';
  if (spell.effects.some(({ targets }) => targets[0] === EffectTarget.any)) return undefined;
  if (mayAttack(caster, target)) return 'badTarget';
  const isForParty = spell.effects.some(({ targets }) => targets[0] === EffectTarget.partyMember);
  if (isForParty && caster.player && target !== caster && !partyOf(caster).includes(target))
    return 'badTarget';
  return isImmune(target, spell, false) ? 'targetAuraState' : undefined;
}

function suitabilityRefusal({ caster, spell }: Intent, target: Unit): CastRefusal | undefined {
  const { effects, targetTypes, targetState, maxTargetLevel } = spell;
  if (target !== caster && targetTypes && !(targetTypes & (1 << (creatureTypeOf(target) - 1))))
    return target.isPlayer ? 'targetIsPlayer' : 'badTarget';
  if (target !== caster && target.inCombat && hasAttribute(spell, SpellAttribute.peacefulTargets))
    return 'targetInCombat';
  if (targetState && !hasAuraState(target, targetState)) return 'targetAuraState';
  if (maxTargetLevel && target.level > maxTargetLevel) return 'targetLevelTooHigh';
  if (effects.every(({ aura }) => aura !== 0) && isOutranked(spell, caster, target))
    return 'strongerAuraActive';
  const onlyDispels = effects.every(({ kind }) => kind === Effect.dispel);
  return onlyDispels && effects.every(({ misc }) => dispellableOn(target, caster, misc).length === 0)
    ? 'nothingToDispel'
    : undefined;
}

function spotRefusal(intent: Intent, underWay: boolean): CastRefusal | undefined {
  const { caster, spell, at } = intent;
  if (!isAimedAtSpot(spell) || !caster.isPlayer) return undefined;
  if (!at) return 'badTarget';
  if (!(distance(caster, at) <= maxRangeYards(intent, underWay))) return 'outOfRange';
  return caster.hasLineOfSightTo(at) ? undefined : 'lineOfSight';
}

/** The dead are reached where they fell. */
function remainsRefusal(intent: Intent, target: Unit, underWay: boolean): CastRefusal | undefined {
  const { caster } = intent;
  const remains = (target instanceof Player && target.corpse) || target;
  if (remains === caster) return undefined;
  const reachYards = maxRangeYards(intent, underWay) + 2 * COMBAT_REACH_YARDS;
  if (!caster.isWith(remains) || distance(caster, remains) > reachYards) return 'outOfRange';
  return caster.hasLineOfSightTo(remains) ? undefined : 'lineOfSight';
}

function targetRefusal(intent: Intent, underWay: boolean): CastRefusal | undefined {
  const { caster, spell, target } = intent;
  if (isForTheDead(spell)) {
    if (!target) return 'badTarget';
    return target.alive ? 'targetNotDead' : remainsRefusal(intent, target, underWay);
  }
  if (!spell.effects.some(needsTarget)) return spotRefusal(intent, underWay);
  if (!target?.cell) return 'badTarget';
  if (!target.alive)
    return intent.item?.template.targets?.some(({ dead }) => dead)
      ? reachRefusal(intent, target, underWay)
      : 'targetDead';
  const waitsForSwing = !underWay && hasAttribute(spell, SpellAttribute.nextSwing);
  return (
    sideRefusal(intent, target) ??
    suitabilityRefusal(intent, target) ??
    (target === caster || waitsForSwing ? undefined : reachRefusal(intent, target, underWay))
  );
}

function othersRefusal(intent: Intent, underWay: boolean): CastRefusal | undefined {
  const { checks, scripts } = intent.caster.world.spellTables;
  for (const check of checks) {
    const refusal = check(intent, underWay);
    if (refusal) return refusal;
  }
  return scripts.get(intent.spell.firstRank)?.check?.(intent, underWay);
}

/** All that is checked both when a spell is asked for and, `underWay`, when it is about to go off. */
export const standingRefusalOf = (intent: Intent, underWay: boolean): CastRefusal | undefined =>
  targetRefusal(intent, underWay) ??
  itemRefusal(intent) ??
  othersRefusal(intent, underWay) ??
  costRefusal(intent) ??
  controlRefusal(intent);

/** Why a spell may not begin. */
export const refusalOf = (intent: Intent): CastRefusal | undefined =>
  casterRefusal(intent) ?? standingRefusalOf(intent, false);
