import type { Atlas } from '../atlas/atlas.ts';
import type { Team } from '../atlas/content.ts';
import { type Regions, regionsAt } from '../atlas/regions/regions.ts';
import { Search } from '../atlas/regions/search.ts';
import { byDistrict, Pathfinder, SHORTCUT_FIELDS } from '../atlas/regions/shortcuts.ts';
import { groupBy } from '../runtime/lists.ts';
import { type Ground, type Passage, passagesOf } from './passages.ts';

/** A passage between two regions. */
export interface Link extends Passage {
  /** Its place among the network's. */
  id: number;
  start: number;
  end: number;
}

/** An atlas's regions with all that joins them. A hub is a district's gate, or an end of a link. */
export interface Network {
  regions: Regions;
  foes: Record<Team, Int32Array>;
  links: Link[];
  linksFrom: Map<number, Link[]>;
  /** For each region, where it is in `hubs`; 0 if it is no hub. */
  hubAt: Int32Array;
  /** For each hub its `HubField`s, then its shortcuts: all that a search reads of it, side by side. */
  hubs: Int32Array;
  hubsOfDistrict: Map<number, number[]>;
  /** The lands that some link leads to. */
  servedLands: Set<number>;
  /** For any search that is over before the next begins. */
  scratch: Search;
}

export const HubField = { tile: 0, hasLinks: 1, end: 2, shortcuts: 3 } as const;

/** Every search reads these, so all have one shape. */
const linkOf = (
  { from, to, ms, copper, means, team, condition, entersInstance }: Passage,
  id: number,
  start: number,
  end: number,
): Link => ({ id, start, end, from, to, ms: Math.round(ms), copper, means, team, condition, entersInstance });

function linksOf(ground: Ground): Link[] {
  const links: Link[] = [];
  for (const passage of passagesOf(ground)) {
    const [start, end] = [passage.from, passage.to].map((place) => regionsAt(ground.atlas.regions, place)[0]);
    if (start !== undefined && end !== undefined) links.push(linkOf(passage, links.length, start, end));
  }
  return links;
}

function buildNetwork(ground: Ground): Network {
  const { regions, crossings } = ground.atlas;
  const { foes, gates, shortcuts } = crossings;
  const shortcutsFrom = new Map<number, Int32Array>();
  for (let gate = 0, at = 0; gate < gates.length; gate += 2) {
    const end = at + SHORTCUT_FIELDS * gates[gate + 1];
    shortcutsFrom.set(gates[gate], shortcuts.subarray(at, end));
    at = end;
  }
  const links = linksOf(ground);
  const stops = new Set(
    links.flatMap(({ start, end }) => [start, end]).filter((stop) => !shortcutsFrom.has(stop)),
  );
  const hubsOfDistrict = byDistrict(regions, [...shortcutsFrom.keys(), ...stops]);
  const scratch = new Search(regions);
  const pathfinder = new Pathfinder(regions, foes, scratch);
  for (const own of hubsOfDistrict.values()) {
    for (const hub of own.some((each) => stops.has(each)) ? own : []) {
      const lacking = own.filter((other) => other !== hub && (stops.has(hub) || stops.has(other)));
      shortcutsFrom.set(
        hub,
        Int32Array.of(...(shortcutsFrom.get(hub) ?? []), ...pathfinder.shortcuts(hub, lacking).flat()),
      );
    }
  }
  const linksFrom = groupBy(links, ({ start }) => start);
  const servedLands = new Set(links.map(({ end }) => regions.land[end]));
  const hubAt = new Int32Array(regions.tile.length);
  const hubs = new Int32Array(
    [...shortcutsFrom.values()].reduce((sum, rows) => sum + HubField.shortcuts + rows.length, 1),
  );
  let at = 1;
  for (const [hub, rows] of shortcutsFrom) {
    const end = at + HubField.shortcuts + rows.length;
    hubAt[hub] = at;
    hubs.set([regions.tile[hub], Number(linksFrom.has(hub)), end], at);
    hubs.set(rows, at + HubField.shortcuts);
    at = end;
  }
  return { regions, foes, links, linksFrom, hubAt, hubs, hubsOfDistrict, servedLands, scratch };
}

const networks = new WeakMap<Atlas, Network>();

/** Made once for each atlas. Finding the piers reads some tiles, so a live fleet asks before its first frame. */
export function networkOf(ground: Ground): Network {
  if (!networks.has(ground.atlas)) networks.set(ground.atlas, buildNetwork(ground));
  return networks.get(ground.atlas) as Network;
}
