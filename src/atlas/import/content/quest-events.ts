import { groupBy } from '../../../runtime/lists.ts';
import type { Ambush, Content, Creature, QuestObjective } from '../../content.ts';
import type { Sources } from '../emulator.ts';
import { byId, keyBy, sparse } from '../rows.ts';
import type { Row } from '../tables/columns.ts';
import { Command, type Scripts, type Step } from './scripts.ts';
import { POINT_COLUMNS, waypointOf } from './spawns.ts';

const COLUMNS = `${POINT_COLUMNS} ScriptId` as const;
const MONSTERS = 0x8;
const PLAYERS = 0x1;

type Stop = Row<typeof COLUMNS>;

/** What a quest's start script, or the code of one of its givers, makes of the event that it waits for. */
export type EventOf = (quest: number, startScript: number, givers: number[]) => QuestObjective;

export async function readQuestEvents(
  { tables }: Sources,
  known: Pick<Content, 'creatures' | 'creatureSpawns' | 'factionTemplates' | 'scriptedPaths'>,
  scripts: Scripts,
): Promise<EventOf> {
  const creatures = byId(known.creatures);
  const factions = byId(known.factionTemplates);
  const spawns = keyBy(known.creatureSpawns, (spawn) => spawn.entry);
  const scriptedPaths = byId(known.scriptedPaths);
  const ownPaths = groupBy(await tables.rows('creature_movement', `Id ${COLUMNS}`), (row) => row.Id);
  const entryPaths = groupBy(
    await tables.rows('creature_movement_template', `Entry PathId ${COLUMNS}`),
    (row) => row.Entry,
  );
  const sharedPaths = groupBy(await tables.rows('shared_paths', `PathId ${COLUMNS}`), (row) => row.PathId);

  function pathOf(creature: number, { pathId, sharedPath }: Step): Stop[] {
    if (sharedPath) return sharedPaths.get(pathId || creature) ?? [];
    const own = pathId === 0 && ownPaths.get(spawns.get(creature)?.id ?? 0);
    return own || (entryPaths.get(creature)?.filter((row) => row.PathId === pathId) ?? []);
  }

  /** Scripts also call up friends, and things that are only for show. */
  function isAttacker({ command, datalong }: Step): boolean {
    const faction = command === Command.summon && factions.get(creatures.get(datalong)?.factionTemplate ?? 0);
    return Boolean(faction && (faction.groups & MONSTERS || faction.hostileGroups & PLAYERS));
  }

  const ambushesOf = (stops: Step[][]): Ambush[] =>
    stops
      .map((steps, point) => ({
        point,
        attackers: steps.filter(isAttacker).map(({ datalong, x, y, z }) => ({ entry: datalong, x, y, z })),
      }))
      .filter(({ attackers }) => attackers.length > 0);

  function escortByTables(quest: number, start: Step[], creature: number): QuestObjective | undefined {
    const setOff = start.find(({ walks, buddy }) => walks && !buddy);
    const path = setOff ? pathOf(creature, setOff) : [];
    if (!setOff || path.length === 0) return undefined;
    // vMaNGOS's waypoints do not know the character, so they end a map event that does.
    const withEndings = (step: Step): Step[] =>
      step.command === Command.endMapEvent && step.datalong2
        ? start.flatMap((each) => (each.datalong === step.datalong ? scripts.relay(each.successScript) : []))
        : [step];
    const stops = path.map((stop) => scripts.creature_movement(stop.ScriptId).flatMap(withEndings));
    const last = stops.findIndex((steps) => creditIn(steps, quest));
    const credit = creditIn(stops[last] ?? start.filter(({ delay }) => delay > setOff.delay), quest);
    if (!credit) return undefined;
    const length = last < 0 ? path.length : last + 1;
    return {
      kind: 'escort',
      creature,
      path: path.slice(0, length).map(waypointOf),
      ambushes: ambushesOf(stops.slice(0, length)),
      ...sparse({
        withinYards: credit.datalong2,
        factionTemplate: start.find(({ command, buddy }) => command === Command.setFaction && !buddy)
          ?.datalong,
      }),
    };
  }

  /** A giver with code of its own and a path for that code is all but always one that is escorted. */
  function escortByCode({ id, scripted }: Creature): QuestObjective | undefined {
    const path = scripted && (scriptedPaths.get(id)?.points ?? sharedPaths.get(id)?.map(waypointOf));
    return path && { kind: 'escort', creature: id, path, ambushes: [] };
  }

  return (quest, startScript, givers) => {
    const start = scripts.quest_start(startScript);
    const escort = givers.map((giver) => escortByTables(quest, start, giver)).find(Boolean);
    if (escort) return escort;
    const credit = creditIn(start, quest);
    if (credit) return { kind: 'event', waitMs: Math.max(1, credit.delay) };
    const coded = givers.map((giver) => escortByCode(creatures.get(giver) as Creature));
    return coded.find(Boolean) ?? { kind: 'event' };
  };
}

const creditIn = (steps: Step[], quest: number): Step | undefined =>
  steps.find(({ command, datalong }) => command === Command.completeQuest && datalong === quest);
