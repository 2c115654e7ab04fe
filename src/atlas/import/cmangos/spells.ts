import type { Content, Range } from '../../content.ts';
import { Effect, EffectTarget, type Spell, type SpellEffect } from '../../spells.ts';
import type { ClientTables } from '../client-tables.ts';
import type { Sources } from '../emulator.ts';
import { groupBy } from '../rows.ts';
import { rankSpells } from '../spell-ranks.ts';
import type { Row } from '../world-database.ts';

const COLUMNS = `Id School SpellName1:text Category Mechanic DmgClass Stances spellLevel maxLevel
  Attributes AttributesEx AttributesEx2 AttributesEx3 AttributesEx4 powerType manaCost ManaCostPercentage
  CastingTimeIndex DurationIndex rangeIndex speed RecoveryTime CategoryRecoveryTime StartRecoveryTime
  InterruptFlags AuraInterruptFlags ChannelInterruptFlags
  Effect:1-3 EffectApplyAuraName:1-3 EffectBasePoints:1-3 EffectBaseDice:1-3 EffectDieSides:1-3
  EffectRealPointsPerLevel:1-3 EffectImplicitTargetA:1-3 EffectImplicitTargetB:1-3 EffectRadiusIndex:1-3
  EffectAmplitude:1-3 EffectMiscValue:1-3 EffectItemType:1-3 EffectTriggerSpell:1-3`;

type SpellRow = Row<typeof COLUMNS>;

const USES_RANGED_SLOT = 0x2;
const AUTO_REPEAT = 0x20;
const AIMING_MS = 500;
const CLASS_TRAINER = 0;

export async function readSpells({ database, client }: Sources): Promise<Spell[]> {
  const chain = await database.rows('spell_chain', 'spell_id prev_spell');
  const rankingOf = rankSpells(
    client,
    chain.map((row) => [row.spell_id, row.prev_spell]),
  );
  return (await database.rows('spell_template', COLUMNS)).map((row) => {
    const [minRangeYards, maxRangeYards] = client.rangeYards.get(row.rangeIndex) ?? [0, 0];
    return {
      id: row.Id,
      name: row.SpellName1,
      ...rankingOf(row.Id),
      level: row.spellLevel,
      maxLevel: row.maxLevel,
      school: row.School,
      mechanic: row.Mechanic,
      damageClass: row.DmgClass,
      attributes: [row.Attributes, row.AttributesEx, row.AttributesEx2, row.AttributesEx3, row.AttributesEx4],
      forms: row.Stances,
      // Health is power −2, stored unsigned.
      powerType: row.powerType | 0,
      cost: row.manaCost,
      costPercent: row.ManaCostPercentage,
      castMs: castMsOf(row, client),
      durationMs: client.durationMs.get(row.DurationIndex) ?? 0,
      cooldownMs: row.RecoveryTime,
      category: row.Category,
      categoryCooldownMs: row.CategoryRecoveryTime,
      globalCooldownMs: row.StartRecoveryTime,
      minRangeYards,
      maxRangeYards,
      speed: row.speed,
      interruptFlags: row.InterruptFlags,
      auraInterruptFlags: row.AuraInterruptFlags,
      channelInterruptFlags: row.ChannelInterruptFlags,
      effects: row.Effect.flatMap((kind, i) => (kind ? [effectOf(row, i, client)] : [])),
    };
  });
}

function castMsOf(row: SpellRow, client: ClientTables): number {
  const listedMs = client.castMs.get(row.CastingTimeIndex);
  if (listedMs === undefined) return 0;
  const aimed = row.Attributes & USES_RANGED_SLOT && !(row.AttributesEx2 & AUTO_REPEAT);
  return Math.max(0, listedMs + (aimed ? AIMING_MS : 0));
}

function effectOf(row: SpellRow, i: number, client: ClientTables): SpellEffect {
  return {
    kind: row.Effect[i],
    aura: row.EffectApplyAuraName[i],
    points: pointsOf(row.EffectBasePoints[i], row.EffectBaseDice[i], row.EffectDieSides[i]),
    pointsPerLevel: row.EffectRealPointsPerLevel[i],
    targets: [row.EffectImplicitTargetA[i], row.EffectImplicitTargetB[i]],
    radiusYards: client.radiusYards.get(row.EffectRadiusIndex[i]) ?? 0,
    periodMs: row.EffectAmplitude[i],
    misc: row.EffectMiscValue[i],
    item: row.EffectItemType[i],
    triggerSpell: row.EffectTriggerSpell[i],
  };
}

/** The server adds one roll between the dice and the sides, or just the dice where there is nothing to roll. */
function pointsOf(base: number, dice: number, sides: number): Range {
  if (sides === 0 || sides === 1) return [base + dice, base + dice];
  return [base + Math.min(dice, sides), base + Math.max(dice, sides)];
}

/** A trainer lists spells that teach; a lesson is the spell taught, at the lowest level that any trainer asks. */
export async function readLessons(
  { database, leaveOut }: Sources,
  spells: Map<number, Spell>,
): Promise<Content['lessons']> {
  const offersIn = async (table: string): Promise<Map<number, Row<'spell reqlevel'>[]>> =>
    groupBy(await database.rows(table, 'entry spell reqlevel'), (row) => row.entry);
  const own = await offersIn('npc_trainer');
  const shared = await offersIn('npc_trainer_template');
  const trainers = await database.rows(
    'creature_template',
    'Entry TrainerType TrainerClass TrainerTemplateId',
  );

  const lessons = new Map<string, Content['lessons'][number]>();
  for (const trainer of trainers) {
    if (trainer.TrainerType !== CLASS_TRAINER || !trainer.TrainerClass) continue;
    for (const offer of [
      ...(own.get(trainer.Entry) ?? []),
      ...(shared.get(trainer.TrainerTemplateId) ?? []),
    ]) {
      const teaching = spells.get(offer.spell);
      const spell = teaching?.effects.find(teachesCaster)?.triggerSpell;
      if (!teaching || !spell || !spells.has(spell)) {
        leaveOut("trainers' offers that teach no known spell");
        continue;
      }
      const key = `${trainer.TrainerClass}/${spell}`;
      const level = Math.min(offer.reqlevel || teaching.level || 1, lessons.get(key)?.level ?? Infinity);
      lessons.set(key, { class: trainer.TrainerClass, spell, level });
    }
  }
  return [...lessons.values()];
}

const teachesCaster = ({ kind, targets: [target] }: SpellEffect): boolean =>
  kind === Effect.learnSpell && (target === 0 || target === EffectTarget.caster);
