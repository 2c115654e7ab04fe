import { groupBy } from '../../../runtime/lists.ts';
import type { CreatureSpawn, ScriptedPath, Spawn, Waypoint } from '../../content.ts';
import type { Sources } from '../emulator.ts';
import { distinct, given, keyBy, rangeOf, sparse } from '../rows.ts';
import type { Row } from '../tables/columns.ts';
import { POSITION_COLUMNS, positionOf } from './codes.ts';
import { GroupType, type SpawnGroup } from './spawn-groups.ts';

const COLUMNS = `guid id ${POSITION_COLUMNS} spawnMask otherPatch spawntimesecsmin spawntimesecsmax` as const;
export const POINT_COLUMNS = 'Point PositionX PositionY PositionZ WaitTime';

const LABELS = { creature: 'creature spawns', gameobject: 'object spawns' };
const Movement = { wander: 1, loop: 2, path: 3, thereAndBack: 4 } as const;

type Known = ReadonlyMap<number, unknown>;

interface Setting {
  maps: Known;
  /** The creatures or objects that there are. */
  templates: Known;
  groups: SpawnGroup[];
}

export async function readGameObjectSpawns(sources: Sources, setting: Setting): Promise<Spawn[]> {
  const spawnOf = await readSpawnRules(sources, 'gameobject', setting);
  return (await sources.tables.rows('gameobject', COLUMNS)).flatMap((row) => spawnOf(row) ?? []);
}

export async function readCreatureSpawns(sources: Sources, setting: Setting): Promise<CreatureSpawn[]> {
  const { tables } = sources;
  const spawnOf = await readSpawnRules(sources, 'creature', setting);
  const ownPaths = groupBy(await tables.rows('creature_movement', `Id ${POINT_COLUMNS}`), (row) => row.Id);
  const entryPaths = await readFirstPaths(sources, 'creature_movement_template');
  const sharedPaths = groupBy(
    await tables.rows('waypoint_path', `PathId ${POINT_COLUMNS}`),
    (row) => row.PathId,
  );
  const formationOf = new Map(
    setting.groups.flatMap(({ formation, members }) =>
      members.filter((row) => formation && row.SlotId >= 0).map((row) => [row.Guid, formation]),
    ),
  );

  return (await tables.rows('creature', `${COLUMNS} spawndist MovementType`)).flatMap((row) => {
    const spawn = spawnOf(row);
    if (!spawn) return [];
    const formation = formationOf.get(row.guid);
    const movement = (formation ?? row).MovementType;
    const points = formation
      ? sharedPaths.get(formation.PathId)
      : (ownPaths.get(row.guid) ?? entryPaths.get(spawn.entry) ?? sharedPaths.get(spawn.entry));
    return {
      ...spawn,
      wanderYards: movement === Movement.wander ? Math.max(row.spawndist, 0) : 0,
      patrol: patrolOf(movement, points?.map(waypointOf) ?? []),
    };
  });
}

export async function readScriptedPaths(sources: Sources, creatures: Known): Promise<ScriptedPath[]> {
  return [...(await readFirstPaths(sources, 'script_waypoint'))]
    .filter(([id]) => creatures.has(id))
    .map(([id, rows]) => ({ id, points: rows.map(waypointOf) }));
}

/** By creature. A script may switch one to its further paths, which are not read. */
async function readFirstPaths(
  { tables }: Sources,
  table: string,
): Promise<Map<number, Row<typeof POINT_COLUMNS>[]>> {
  const rows = await tables.rows(table, `Entry ${POINT_COLUMNS} PathId`);
  return groupBy(
    rows.filter((row) => row.PathId === 0),
    (row) => row.Entry,
  );
}

export const waypointOf = (row: Row<typeof POINT_COLUMNS>): Waypoint => ({
  x: row.PositionX,
  y: row.PositionY,
  z: row.PositionZ,
  waitMs: row.WaitTime,
});

function patrolOf(movement: number, out: Waypoint[]): Waypoint[] {
  if (movement === Movement.thereAndBack) return [...out, ...out.slice(1, -1).reverse()];
  return movement === Movement.loop || movement === Movement.path ? out : [];
}

/** Gives what stands at a row of `creature` or `gameobject` on an ordinary day, or nothing. */
async function readSpawnRules(
  { tables, leaveOut }: Sources,
  table: keyof typeof LABELS,
  { maps, templates, groups }: Setting,
): Promise<(row: Row<typeof COLUMNS>) => Spawn | undefined> {
  const label = LABELS[table];
  // A negative event takes a spawn away while it runs.
  const events = await tables.rows(`game_event_${table}`, 'guid event');
  const eventOnly = new Set(events.filter((row) => row.event > 0).map((row) => row.guid));
  const ownEntries = groupBy(await tables.rows(`${table}_spawn_entry`, 'guid entry'), (row) => row.guid);
  const sides = keyBy(
    table === 'creature'
      ? await tables.rows('creature_conditional_spawn', 'Guid EntryAlliance EntryHorde')
      : [],
    (row) => row.Guid,
  );
  const ownGroups = groups.filter((group) => group.Type === GroupType[table]);
  const groupOf = new Map(ownGroups.flatMap((group) => group.members.map((row) => [row.Guid, group])));
  const squads = groupBy(
    ownGroups.flatMap((group) => group.squads),
    (row) => row.Guid,
  );

  const candidatesFor = ({ guid, id }: Row<typeof COLUMNS>): number[] => {
    const listed = ownEntries.get(guid)?.map((row) => row.entry) ?? [];
    if (id) return [id, ...listed];
    const side = sides.get(guid);
    const lists = [
      squads.get(guid)?.map((row) => row.Entry),
      groupOf.get(guid)?.entries.map((row) => row.Entry),
      side && given([side.EntryAlliance, side.EntryHorde]),
    ];
    return lists.find((list) => list?.length) ?? listed;
  };

  return (row) => {
    const group = groupOf.get(row.guid);
    const [entry, ...otherEntries] = distinct(candidatesFor(row)).filter((id) => templates.has(id));
    if (row.otherPatch) leaveOut(`${label} of another patch`);
    else if (eventOnly.has(row.guid)) leaveOut(`${label} that appear only during an event`);
    else if (group?.WorldState || group?.WorldStateExpression)
      leaveOut(`${label} that wait for a world state`);
    else if ((!row.spawnMask && !group) || row.spawntimesecsmin < 0)
      leaveOut(`${label} that only a script calls up`);
    else if (!maps.has(row.map)) leaveOut(`${label} on an unknown map`);
    else if (!entry) leaveOut(`${label} with no template`);
    else {
      return {
        id: row.guid,
        entry,
        ...positionOf(row),
        respawnSeconds: rangeOf(
          group?.RespawnOverrideMin || row.spawntimesecsmin,
          group?.RespawnOverrideMax || row.spawntimesecsmax,
        ),
        ...sparse({ otherEntries }),
      };
    }
    return undefined;
  };
}
