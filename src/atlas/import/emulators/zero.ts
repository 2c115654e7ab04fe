import { groupBy } from '../../../runtime/lists.ts';
import type { Emulator, Figures } from '../emulator.ts';
import type { SqlView, Tables, Views } from '../tables/tables.ts';
import { CLIENT_FILES, Layout } from './client-files.ts';
import { figuresBetween, levelsOf } from './figures.ts';
import {
  doorScripts,
  EVENT_ACTIONS,
  EXPERIENCE_FROM_MONEY,
  OLD_GRAVEYARD_COLUMNS,
  OLD_TRAINER_COLUMNS,
  OLDER_VIEWS,
  TAMEABLE,
} from './shared-views.ts';
import { absent, dbc, each, LOOT_TABLES, zeros } from './view-parts.ts';

const Disabled = { quest: 1, creature: 8, gameobject: 9, drop: 10 } as const;
const Actor = { creature: 0, gameObject: 1, areaTrigger: 2 } as const;

const disabled = (type: number): string => `(SELECT entry FROM disables WHERE sourceType = ${type})`;

/** With flag 1, a row of `disables` stops only the spawn that it names. */
const spawns = (table: 'creature' | 'gameobject'): SqlView => ({
  columns: {
    otherPatch: '0',
    spawntimesecsmin: 'spawntimesecs',
    spawntimesecsmax: 'spawntimesecs',
    spawnMask: `NOT EXISTS (SELECT 1 FROM disables
      WHERE sourceType = ${Disabled[table]} AND entry = id AND (NOT (flags & 1) OR data = guid))`,
  },
});

const relations = (actor: number, role = 'role'): SqlView => ({
  from: 'quest_relations',
  where: `actor = ${actor} AND role = ${role}`,
  columns: { id: 'entry' },
});

/** Its delays are seconds. Command 20 starts waypoints, and 32 resumes them. */
const script = (type: number): SqlView => ({
  from: 'db_scripts',
  where: `script_type = ${type}`,
  columns: {
    ...zeros('relay successScript pathId sharedPath'),
    delay: '1000 * delay',
    buddy: 'buddy_entry',
    walks: 'command = 20 AND datalong = 2 OR command = 32 AND datalong = 0',
  },
});

const VIEWS: Views = {
  ...CLIENT_FILES,
  ...OLDER_VIEWS,
  ...absent('spell_mod spell_effect_mod spell_extras creature_spawn_entry dbscripts_on_relay shared_paths'),
  dbscripts_on_quest_start: script(0),
  dbscripts_on_gossip: script(2),
  dbscripts_on_creature_movement: script(3),
  door_scripts: doorScripts(
    {
      death: 'db_scripts WHERE script_type = 4',
      spawn: 'db_scripts WHERE script_type = 6',
      object: 'db_scripts WHERE script_type = 7',
      event: 'db_scripts WHERE script_type = 8',
    },
    'buddy_entry',
    15,
  ),
  db_version: {
    from: '(SELECT * FROM db_version ORDER BY version DESC, structure DESC, content DESC LIMIT 1) newest',
    columns: { version: "CONCAT_WS('.', version, structure, content)" },
  },
  spell_template: dbc(
    'Spell',
    173,
    `Id ${Layout.spellHead} ${Layout.spellEffects} -27 ManaCostPercentage StartRecoveryCategory
      StartRecoveryTime ${Layout.spellTail}`,
  ),
  spell_proc_event: { columns: { Cooldown: '1000 * Cooldown' } },
  creature_template: {
    columns: {
      ...zeros('CallForHelp Leash'),
      DisplayId1: 'ModelId1',
      DisplayId2: 'ModelId2',
      DisplayId3: 'ModelId3',
      DisplayId4: 'ModelId4',
      Faction: 'FactionAlliance',
      StaticFlags1: `IF(ExtraFlags & ${0x40}, 2, 0) | ${TAMEABLE}`,
      Detection: '20',
      // The column is there, but the server never uses it.
      ExperienceMultiplier: '1',
      SpellList: 'SpellListId',
      ScriptName: "IF(Entry IN (SELECT bind FROM script_binding WHERE type = 0), 'bound', '')",
    },
  },
  creature_model_info: { columns: zeros('SpeedWalk SpeedRun') },
  creature_ai_scripts: EVENT_ACTIONS,
  creature: spawns('creature'),
  gameobject: spawns('gameobject'),
  ...each(LOOT_TABLES, () => ({ where: `mincountOrRef < 0 OR item NOT IN ${disabled(Disabled.drop)}` })),
  ...each('npc_trainer npc_trainer_template', () => ({ columns: OLD_TRAINER_COLUMNS })),
  ...each('npc_vendor npc_vendor_template', () => ({ columns: zeros('slot') })),
  quest_template: {
    where: `entry NOT IN ${disabled(Disabled.quest)}`,
    columns: { ...zeros('MaxLevel RequiredCondition BreadcrumbForQuestId'), RewXP: EXPERIENCE_FROM_MONEY },
  },
  creature_questrelation: relations(Actor.creature, '0'),
  creature_involvedrelation: relations(Actor.creature, '1'),
  gameobject_questrelation: relations(Actor.gameObject, '0'),
  gameobject_involvedrelation: relations(Actor.gameObject, '1'),
  areatrigger_involvedrelation: relations(Actor.areaTrigger),
  areatrigger_teleport: { columns: zeros('required_level required_item required_item2 required_quest_done') },
  game_graveyard_zone: { columns: OLD_GRAVEYARD_COLUMNS },
  // It has types of their own for the reverse of aura, item, banked item, event and holiday.
  conditions: {
    columns: {
      ...zeros('value3 value4'),
      type: 'CASE type WHEN 11 THEN 1 WHEN 16 THEN 2 WHEN 24 THEN 23 WHEN 25 THEN 12 WHEN 27 THEN 26 ELSE type END',
      flags: 'type IN (11, 16, 24, 25, 27)',
    },
  },
};

const FIGURE_COLUMNS = `Entry MinLevel MaxLevel UnitClass MinLevelHealth MaxLevelHealth MinLevelMana MaxLevelMana
  MinMeleeDmg MaxMeleeDmg Armor HealthMultiplier PowerMultiplier ArmorMultiplier DamageMultiplier`;

/** Health and mana follow class and level if the armour multiplier is above 0; the rest is the template's own. */
async function readFigures(tables: Tables): Promise<Map<number, Figures>> {
  const classRows = await tables.rows(
    'creature_template_classlevelstats',
    'Level Class BaseHealthExp0 BaseMana',
  );
  const classLevels = groupBy(classRows, (row) => row.Level);
  return new Map(
    (await tables.rows('creature_template', FIGURE_COLUMNS)).map((template) => {
      const figures = figuresBetween(levelsOf(template), (level) => {
        const row = classLevels.get(level)?.find((row) => row.Class === template.UnitClass);
        const pick = level > template.MinLevel ? Math.max : Math.min;
        const [health, mana] =
          row && template.ArmorMultiplier > 0
            ? [row.BaseHealthExp0 * template.HealthMultiplier, row.BaseMana * template.PowerMultiplier]
            : [
                pick(template.MinLevelHealth, template.MaxLevelHealth),
                pick(template.MinLevelMana, template.MaxLevelMana),
              ];
        return {
          health: Math.max(1, Math.trunc(Math.fround(health))),
          mana: Math.trunc(Math.fround(mana)),
          armor: template.Armor,
          damage: [
            template.MinMeleeDmg * template.DamageMultiplier,
            template.MaxMeleeDmg * template.DamageMultiplier,
          ],
        };
      });
      return [template.Entry, figures];
    }),
  );
}

export const zero: Emulator = {
  name: 'MaNGOS Zero',
  ownTable: 'db_scripts',
  dbcFolder: 'dbc',
  hasPatches: false,
  views: () => VIEWS,
  readFigures,
};
