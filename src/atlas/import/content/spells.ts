import { groupBy } from '../../../runtime/lists.ts';
import type { Content, Range } from '../../content.ts';
import { Aura, type Spell, SpellAttribute, type SpellEffect } from '../../spells.ts';
import type { Sources } from '../emulator.ts';
import { byId, counted, given, sparse } from '../rows.ts';
import { TARGET_COLUMNS, targetOf } from './codes.ts';
import { rankSpells } from './spell-ranks.ts';
import { readSpellRows, type SpellRow } from './spell-rows.ts';
import { readSpellRules, wideMask } from './spell-rules.ts';

const USES_RANGED_SLOT = 0x2;
const AUTO_REPEAT = 0x20;
const AIMING_MS = 500;
const ENDLESS = -1;
const MODIFIERS: number[] = [Aura.flatModifier, Aura.percentModifier, Aura.targetTrigger];

export async function readSpells(
  sources: Sources,
  known: Pick<Content, 'abilities' | 'talents'>,
): Promise<Spell[]> {
  const { tables } = sources;
  const castTimes = byId(await tables.rows('SpellCastTimes', 'id ms leastMs'));
  const durations = byId(await tables.rows('SpellDuration', 'id ms mostMs'));
  const radii = byId(await tables.rows('SpellRadius', 'id yards'));
  const ranges = byId(await tables.rows('SpellRange', 'id min max'));
  const rules = await readSpellRules(sources);
  const destinations = byId(await tables.rows('spell_target_position', `id ${TARGET_COLUMNS}`));
  const affected = groupBy(
    await tables.rows('spell_affect', 'entry effectId SpellFamilyMask:wide'),
    (row) => row.entry,
  );
  const chain = await tables.rows('spell_chain', 'spell_id prev_spell');
  const rankingOf = rankSpells(
    known,
    chain.map((row) => [row.spell_id, row.prev_spell]),
  );

  const effectOf = (row: SpellRow, slot: number, place: number): SpellEffect => {
    const aura = row.EffectApplyAuraName[slot];
    // For a modifier, the column of the item holds the mask of what it modifies.
    const itemOrMask = [row.EffectItemType1, row.EffectItemType2, row.EffectItemType3][slot];
    const mask = affected.get(row.Id)?.find((row) => row.effectId === slot)?.SpellFamilyMask ?? itemOrMask;
    const modifies = MODIFIERS.includes(aura);
    return {
      kind: row.Effect[slot],
      aura,
      points: pointsOf(
        row.EffectBasePoints[slot] | 0,
        row.EffectBaseDice[slot],
        row.EffectDieSides[slot] | 0,
      ),
      pointsPerLevel: row.EffectRealPointsPerLevel[slot],
      targets: [row.EffectImplicitTargetA[slot], row.EffectImplicitTargetB[slot]],
      radiusYards: radii.get(row.EffectRadiusIndex[slot])?.yards ?? 0,
      periodMs: row.EffectAmplitude[slot],
      misc: row.EffectMiscValue[slot] | 0,
      item: modifies ? 0 : wideMask(itemOrMask)[0],
      triggerSpell: row.EffectTriggerSpell[slot],
      ...sparse({
        slot: slot !== place && slot,
        mechanic: row.EffectMechanic[slot],
        chainTargets: row.EffectChainTarget[slot],
        chainFactor: row.DmgMultiplier[slot] !== 1 && row.DmgMultiplier[slot],
        bonus: rules.bonusOf(row, rankingOf(row.Id).firstRank, slot),
        multiplier: row.EffectMultipleValue[slot],
        pointsPerCombo: row.EffectPointsPerComboPoint[slot],
      }),
      ...(modifies && { affects: wideMask(mask) }),
    };
  };

  return (await readSpellRows(sources)).map((row) => {
    const castTime = castTimes.get(row.CastingTimeIndex);
    const aimed = row.Attributes & USES_RANGED_SLOT && !(row.AttributesEx2 & AUTO_REPEAT);
    const { ms: durationMs = 0, mostMs = 0 } = durations.get(row.DurationIndex) ?? {};
    const growsWithCombo = row.AttributesEx & SpellAttribute.finisher[1] && mostMs > durationMs;
    const ranking = rankingOf(row.Id);
    const destination = destinations.get(row.Id);
    const attributes = [
      row.Attributes,
      row.AttributesEx,
      row.AttributesEx2,
      row.AttributesEx3,
      row.AttributesEx4,
    ];
    return {
      id: row.Id,
      name: row.SpellName1,
      ...ranking,
      level: row.spellLevel,
      maxLevel: row.maxLevel,
      school: row.School,
      mechanic: row.Mechanic,
      damageClass: row.DmgClass,
      attributes: attributes.map((word) => word >>> 0),
      forms: row.Stances >>> 0,
      // Health is power −2, stored unsigned.
      powerType: row.powerType | 0,
      cost: row.manaCost,
      costPercent: row.ManaCostPercentage,
      castMs: castTime ? Math.max(0, Math.max(castTime.ms, castTime.leastMs) + (aimed ? AIMING_MS : 0)) : 0,
      durationMs: durationMs === ENDLESS ? ENDLESS : Math.abs(durationMs),
      cooldownMs: row.RecoveryTime,
      category: row.Category,
      categoryCooldownMs: row.CategoryRecoveryTime,
      globalCooldownMs: row.StartRecoveryTime,
      minRangeYards: ranges.get(row.rangeIndex)?.min ?? 0,
      maxRangeYards: ranges.get(row.rangeIndex)?.max ?? 0,
      speed: row.speed,
      interruptFlags: row.InterruptFlags,
      auraInterruptFlags: row.AuraInterruptFlags,
      channelInterruptFlags: row.ChannelInterruptFlags,
      effects: [0, 1, 2].filter((slot) => row.Effect[slot]).map((slot, place) => effectOf(row, slot, place)),
      ...detailsOf(row),
      ...rules.of(row, ranking.firstRank),
      ...sparse({
        maxDurationMs: growsWithCombo && mostMs,
        destination: destination && targetOf(destination),
      }),
    };
  });
}

const detailsOf = (row: SpellRow): Partial<Spell> =>
  sparse({
    dispel: row.Dispel,
    prevention: row.PreventionType,
    barredForms: row.StancesNot >>> 0,
    casterState: row.CasterAuraState,
    targetState: row.TargetAuraState,
    targetFlags: row.Targets,
    targetTypes: row.TargetCreatureType,
    maxTargets: row.MaxAffectedTargets,
    maxTargetLevel: row.MaxTargetLevel,
    costPerLevel: row.manaCostPerlevel,
    costPerSecond: row.manaPerSecond,
    maxStacks: row.StackAmount,
    globalCooldownCategory: row.StartRecoveryCategory,
    icon: row.SpellIconID,
    visual: row.SpellVisual,
    family: row.SpellFamilyName,
    familyBits: wideMask(row.SpellFamilyFlags),
    reagents: counted(row.Reagent, row.ReagentCount),
    tools: given(row.Totem),
    focus: row.RequiresSpellFocus,
    equipment: (row.EquippedItemClass | 0) > 0 && {
      class: row.EquippedItemClass,
      subclasses: row.EquippedItemSubClassMask >>> 0,
      inventoryTypes: row.EquippedItemInventoryTypeMask >>> 0,
    },
  });

/** The server adds one roll between the dice and the sides, or just the dice where there is nothing to roll. */
function pointsOf(base: number, dice: number, sides: number): Range {
  if (sides === 0 || sides === 1) return [base + dice, base + dice];
  return [base + Math.min(dice, sides), base + Math.max(dice, sides)];
}
