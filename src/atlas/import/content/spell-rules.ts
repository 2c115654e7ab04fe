import { groupBy } from '../../../runtime/lists.ts';
import type { Content } from '../../content.ts';
import { Aura, Effect, type Proc, type Spell, type WideMask } from '../../spells.ts';
import type { Sources } from '../emulator.ts';
import { keyBy, sparse } from '../rows.ts';
import type { SpellRow } from './spell-rows.ts';

const PROC_COLUMNS = `entry SchoolMask SpellFamilyName SpellFamilyMask0:wide SpellFamilyMask1:wide
  SpellFamilyMask2:wide procFlags procEx ppmRate CustomChance Cooldown`;

/** vMaNGOS's own flags. */
const Custom = { fromBehind: 0x40, facesTarget: 0x80 } as const;
/** Where a spell has the first in `AttributesEx` and only the second in `AttributesEx2`, it is cast from behind. */
const BEHIND = [0x200, 0x100000];
const IN_FRONT = 0x1;
const IS_STANCE = 0x1;
const CERTAIN = 100;
const DIRECT: number[] = [Effect.schoolDamage, Effect.heal, Effect.healthLeech];
const PERIODIC: number[] = [Aura.periodicDamage, Aura.periodicHeal, Aura.periodicLeech];

export const wideMask = (bits: bigint): WideMask => [Number(BigInt.asUintN(32, bits)), Number(bits >> 32n)];

interface SpellRules {
  of(row: SpellRow, firstRank: number): Partial<Spell>;
  /** 0 where the realm lists none. */
  bonusOf(row: SpellRow, firstRank: number, slot: number): number;
}

/** What a server keeps about spells beside their templates. */
export async function readSpellRules({ tables }: Sources): Promise<SpellRules> {
  /** A rank with no row of its own has its first rank's. */
  const inherited = <T extends { entry: number }>(rows: T[]) => {
    const byEntry = keyBy(rows, (row) => row.entry);
    return ({ Id }: SpellRow, firstRank: number): T | undefined => byEntry.get(Id) ?? byEntry.get(firstRank);
  };
  const threatOf = inherited(await tables.rows('spell_threat', 'entry Threat multiplier'));
  const eventOf = inherited(await tables.rows('spell_proc_event', PROC_COLUMNS));
  const rateOf = inherited(await tables.rows('spell_proc_item_enchant', 'entry ppmRate'));
  const bonusesOf = inherited(await tables.rows('spell_bonus_data', 'entry direct_bonus dot_bonus'));
  const facings = keyBy(await tables.rows('spell_facing', 'entry facingcasterflag'), (row) => row.entry);
  const extras = keyBy(
    await tables.rows('spell_extras', 'Id effectBonusCoefficient:1-3 Custom'),
    (row) => row.Id,
  );
  const brought = groupBy(await tables.rows('spell_learn_spell', 'entry SpellID'), (row) => row.entry);
  const petAuras = groupBy(await tables.rows('spell_pet_auras', 'spell pet aura'), (row) => row.spell);

  function procOf(row: SpellRow, firstRank: number): Proc | undefined {
    const event = eventOf(row, firstRank);
    const flags = event?.procFlags || row.procFlags;
    const percent = event?.CustomChance || row.procChance;
    const perMinute = event?.ppmRate || rateOf(row, firstRank)?.ppmRate;
    if (!flags && !row.procCharges && !perMinute && (percent === 0 || percent >= CERTAIN)) return undefined;
    const limits =
      event &&
      sparse({
        cooldownMs: event.Cooldown,
        outcomes: event.procEx,
        schools: event.SchoolMask,
        family: event.SpellFamilyName,
        familyBits: wideMask(event.SpellFamilyMask0 | event.SpellFamilyMask1 | event.SpellFamilyMask2),
      });
    return { flags, percent, charges: row.procCharges, ...sparse({ perMinute }), ...limits };
  }

  return {
    of(row, firstRank) {
      const threat = threatOf(row, firstRank);
      const custom = extras.get(row.Id)?.Custom ?? 0;
      const isBehind = (row.AttributesEx & BEHIND[0]) !== 0 && row.AttributesEx2 === BEHIND[1];
      const isInFront = ((facings.get(row.Id)?.facingcasterflag ?? 0) & IN_FRONT) !== 0;
      return sparse({
        proc: procOf(row, firstRank),
        threat: threat?.Threat,
        threatFactor: threat?.multiplier !== 1 && threat?.multiplier,
        facesTarget: isInFront || (custom & Custom.facesTarget) !== 0,
        fromBehind: isBehind || (custom & Custom.fromBehind) !== 0,
        brings: brought.get(row.Id)?.map(({ SpellID }) => SpellID),
        petAuras: petAuras.get(row.Id)?.map(({ pet, aura }) => ({ pet, aura })),
      });
    },
    bonusOf(row, firstRank, slot) {
      const listed = bonusesOf(row, firstRank);
      if (!listed) return Math.max(0, extras.get(row.Id)?.effectBonusCoefficient[slot] ?? 0);
      if (DIRECT.includes(row.Effect[slot])) return listed.direct_bonus;
      return PERIODIC.includes(row.EffectApplyAuraName[slot]) ? listed.dot_bonus : 0;
    },
  };
}

export async function readEnchantments({ tables }: Sources): Promise<Content['enchantments']> {
  const rows = await tables.rows('SpellItemEnchantment', 'id kinds:1-3 amounts:1-3 spells:1-3');
  return rows.map(({ id, kinds, amounts, spells }) => ({
    id,
    effects: kinds
      .map((kind, i) => ({ kind, amount: amounts[i], spell: spells[i] }))
      .filter(({ kind }) => kind),
  }));
}

export async function readShapes({ tables }: Sources): Promise<Content['shapes']> {
  return (await tables.rows('SpellShapeshiftForm', 'id flags creatureType')).map(
    ({ id, flags, creatureType }) => ({
      id,
      ...sparse({ isStance: (flags & IS_STANCE) !== 0, creatureType: Math.max(0, creatureType) }),
    }),
  );
}
