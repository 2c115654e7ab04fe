import { remembered } from '../runtime/remembered.ts';
import type { Atlas } from './atlas.ts';
import {
  Aura,
  AuraInterrupt,
  Effect,
  EffectTarget,
  hasAttribute,
  needsTarget,
  type Spell,
  SpellAttribute,
} from './spells.ts';

/** What a cast is pointed at. `either` helps a friend and harms an enemy; `around` strikes those near its caster. */
type Aim = 'enemy' | 'either' | 'friend' | 'pet' | 'self' | 'around' | 'ground' | 'weapon';

/** What follows from a spell's effects. */
interface Traits {
  aim: Aim;
  /** How far from its centre it may strike others. */
  splashYards: number;
  /** The `Form` that it gives; 0 for none. */
  form: number;
  /** The effect, one for each element, by which it sets a totem; 0 for none. */
  totem: number;
  /** The item that it makes; 0 for none. */
  makes: number;
  /** Its mean healing at once. */
  heals: number;
  /** Whether a log, an aura or an item would show that it has worked. */
  shows: boolean;
  /** Whether it keeps an enemy out of a fight until that is hurt. */
  subdues: boolean;
  /** Whether it does no more than weaken, and so wakes nobody. */
  onlyWeakens: boolean;
}

const NAMES_A_SPOT = 0x40;
const CHAIN_YARDS = 10;
const AROUND: number[] = [
  EffectTarget.enemiesAroundSource,
  EffectTarget.enemiesAroundDestination,
  EffectTarget.enemiesInCone,
  EffectTarget.enemiesOnGround,
];
const LOGGED: number[] = [
  Effect.schoolDamage,
  Effect.weaponDamage,
  Effect.weaponDamageNoSchool,
  Effect.weaponPercent,
  Effect.normalisedWeaponDamage,
  Effect.heal,
  Effect.createItem,
  Effect.applyAura,
];

function aimOf({ effects, targetFlags = 0 }: Spell): Aim {
  const reaches = (target: number): boolean => effects.some(({ targets }) => targets[0] === target);
  if (targetFlags & NAMES_A_SPOT) return 'ground';
  if (reaches(EffectTarget.enemy)) return 'enemy';
  if (effects.some(({ targets }) => targets.some((target) => AROUND.includes(target)))) return 'around';
  if (reaches(EffectTarget.any)) return 'either';
  if (reaches(EffectTarget.pet)) return 'pet';
  if (effects.some(({ kind }) => kind === Effect.temporaryEnchantment)) return 'weapon';
  return effects.some(needsTarget) ? 'friend' : 'self';
}

export const traitsOf = remembered((spell: Spell): Traits => {
  const { effects } = spell;
  const aim = aimOf(spell);
  const form = effects.find(({ aura }) => aura === Aura.shapeshift)?.misc ?? 0;
  // The servers heal by a script for paladins, with the points of that effect.
  const healing = effects.find(
    ({ kind }) => kind === Effect.heal || (kind === Effect.script && aim === 'friend'),
  );
  const splash = effects.map(({ radiusYards, chainTargets = 0 }) =>
    chainTargets > 1 ? CHAIN_YARDS : radiusYards,
  );
  return {
    aim,
    splashYards: aim === 'around' || aim === 'ground' || aim === 'enemy' ? Math.max(0, ...splash) : 0,
    form,
    totem: effects.find(({ kind }) => kind >= Effect.fireTotem && kind <= Effect.airTotem)?.kind ?? 0,
    makes: effects.find(({ kind }) => kind === Effect.createItem)?.item ?? 0,
    heals: healing ? (healing.points[0] + healing.points[1]) / 2 : 0,
    // A stance has no aura to be seen.
    shows: form === 0 && effects.some(({ kind }) => LOGGED.includes(kind)),
    onlyWeakens: effects.every(({ aura }) => aura === Aura.attackPower || aura === Aura.taunt),
    subdues: effects.some(
      ({ aura }) =>
        aura === Aura.fear ||
        ((aura === Aura.confuse || aura === Aura.stun) &&
          (spell.auraInterruptFlags & AuraInterrupt.damage) !== 0),
    ),
  };
});

/** Whether a form bars items, talk and plain spells, as a beast's does and a stance does not. */
export const isShifted = (atlas: Atlas | undefined, form: number): boolean =>
  form !== 0 && !atlas?.find('shapes', form)?.isStance;

export function suitsForm(atlas: Atlas | undefined, spell: Spell, form: number): boolean {
  const bit = form === 0 ? 0 : 1 << (form - 1);
  if (bit & (spell.barredForms ?? 0)) return false;
  if (bit & spell.forms) return true;
  if (isShifted(atlas, form))
    return spell.forms === 0 && !hasAttribute(spell, SpellAttribute.notShapeshifted);
  return spell.forms === 0 || hasAttribute(spell, SpellAttribute.formOptional);
}

export const sharesGlobalCooldown = (spell: Spell): boolean =>
  spell.globalCooldownMs > 0 || !!spell.globalCooldownCategory;

/** Eating or drinking, which standing up ends. */
export const isMeal = (spell: Spell | undefined): boolean =>
  ((spell?.auraInterruptFlags ?? 0) & AuraInterrupt.standing) !== 0;
