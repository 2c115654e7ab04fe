import type { Sources } from '../emulator.ts';
import { keyBy } from '../rows.ts';
import type { Row } from '../tables/columns.ts';

/** The columns that vMaNGOS's `spell_mod` can replace. */
const MODDED = `Category Dispel Mechanic DmgClass Stances StancesNot Attributes AttributesEx AttributesEx2
  AttributesEx3 AttributesEx4 manaCost ManaCostPercentage CastingTimeIndex DurationIndex rangeIndex RecoveryTime
  CategoryRecoveryTime StartRecoveryTime InterruptFlags AuraInterruptFlags ChannelInterruptFlags procFlags
  procChance procCharges StackAmount MaxTargetLevel MaxAffectedTargets SpellFamilyName EquippedItemClass`;

const SPELL_COLUMNS = `Id ${MODDED} School SpellName1:text spellLevel maxLevel powerType manaCostPerlevel
  manaPerSecond StartRecoveryCategory SpellIconID SpellVisual DmgMultiplier:1-3 speed Targets TargetCreatureType RequiresSpellFocus CasterAuraState TargetAuraState PreventionType
  Totem:1-2 Reagent:1-8 ReagentCount:1-8 EquippedItemSubClassMask EquippedItemInventoryTypeMask
  SpellFamilyFlags:wide EffectItemType1:wide EffectItemType2:wide EffectItemType3:wide` as const;

/** Each is three columns of a spell, and one of `spell_effect_mod`. */
const EFFECT_COLUMNS = `Effect EffectApplyAuraName EffectBasePoints EffectBaseDice EffectDieSides
  EffectRealPointsPerLevel EffectImplicitTargetA EffectImplicitTargetB EffectRadiusIndex EffectAmplitude
  EffectMiscValue EffectTriggerSpell EffectMechanic EffectChainTarget EffectMultipleValue EffectPointsPerComboPoint`;

type EffectName = keyof Row<typeof EFFECT_COLUMNS>;

export type SpellRow = Row<typeof SPELL_COLUMNS> & Record<EffectName, number[]>;

const UNCHANGED = -1;

/** Every spell's row, with the server's own corrections made. */
export async function readSpellRows({ tables }: Sources): Promise<SpellRow[]> {
  const columns = `${SPELL_COLUMNS} ${EFFECT_COLUMNS.replace(/\w+/g, '$&:1-3')}` as typeof SPELL_COLUMNS;
  const rows = (await tables.rows('spell_template', columns)) as SpellRow[];
  const spells = keyBy(rows, (row) => row.Id);

  for (const { Id, ...changes } of await tables.rows('spell_mod', `Id ${MODDED}`)) {
    const changed = Object.entries(changes).filter(([, value]) => (value | 0) >= 0);
    Object.assign(spells.get(Id) ?? {}, Object.fromEntries(changed));
  }
  const effectMods = await tables.rows(
    'spell_effect_mod',
    `Id EffectIndex EffectItemType:wide ${EFFECT_COLUMNS}`,
  );
  for (const { Id, EffectIndex, EffectItemType, ...changes } of effectMods) {
    const spell = spells.get(Id);
    if (spell?.Effect[EffectIndex] === undefined) continue;
    if (BigInt.asIntN(64, EffectItemType) >= 0) {
      Object.assign(spell, { [`EffectItemType${EffectIndex + 1}`]: EffectItemType });
    }
    for (const [name, value] of Object.entries(changes)) {
      if (value !== UNCHANGED) spell[name as EffectName][EffectIndex] = value;
    }
  }
  return rows;
}
