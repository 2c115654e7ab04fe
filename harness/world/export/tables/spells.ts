import { bonusToList } from '../../../../src/atlas/spell-bonus.ts';
import {
  Effect,
  hasAttribute,
  isAimedAtEnemy,
  type Spell,
  SpellAttribute,
  type SpellEffect,
  type WideMask,
} from '../../../../src/atlas/spells.ts';
import { Family } from '../../content/classes/notation.ts';
import { MELEE_YARDS, Mechanic } from '../../content/spell-parts.ts';
import { BUILD, type Mapping, type Row, unexportable } from '../rows.ts';

const SLOTS = [0, 1, 2];
const PALADIN_HEAL_BITS = 0xc0000000;
const NO_EQUIPMENT = -1;
const MELEE_RANGE = 0x1;
/** The servers add this to the cast time of a shot that does not repeat. */
const AIMING_MS = 500;
/** What a spell with no chance of its own holds. */
const NO_CHANCE = 101;
/** Makes vMaNGOS work a coefficient out from the cast time. */
const DEFAULT_BONUS = -1;
/** vMaNGOS's own flags. */
const Custom = { fromBehind: 0x40, facesTarget: 0x80, oneTargetAtATime: 0x100 } as const;
const { fear, sleep, polymorph, banish, shackle, turn, sap } = Mechanic;
const ONE_AT_A_TIME: number[] = [fear, sleep, polymorph, banish, shackle, turn, sap];
/** Above the ids to which the servers' code gives a meaning. */
const FIRST_FREE_ID = 1000;

/** A spell names its times and distances by their rows in small files. Those given here have set ids. */
class Lookup<Figure> {
  readonly #rows = new Map<string, [id: number, figure: Figure]>();

  constructor(...fixed: [id: number, figure: Figure][]) {
    for (const row of fixed) this.#rows.set(String(row[1]), row);
  }

  idOf(figure: Figure): number {
    const row = this.#rows.get(String(figure)) ?? [FIRST_FREE_ID + this.#rows.size, figure];
    this.#rows.set(String(figure), row);
    return row[0];
  }

  rows(columnsOf: (figure: Figure) => Row): Row[] {
    return [...this.#rows.values()]
      .filter(([id]) => id > 0)
      .map(([id, figure]) => ({ id, ...columnsOf(figure) }));
  }
}

export const wide = ([low, high]: WideMask = [0, 0]): string => String((BigInt(high) << 32n) + BigInt(low));

/** vMaNGOS has no script for a paladin's two heals, and heals only by a plain effect. */
export const kindOnVmangos = ({ family, familyBits }: Spell, { kind }: SpellEffect): number =>
  kind === Effect.script && family === Family.paladin && (familyBits?.[0] ?? 0) & PALADIN_HEAL_BITS
    ? Effect.heal
    : kind;

function effectColumns(spell: Spell, radii: Lookup<number>): Row {
  const { id, effects } = spell;
  const bySlot = new Map(effects.map((effect, place) => [effect.slot ?? place, effect]));
  if (SLOTS.filter((slot) => bySlot.has(slot)).length < effects.length) {
    unexportable(`spell ${id}, whose effects do not fit in ${SLOTS.length} slots`);
  }
  const slots = SLOTS.map((slot) => bySlot.get(slot));
  const each = <T>(read: (effect: SpellEffect) => T | undefined, otherwise = 0): (T | number)[] =>
    slots.map((effect) => (effect && read(effect)) ?? otherwise);
  return {
    'Effect|': each(({ kind }) => kind),
    '|Effect': each((effect) => kindOnVmangos(spell, effect)),
    EffectApplyAuraName: each(({ aura }) => aura),
    // The server adds a roll of one die to the base.
    EffectBasePoints: each(({ points }) => points[0] - 1),
    EffectBaseDice: each(() => 1),
    EffectDieSides: each(({ points }) => points[1] - points[0] + 1),
    EffectRealPointsPerLevel: each(({ pointsPerLevel }) => pointsPerLevel),
    EffectPointsPerComboPoint: each(({ pointsPerCombo }) => pointsPerCombo),
    EffectMechanic: each(({ mechanic }) => mechanic),
    EffectImplicitTargetA: each(({ targets }) => targets[0]),
    EffectImplicitTargetB: each(({ targets }) => targets[1]),
    EffectRadiusIndex: each(({ radiusYards }) => radii.idOf(radiusYards)),
    EffectAmplitude: each(({ periodMs }) => periodMs),
    EffectMultipleValue: each(({ multiplier }) => multiplier),
    EffectChainTarget: each(({ chainTargets }) => chainTargets),
    EffectMiscValue: each(({ misc }) => misc),
    // CMaNGOS has 32 bits here, and takes a wider mask from `spell_affect`.
    'EffectItemType|': each(({ item, affects }) => affects?.[0] ?? item),
    '|EffectItemType': each(({ item, affects }) => (affects ? wide(affects) : item)),
    EffectTriggerSpell: each(({ triggerSpell }) => triggerSpell),
    DmgMultiplier: each(({ chainFactor }) => chainFactor, 1),
    'effectBonusCoefficient|': each((effect) => bonusToList(spell, effect)),
    '|EffectBonusCoefficient': each(({ bonus }) => bonus, DEFAULT_BONUS),
  };
}

/** Who may cast it, at whom, and with what. */
const termColumns = (spell: Spell): Row => ({
  Stances: spell.forms,
  StancesNot: spell.barredForms ?? 0,
  CasterAuraState: spell.casterState ?? 0,
  TargetAuraState: spell.targetState ?? 0,
  Targets: spell.targetFlags ?? 0,
  TargetCreatureType: spell.targetTypes ?? 0,
  MaxTargetLevel: spell.maxTargetLevel ?? 0,
  MaxAffectedTargets: spell.maxTargets ?? 0,
  PreventionType: spell.prevention ?? 0,
  powerType: spell.powerType >>> 0,
  manaCost: spell.cost,
  ManaCostPercentage: spell.costPercent,
  manaCostPerlevel: spell.costPerLevel ?? 0,
  manaPerSecond: spell.costPerSecond ?? 0,
  RequiresSpellFocus: spell.focus ?? 0,
  Totem: spell.tools ?? [],
  Reagent: spell.reagents?.map(({ id }) => id) ?? [],
  ReagentCount: spell.reagents?.map(({ count }) => count) ?? [],
  EquippedItemClass: spell.equipment?.class ?? NO_EQUIPMENT,
  EquippedItemSubClassMask: spell.equipment?.subclasses ?? 0,
  EquippedItemInventoryTypeMask: spell.equipment?.inventoryTypes ?? 0,
  '|customFlags':
    (spell.fromBehind ? Custom.fromBehind : 0) |
    (spell.facesTarget ? Custom.facesTarget : 0) |
    (ONE_AT_A_TIME.includes(spell.mechanic) && isAimedAtEnemy(spell) ? Custom.oneTargetAtATime : 0),
});

const isAimed = (spell: Spell): boolean =>
  hasAttribute(spell, SpellAttribute.ranged) && !hasAttribute(spell, SpellAttribute.autoRepeat);

export const spells: Mapping = ({ spells: all, items }) => {
  const castTimes = new Lookup<number>([1, 0]);
  const durations = new Lookup([0, [0, 0]], [21, [-1, -1]]);
  const radii = new Lookup<number>([0, 0]);
  const ranges = new Lookup([1, [0, 0]], [2, [0, MELEE_YARDS]], [13, [0, 50_000]]);
  const templates = all.map(
    (spell): Row => ({
      Id: spell.id,
      ...BUILD,
      SpellName1: spell.name,
      Rank1: '',
      '|description': '',
      '|auraDescription': '',
      baseLevel: spell.level,
      spellLevel: spell.level,
      maxLevel: spell.maxLevel,
      School: spell.school,
      Dispel: spell.dispel ?? 0,
      Mechanic: spell.mechanic,
      DmgClass: spell.damageClass,
      Attributes: spell.attributes[0],
      AttributesEx: spell.attributes[1],
      AttributesEx2: spell.attributes[2],
      AttributesEx3: spell.attributes[3],
      AttributesEx4: spell.attributes[4],
      CastingTimeIndex: castTimes.idOf(spell.castMs - (isAimed(spell) ? AIMING_MS : 0)),
      DurationIndex: durations.idOf([spell.durationMs, spell.maxDurationMs ?? spell.durationMs]),
      rangeIndex: ranges.idOf([spell.minRangeYards, spell.maxRangeYards]),
      RecoveryTime: spell.cooldownMs,
      Category: spell.category,
      CategoryRecoveryTime: spell.categoryCooldownMs,
      StartRecoveryCategory: spell.globalCooldownCategory ?? 0,
      StartRecoveryTime: spell.globalCooldownMs,
      speed: spell.speed,
      InterruptFlags: spell.interruptFlags,
      AuraInterruptFlags: spell.auraInterruptFlags,
      ChannelInterruptFlags: spell.channelInterruptFlags,
      procFlags: spell.proc?.flags ?? 0,
      procChance: spell.proc?.percent ?? NO_CHANCE,
      procCharges: spell.proc?.charges ?? 0,
      StackAmount: spell.maxStacks ?? 0,
      SpellFamilyName: spell.family ?? 0,
      SpellFamilyFlags: wide(spell.familyBits),
      SpellVisual: spell.visual ?? 0,
      SpellIconID: spell.icon ?? 0,
      ...termColumns(spell),
      ...effectColumns(spell, radii),
    }),
  );
  const categories = [
    ...all.flatMap(({ category, globalCooldownCategory = 0 }) => [category, globalCooldownCategory]),
    ...items.map(({ use }) => use?.category ?? 0),
  ];
  return {
    spell_template: templates,
    'SpellCastTimes.dbc': castTimes.rows((ms) => ({ ms, leastMs: ms })),
    'SpellDuration.dbc': durations.rows(([ms, mostMs]) => ({ ms, mostMs })),
    'SpellRadius.dbc': radii.rows((yards) => ({ yards })),
    'SpellRange.dbc': ranges.rows((yards) => ({ yards, flags: yards[1] === MELEE_YARDS ? MELEE_RANGE : 0 })),
    'SpellCategory.dbc': [...new Set(categories)].filter(Boolean).map((id) => ({ id })),
  };
};
