import { ClassId } from '../../classes.ts';
import { type Creature, CreatureType } from '../../content.ts';
import type { Spell } from '../../spells.ts';
import type { Sources } from '../emulator.ts';
import { groupBy } from '../rows.ts';
import { CLASS_LEVEL_COLUMNS, isUsable, STAT_COLUMNS, statsOf } from './creature-stats.ts';

const COLUMNS =
  `Entry Faction Name:text DisplayId:1-4 Rank CreatureType NpcFlags UnitFlags ExtraFlags StaticFlags1
  MeleeBaseAttackTime SpeedWalk SpeedRun Detection ExperienceMultiplier MinLootGold MaxLootGold LootId SpellList
  ${STAT_COLUMNS}` as const;

const ExtraFlag = { noAggro: 0x2, invisible: 0x80 } as const;
const StaticFlag = { noExperience: 0x2, noLoot: 0x4, passive: 0x2000000 } as const;

/** Static flags that the server turns into unit flags: immune to players, immune to creatures, unselectable. */
const UNIT_FLAG_OF_STATIC = [
  [0x20, 0x100],
  [0x40, 0x200],
  [0x200, 0x2000000],
];

const CREATURE_CLASSES: number[] = [ClassId.warrior, ClassId.paladin, ClassId.rogue, ClassId.mage];
const WORTHLESS_TYPES: number[] = [CreatureType.critter, CreatureType.totem];
const WALK_SPEED = 2.5;
const RUN_SPEED = 7;
const DEFAULT_SWING_MS = 2000;
const SPELL_SETS_PER_CREATURE = 100;

export async function readCreatures(sources: Sources, spells: Map<number, Spell>): Promise<Creature[]> {
  const { database, leaveOut } = sources;
  const classLevels = groupBy(
    (await database.rows('creature_template_classlevelstats', CLASS_LEVEL_COLUMNS)).filter(isUsable),
    (row) => row.Level,
  );
  const modelRows = await database.rows('creature_model_info', 'modelid SpeedWalk SpeedRun');
  const models = new Map(modelRows.map((row) => [row.modelid, row]));
  const spellLists = await readSpellLists(sources);

  return (await database.rows('creature_template', COLUMNS)).flatMap((row): Creature[] => {
    const model = row.DisplayId.map((id) => models.get(id)).find((found) => found?.modelid);
    if (!model) {
      leaveOut('creatures with no model');
      return [];
    }
    const unitClass = CREATURE_CLASSES.includes(row.UnitClass) ? row.UnitClass : ClassId.warrior;
    const classAt = (level: number): Parameters<typeof statsOf>[2] =>
      classLevels.get(level)?.find((stats) => stats.Class === unitClass);
    const lowLevel = row.MinLevel || 1;
    const highLevel = Math.max(lowLevel, row.MaxLevel);
    const low = statsOf(row, 'lowest', classAt(lowLevel));
    const high = statsOf(row, 'highest', classAt(highLevel));
    const invisible = row.ExtraFlags & ExtraFlag.invisible;
    const peaceful = row.ExtraFlags & ExtraFlag.noAggro || row.StaticFlags1 & StaticFlag.passive;
    const worthless =
      row.StaticFlags1 & StaticFlag.noExperience || WORTHLESS_TYPES.includes(row.CreatureType);
    const lootless = row.StaticFlags1 & StaticFlag.noLoot;
    const spellList = spellLists.get(row.SpellList || row.Entry * SPELL_SETS_PER_CREATURE) ?? [];
    return [
      {
        id: row.Entry,
        name: row.Name,
        displayId: model.modelid,
        level: [lowLevel, highLevel],
        rank: row.Rank,
        type: row.CreatureType,
        factionTemplate: row.Faction,
        npcFlags: row.NpcFlags,
        unitFlags: UNIT_FLAG_OF_STATIC.reduce(
          (flags, [from, to]) => (row.StaticFlags1 & from ? (flags | to) >>> 0 : flags),
          row.UnitFlags,
        ),
        health: [low.health, high.health],
        mana: [low.mana, high.mana],
        damage: [low.damage[0], high.damage[1]],
        swingMs: row.MeleeBaseAttackTime || DEFAULT_SWING_MS,
        armor: high.armor,
        walkSpeed: WALK_SPEED * (row.SpeedWalk || model.SpeedWalk),
        runSpeed: RUN_SPEED * (row.SpeedRun || model.SpeedRun),
        aggroYards: peaceful || invisible ? 0 : row.Detection,
        experienceRate: worthless || invisible ? 0 : row.ExperienceMultiplier,
        copper: lootless ? [0, 0] : [row.MinLootGold, Math.max(row.MinLootGold, row.MaxLootGold)],
        loot: lootless ? 0 : row.LootId,
        spells: [...new Set(spellList)].filter((id) => spells.has(id)),
      },
    ];
  });
}

/** A creature's own sets of spells are lists too, numbered from its entry; a real list of that number wins. */
async function readSpellLists({ database }: Sources): Promise<Map<number, number[]>> {
  const lists = new Map<number, number[]>();
  for (const row of await database.rows('creature_template_spells', 'entry setId spell:1-10')) {
    lists.set(row.entry * SPELL_SETS_PER_CREATURE + row.setId, row.spell);
  }
  const listed = await database.rows('creature_spell_list', 'Id Position SpellId');
  for (const [id, rows] of groupBy(listed, (row) => row.Id)) {
    lists.set(
      id,
      rows.map((row) => row.SpellId),
    );
  }
  return lists;
}
