import type { CreatureSpawn, Spawn, Waypoint } from '../../content.ts';
import type { Sources } from '../emulator.ts';
import { groupBy } from '../rows.ts';
import type { Row } from '../world-database.ts';

const COLUMNS = `guid id map spawnMask position_x position_y position_z orientation
  spawntimesecsmin spawntimesecsmax`;
const POINT_COLUMNS = 'Point PositionX PositionY PositionZ WaitTime';

const Kind = {
  creature: { groupType: 0, label: 'creature spawns' },
  gameobject: { groupType: 1, label: 'object spawns' },
} as const;

const Movement = { wander: 1, loop: 2, path: 3, thereAndBack: 4 } as const;

type Known = ReadonlyMap<number, unknown>;

export async function readGameObjectSpawns(sources: Sources, gameObjects: Known): Promise<Spawn[]> {
  const spawnOf = await readSpawnRules(sources, 'gameobject', gameObjects);
  return (await sources.database.rows('gameobject', COLUMNS)).flatMap((row) => spawnOf(row) ?? []);
}

export async function readCreatureSpawns(sources: Sources, creatures: Known): Promise<CreatureSpawn[]> {
  const { database } = sources;
  const spawnOf = await readSpawnRules(sources, 'creature', creatures);
  const ownPaths = groupBy(await database.rows('creature_movement', `Id ${POINT_COLUMNS}`), (row) => row.Id);
  const entryPoints = await database.rows('creature_movement_template', `Entry ${POINT_COLUMNS} PathId`);
  const entryPaths = groupBy(
    entryPoints.filter((row) => row.PathId === 0),
    (row) => row.Entry,
  );
  const sharedPaths = groupBy(
    await database.rows('waypoint_path', `PathId ${POINT_COLUMNS}`),
    (row) => row.PathId,
  );

  // Every member of a formation is given the path that its leader walks.
  const formationRows = await database.rows('spawn_group_formation', 'Id PathId MovementType');
  const formations = new Map(formationRows.map((row) => [row.Id, row]));
  const members = await database.rows('spawn_group_spawn', 'Id Guid SlotId');
  const formationOf = new Map(
    members
      .filter((row) => row.SlotId >= 0 && formations.has(row.Id))
      .map((row) => [row.Guid, formations.get(row.Id)]),
  );

  return (await database.rows('creature', `${COLUMNS} spawndist MovementType`)).flatMap((row) => {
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
      patrol: patrolOf(movement, points ?? []),
    };
  });
}

function patrolOf(movement: number, points: Row<typeof POINT_COLUMNS>[]): Waypoint[] {
  const out = points.map((row) => ({
    x: row.PositionX,
    y: row.PositionY,
    z: row.PositionZ,
    waitMs: row.WaitTime,
  }));
  if (movement === Movement.thereAndBack) return [...out, ...out.slice(1, -1).reverse()];
  return movement === Movement.loop || movement === Movement.path ? out : [];
}

/** Gives what stands at a row of `creature` or `gameobject` on an ordinary day, or nothing. */
async function readSpawnRules(
  { database, client, leaveOut }: Sources,
  table: keyof typeof Kind,
  templates: Known,
): Promise<(row: Row<typeof COLUMNS>) => Spawn | undefined> {
  const { groupType, label } = Kind[table];
  const maps = new Set(client.maps.map((map) => map.id));
  // A negative event takes a spawn away while it runs.
  const events = await database.rows(`game_event_${table}`, 'guid event');
  const eventOnly = new Set(events.filter((row) => row.event > 0).map((row) => row.guid));
  const ownEntries = groupBy(await database.rows(`${table}_spawn_entry`, 'guid entry'), (row) => row.guid);
  const sides =
    table === 'creature'
      ? await database.rows('creature_conditional_spawn', 'Guid EntryAlliance EntryHorde')
      : [];
  const sideEntries = new Map(sides.map((row) => [row.Guid, row.EntryAlliance || row.EntryHorde]));

  const groupRows = await database.rows(
    'spawn_group',
    'Id Type WorldState WorldStateExpression RespawnOverrideMin RespawnOverrideMax',
  );
  const groups = new Map(groupRows.filter((row) => row.Type === groupType).map((row) => [row.Id, row]));
  const members = (await database.rows('spawn_group_spawn', 'Id Guid')).filter((row) => groups.has(row.Id));
  const groupOf = new Map(members.map((row) => [row.Guid, groups.get(row.Id)]));
  const groupEntries = groupBy(await database.rows('spawn_group_entry', 'Id Entry Chance'), (row) => row.Id);
  const squads = await database.rows('spawn_group_squad', 'Id SquadId Guid Entry');
  const squadEntries = groupBy(
    squads.filter((row) => groups.has(row.Id)),
    (row) => row.Guid,
  );

  return (row) => {
    const group = groupOf.get(row.guid);
    const entry =
      row.id ||
      squadEntries.get(row.guid)?.[0].Entry ||
      (group && likeliest(groupEntries.get(group.Id) ?? [])) ||
      sideEntries.get(row.guid) ||
      ownEntries.get(row.guid)?.[0].entry;
    if (eventOnly.has(row.guid)) leaveOut(`${label} that appear only during an event`);
    else if (group?.WorldState || group?.WorldStateExpression)
      leaveOut(`${label} that wait for a world state`);
    else if (!row.spawnMask && !group) leaveOut(`${label} that only a script calls up`);
    else if (!maps.has(row.map)) leaveOut(`${label} on an unknown map`);
    else if (!entry || !templates.has(entry)) leaveOut(`${label} with no template`);
    else {
      const least = group?.RespawnOverrideMin || row.spawntimesecsmin;
      const most = group?.RespawnOverrideMax || row.spawntimesecsmax;
      return {
        id: row.guid,
        entry,
        map: row.map,
        x: row.position_x,
        y: row.position_y,
        z: row.position_z,
        facing: row.orientation,
        respawnSeconds: [least, Math.max(least, most)],
      };
    }
    return undefined;
  };
}

/** Entries with no chance of their own share what the others leave. */
function likeliest(entries: Row<'Entry Chance'>[]): number | undefined {
  const left = entries.reduce((percent, row) => percent - row.Chance, 100);
  const share = left / entries.filter((row) => row.Chance === 0).length;
  return entries.toSorted((a, b) => (b.Chance || share) - (a.Chance || share))[0]?.Entry;
}
