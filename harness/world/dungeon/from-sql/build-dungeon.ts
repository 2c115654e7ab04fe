import { basename } from 'node:path';
import { Atlas, writeAtlas } from '../../../../src/atlas/atlas.ts';
import { checkReplaceable } from '../../../../src/atlas/atlas-file.ts';
import { type Content, type Creature, CreatureRank, type Range } from '../../../../src/atlas/content.ts';
import { withLeadersPatrols } from '../../../../src/atlas/import/content/links.ts';
import type { LeaveOut } from '../../../../src/atlas/import/emulator.ts';
import { byId, distinct } from '../../../../src/atlas/import/rows.ts';
import { MAX_LEVEL } from '../../../../src/atlas/levels.ts';
import { distance, type Point, pointOf, stepFrom } from '../../../../src/atlas/space.ts';
import { PARTY_SIZE } from '../../../../src/protocol/constants/group.ts';
import { InputError } from '../../../../src/runtime/input-error.ts';
import { Physics } from '../../../../wasm/physics.ts';
import { generateWorld, type WorldOptions } from '../../load-world.ts';
import type { Pose } from '../../zone/shapes.ts';
import { heightAt } from '../cavern.ts';
import { type Dungeon, withShells } from '../dungeon.ts';
import { bossesAmong, castOf, foesIn } from './cast.ts';
import { withoutFalseDoors } from './doors.ts';
import { type GameTables, gameTablesOfAtlas, gameTablesOfDbc, NO_GAME_TABLES } from './game-tables.ts';
import { checkExtent, checkPositions } from './limits.ts';
import { readInstance, type Survey } from './read-instance.ts';
import { renumbered } from './renumber.ts';
import { openCreatures, openSpawns } from './sources.ts';
import { pointsOf, surround } from './surround.ts';
import { guessedWayIn, isNearAny, WING_YARDS, wingOf } from './wings.ts';

const LEVELS_ABOUT_FOES: Range = [-1, 5];
const WAY_OUT_YARDS = 8;

interface Inputs {
  /** An instance file of CMaNGOS's database. */
  spawns: string;
  /** Files, or folders of them, of MaNGOS Zero's. */
  creatures: string[];
  /** Where the game's own tables are, if anywhere: a folder of `.dbc` files, or an imported atlas. */
  dbc?: string;
  atlas?: string;
  bosses?: number[];
  wayIn?: Point;
}

export interface BuildSummary extends Pick<Dungeon, 'map' | 'name' | 'level' | 'levels' | 'wayIn'> {
  bosses: Pick<Creature, 'id' | 'name'>[];
  /** Those that look like bosses, but are friendly or out of reach until the server's own code acts. */
  dormant: Pick<Creature, 'id' | 'name'>[];
  /** Where the map's portals lead to spawns that were left out. */
  otherWings: Point[];
  found: Record<
    'creatureSpawns' | 'patrols' | 'links' | 'pools' | 'objectSpawns' | 'spells' | 'ramps',
    number
  >;
  /** The furthest that a spawn had to go to stand on a floor. */
  movedYards: number;
  /** The spawns to which the navmesh has no path from the way in. */
  unreachable: Point[];
  leftOut: Record<string, number>;
  unknown: { spells: number[]; factionTemplates: number[] };
  /** The instance file's tables that were not read. */
  unread: string[];
  isWayInGuessed: boolean;
}

/** `389_ragefire_chasm.sql` is Ragefire Chasm. */
const nameOf = (path: string): string =>
  basename(path, '.sql')
    .replace(/^[\d_]+(?=\D)/, '')
    .replaceAll('_', ' ')
    .replace(/\b\p{L}/gu, (letter) => letter.toUpperCase());

function wayInto({ arrivals, creatures, creatureSpawns }: Survey, given?: Point): Pose {
  if (given)
    return { ...given, facing: arrivals.find((each) => distance(each, given) < WAY_OUT_YARDS)?.facing ?? 0 };
  const templates = byId(creatures);
  const healthOf = (entry: number): number => templates.get(entry)?.health[1] ?? 0;
  const [strongest] = creatureSpawns.toSorted((a, b) => healthOf(b.entry) - healthOf(a.entry));
  const { x, y, z, facing } = arrivals[0] ?? guessedWayIn(strongest, creatureSpawns);
  return { x, y, z, facing };
}

type Dug = Pick<
  BuildSummary,
  'bosses' | 'dormant' | 'otherWings' | 'found' | 'movedYards' | 'unreachable' | 'unknown'
> & {
  dungeon: Dungeon;
};

async function dig(survey: Survey, game: GameTables, options: Inputs, leaveOut: LeaveOut): Promise<Dug> {
  const { map, maxPlayers } = survey;
  checkPositions(pointsOf(survey.creatureSpawns), options.spawns);
  const wayIn = wayInto(survey, options.wayIn);
  const spawns = wingOf(wayIn, survey.creatureSpawns);
  if (spawns.length === 0)
    throw new InputError(`no creature of ${options.spawns} stands within ${WING_YARDS} yards of the way in`);
  for (let i = spawns.length; i < survey.creatureSpawns.length; i++)
    leaveOut('creature spawns of another wing');
  checkExtent([wayIn, ...pointsOf(spawns)], options.spawns);

  const entries = spawns.flatMap(({ entry, otherEntries = [] }) => [entry, ...otherEntries]);
  const cast = castOf(entries, survey, game);
  const foes = byId(foesIn(cast));
  const likely = bossesAmong(cast.creatures, spawns, await survey.poolsOf(spawns, []));
  const bosses = distinct(options.bosses ?? likely.filter((id) => foes.has(id)));
  const stranger = bosses.find((id) => !foes.has(id) || !entries.includes(id));
  if (stranger !== undefined)
    throw new InputError(`--bosses names ${stranger}, and no such enemy stands there`);
  if (bosses.length === 0)
    throw new InputError(`no creature of ${options.spawns} looks like a boss; name some with --bosses`);

  const objects = byId(survey.gameObjects);
  const levers = survey.gameObjectSpawns.flatMap(({ openers = [] }) =>
    openers.filter(({ by }) => by === 'use'),
  );
  const handled = survey.gameObjectSpawns.filter(
    (object) => levers.some(({ id }) => id === object.id) && isNearAny(object, spawns),
  );
  const waysOut = [1, -1].map((side) => stepFrom(wayIn, wayIn.facing + side * 0.75 * Math.PI, WAY_OUT_YARDS));
  const { reach, ground, ramps, unreachable, settle } = await surround({
    map,
    wayIn,
    spawns,
    bosses,
    others: [...waysOut, ...handled],
  });

  const placed = survey.gameObjectSpawns.flatMap((object) => {
    if (Math.abs((heightAt(reach.cavern, object) ?? Number.NaN) - object.z) < 3) return settle(object);
    leaveOut('object spawns where no creature stands or walks');
    return [];
  });
  const settled = spawns.map((spawn) => ({ ...settle(spawn), patrol: spawn.patrol.map(settle) }));
  const walls = await Physics.load(
    Atlas.inMemory({ content: {} as Content, ...withShells({ models: [], tiles: [] }, [ground]) }),
  );
  const gameObjectSpawns = withoutFalseDoors(
    { creatureSpawns: settled, gameObjectSpawns: placed, gameObjects: survey.gameObjects, locks: game.locks },
    { reach, walls },
    leaveOut,
  );
  const creatureLinks = await survey.linksOf(settled);
  const ties = {
    creatureSpawns: withLeadersPatrols(settled, creatureLinks),
    creatureLinks,
    spawnPools: await survey.poolsOf(settled, gameObjectSpawns),
  };
  const gameObjects = distinct(
    gameObjectSpawns.flatMap(({ entry, otherEntries = [] }) => [entry, ...otherEntries]),
  )
    .flatMap((id) => objects.get(id) ?? [])
    .map(({ loot, ...object }) => object);
  const locks = game.locks.filter(({ id }) => gameObjects.some(({ lock }) => lock === id));

  const fought = spawns.flatMap(({ entry }) => foes.get(entry) ?? []);
  const elites = fought.filter(({ rank }) => rank !== CreatureRank.normal);
  const topLevels = (elites.length > 0 ? elites : fought).map(({ level }) => level[1]).sort((a, b) => a - b);
  const level = Math.min(MAX_LEVEL, topLevels[topLevels.length >> 1]);
  const [least, most] = LEVELS_ABOUT_FOES.map((apart) => Math.min(MAX_LEVEL, Math.max(1, level + apart)));
  const { unknown, ...denizens } = cast;
  const named = (id: number) => ({ id, name: cast.creatures.find((each) => each.id === id)?.name ?? '' });
  return {
    dungeon: {
      map,
      name: nameOf(options.spawns),
      level,
      levels: [least, most],
      players: maxPlayers || PARTY_SIZE,
      wayIn: settle(wayIn),
      waysOut: waysOut.map(settle),
      bosses,
      rows: { ...denizens, ...renumbered({ gameObjectSpawns, ...ties }), gameObjects, locks },
      ...ground,
    },
    bosses: bosses.map(named),
    dormant: likely.filter((id) => !foes.has(id)).map(named),
    otherWings: survey.arrivals
      .filter((arrival) => !isNearAny(arrival, spawns) && isNearAny(arrival, survey.creatureSpawns))
      .map(pointOf),
    found: {
      creatureSpawns: spawns.length,
      patrols: spawns.filter(({ patrol }) => patrol.length > 0).length,
      links: ties.creatureLinks.length,
      pools: ties.spawnPools.length,
      objectSpawns: gameObjectSpawns.length,
      spells: cast.spells.length,
      ramps,
    },
    movedYards: Math.max(...spawns.map((spawn, i) => distance(spawn, settled[i]))),
    unreachable,
    unknown,
  };
}

/** The dungeon that SQL files describe, and what became of their rows. Any fault in them is an `InputError`. */
export async function dungeonFromSql(options: Inputs): Promise<[Dungeon, BuildSummary]> {
  const leftOut: Record<string, number> = {};
  const leaveOut = (what: string): void => {
    leftOut[what] = (leftOut[what] ?? 0) + 1;
  };
  const spawns = await openSpawns(options.spawns, leaveOut);
  const creatures = await openCreatures(options.creatures, options.dbc);
  try {
    const survey = await readInstance(spawns, creatures);
    const listed = options.atlas ? gameTablesOfAtlas(options.atlas) : NO_GAME_TABLES;
    const game = options.dbc ? await gameTablesOfDbc(creatures) : listed;
    const { dungeon, ...dug } = await dig(survey, game, options, leaveOut);
    const { map, name, level, levels, wayIn } = dungeon;
    const unread = [...spawns.files.skipped].sort();
    const isWayInGuessed = !options.wayIn && survey.arrivals.length === 0;
    return [dungeon, { map, name, level, levels, wayIn, isWayInGuessed, leftOut, unread, ...dug }];
  } finally {
    spawns.files.close();
    creatures.files.close();
  }
}

/** Writes the atlas of a generated world that has this dungeon in place of its own three. */
export async function buildDungeon(
  options: Inputs & { world: WorldOptions; out: string },
): Promise<BuildSummary> {
  await checkReplaceable(options.out);
  const [dungeon, summary] = await dungeonFromSql(options);
  await writeAtlas(options.out, await generateWorld(options.world, [dungeon]));
  return summary;
}
