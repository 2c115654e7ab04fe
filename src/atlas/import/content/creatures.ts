import { BASE_SPEEDS } from '../../../protocol/movement-constants.ts';
import {
  type Content,
  type Creature,
  type CreatureCast,
  type CreatureTactics,
  CreatureType,
  type Team,
} from '../../content.ts';
import type { Spell } from '../../spells.ts';
import type { Figures, Sources } from '../emulator.ts';
import { distinct, given, keyBy, rangeOf, sparse } from '../rows.ts';
import type { Row } from '../tables/columns.ts';
import { readTactics } from './tactics.ts';

const COLUMNS = `Entry Faction Name:text DisplayId:1-4 Rank CreatureType Family NpcFlags UnitFlags ExtraFlags
  StaticFlags1 MeleeBaseAttackTime SpeedWalk SpeedRun Detection CallForHelp Leash ExperienceMultiplier MinLootGold
  MaxLootGold LootId SkinningLootId PickpocketLootId SpellList DamageSchool ResistanceHoly ResistanceFire
  ResistanceNature ResistanceFrost ResistanceShadow ResistanceArcane MechanicImmuneMask SchoolImmuneMask
  KillCredit:1-2 GossipMenuId ScriptName:text`;
const REPUTATION_COLUMNS =
  'creature_id RewOnKillRepFaction:1-2 RewOnKillRepValue:1-2 MaxStanding:1-2 TeamDependent';

const ExtraFlag = { rousesInstance: 0x200, noAggro: 0x2, invisible: 0x80 } as const;
const StaticFlag = { noExperience: 0x2, noLoot: 0x4, tameable: 0x10, passive: 0x2000000 } as const;

/** Static flags that the server turns into unit flags: immune to players, immune to creatures, unselectable. */
const UNIT_FLAG_OF_STATIC = [
  [0x20, 0x100],
  [0x40, 0x200],
  [0x200, 0x2000000],
];

const WORTHLESS_TYPES: number[] = [CreatureType.critter, CreatureType.totem];
const IN_A_FIGHT: CreatureCast['when'][] = ['fighting', 'aggro', 'hurt', 'friendHurt'];
const TEAMS: Team[] = ['alliance', 'horde'];

const DEFAULT_RUN_RATE = 8 / 7;
const DEFAULT_SWING_MS = 2000;

export async function readCreatures(
  sources: Sources,
  spells: Pick<Map<number, Spell>, 'has'>,
  figuresOf: Map<number, Figures>,
): Promise<Pick<Content, 'creatures' | 'creatureTactics'>> {
  const { tables, leaveOut } = sources;
  const models = keyBy(
    await tables.rows('creature_model_info', 'modelid SpeedWalk SpeedRun'),
    (row) => row.modelid,
  );
  const reputations = keyBy(
    await tables.rows('creature_onkill_reputation', REPUTATION_COLUMNS),
    (row) => row.creature_id,
  );
  const tacticsOf = await readTactics(sources, spells);
  const ownSpells = keyBy(await tables.rows('creature_template_spells', 'entry spell1'), (row) => row.entry);

  const creatures: Creature[] = [];
  const creatureTactics: CreatureTactics[] = [];
  for (const row of await tables.rows('creature_template', COLUMNS)) {
    const model = row.DisplayId.map((id) => models.get(id)).find((found) => found?.modelid);
    const figures = figuresOf.get(row.Entry);
    if (!model || !figures) {
      leaveOut('creatures with no model');
      continue;
    }
    const tactics = tacticsOf(row.Entry, row.SpellList);
    if (tactics.casts.length > 0 || tactics.fleesAtPercent || tactics.summons) creatureTactics.push(tactics);
    const invisible = row.ExtraFlags & ExtraFlag.invisible;
    const peaceful = row.ExtraFlags & ExtraFlag.noAggro || row.StaticFlags1 & StaticFlag.passive;
    const worthless =
      row.StaticFlags1 & StaticFlag.noExperience || WORTHLESS_TYPES.includes(row.CreatureType);
    const lootless = row.StaticFlags1 & StaticFlag.noLoot;
    const reputation = reputations.get(row.Entry);
    creatures.push({
      id: row.Entry,
      name: row.Name,
      displayId: model.modelid,
      rank: row.Rank,
      type: row.CreatureType,
      factionTemplate: row.Faction,
      npcFlags: row.NpcFlags,
      unitFlags: UNIT_FLAG_OF_STATIC.reduce(
        (flags, [from, to]) => (row.StaticFlags1 & from ? (flags | to) >>> 0 : flags),
        row.UnitFlags,
      ),
      ...figures,
      swingMs: row.MeleeBaseAttackTime || DEFAULT_SWING_MS,
      walkSpeed: BASE_SPEEDS.walk * (row.SpeedWalk || model.SpeedWalk || 1),
      runSpeed: BASE_SPEEDS.run * (row.SpeedRun || model.SpeedRun || DEFAULT_RUN_RATE),
      aggroYards: peaceful || invisible ? 0 : row.Detection,
      experienceRate: worthless || invisible ? 0 : row.ExperienceMultiplier,
      copper: lootless ? [0, 0] : rangeOf(row.MinLootGold, row.MaxLootGold),
      loot: lootless ? 0 : row.LootId,
      spells: distinct([
        ...given([(row.CreatureType === CreatureType.totem && ownSpells.get(row.Entry)?.spell1) || 0]),
        ...tactics.casts.filter((cast) => IN_A_FIGHT.includes(cast.when)).map((cast) => cast.spell),
      ]),
      ...detailsOf(row),
      ...sparse({ reputation: reputation && reputationOf(reputation) }),
    });
  }
  return { creatures, creatureTactics };
}

const detailsOf = (row: Row<typeof COLUMNS>): Partial<Creature> =>
  sparse({
    skinningLoot: row.SkinningLootId,
    pickpocketLoot: row.PickpocketLootId,
    family: row.Family,
    tameable:
      row.CreatureType === CreatureType.beast &&
      row.Family > 0 &&
      (row.StaticFlags1 & StaticFlag.tameable) > 0,
    damageSchool: row.DamageSchool,
    resistances: [
      row.ResistanceHoly,
      row.ResistanceFire,
      row.ResistanceNature,
      row.ResistanceFrost,
      row.ResistanceShadow,
      row.ResistanceArcane,
    ],
    immuneMechanics: row.MechanicImmuneMask >>> 0,
    immuneSchools: row.SchoolImmuneMask,
    helpYards: row.CallForHelp,
    leashYards: row.Leash,
    credits: given(row.KillCredit),
    gossipMenu: row.GossipMenuId,
    rousesInstance: (row.ExtraFlags & ExtraFlag.rousesInstance) !== 0,
    scripted: row.ScriptName !== '',
  });

const reputationOf = (row: Row<typeof REPUTATION_COLUMNS>): Creature['reputation'] =>
  row.RewOnKillRepFaction.map((faction, i) => ({
    faction,
    points: row.RewOnKillRepValue[i],
    maxRank: row.MaxStanding[i],
    ...sparse({ team: row.TeamDependent && TEAMS[i] }),
  })).filter(({ faction }) => faction > 0);
