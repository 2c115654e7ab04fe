import type { ItemCount } from './content/measures.ts';
import type { Place } from './space.ts';
import { EffectTarget, SpellAttribute } from './spell-codes.ts';

export * from './spell-codes.ts';

/** 64 bits. */
export type WideMask = [low: number, high: number];

/** A spell as the emulators describe it, with its cast time, range, duration and radius looked up. */
export interface Spell {
  id: number;
  name: string;
  /** The id of its first rank, which is how profiles name it. */
  firstRank: number;
  rank: number;
  /** Effects grow with the caster's level from `level` up to `maxLevel`, or without end if that is 0. */
  level: number;
  maxLevel: number;
  school: number;
  mechanic: number;
  /** A `DamageClass`. */
  damageClass: number;
  /** The five words of attribute flags; see `SpellAttribute`. */
  attributes: number[];
  /** Bit n − 1 allows form or stance n; 0 allows any. */
  forms: number;
  powerType: number;
  /** Rage is counted in tenths, as on the wire. */
  cost: number;
  /** A further cost, as a share of base mana. */
  costPercent: number;
  castMs: number;
  /** −1 lasts until it is removed. */
  durationMs: number;
  cooldownMs: number;
  category: number;
  categoryCooldownMs: number;
  globalCooldownMs: number;
  minRangeYards: number;
  maxRangeYards: number;
  /** Yards a second of its missile; 0 lands at once. */
  speed: number;
  interruptFlags: number;
  auraInterruptFlags: number;
  channelInterruptFlags: number;
  effects: SpellEffect[];
  /** The kind of dispel that removes it: 1 magic, 2 curse, 3 disease, 4 poison. */
  dispel?: number;
  /** What stops it being cast: 1 silence, 2 pacifying. */
  prevention?: number;
  /** As `forms`, for those that forbid it. */
  barredForms?: number;
  /** The aura states, such as having just dodged, that caster and target must be in. */
  casterState?: number;
  targetState?: number;
  /** What a client must name when it casts, as on the wire. */
  targetFlags?: number;
  /** Bit n − 1 allows `CreatureType` n. */
  targetTypes?: number;
  maxTargets?: number;
  maxTargetLevel?: number;
  costPerLevel?: number;
  costPerSecond?: number;
  maxStacks?: number;
  /** How long a finisher lasts at five combo points; `durationMs` is then what it would at none. */
  maxDurationMs?: number;
  /** It waits for, and sets, only the global cooldown of this category. */
  globalCooldownCategory?: number;
  proc?: Proc;
  /** The class family that talents know it by, and its bits there. */
  family?: number;
  familyBits?: WideMask;
  reagents?: ItemCount[];
  /** Items that must be carried, and are not used up. */
  tools?: number[];
  /** The kind of object, such as a forge, that must be near: the first `data` of a spell focus. */
  focus?: number;
  /** What must be worn or is worked on: an `ItemClass`, with masks of subclasses and inventory types. */
  equipment?: { class: number; subclasses: number; inventoryTypes: number };
  /** Threat that it adds to that of its damage. */
  threat?: number;
  /** Scales the threat of its damage or healing, where that is not 1. */
  threatFactor?: number;
  /** Its caster must have the target in front. */
  facesTarget?: true;
  /** Its caster must stand behind the target. */
  fromBehind?: true;
  /** The servers tell some spells apart by these, and let auras of one icon displace each other. */
  icon?: number;
  visual?: number;
  /** The spells that are known along with it. */
  brings?: number[];
  /** The aura that it gives its owner's pet, by the pet's `Creature`; 0 is any pet. */
  petAuras?: { pet: number; aura: number }[];
  /** Where it teleports to. */
  destination?: Place & { facing: number };
}

/** When an aura is set off. */
export interface Proc {
  /** The events, as the emulators' proc flags. */
  flags: number;
  percent: number;
  /** How many times; 0 never runs out. */
  charges: number;
  /** In place of `percent`: so many times in a minute of swinging the weapon. */
  perMinute?: number;
  cooldownMs?: number;
  /** Only at these outcomes, as the emulators' `procEx`; without it, at any hit. */
  outcomes?: number;
  /** Only by spells of these schools: bit n for school n. */
  schools?: number;
  /** Only by spells of this family, and with one of these bits. */
  family?: number;
  familyBits?: WideMask;
}

/** What `Effect.temporaryEnchantment` puts on a weapon. */
export interface Enchantment {
  id: number;
  /** `kind` is an `EnchantmentEffect`. For `onHit`, `amount` is its chance in percent, if it has one. */
  effects: { kind: number; amount: number; spell: number }[];
}

export const EnchantmentEffect = { onHit: 1, damage: 2, aura: 3, resistance: 4, damagePerSecond: 6 } as const;

/** The spells whose auras an enchantment gives. */
export const aurasOf = (enchantment: Enchantment | undefined): number[] =>
  enchantment?.effects.filter(({ kind }) => kind === EnchantmentEffect.aura).map(({ spell }) => spell) ?? [];

/** A row for each `Form`. */
export interface Shape {
  id: number;
  /** Unlike a beast's form, a stance leaves items, talk and plain spells open. */
  isStance?: true;
  /** The `CreatureType` that it makes of a character. */
  creatureType?: number;
}

export interface SpellEffect {
  /** An `Effect`. */
  kind: number;
  /** An `Aura`, where the effect applies one. */
  aura: number;
  /** The least and most that it does at the spell's own level. */
  points: [low: number, high: number];
  pointsPerLevel: number;
  /** Two `EffectTarget`s. */
  targets: [number, number];
  radiusYards: number;
  periodMs: number;
  /** Meant by kind: a school mask, an attribute, a form, a power type, a horizontal speed. */
  misc: number;
  item: number;
  triggerSpell: number;
  /** Its place among the spell's three, where an empty one comes before it. */
  slot?: number;
  mechanic?: number;
  chainTargets?: number;
  /**
   * Where it is not 1: what each further target of a chain gets of the one before, or the damage that a blow
   * which spends all rage or energy adds for each point.
   */
  chainFactor?: number;
  /** Its share of the caster's bonus to damage or healing, each tick if periodic, where the realm lists one. */
  bonus?: number;
  /** Meant by kind: the share of a drain that is gained, or the mana that a shield spends per point. */
  multiplier?: number;
  pointsPerCombo?: number;
  /** For an aura that modifies spells: the `familyBits` of those that it does. */
  affects?: WideMask;
}

export const hasAttribute = (spell: Spell, attribute: readonly [number, number]): boolean =>
  (spell.attributes[attribute[0]] & attribute[1]) !== 0;

/** A test for masks of schools. */
export const coversSchool =
  (school: number) =>
  (mask: number): boolean =>
    (mask & (1 << school)) !== 0;

export const appliesAura = (spell: Spell, aura: number): boolean =>
  spell.effects.some((effect) => effect.aura === aura);

const NAMED_TARGETS: number[] = [
  EffectTarget.enemy,
  EffectTarget.friend,
  EffectTarget.friendChain,
  EffectTarget.any,
  EffectTarget.partyMember,
  EffectTarget.raidMember,
];

/** Whether a cast must name the unit that an effect is for. */
export const needsTarget = ({ targets }: SpellEffect): boolean => NAMED_TARGETS.includes(targets[0]);

/** Whether the ranged weapon's speed is added to a spell's cooldown. */
export const needsReload = (spell: Spell): boolean =>
  hasAttribute(spell, SpellAttribute.ranged) && !hasAttribute(spell, SpellAttribute.keepsSwingTimers);

export const isAimedAtEnemy = (spell: Spell): boolean =>
  spell.effects.some((effect) => effect.targets[0] === EffectTarget.enemy);

export const costOf = (spell: Spell, baseMana: number): number =>
  spell.cost + Math.floor((spell.costPercent * baseMana) / 100);
