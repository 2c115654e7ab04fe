import {
  type Content,
  type Creature,
  CreatureRank,
  type CreatureSpawn,
  CreatureType,
  type FactionTemplate,
  type SpawnPool,
} from '../../../../src/atlas/content.ts';
import { attitudeOf } from '../../../../src/atlas/factions.ts';
import { byId, distinct } from '../../../../src/atlas/import/rows.ts';
import { Effect, type Spell } from '../../../../src/atlas/spells.ts';
import { UnitFlag } from '../../../../src/protocol/constants/objects.ts';
import { groupBy } from '../../../../src/runtime/lists.ts';
import { FACTION_TEMPLATES, Faction } from '../../content/factions.ts';
import type { GameTables } from './game-tables.ts';

const SUMMONS: number[] = [Effect.summonWild, Effect.summonGuardian, Effect.summonPet];
const OUT_OF_REACH =
  UnitFlag.spawning | UnitFlag.notAttackable | UnitFlag.immuneToPlayers | UnitFlag.notSelectable;
/** The public rows make a boss proof against most kinds of control; or against one at least, and slow to return. */
const BOSS = { immunities: 9, respawnSeconds: 10 * 3600 };

export type Bestiary = Pick<Content, 'creatures' | 'creatureTactics'>;

/** The creatures of one dungeon, with all that they refer to. */
interface Cast extends Bestiary, Pick<Content, 'spells' | 'factionTemplates' | 'factions'> {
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

function looksLikeBoss({ rank, immuneMechanics }: Creature, { respawnSeconds }: CreatureSpawn): boolean {
  if (rank !== CreatureRank.elite) return rank === CreatureRank.boss;
  return bitsIn(immuneMechanics) >= (respawnSeconds[0] >= BOSS.respawnSeconds ? 1 : BOSS.immunities);
}

/** Whether just one of a creature's spawns is filled, every time. */
function isAlwaysOne(own: CreatureSpawn[], pools: SpawnPool[]): boolean {
  const isOwn = ({ kind, id }: SpawnPool['members'][number]): boolean =>
    kind === 'creature' && own.some((spawn) => spawn.id === id);
  const pool = pools.find(({ members }) => members.some(isOwn));
  if (own.some(({ otherEntries }) => otherEntries)) return false;
  if (!pool) return own.length === 1;
  const { limit, members } = pool;
  const isInner = pools.some((outer) =>
    outer.members.some(({ kind, id }) => kind === 'pool' && id === pool.id),
  );
  const isSure = members.some(({ percent }) => percent === 0);
  return limit === 1 && isSure && !isInner && members.length === own.length && members.every(isOwn);
}

/** Of the creatures that are always there, and in one place at a time. The weakest come first. */
export function bossesAmong(creatures: Creature[], spawns: CreatureSpawn[], pools: SpawnPool[]): number[] {
  const ofEntry = groupBy(spawns, ({ entry }) => entry);
  return creatures
    .filter((creature) => {
      const own = ofEntry.get(creature.id);
      return own && looksLikeBoss(creature, own[0]) && isAlwaysOne(own, pools);
    })
    .sort((a, b) => a.level[1] - b.level[1] || a.health[1] - b.health[1])
    .map(({ id }) => id);
}
