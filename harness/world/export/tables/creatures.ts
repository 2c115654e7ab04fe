import {
  type Creature,
  type CreatureTactics,
  CreatureType,
  type Race,
  type Trainer,
} from '../../../../src/atlas/content.ts';
import { NpcFlag } from '../../../../src/protocol/constants/objects.ts';
import { BASE_SPEEDS } from '../../../../src/protocol/movement-constants.ts';
import { BUILD, type Mapping, type Row, type Tables, unexportable } from '../rows.ts';
import { classLevels, statColumns } from './creature-stats.ts';
import { doorScripts } from './dungeons.ts';
import { IDLER } from './idle-scripts.ts';
import { listedCasts, needsEvents } from './tactics.ts';

/** Stands under every creature's name. The SQL knows by it which rows an export wrote. */
export const OWN_TITLE = 'botsys';

const NO_AGGRO = 0x2;
const NEVER_PAUSES = 0x20;
const TAMEABLE = 0x10;
const SEEN_BY_GHOSTS = 0x200000;
/** vMaNGOS has no column for unit flags; both servers make these from static flags. */
const STATIC_FLAG_OF = new Map([
  [0x100, 0x20],
  [0x200, 0x40],
]);
const TRAINER_TYPES: Trainer['kind'][] = ['class', 'riding', 'profession', 'pet'];
/** Health at rest, and mana at all times. With the column's default, a caster never has any mana. */
const REGAINS_ALL = 0xe;
const LAND_AND_WATER = 3;
/** vMaNGOS's own default. At 0 its creatures call nobody. */
const HELP_YARDS = 5;
const CREATURE_TYPES = 11;
const NO_GENDER = 2;
/** The looks that the servers' code gives a character in a form. */
const FORM_DISPLAY_IDS = [632, 892, 2281, 2289, 2428, 4613, 8571, 15_374, 15_375, 16_031];

function staticFlagsOf({ id, unitFlags, npcFlags }: Creature): number {
  let [flags, left] = [npcFlags & NpcFlag.spiritHealer ? SEEN_BY_GHOSTS : 0, unitFlags];
  for (const [unitFlag, staticFlag] of STATIC_FLAG_OF) {
    if (left & unitFlag) flags |= staticFlag;
    left &= ~unitFlag;
  }
  return left === 0 ? flags : unexportable(`unit flags ${left} of creature ${id}`);
}

/** A totem has no tactics: the servers cast the first spell of its template. */
const totemSpellOf = ({ type, spells }: Creature): number => (type === CreatureType.totem && spells[0]) || 0;

/** Both servers stop a walker for minutes when anybody greets it, which would end an escort. */
const behaviourColumns = ({ aggroYards }: Creature, isEscorted: boolean): Row => {
  const flags = aggroYards === 0 ? NO_AGGRO : 0;
  return {
    'ExtraFlags|': flags,
    'InteractionPauseTimer|': isEscorted ? 0 : -1,
    '|flags_extra': isEscorted ? flags | NEVER_PAUSES : flags,
  };
};

function templateRow(creature: Creature, tactics?: CreatureTactics, trainer?: Trainer): Row {
  if (
    !totemSpellOf(creature) &&
    `${creature.spells}` !== `${tactics?.casts.map(({ spell }) => spell) ?? ''}`
  ) {
    unexportable(`creature ${creature.id}, whose spells are not those of its tactics`);
  }
  const hasEvents = tactics !== undefined && needsEvents(tactics);
  return {
    entry: creature.id,
    '|patch': 0,
    name: creature.name,
    subname: OWN_TITLE,
    'DisplayId1|display_id1': creature.displayId,
    'DisplayIdProbability1|display_probability1': 100,
    '|display_total_probability': 100,
    'Scale|display_scale1': 1,
    'MinLevel|level_min': creature.level[0],
    'MaxLevel|level_max': creature.level[1],
    rank: creature.rank,
    'CreatureType|type': creature.type,
    faction: creature.factionTemplate,
    'NpcFlags|npc_flags': creature.npcFlags,
    'GossipMenuId|gossip_menu_id': creature.gossipMenu ?? 0,
    'Family|pet_family': creature.family ?? 0,
    'StaticFlags1|static_flags1': staticFlagsOf(creature) | (creature.tameable ? TAMEABLE : 0),
    'Detection|detection_range': creature.aggroYards,
    '|call_for_help_range': HELP_YARDS,
    'RegenerateStats|': REGAINS_ALL,
    'InhabitType|inhabit_type': LAND_AND_WATER,
    'MeleeBaseAttackTime|base_attack_time': creature.swingMs,
    'SpeedWalk|speed_walk': creature.walkSpeed / BASE_SPEEDS.walk,
    'SpeedRun|speed_run': creature.runSpeed / BASE_SPEEDS.run,
    'ExperienceMultiplier|xp_multiplier': creature.experienceRate,
    'MinLootGold|gold_min': creature.copper[0],
    'MaxLootGold|gold_max': creature.copper[1],
    'LootId|loot_id': creature.loot,
    'SkinningLootId|skinning_loot_id': creature.skinningLoot ?? 0,
    '|spell_list_id': tactics && listedCasts(tactics).length > 0 ? tactics.id : 0,
    '|spell_id1': totemSpellOf(creature),
    'TrainerType|trainer_type': TRAINER_TYPES.indexOf(trainer?.kind ?? 'class'),
    'TrainerClass|trainer_class': trainer?.class ?? 0,
    'AIName|': creature.id === IDLER || hasEvents ? 'EventAI' : '',
    '|ai_name': hasEvents ? 'EventAI' : '',
    'DamageSchool|damage_school': creature.damageSchool ?? 0,
    'MechanicImmuneMask|mechanic_immune_mask': creature.immuneMechanics ?? 0,
    'SchoolImmuneMask|school_immune_mask': creature.immuneSchools ?? 0,
    ...statColumns(creature),
  };
}

function genderColumns(displayId: number, races: Race[]): Row {
  const pair = races.find((race) => race.displayIds.includes(displayId))?.displayIds;
  const gender = pair?.indexOf(displayId) ?? NO_GENDER;
  return { gender, modelid_other_gender: pair?.[1 - gender] ?? 0 };
}

/** An atlas holds no sizes, so every body has a human's, as in the embedded realm. */
const bodies = (displayIds: number[], races: Race[]): Tables => ({
  'CreatureModelData.dbc': [{ id: 1, name: 'body', scale: 1, width: 0.6, height: 2 }],
  'CreatureDisplayInfo.dbc': displayIds.map((id) => ({ id, model: 1, scale: 1 })),
  'creature_model_info|creature_display_info_addon': displayIds.map((modelid) => ({
    modelid,
    ...BUILD,
    bounding_radius: 0.306,
    combat_reach: 1.5,
    SpeedWalk: 1,
    SpeedRun: 1,
    ...genderColumns(modelid, races),
  })),
});

export const creatures: Mapping = (content) => {
  const { creatures: all, creatureTactics, trainers, races, quests } = content;
  const doorkeepers = new Set(doorScripts(content, 'death').map(({ id }) => id));
  const escorted = new Set(
    quests.flatMap(({ objectives }) =>
      objectives.flatMap((each) => (each.kind === 'escort' ? each.creature : [])),
    ),
  );
  const tacticsOf = new Map(creatureTactics.map((tactics) => [tactics.id, tactics]));
  const trainerOf = new Map(trainers.map((trainer) => [trainer.id, trainer]));
  const displayIds = [...races.flatMap((race) => race.displayIds), ...all.map(({ displayId }) => displayId)];
  return {
    creature_template: all.map((creature) => ({
      ...templateRow(creature, tacticsOf.get(creature.id), trainerOf.get(creature.id)),
      ...behaviourColumns(creature, escorted.has(creature.id)),
      ...(doorkeepers.has(creature.id) && { '|ai_name': 'EventAI' }),
    })),
    'creature_template_spells|': all
      .filter(totemSpellOf)
      .map(({ id, spells }) => ({ entry: id, setId: 0, spell: spells })),
    'CreatureType.dbc': Array.from({ length: CREATURE_TYPES }, (_, i) => ({ id: i + 1 })),
    ...classLevels,
    ...bodies([...new Set([...displayIds, ...FORM_DISPLAY_IDS])], races),
  };
};
