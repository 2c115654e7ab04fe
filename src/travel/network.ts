import type { Atlas } from '../atlas/atlas.ts';
import type { Team } from '../atlas/content.ts';
import { type Regions, regionsAt } from '../atlas/regions/regions.ts';
import { Search } from '../atlas/regions/search.ts';
import { byDistrict, Pathfinder, SHORTCUT_FIELDS } from '../atlas/regions/shortcuts.ts';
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
  shortcutsFrom: Map<number, Int32Array>;
  hubsOfDistrict: Map<number, number[]>;
  /** The lands that some link leads to. */
  servedLands: Set<number>;
  /** For any search that is over before the next begins. */
  scratch: Search;
}

function linksOf(ground: Ground): Link[] {
  const links: Link[] = [];
  for (const passage of passagesOf(ground)) {
    const [start, end] = [passage.from, passage.to].map((place) => regionsAt(ground.atlas.regions, place)[0]);
    if (start !== undefined && end !== undefined)
      links.push({ ...passage, id: links.length, start, end, ms: Math.round(passage.ms) });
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
  for (const hubs of hubsOfDistrict.values()) {
    for (const hub of hubs.some((each) => stops.has(each)) ? hubs : []) {
      const lacking = hubs.filter((other) => other !== hub && (stops.has(hub) || stops.has(other)));
      shortcutsFrom.set(
        hub,
        Int32Array.of(...(shortcutsFrom.get(hub) ?? []), ...pathfinder.shortcuts(hub, lacking).flat()),
      );
    }
  }
  const linksFrom = new Map<number, Link[]>();
  for (const link of links) linksFrom.set(link.start, [...(linksFrom.get(link.start) ?? []), link]);
  const servedLands = new Set(links.map(({ end }) => regions.land[end]));
  return { regions, foes, links, linksFrom, shortcutsFrom, hubsOfDistrict, servedLands, scratch };
}

const networks = new WeakMap<Atlas, Network>();

/** Made once for each atlas. Finding the piers reads some tiles, so a live fleet asks before its first frame. */
export function networkOf(ground: Ground): Network {
  if (!networks.has(ground.atlas)) networks.set(ground.atlas, buildNetwork(ground));
  return networks.get(ground.atlas) as Network;
}
