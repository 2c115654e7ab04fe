import { surfaceOf } from '../../../wasm/detour-tile.ts';
import type { Area } from '../../../wasm/mesh-cut.ts';
import type { Atlas } from '../../atlas/atlas.ts';
import { flightBetween } from '../../atlas/flights.ts';
import { NavFlag } from '../../atlas/geometry.ts';
import { anchorOf } from '../../atlas/regions/regions.ts';
import { Walker } from '../../atlas/regions/walker.ts';
import { gridOf, interpolate, type Place, type Point } from '../../atlas/space.ts';
import type { Ground } from '../../travel/passages.ts';
import { courseOf, type Leg, type Route } from '../../travel/plan.ts';
import type { Traveller } from '../../travel/traveller.ts';

const MARGIN = { yards: 150, share: 0.08 };
/** A picture of more tiles than this is drawn from the regions' boxes, and not from the navmesh. */
const MOST_TILES_READ = 40;
/** One creature that would kill the character alone. */
const DEADLY = 100;

export type Terrain = 'none' | 'land' | 'water' | 'danger';
/** From the top left corner, in cells. */
export type Spot = [column: number, row: number];

/** One map's part of a route, as any medium can draw it. */
export interface Panel {
  title: string;
  cells: Terrain[][];
  lines: { by: Leg['by']; spots: Spot[] }[];
  /** Where each leg begins, by its number, and where the route ends. */
  marks: { label: string; spot: Spot }[];
}

/** The most cells that a panel may have, and how many times as tall as wide they are. */
export interface Canvas {
  columns: number;
  rows: number;
  cellAspect: number;
}

function placesOf({ atlas, navigation }: Ground, leg: Leg, isClose: boolean): Place[] {
  if (leg.by === 'link')
    return atlas.footpaths[leg.footpath].points.map((point) => ({ ...point, map: leg.from.map }));
  if (leg.by === 'flight')
    return leg.nodes.slice(1).flatMap((to, hop) => flightBetween(atlas, leg.nodes[hop], to)?.points ?? []);
  if (leg.by !== 'foot') return [leg.from, leg.to];
  const course = courseOf(atlas.regions, leg);
  const { map } = leg.to;
  return isClose
    ? course
        .slice(1)
        .flatMap((to, i) =>
          navigation.findPath(map, course[i], to).points.map((point) => ({ ...point, map })),
        )
    : course;
}

export function areaAround(places: Point[], marginYards = MARGIN.yards): Area {
  const [xs, ys] = [places.map(({ x }) => x), places.map(({ y }) => y)];
  const [lowX, highX, lowY, highY] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
  const yards = marginYards + MARGIN.share * Math.max(highX - lowX, highY - lowY);
  return { lowX: lowX - yards, highX: highX + yards, lowY: lowY - yards, highY: highY + yards };
}

export function tilesIn(atlas: Atlas, map: number, { lowX, highX, lowY, highY }: Area) {
  return atlas
    .tiles()
    .filter(
      (tile) =>
        tile.map === map &&
        tile.gridX >= gridOf(highX) &&
        tile.gridX <= gridOf(lowX) &&
        tile.gridY >= gridOf(highY) &&
        tile.gridY <= gridOf(lowY),
    );
}

export function* patchesOfMesh(atlas: Atlas, tiles: ReturnType<typeof tilesIn>): Iterable<[Terrain, Area]> {
  for (const [terrain, flag] of [
    ['land', NavFlag.ground],
    ['water', NavFlag.water],
  ] as const) {
    for (const { map, gridX, gridY } of tiles) {
      const navmesh = atlas.borrowNavmesh(map, gridX, gridY);
      const corners = navmesh ? surfaceOf(navmesh, flag) : [];
      for (let at = 0; at < corners.length; at += 9) {
        const [xs, ys] = [0, 1].map((axis) => [
          corners[at + axis],
          corners[at + 3 + axis],
          corners[at + 6 + axis],
        ]);
        yield [
          terrain,
          { lowX: Math.min(...xs), highX: Math.max(...xs), lowY: Math.min(...ys), highY: Math.max(...ys) },
        ];
      }
    }
  }
}

function* patchesOfRegions(
  atlas: Atlas,
  map: number,
  { team, level }: Traveller,
  withGround: boolean,
): Iterable<[Terrain, Area]> {
  const { regions, crossings } = atlas;
  const { boxes, firstEdge, neighbours, ways } = regions;
  const walker = new Walker(level);
  const dangers: [Terrain, Area][] = [];
  for (let region = 0; region < regions.tile.length; region++) {
    const anchor = anchorOf(regions, region);
    if (anchor.map !== map) continue;
    let wetness = 0;
    for (let edge = firstEdge[region]; edge < firstEdge[region + 1]; edge++) {
      wetness += 2 * ways[3 * edge + 1] - ways[3 * edge];
      if (walker.deadly(crossings.foes[team][edge]) < DEADLY) continue;
      const { x, y } = interpolate(anchor, anchorOf(regions, neighbours[edge]), 0.7);
      dangers.push(['danger', { lowX: x - 20, highX: x + 20, lowY: y - 20, highY: y + 20 }]);
    }
    const [lowX, highX, lowY, highY] = boxes.subarray(6 * region);
    if (withGround) yield [wetness > 0 ? 'water' : 'land', { lowX, highX, lowY, highY }];
  }
  yield* dangers;
}

/** A panel with nothing on it but some patches, the later over the earlier, and the way to place more. */
export function backdropOf(
  name: string | undefined,
  area: Area,
  canvas: Canvas,
  layers: Iterable<[Terrain, Area]>[],
): Pick<Panel, 'title' | 'cells'> & { spotOf(x: number, y: number): Spot } {
  // A screen is wider than it is tall, so a route that runs north and south is laid on its side.
  const isTurned = area.highX - area.lowX > 1.5 * (area.highY - area.lowY);
  const yardsOf = (x: number, y: number): Spot =>
    isTurned ? [x - area.lowX, area.highY - y] : [area.highY - y, area.highX - x];
  const [width, height] = yardsOf(isTurned ? area.highX : area.lowX, area.lowY);
  const cellYards = Math.max(width / canvas.columns, height / canvas.rows / canvas.cellAspect);
  const spotOf = (x: number, y: number): Spot => [
    yardsOf(x, y)[0] / cellYards,
    yardsOf(x, y)[1] / cellYards / canvas.cellAspect,
  ];
  const cells = Array.from({ length: Math.ceil(height / cellYards / canvas.cellAspect) }, () =>
    new Array<Terrain>(Math.round(width / cellYards)).fill('none'),
  );
  for (const patches of layers) {
    for (const [terrain, { lowX, highX, lowY, highY }] of patches) {
      const [a, b] = [spotOf(lowX, lowY), spotOf(highX, highY)];
      const [columns, rows] = [0, 1].map((axis) =>
        [a[axis], b[axis]].map((edge) => Math.max(0, Math.round(edge))).sort((p, q) => p - q),
      );
      for (const row of cells.slice(...rows)) row.fill(terrain, ...columns);
    }
  }
  const title = `${name}: ${Math.round(width)} yards across, north is ${isTurned ? 'to the right' : 'up'}`;
  return { title, cells, spotOf };
}

function panelOf(ground: Ground, traveller: Traveller, { legs }: Route, map: number, canvas: Canvas): Panel {
  const { atlas } = ground;
  const onMap = (leg: Leg, isClose: boolean): Place[] =>
    placesOf(ground, leg, isClose).filter((place) => place.map === map);
  const area = areaAround(legs.flatMap((leg) => onMap(leg, false)));
  const tiles = tilesIn(atlas, map, area);
  const isClose = tiles.length <= MOST_TILES_READ;
  const { title, cells, spotOf } = backdropOf(atlas.find('maps', map)?.name, area, canvas, [
    patchesOfMesh(atlas, isClose ? tiles : []),
    patchesOfRegions(atlas, map, traveller, !isClose),
  ]);
  const stops = [
    ...legs.map(({ from }, i) => ({ label: `${i + 1}`, place: from })),
    { label: '@', place: legs[legs.length - 1].to },
  ];
  return {
    title,
    cells,
    lines: legs.map((leg) => ({ by: leg.by, spots: onMap(leg, isClose).map(({ x, y }) => spotOf(x, y)) })),
    marks: stops.flatMap(({ label, place }) =>
      place.map === map ? { label, spot: spotOf(place.x, place.y) } : [],
    ),
  };
}

/** One for each map that the route touches. */
export const panelsOf = (ground: Ground, traveller: Traveller, route: Route, canvas: Canvas): Panel[] =>
  [...new Set(route.legs.flatMap(({ from, to }) => [from.map, to.map]))].map((map) =>
    panelOf(ground, traveller, route, map, canvas),
  );
