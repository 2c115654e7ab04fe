import {
  type Content,
  type Creature,
  CreatureRank,
  type CreatureSpawn,
  CreatureType,
  type FactionTemplate,
} from '../../../../src/atlas/content.ts';
import { attitudeOf } from '../../../../src/atlas/factions.ts';
import { byId, distinct, groupBy } from '../../../../src/atlas/import/rows.ts';
import { Effect, type Spell } from '../../../../src/atlas/spells.ts';
import { UnitFlag } from '../../../../src/protocol/constants/objects.ts';
import { FACTION_TEMPLATES, Faction } from '../../content/factions.ts';
import type { GameTables } from './game-tables.ts';

const SUMMONS: number[] = [Effect.summonWild, Effect.summonGuardian, Effect.summonPet];
const OUT_OF_REACH =
  UnitFlag.spawning | UnitFlag.notAttackable | UnitFlag.immuneToPlayers | UnitFlag.notSelectable;
/** The public rows make a boss proof against most kinds of control, and an undead or a machine against a few. */
const BOSS_IMMUNITIES = 9;

export type Bestiary = Pick<Content, 'creatures' | 'creatureTactics'>;

/** The creatures of one dungeon, with all that they refer to. */
export interface Cast extends Bestiary, Pick<Content, 'spells' | 'factionTemplates' | 'factions'> {
  /** What the game's tables were needed for, and lacked. */
  unknown: { spells: number[]; factionTemplates: number[] };
}

const usual = byId(FACTION_TEMPLATES);

/** Whoever has nothing to offer, and is no critter, is taken for an enemy of both teams. */
function guessedFaction(id: number, bearers: Creature[]): FactionTemplate {
  const isHarmless = bearers.every(({ npcFlags, type }) => npcFlags !== 0 || type === CreatureType.critter);
  return { ...(usual.get(isHarmless ? Faction.neutral : Faction.monster) as FactionTemplate), id };
}

/** Those of `entries`, those that they summon, and all their spells. */
export function castOf(entries: number[], bestiary: Bestiary, game: GameTables): Cast {
  const [templates, tactics, described] = [
    byId(bestiary.creatures),
    byId(bestiary.creatureTactics),
    byId(game.spells),
  ];
  const wanted = new Set(entries);
  const spells = new Map<number, Spell | undefined>();
  function learn(id: number): void {
    if (!id || spells.has(id)) return;
    spells.set(id, described.get(id));
    for (const { kind, misc, triggerSpell } of described.get(id)?.effects ?? []) {
      learn(triggerSpell);
      if (SUMMONS.includes(kind)) wanted.add(misc);
    }
  }
  for (const entry of wanted) {
    const { casts = [], summons = [] } = tactics.get(entry) ?? {};
    for (const id of [...(templates.get(entry)?.spells ?? []), ...casts.map(({ spell }) => spell)]) learn(id);
    for (const id of summons) wanted.add(id);
  }

  const creatures = [...wanted].flatMap((id) => templates.get(id) ?? []);
  const given = byId([...game.factionTemplates, ...FACTION_TEMPLATES]);
  const bearers = groupBy(creatures, ({ factionTemplate }) => factionTemplate);
  const factionTemplates = [...bearers].map(([id, own]) => given.get(id) ?? guessedFaction(id, own));
  return {
    // Their loot and their talk are in tables that are not read.
    creatures: creatures.map(({ skinningLoot, pickpocketLoot, gossipMenu, credits, ...creature }) => ({
      ...creature,
      loot: 0,
      npcFlags: 0,
      spells: creature.spells.filter((id) => described.has(id)),
    })),
    creatureTactics: creatures
      .flatMap(({ id }) => tactics.get(id) ?? [])
      .map((own) => ({ ...own, casts: own.casts.filter(({ spell }) => described.has(spell)) })),
    spells: [...spells.values()].filter((spell) => spell !== undefined),
    factionTemplates,
    factions: distinct(factionTemplates.map(({ faction }) => faction)).map((id) => ({
      id,
      name: `Faction ${id}`,
      slot: -1,
      parent: 0,
      starts: [],
    })),
    unknown: {
      spells: [...spells.keys()].filter((id) => !described.has(id)).sort((a, b) => a - b),
      factionTemplates: [...bearers.keys()].filter((id) => !given.has(id)).sort((a, b) => a - b),
    },
  };
}

/** Those that a character of either team may attack as they stand. */
export function foesIn({ creatures, factionTemplates }: Cast): Creature[] {
  const factions = byId(factionTemplates);
  return creatures.filter(
    ({ factionTemplate, unitFlags, type }) =>
      !(unitFlags & OUT_OF_REACH) &&
      type !== CreatureType.critter &&
      [Faction.human, Faction.orc].every(
        (id) => attitudeOf(factions.get(factionTemplate), usual.get(id)) !== 'friendly',
      ),
  );
}

const bitsIn = (mask = 0): number => mask.toString(2).replaceAll('0', '').length;

/** Foes that stand in one place only and nothing else does: bosses by rank, and elites with a boss's immunities. The weakest first. */
export function bossesAmong(foes: Creature[], spawns: CreatureSpawn[]): number[] {
  const ofEntry = groupBy(spawns, ({ entry }) => entry);
  return foes
    .filter(({ id }) => ofEntry.get(id)?.length === 1 && !ofEntry.get(id)?.[0].otherEntries)
    .filter(
      ({ rank, immuneMechanics }) =>
        rank === CreatureRank.boss ||
        (rank === CreatureRank.elite && bitsIn(immuneMechanics) >= BOSS_IMMUNITIES),
    )
    .sort((a, b) => a.level[1] - b.level[1] || a.health[1] - b.health[1])
    .map(({ id }) => id);
}
