import type { Content } from '../../../../src/atlas/content.ts';
import type { Proc, Spell } from '../../../../src/atlas/spells.ts';
import { FIRST_SEAL } from '../../content/classes/abilities.ts';
import { EVERY_BUILD, type Mapping, type Row } from '../rows.ts';
import { wide } from './spells.ts';

const IS_STANCE = 0x1;
const IN_FRONT = 1;

/** By the name of one of CMaNGOS's scripts, less its `spell_`: the first ranks of the spells that it runs for. */
const CMANGOS_SCRIPTS: Record<string, number[]> = {
  blackout: [15268],
  blessing_of_light: [19977, 25890],
  blizzard: [10],
  bloodrage: [29131],
  create_health_stone_warlock: [6201],
  curse_of_agony: [980],
  demonic_sacrifice: [18788],
  devour_magic: [19505],
  dispel_magic_priest: [527],
  druid_form_scaling_ap_auras: [1178, 3025, 9635, 24905],
  fire_ward_mage: [543],
  frost_ward_mage: [6143],
  healing_way: [29203],
  improved_mend_pet: [19572],
  improved_sap: [14093],
  intimidating_shout: [5246],
  judgement: [20271],
  judgement_of_command: [20467, 20963, 20964, 20965, 20966],
  judgement_of_light_intermediate: [5373],
  judgement_of_wisdom_intermediate: [1826],
  life_tap: [1454],
  power_infusion: [10060],
  preparation: [14185],
  regrowth: [8936],
  retaliation_warrior: [20230],
  rockbiter_weapon_selector: [8017],
  sap: [6770],
  seal_of_the_crusader: [21082],
  setup_rogue: [13983],
  shatter_mage: [11170],
  soul_link: [25228],
  spirit_of_redemption_heal: [27827],
  stealth: [1784, 5215],
  swiftmend: [18562],
  tame_beast_channel: [1515],
  tame_beast_dummy: [13535],
  vanish: [1856],
  warrior_execute: [5308],
  warrior_execute_damage: [20647],
  windfury_totem_aura: [8516, 10608, 10610],
};

/** The servers rank talents, and abilities that name their next rank, by themselves. */
function rankRows({ spells, talents, abilities }: Content, unranked = 0): Row[] {
  const ranked = new Set([
    ...talents.flatMap(({ ranks }) => (ranks.length > 1 ? ranks : [])),
    ...abilities.flatMap(({ spell, nextRank }) => (nextRank && spell !== unranked ? [spell, nextRank] : [])),
  ]);
  const rankOf = new Map(spells.map(({ id, firstRank, rank }) => [`${firstRank} ${rank}`, id]));
  return spells
    .filter(({ id, firstRank }) => rankOf.has(`${firstRank} 2`) && !ranked.has(id))
    .map(({ id, firstRank, rank }) => ({
      spell_id: id,
      prev_spell: rankOf.get(`${firstRank} ${rank - 1}`) ?? 0,
      first_spell: firstRank,
      rank,
      req_spell: 0,
      ...EVERY_BUILD,
    }));
}

/** A rank with no row of its own has its first rank's, and the servers object to one that says the same. */
function inheritedRows(spells: Spell[], columnsOf: (spell: Spell) => Row | undefined): Row[] {
  const firstRanks = new Map(spells.map((spell) => [spell.id, JSON.stringify(columnsOf(spell))]));
  return spells.flatMap((spell) => {
    const columns = columnsOf(spell);
    const isInherited = spell.rank > 1 && firstRanks.get(spell.id) === firstRanks.get(spell.firstRank);
    return columns && !isInherited ? [{ entry: spell.id, ...columns, ...EVERY_BUILD }] : [];
  });
}

function procEvent({
  flags,
  perMinute,
  cooldownMs,
  outcomes,
  schools,
  family,
  familyBits,
}: Proc): Row | undefined {
  if (!flags || !(perMinute || cooldownMs || outcomes || schools || family || familyBits)) return undefined;
  return {
    SchoolMask: schools ?? 0,
    SpellFamilyName: family ?? 0,
    SpellFamilyMask0: wide(familyBits),
    SpellFamilyMask1: wide(familyBits),
    SpellFamilyMask2: wide(familyBits),
    procFlags: 0,
    procEx: outcomes ?? 0,
    ppmRate: perMinute ?? 0,
    CustomChance: 0,
    Cooldown: cooldownMs ?? 0,
  };
}

/** What the servers keep about spells beside their templates. */
export const spellRules: Mapping = (content) => {
  const { spells, enchantments, shapes } = content;
  const each = (rowsOf: (spell: Spell) => Row[] | undefined): Row[] =>
    spells.flatMap((spell) => rowsOf(spell) ?? []);
  return {
    'spell_chain|': rankRows(content),
    // vMaNGOS ignores what the client's tables say follows this seal.
    '|spell_chain': rankRows(content, FIRST_SEAL),
    spell_proc_event: inheritedRows(spells, ({ proc }) => proc && procEvent(proc)),
    // What an enchantment casts has a rate, but no events of its own.
    spell_proc_item_enchant: each(({ id, rank, proc }) =>
      proc?.perMinute && !proc.flags && rank === 1 ? [{ entry: id, ppmRate: proc.perMinute }] : [],
    ),
    spell_threat: inheritedRows(spells, ({ threat, threatFactor }) =>
      threat || threatFactor
        ? { Threat: threat ?? 0, multiplier: threatFactor ?? 1, ap_bonus: 0 }
        : undefined,
    ),
    spell_learn_spell: each(({ id, brings }) =>
      brings?.map((brought) => ({ entry: id, SpellID: brought, Active: 1, ...EVERY_BUILD })),
    ),
    spell_pet_auras: each(({ id, petAuras }) => petAuras?.map(({ pet, aura }) => ({ spell: id, pet, aura }))),
    'spell_affect|': each(({ id, effects }) =>
      effects.flatMap(({ slot, affects }, place) =>
        affects?.[1] ? [{ entry: id, effectId: slot ?? place, SpellFamilyMask: wide(affects) }] : [],
      ),
    ),
    'spell_facing|': each(
      ({ id, facesTarget }) => facesTarget && [{ entry: id, facingcasterflag: IN_FRONT }],
    ),
    'spell_scripts|': Object.entries(CMANGOS_SCRIPTS).flatMap(([name, firstRanks]) =>
      each(({ id, firstRank }) =>
        firstRanks.includes(firstRank) ? [{ Id: id, ScriptName: `spell_${name}` }] : [],
      ),
    ),
    'SpellItemEnchantment.dbc': enchantments.map(({ id, effects }) => ({
      id,
      kinds: effects.map(({ kind }) => kind),
      amounts: effects.map(({ amount }) => amount),
      spells: effects.map(({ spell }) => spell),
    })),
    'SpellShapeshiftForm.dbc': shapes.map(({ id, isStance, creatureType }) => ({
      id,
      flags: isStance ? IS_STANCE : 0,
      creatureType: creatureType ?? 0,
    })),
  };
};
