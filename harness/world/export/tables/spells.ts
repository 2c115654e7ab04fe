import { isAimedAtEnemy, type Spell, type SpellEffect } from '../../../../src/atlas/spells.ts';
import { MELEE_YARDS } from '../../content/spell-parts.ts';
import { BUILD, EVERY_BUILD, type Mapping, type Row, unexportable } from '../rows.ts';

const MOST_EFFECTS = 3;
const GLOBAL_COOLDOWN = 133;
const NO_EQUIPMENT = -1;
const FACE_TARGET = 0x80;
const MELEE_RANGE = 0x1;
/** Battle, defensive and berserker. Unlike a beast's form, a stance leaves items and talk open. */
const STANCES = [17, 18, 19];
const IS_STANCE = 0x1;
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

function effectColumns({ id, effects }: Spell, radii: Lookup<number>): Row {
  if (effects.length > MOST_EFFECTS) unexportable(`spell ${id}, which has over ${MOST_EFFECTS} effects`);
  const each = (read: (effect: SpellEffect) => number): number[] => effects.map(read);
  return {
    Effect: each(({ kind }) => kind),
    EffectApplyAuraName: each(({ aura }) => aura),
    // The server adds a roll of one die to the base.
    EffectBasePoints: each(({ points }) => points[0] - 1),
    EffectBaseDice: each(() => 1),
    EffectDieSides: each(({ points }) => points[1] - points[0] + 1),
    EffectRealPointsPerLevel: each(({ pointsPerLevel }) => pointsPerLevel),
    EffectImplicitTargetA: each(({ targets }) => targets[0]),
    EffectImplicitTargetB: each(({ targets }) => targets[1]),
    EffectRadiusIndex: each(({ radiusYards }) => radii.idOf(radiusYards)),
    EffectAmplitude: each(({ periodMs }) => periodMs),
    EffectMiscValue: each(({ misc }) => misc),
    EffectItemType: each(({ item }) => item),
    EffectTriggerSpell: each(({ triggerSpell }) => triggerSpell),
    DmgMultiplier: each(() => 1),
  };
}

function rankRows(all: Spell[]): Row[] {
  const rankOf = new Map(all.map(({ id, firstRank, rank }) => [`${firstRank} ${rank}`, id]));
  return all
    .filter(({ firstRank }) => rankOf.has(`${firstRank} 2`))
    .map(({ id, firstRank, rank }) => ({
      spell_id: id,
      prev_spell: rankOf.get(`${firstRank} ${rank - 1}`) ?? 0,
      first_spell: firstRank,
      rank,
      req_spell: 0,
      ...EVERY_BUILD,
    }));
}

export const spells: Mapping = ({ spells: all, items }) => {
  const castTimes = new Lookup<number>([1, 0]);
  const durations = new Lookup<number>([0, 0], [21, -1]);
  const radii = new Lookup<number>([0, 0]);
  const ranges = new Lookup([1, [0, 0]], [2, [0, MELEE_YARDS]]);
  const templates = all.map((spell): Row => {
    const [familyLow, familyHigh] = spell.familyBits ?? [0, 0];
    return {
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
      Mechanic: spell.mechanic,
      DmgClass: spell.damageClass,
      Attributes: spell.attributes[0],
      AttributesEx: spell.attributes[1],
      AttributesEx2: spell.attributes[2],
      AttributesEx3: spell.attributes[3],
      AttributesEx4: spell.attributes[4],
      Stances: spell.forms,
      powerType: spell.powerType >>> 0,
      manaCost: spell.cost,
      ManaCostPercentage: spell.costPercent,
      CastingTimeIndex: castTimes.idOf(spell.castMs),
      DurationIndex: durations.idOf(spell.durationMs),
      rangeIndex: ranges.idOf([spell.minRangeYards, spell.maxRangeYards]),
      RecoveryTime: spell.cooldownMs,
      Category: spell.category,
      CategoryRecoveryTime: spell.categoryCooldownMs,
      StartRecoveryCategory: spell.globalCooldownMs > 0 ? GLOBAL_COOLDOWN : 0,
      StartRecoveryTime: spell.globalCooldownMs,
      speed: spell.speed,
      InterruptFlags: spell.interruptFlags,
      AuraInterruptFlags: spell.auraInterruptFlags,
      ChannelInterruptFlags: spell.channelInterruptFlags,
      SpellFamilyName: spell.family ?? 0,
      SpellFamilyFlags: String((BigInt(familyHigh) << 32n) + BigInt(familyLow)),
      EquippedItemClass: spell.equipment?.class ?? NO_EQUIPMENT,
      EquippedItemSubClassMask: spell.equipment?.subclasses ?? 0,
      EquippedItemInventoryTypeMask: spell.equipment?.inventoryTypes ?? 0,
      // The servers announce no cast that has no visual; and auras that share any other icon displace each other.
      SpellVisual: 1,
      SpellIconID: 1,
      '|customFlags': isAimedAtEnemy(spell) ? FACE_TARGET : 0,
      ...effectColumns(spell, radii),
    };
  });
  const categories = [
    GLOBAL_COOLDOWN,
    ...all.map(({ category }) => category),
    ...items.map(({ use }) => use?.category ?? 0),
  ];
  return {
    spell_template: templates,
    spell_chain: rankRows(all),
    'spell_facing|': all.filter(isAimedAtEnemy).map(({ id }) => ({ entry: id, facingcasterflag: 1 })),
    'SpellCastTimes.dbc': castTimes.rows((ms) => ({ ms, leastMs: ms })),
    'SpellDuration.dbc': durations.rows((ms) => ({ ms, mostMs: ms })),
    'SpellRadius.dbc': radii.rows((yards) => ({ yards })),
    'SpellRange.dbc': ranges.rows((yards) => ({ yards, flags: yards[1] === MELEE_YARDS ? MELEE_RANGE : 0 })),
    'SpellCategory.dbc': [...new Set(categories)].filter(Boolean).map((id) => ({ id })),
    'SpellShapeshiftForm.dbc': STANCES.map((id) => ({ id, flags: IS_STANCE })),
  };
};
