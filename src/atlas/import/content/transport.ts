import { groupBy } from '../../../runtime/lists.ts';
import { type Content, type GameObject, GameObjectType, type Team } from '../../content.ts';
import { turnBetween } from '../../space.ts';
import type { Sources } from '../emulator.ts';
import { byId, keyBy, sparse } from '../rows.ts';

const PointFlag = { jump: 0x1, stop: 0x2 } as const;
const SAME_TURN_RADIANS = 0.001;

export async function readTransport(
  { tables, leaveOut }: Sources,
  gameObjects: GameObject[],
): Promise<Pick<Content, 'taxiNodes' | 'taxiPaths' | 'ships' | 'lifts'>> {
  const nodes = byId(await tables.rows('TaxiNodes', 'id name:text map x y z allianceMount hordeMount'));
  const pathRows = await tables.rows('TaxiPathNode', 'path index map x y z flags delay');
  // The server keeps one point for each index of a path.
  const paths = groupBy(
    pathRows.filter(
      ({ path, index }, i) => path !== pathRows[i + 1]?.path || index !== pathRows[i + 1].index,
    ),
    (row) => row.path,
  );
  const periods = keyBy(await tables.rows('transports', 'entry period'), (row) => row.entry);
  const animations = groupBy(await tables.rows('TransportAnimation', 'id atMs x y z'), (row) => row.id);

  const sailed = new Set(
    gameObjects.flatMap(({ type, data }) => (type === GameObjectType.ship ? data[0] : [])),
  );
  const taxiPaths = (await tables.rows('TaxiPath', 'id from to copper')).flatMap((path) => {
    if (sailed.has(path.id)) return [];
    const points = paths.get(path.id)?.map(({ map, x, y, z }) => ({ map, x, y, z }));
    if (points && nodes.has(path.from) && nodes.has(path.to)) return { ...path, points };
    leaveOut('taxi paths with no points or an unknown end');
    return [];
  });

  const ships = gameObjects.flatMap(({ id, type, data: [path, speed, acceleration] }) => {
    const periodMs = periods.get(id)?.period;
    if (type !== GameObjectType.ship || periodMs === undefined) return [];
    const points = paths.get(path)?.map(({ map, x, y, z, flags, delay }, i, all) => ({
      map,
      x,
      y,
      z,
      ...sparse({
        stopMs: flags === PointFlag.stop && delay * 1000,
        jumps: (flags & PointFlag.jump) !== 0 || map !== (all[i + 1] ?? all[0]).map,
      }),
    }));
    if (!points) leaveOut('ships with no path');
    return points ? { id, periodMs, speed, acceleration, points } : [];
  });

  const turns = groupBy(
    animations.size > 0 ? await tables.rows('gameobject', 'id guid orientation rotation2 rotation3') : [],
    (row) => row.id,
  );
  const lifts = gameObjects.flatMap(({ id, type }) => {
    const frames = animations.get(id)?.map(({ atMs, x, y, z }) => ({ atMs, x, y, z }));
    if (type !== GameObjectType.lift || !frames) return [];
    // The servers turn a lift's way by its spawn's rotation, which is its facing unless one is given.
    const headings = (turns.get(id) ?? []).flatMap(({ guid, orientation, rotation2, rotation3 }) => {
      const radians = rotation2 || rotation3 ? 2 * Math.atan2(rotation2, rotation3) : orientation;
      return turnBetween(radians, orientation) > SAME_TURN_RADIANS ? { spawn: guid, radians } : [];
    });
    return { id, frames, ...(headings.length > 0 && { headings }) };
  });

  const taxiNodes = [...nodes.values()].map(({ allianceMount, hordeMount, ...node }) => ({
    ...node,
    teams: [allianceMount && 'alliance', hordeMount && 'horde'].filter(Boolean) as Team[],
  }));
  return { taxiNodes, taxiPaths, ships, lifts };
}
