import { distance, type Point } from '../../../src/atlas/space.ts';
import { isAreaEffect } from '../../../src/atlas/spell-bonus.ts';
import {
  DamageClass,
  Effect,
  EffectTarget,
  needsTarget,
  type SpellEffect,
  SpellModifier,
} from '../../../src/atlas/spells.ts';
import { partyOf } from '../classes/party.ts';
import { mayAttack } from '../combat/sides.ts';
import { COMBAT_REACH_YARDS, MELEE_RANGE_YARDS, Unit } from '../entities/unit.ts';
import type { Rules } from '../rules.ts';
import { UNSETTLED_YARDS } from '../sight/grid.ts';
import type { Intent } from './cast.ts';
import { modified } from './modifiers.ts';
import { radiusOf } from './points.ts';

const CONE_RADIANS = (2 * Math.PI) / 3;
const CHAIN_JUMP_YARDS = 10;

/** Those whom a caster may attack and can see, the nearest to the point first. */
export function enemiesNear(caster: Unit, point: Point, yards: number): Unit[] {
  const reachYards = yards + COMBAT_REACH_YARDS;
  return caster.world.grid
    .near(
      { map: caster.map, instance: caster.instance, x: point.x, y: point.y, z: point.z },
      reachYards + UNSETTLED_YARDS,
    )
    .filter((body): body is Unit => body instanceof Unit && mayAttack(caster, body))
    .filter((unit) => {
      unit.settle();
      return distance(point, unit) <= reachYards && caster.hasLineOfSightTo(unit);
    })
    .sort((a, b) => distance(point, a) - distance(point, b));
}

function enemiesAround({ caster, spell }: Intent, effect: SpellEffect, point: Point): Unit[] {
  caster.settle();
  return enemiesNear(caster, point, radiusOf(caster, spell, effect));
}

const enemiesInFront = (intent: Intent, effect: SpellEffect): Unit[] =>
  enemiesAround(intent, effect, intent.caster).filter((unit) => intent.caster.faces(unit, CONE_RADIANS));

const partyAround = ({ caster, spell }: Intent, effect: SpellEffect, centre = caster): Unit[] =>
  partyOf(centre).filter((unit) => unit.alive && centre.yardsTo(unit) <= radiusOf(caster, spell, effect));

/** The named target, and for a chain those that it jumps to. A blow's chain stays within reach, in front. */
function chainFrom({ caster, spell, target }: Intent, effect: SpellEffect): Unit[] {
  if (!target) return [];
  const chain = [target];
  const length = effect.chainTargets
    ? modified(caster, spell, SpellModifier.chainTargets, effect.chainTargets)
    : 1;
  while (chain.length < length) {
    const last = chain[chain.length - 1];
    const near = mayAttack(caster, target)
      ? enemiesNear(caster, last, CHAIN_JUMP_YARDS)
      : partyOf(last).filter(
          (unit) => unit.health < unit.maxHealth && last.yardsTo(unit) <= CHAIN_JUMP_YARDS,
        );
    const isInReach = (unit: Unit): boolean =>
      spell.damageClass !== DamageClass.melee ||
      (caster.yardsTo(unit) <= MELEE_RANGE_YARDS && caster.faces(unit, Math.PI));
    const next = near.find((unit) => unit.alive && !chain.includes(unit) && isInReach(unit));
    if (!next) break;
    chain.push(next);
  }
  return chain;
}

/** An effect that is for a spot, and not for anyone, goes to the caster. */
export function targetsOf(intent: Intent, effect: SpellEffect): Unit[] {
  const { caster, spell, target } = intent;
  if (effect.kind === Effect.groundAura) return [caster];
  const { targets } = caster.world.spellTables;
  const finder = targets.get(effect.targets[1]) ?? targets.get(effect.targets[0]);
  if (finder) return finder(intent, effect).slice(0, (isAreaEffect(effect) && spell.maxTargets) || undefined);
  if (needsTarget(effect)) return chainFrom(intent, effect);
  return [effect.targets[0] === 0 ? (target ?? caster) : caster];
}

export const targets: Rules = {
  spells: {
    targets: {
      [EffectTarget.enemiesAroundSource]: (intent, effect) =>
        enemiesAround(intent, effect, (intent.triggered && intent.at) || intent.caster),
      [EffectTarget.enemiesAroundDestination]: (intent, effect) =>
        enemiesAround(
          intent,
          effect,
          intent.at ?? (needsTarget(effect) && intent.target ? intent.target : intent.caster),
        ),
      [EffectTarget.enemiesInCone]: enemiesInFront,
      [EffectTarget.enemiesInWideCone]: enemiesInFront,
      [EffectTarget.raidAroundCaster]: (intent, effect) => partyAround(intent, effect),
      [EffectTarget.partyAroundCaster]: (intent, effect) => partyAround(intent, effect),
      [EffectTarget.partyAoeAtSrcLoc]: (intent, effect) => partyAround(intent, effect),
      [EffectTarget.friendAndParty]: (intent, effect) => partyAround(intent, effect, intent.target),
      [EffectTarget.raidAndClass]: (intent, effect) => {
        const { caster, target = caster } = intent;
        const isAlike = (unit: Unit): boolean =>
          unit.isPlayer && target.isPlayer && unit.player?.className === target.player?.className;
        return [
          target,
          ...partyAround(intent, effect, target).filter((unit) => unit !== target && isAlike(unit)),
        ];
      },
    },
  },
};
