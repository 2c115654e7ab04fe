import { groupBy, listsOf } from '../../runtime/lists.ts';
import type { Team } from '../content.ts';
import { distance, interpolate, type Point } from '../space.ts';
import { bandsOf, foesIn, foesOf, TEAMS, type Wildlife } from './foes.ts';
import { anchorOf, edgeBetween, type Regions } from './regions.ts';
import { NONE, Search } from './search.ts';
import { Walker } from './walker.ts';

/** A shortcut is the region that it leads to, then for each team the measures of its `Way` and its `Foes`. */
export const SHORTCUT_FIELDS = 9;
export const fieldOfTeam = (team: Team): number => (team === 'alliance' ? 1 : 5);

/** Against a yard nearer the middle of a border, in choosing its gate. */
const GATE_FLAW_YARDS = { wet: 5, steep: 20, foe: 60, level: 30 };
const OWN_DISTRICT: ReadonlySet<number> = new Set();

/**
 * What lets a search cross a district in one step. Where two districts meet, one region of each is a gate, and a
 * gate has a shortcut to the one that it faces, and to each other of its own district.
 */
export interface Crossings {
  foes: Record<Team, Int32Array>;
  /** Each gate, then how many shortcuts it has. */
  gates: Int32Array;
  shortcuts: Int32Array;
}

/** Measures shortcuts, each by the way that a character whose level suits the district would take. */
export class Pathfinder {
  readonly #regions: Regions;
  readonly #foes: Crossings['foes'];
  readonly #search: Search;
  readonly #walkers: Walker[] = [];

  constructor(regions: Regions, foes: Crossings['foes'], search: Search) {
    this.#regions = regions;
    this.#foes = foes;
    this.#search = search;
  }

  /** From a region to others of its district. */
  shortcuts(from: number, targets: number[]): number[][] {
    const search = this.#search;
    const rows = targets.map((target) => [target]);
    for (const team of rows.length > 0 ? TEAMS : []) {
      search.begin(this.#walkerAt(from, team), this.#foes[team]);
      search.start(from);
      for (let at = search.settle(); at !== NONE; at = search.settle()) search.walkOn(at, OWN_DISTRICT);
      for (const row of rows) row.push(...this.measure(search.trailTo(row[0]), team));
    }
    return rows;
  }

  measure(trail: number[], team: Team): number[] {
    const way = [0, 0, 0];
    const met: number[] = [];
    for (let step = 1; step < trail.length; step++) {
      const edge = edgeBetween(this.#regions, trail[step - 1], trail[step]);
      for (let measure = 0; measure < way.length; measure++)
        way[measure] += this.#regions.ways[3 * edge + measure];
      if (this.#foes[team][edge]) met.push(this.#foes[team][edge]);
    }
    return [...way, foesOf(met.flatMap(bandsOf))];
  }

  #walkerAt(region: number, team: Team): Walker {
    const { tiles, tile, firstEdge } = this.#regions;
    const [first, end] = tiles.get(tile[region]) as [number, number];
    const levels = this.#foes[team]
      .subarray(firstEdge[first], firstEdge[end])
      .map((foes) => foes & 0xff)
      .filter(Boolean)
      .sort();
    const level = levels[levels.length >> 2] ?? 1;
    this.#walkers[level] ??= new Walker(level);
    return this.#walkers[level];
  }
}

/** For each two districts that meet, the pair of regions that is the driest, the safest and the most central. */
function chooseGates(regions: Regions, foes: Crossings['foes']): [number, number][] {
  const { district, firstEdge, neighbours, ways } = regions;
  const borders = listsOf<number, { from: number; edge: number }>((add) => {
    for (let from = 0; from < district.length; from++) {
      for (let edge = firstEdge[from]; edge < firstEdge[from + 1]; edge++) {
        const other = district[neighbours[edge]];
        if (other > district[from]) add(district[from] * district.length + other, { from, edge });
      }
    }
  });
  const perilOf = (edge: number): number =>
    TEAMS.flatMap((team) => bandsOf(foes[team][edge])).reduce(
      (sum, [level, count]) => sum + GATE_FLAW_YARDS.foe * count + GATE_FLAW_YARDS.level * level,
      0,
    );
  return [...borders.values()].map((crossings) => {
    const anchors = crossings.map(({ from }) => anchorOf(regions, from));
    const middle = anchors.reduce<Point>((mean, each, i) => interpolate(mean, each, 1 / (i + 1)), anchors[0]);
    const flaws = crossings.map(
      ({ from, edge }, i) =>
        distance(anchors[i], middle) +
        ways[3 * edge] +
        GATE_FLAW_YARDS.wet * ways[3 * edge + 1] +
        GATE_FLAW_YARDS.steep * ways[3 * edge + 2] +
        perilOf(edge) +
        perilOf(edgeBetween(regions, neighbours[edge], from)),
    );
    const { from, edge } = crossings[flaws.indexOf(Math.min(...flaws))];
    return [from, neighbours[edge]];
  });
}

export const byDistrict = ({ district }: Regions, members: Iterable<number>): Map<number, number[]> =>
  groupBy(members, (region) => district[region]);

export function crossingsOf(regions: Regions, content: Wildlife): Crossings {
  const foes = foesIn(regions, content);
  const pathfinder = new Pathfinder(regions, foes, new Search(regions));
  const rowsOf = listsOf<number, number[]>((add) => {
    for (const pair of chooseGates(regions, foes))
      for (const [from, to] of [pair, pair.toReversed()])
        add(from, [to, ...TEAMS.flatMap((team) => pathfinder.measure([from, to], team))]);
  });
  const gatesOf = byDistrict(regions, rowsOf.keys());
  for (const [gate, rows] of rowsOf) {
    const others = (gatesOf.get(regions.district[gate]) as number[]).filter((other) => other !== gate);
    rows.push(...pathfinder.shortcuts(gate, others));
  }
  return {
    foes,
    gates: Int32Array.from([...rowsOf].flatMap(([gate, rows]) => [gate, rows.length])),
    shortcuts: Int32Array.from([...rowsOf.values()].flat(2)),
  };
}
