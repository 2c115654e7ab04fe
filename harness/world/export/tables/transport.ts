import type { GameObject, Ship, ShipPoint, TaxiPath, Team } from '../../../../src/atlas/content.ts';
import { FLYING_MOUNT } from '../../content/creature-ids.ts';
import { BUILD, type Mapping, type Row, unexportable } from '../rows.ts';

const PointFlag = { jump: 0x1, stop: 0x2 } as const;
/** In the order of their columns. */
const RIDERS: Team[] = ['horde', 'alliance'];

const pointRows = (path: number, points: ShipPoint[]): Row[] =>
  points.map(({ map, x, y, z, stopMs, jumps }, index) => ({
    path,
    index,
    map,
    x,
    y,
    z,
    flags: (stopMs ? PointFlag.stop : 0) | (jumps ? PointFlag.jump : 0),
    delay: (stopMs ?? 0) / 1000,
  }));

const numbered = (rows: Row[]): Row[] => rows.map((row, i) => ({ id: i + 1, ...row }));

/** The servers take a ship's path, speed and acceleration from its object. */
function pathOf({ id, speed, acceleration }: Ship, gameObjects: GameObject[]): number {
  const data = gameObjects.find((object) => object.id === id)?.data;
  if (data?.[1] !== speed || data[2] !== acceleration)
    unexportable(`ship ${id}, whose object differs from it`);
  return data[0];
}

/** vMaNGOS logs an error at each change of path that is not listed. Nodes of 0 mean its usual ones. */
const transitions = (paths: TaxiPath[]): Row[] =>
  paths.flatMap((first) =>
    paths
      .filter(({ from, to }) => from === first.to && to !== first.from)
      .map((second) => ({ in_path: first.id, out_path: second.id, in_node: 0, out_node: 0, build_min: 0 })),
  );

export const transport: Mapping = ({ taxiNodes, taxiPaths, ships, lifts, gameObjects }) => ({
  'TaxiNodes.dbc|taxi_nodes': taxiNodes.map(({ id, map, x, y, z, name, teams }) => ({
    id,
    ...BUILD,
    map,
    x,
    y,
    z,
    name,
    mounts: RIDERS.map((team) => (teams.includes(team) ? FLYING_MOUNT : 0)),
  })),
  // The servers make room for a ship's points only if its path is listed too.
  'TaxiPath.dbc': [
    ...taxiPaths.map(({ id, from, to, copper }) => ({ id, from, to, copper })),
    ...ships.map((ship) => ({ id: pathOf(ship, gameObjects) })),
  ],
  // They skip the file's first row.
  'TaxiPathNode.dbc': numbered([
    ...(taxiPaths.length + ships.length > 0 ? [{}] : []),
    ...taxiPaths.flatMap(({ id, points }) => pointRows(id, points)),
    ...ships.flatMap((ship) => pointRows(pathOf(ship, gameObjects), ship.points)),
  ]),
  '|taxi_path_transitions': transitions(taxiPaths),
  'taxi_shortcuts|': [],
  transports: ships.map(({ id, periodMs }) => ({ entry: id, 'name|': `Ship ${id}`, period: periodMs })),
  'TransportAnimation.dbc': numbered(
    lifts.flatMap(({ id, frames }) => frames.map(({ atMs, x, y, z }) => ({ entry: id, atMs, x, y, z }))),
  ),
});
