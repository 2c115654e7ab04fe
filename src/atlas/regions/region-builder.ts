import { TilePolygons } from '../../../wasm/mesh-polygons.ts';
import { climbBetween, OPPOSITE, SIDES } from '../../../wasm/mesh-seams.ts';
import { remembered } from '../../runtime/remembered.ts';
import type { Tile } from '../geometry.ts';
import { gridEdge, tileKey } from '../space.ts';
import type { Regions } from './regions.ts';
import { type Exit, keepEasiest, type Survey, type SurveyedEdge, surveyTile } from './survey.ts';
import { joinWays } from './way.ts';

/** A generated world repeats a few tiles, each of which is surveyed once. */
const SURVEYS_KEPT = 16;
/** Each side of a tile, and the rows and columns to the tile beyond it. */
const BEYOND = [
  [SIDES.x, -1, 0],
  [SIDES.y, 0, -1],
  [SIDES.x + OPPOSITE, 1, 0],
  [SIDES.y + OPPOSITE, 0, 1],
];

function edgesAcross(exits: Exit[], others: Exit[], climbYards: number): SurveyedEdge[] {
  const edges = new Map<string, SurveyedEdge>();
  for (const a of exits) {
    for (const b of others)
      if (climbBetween(a, b) <= climbYards) keepEasiest(edges, a.region, b.region, joinWays(a.way, b.way));
  }
  return [...edges.values()];
}

/** For each region, the lowest of those that it is joined to by edges that `counts`. */
function groupsOf(
  { firstEdge, neighbours }: Pick<Regions, 'firstEdge' | 'neighbours'>,
  counts: (from: number, to: number) => boolean,
): Int32Array {
  const groups = new Int32Array(firstEdge.length - 1).fill(-1);
  for (let first = 0; first < groups.length; first++) {
    if (groups[first] >= 0) continue;
    groups[first] = first;
    const members = [first];
    for (const region of members) {
      for (let edge = firstEdge[region]; edge < firstEdge[region + 1]; edge++) {
        const next = neighbours[edge];
        if (groups[next] >= 0 || !counts(region, next)) continue;
        groups[next] = first;
        members.push(next);
      }
    }
  }
  return groups;
}

function rankedBySize(groups: Int32Array): Int32Array {
  const sizes = new Map<number, number>();
  for (const group of groups) sizes.set(group, (sizes.get(group) ?? 0) + 1);
  const ranks = new Map([...sizes].sort((a, b) => b[1] - a[1]).map(([group], rank) => [group, rank]));
  return groups.map((group) => ranks.get(group) as number);
}

/** Takes an atlas's tiles one at a time, in any order, and keeps none of them. */
export class RegionBuilder {
  readonly #tiles: Regions['tiles'] = new Map();
  /** The sides of tiles that wait for their neighbours, by the neighbour and its side. */
  readonly #open = new Map<string, { exits: Exit[]; first: number }>();
  readonly #recent: { polygons: TilePolygons; survey: Survey }[] = [];
  readonly #seamsOf = remembered((_: Exit[]) => new WeakMap<Exit[], SurveyedEdge[]>());
  readonly #tile: number[] = [];
  readonly #anchors: number[] = [];
  readonly #boxes: number[] = [];
  /** Five numbers for each, in one direction. */
  readonly #edges: number[] = [];

  add({ map, gridX, gridY, navmesh }: Tile): void {
    if (!navmesh) return;
    const survey = this.#surveyOf(new TilePolygons(navmesh, gridX, gridY));
    const key = tileKey(map, gridX, gridY);
    const first = this.#tile.length;
    const corner = { x: gridEdge(gridX + 1), y: gridEdge(gridY + 1), z: 0 };
    for (const { anchor, low, high } of survey.regions) {
      this.#tile.push(key);
      for (const axis of ['x', 'y', 'z'] as const) {
        this.#anchors.push(corner[axis] + anchor[axis]);
        this.#boxes.push(Math.floor(corner[axis] + low[axis]), Math.ceil(corner[axis] + high[axis]));
      }
    }
    this.#addEdges(survey.edges, first, first);
    for (const [side, rows, columns] of BEYOND) {
      const exits = survey.exits[side];
      const next = this.#open.get(`${map} ${gridX} ${gridY} ${side}`);
      if (next) {
        const seams = this.#seamsOf(exits);
        const seam = seams.get(next.exits) ?? edgesAcross(exits, next.exits, survey.climbYards);
        seams.set(next.exits, seam);
        this.#addEdges(seam, first, next.first);
        this.#open.delete(`${map} ${gridX} ${gridY} ${side}`);
      } else this.#open.set(`${map} ${gridX + rows} ${gridY + columns} ${side ^ OPPOSITE}`, { exits, first });
    }
    this.#tiles.set(key, [first, this.#tile.length]);
  }

  finish(): Regions {
    const edges = this.#edges;
    const tile = Int32Array.from(this.#tile);
    const firstEdge = new Int32Array(tile.length + 1);
    for (let at = 0; at < edges.length; at += 5) {
      firstEdge[edges[at]]++;
      firstEdge[edges[at + 1]]++;
    }
    for (let region = 1; region < firstEdge.length; region++) firstEdge[region] += firstEdge[region - 1];
    const neighbours = new Int32Array(firstEdge[tile.length]);
    const ways = new Uint16Array(3 * neighbours.length);
    // Each region's place is filled from its end, which leaves `firstEdge` at its start.
    for (let at = 0; at < edges.length; at += 5) {
      for (let end = 0; end < 2; end++) {
        const edge = --firstEdge[edges[at + end]];
        neighbours[edge] = edges[at + 1 - end];
        for (let measure = 0; measure < 3; measure++) ways[3 * edge + measure] = edges[at + 2 + measure];
      }
    }
    return {
      tiles: this.#tiles,
      tile,
      district: groupsOf({ firstEdge, neighbours }, (from, to) => tile[from] === tile[to]),
      land: rankedBySize(groupsOf({ firstEdge, neighbours }, () => true)),
      anchors: Float32Array.from(this.#anchors),
      boxes: Int16Array.from(this.#boxes),
      firstEdge,
      neighbours,
      ways,
    };
  }

  #surveyOf(polygons: TilePolygons): Survey {
    const known = this.#recent.find((each) => each.polygons.equals(polygons))?.survey;
    if (known) return known;
    const survey = surveyTile(polygons);
    if (this.#recent.push({ polygons, survey }) > SURVEYS_KEPT) this.#recent.shift();
    return survey;
  }

  #addEdges(edges: SurveyedEdge[], firstFrom: number, firstTo: number): void {
    for (const { from, to, yards, wetYards, steepYards } of edges)
      this.#edges.push(firstFrom + from, firstTo + to, ...[yards, wetYards, steepYards].map(Math.round));
  }
}
