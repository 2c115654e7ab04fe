import {
  AuraInterrupt,
  CastInterrupt,
  costOf,
  Effect,
  EffectTarget,
  hasAttribute,
  isAimedAtEnemy,
  needsTarget,
  type Spell,
  SpellAttribute,
} from '../../../src/atlas/spells.ts';
import { MIN_MELEE_RANGE_YARDS } from '../../../src/protocol/movement-constants.ts';
import { UnitField } from '../../../src/protocol/update-fields.ts';
import type { CastRefusal } from '../books/deeds.ts';
import { roomFor } from '../characters/inventory.ts';
import { mayAttack } from '../combat/threat.ts';
import { Player } from '../entities/player.ts';
import { COMBAT_REACH_YARDS, isPower, MELEE_RANGE_YARDS, type Unit } from '../entities/unit.ts';
import { currentForm } from './auras.ts';
import type { Intent } from './cast.ts';

const CASTABLE_DEAD = [0, 0x800000] as const;
const CASTABLE_SEATED = [0, 0x8000000] as const;
const CASTABLE_FORMLESS = [2, 0x80000] as const;
/** A target may stray by a tenth of the range, up to this, while the cast bar runs. */
const MAX_STRAY_YARDS = 3;

export const costTo = (caster: Unit, spell: Spell): number => costOf(spell, caster.get(UnitField.baseMana));

/** A cost in anything but a power, such as health, is waived. */
export const isPaidInPower = ({ powerType }: Spell): boolean => isPower(powerType);

export const breaksOnMoving = (spell: Spell): boolean =>
  hasAttribute(spell, SpellAttribute.channelled) ||
  (spell.castMs > 0 && (spell.interruptFlags & CastInterrupt.movement) !== 0);

/** An item has cooldowns of its own, where it names any. */
export function cooldownsOf({ spell, item }: Intent): [key: number, durationMs: number][] {
  const use = item?.template.use;
  const { cooldownMs, category, categoryCooldownMs } =
    use && (use.cooldownMs > 0 || use.categoryCooldownMs > 0) ? use : spell;
  return [
    [spell.id, cooldownMs],
    [-category, category === 0 ? 0 : categoryCooldownMs],
  ];
}

function allowsForm(spell: Spell, form: number): boolean {
  if (spell.forms === 0) return true;
  return form === 0 ? hasAttribute(spell, CASTABLE_FORMLESS) : (spell.forms & (1 << (form - 1))) !== 0;
}

function casterRefusal(intent: Intent): CastRefusal | undefined {
  const { caster, spell } = intent;
  const { nowMs } = caster.world;
  if (!caster.alive && !hasAttribute(spell, CASTABLE_DEAD)) return 'casterDead';
  if (caster.cast && !caster.cast.channelling) return 'spellInProgress';
  if (spell.globalCooldownMs > 0 && nowMs < caster.globalReadyAtMs) return 'notReady';
  if (cooldownsOf(intent).some(([key]) => nowMs < (caster.readyAtMs?.get(key) ?? 0))) return 'notReady';
  if (caster.isStunned) return 'stunned';
  if (caster.inCombat && hasAttribute(spell, SpellAttribute.outOfCombatOnly)) return 'inCombat';
  if (!(caster instanceof Player)) return undefined;
  if (!caster.isStanding && !hasAttribute(spell, CASTABLE_SEATED)) return 'notStanding';
  if (!allowsForm(spell, currentForm(caster))) return 'wrongForm';
  const sitsDown = (spell.auraInterruptFlags & AuraInterrupt.standing) !== 0;
  if (caster.isMoving && (sitsDown || breaksOnMoving(spell))) return 'moving';
  return caster.refusedSpells.has(spell.firstRank) ? 'tryAgain' : undefined;
}

function reachRefusal({ caster, spell }: Intent, target: Unit, underWay: boolean): CastRefusal | undefined {
  const yards = caster.yardsTo(target);
  const stray = underWay ? Math.min(MAX_STRAY_YARDS, spell.maxRangeYards / 10) : 0;
  const isMelee = spell.maxRangeYards <= MIN_MELEE_RANGE_YARDS;
  const reachYards = 2 * COMBAT_REACH_YARDS;
  if (yards > (isMelee ? MELEE_RANGE_YARDS : spell.maxRangeYards + reachYards + stray)) return 'outOfRange';
  if (spell.minRangeYards > 0 && yards < spell.minRangeYards + reachYards) return 'tooClose';
  if (caster.isPlayer && isAimedAtEnemy(spell) && !caster.faces(target, Math.PI)) return 'unitNotInFront';
  return caster.hasLineOfSightTo(target) ? undefined : 'lineOfSight';
}

function targetRefusal(intent: Intent, underWay: boolean): CastRefusal | undefined {
  const { caster, spell, target } = intent;
  if (!spell.effects.some(needsTarget)) return undefined;
  if (!target?.cell) return 'badTarget';
  if (!target.alive) return 'targetDead';
  if (isAimedAtEnemy(spell)) {
    if (!mayAttack(caster, target)) return 'badTarget';
  } else if (spell.effects.every(({ targets }) => targets[0] !== EffectTarget.any)) {
    if (mayAttack(caster, target)) return 'badTarget';
    if (target.isImmuneTo(spell)) return 'targetAuraState';
    const outranks = (other: Spell): boolean =>
      other.firstRank === spell.firstRank && other.rank > spell.rank;
    if (target.auras.some((aura) => outranks(aura.spell))) return 'strongerAuraActive';
  }
  const waitsForSwing = !underWay && hasAttribute(spell, SpellAttribute.nextSwing);
  return target === caster || waitsForSwing ? undefined : reachRefusal(intent, target, underWay);
}

function meansRefusal({ caster, spell, item }: Intent): CastRefusal | undefined {
  if (item?.count === 0) return 'itemNotFound';
  if (!item && isPaidInPower(spell) && caster.power(spell.powerType) < costTo(caster, spell))
    return 'noPower';
  for (const effect of spell.effects) {
    const made = effect.kind === Effect.createItem && caster.world.atlas.find('items', effect.item);
    if (made && caster instanceof Player && roomFor(caster, made) === 0) return 'tooManyOfItem';
  }
  return undefined;
}

/** Why a spell may not begin. */
export const refusalOf = (intent: Intent): CastRefusal | undefined =>
  casterRefusal(intent) ?? targetRefusal(intent, false) ?? meansRefusal(intent);

/** Why a spell that has begun may not go off. */
export const lateRefusalOf = (intent: Intent): CastRefusal | undefined =>
  targetRefusal(intent, true) ?? meansRefusal(intent);
