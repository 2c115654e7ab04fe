import { regionsAt } from '../atlas/regions/regions.ts';
import { NONE, type Price, Search } from '../atlas/regions/search.ts';
import { fieldOfTeam, SHORTCUT_FIELDS } from '../atlas/regions/shortcuts.ts';
import { Walker } from '../atlas/regions/walker.ts';
import { TILES_PER_SIDE } from '../atlas/space.ts';
import { remembered } from '../runtime/remembered.ts';
import { compassTo } from './compass.ts';
import { HubField, type Link, type Network } from './network.ts';
import type { Traveller } from './traveller.ts';

/** A trek goes round a few that would kill it, but not through their country. */
const MOST_DEADLY = 300;
/** In place of a link's id. */
export const HEARTHSTONE = -2;
/** It is ready once an hour, and is also the last way out of a trap: so it has to save some minutes. */
export const HEARTH: Price = { ms: 12_000, costMs: 240_000, deadly: 0, copper: 0 };
/** A fare of all that the character has is priced at this. */
const PURSE_MS = 600_000;
/** For a portal that may be shut to it. */
const DOUBT_MS = 120_000;
/** An instance's way out is some steps from its way in, but is no shortcut: a character that is alone in one leaves by any means. */
const INSTANCE_MS = 600_000;
const OWN_DISTRICT: ReadonlySet<number> = new Set();

const walkersOf = remembered((_: Network) => new Map<string, Walker>());

/**
 * What it takes one traveller to get from one region to any other. The search goes region by region through the
 * tiles round the start and from hub to hub beyond them, and only as far as it is asked. No answer depends on
 * what was asked before.
 */
export class Field {
  readonly #network: Network;
  readonly #search: Search;
  readonly #nearTiles = new Set<number>();
  /** For the regions of far districts. */
  readonly #farPrices = new Map<number, Price>();
  readonly #lands = new Set<number>();
  #traveller!: Traveller;
  #walker!: Walker;

  constructor(network: Network) {
    this.#network = network;
    this.#search = new Search(network.regions);
  }

  get walker(): Walker {
    return this.#walker;
  }

  /** With a `goal` it searches towards that, and can be asked of no other region. */
  begin(traveller: Traveller, origin: number | undefined, goal?: number): this {
    const { regions, foes } = this.#network;
    const { level, speed, team, home, shunnedRegions } = traveller;
    const walkers = walkersOf(this.#network);
    this.#traveller = traveller;
    this.#walker = walkers.get(`${level} ${speed}`) ?? new Walker(level, speed);
    walkers.set(`${level} ${speed}`, this.#walker);
    for (const each of [this.#nearTiles, this.#farPrices, this.#lands]) each.clear();
    const isOpen = (link: Link): boolean => Number.isFinite(this.#botherOf(link, 0));
    const guide =
      goal === undefined ? undefined : compassTo(regions, goal, speed, this.#network.links.filter(isOpen));
    this.#search.begin(this.#walker, foes[team], shunnedRegions, guide);
    for (const region of shunnedRegions?.keys() ?? []) this.#nearTiles.add(regions.tile[region]);
    if (origin !== undefined) this.#startAt(origin);
    const [inn] = home ? regionsAt(regions, home) : [];
    if (inn !== undefined) this.#startAt(inn, HEARTH, HEARTHSTONE);
    return this;
  }

  /** Nothing if the traveller cannot get there, or not alive. */
  priceOf(region: number): Price | undefined {
    const { regions, servedLands } = this.#network;
    if (!this.#lands.has(regions.land[region]) && !servedLands.has(regions.land[region])) return undefined;
    const isNear = this.#nearTiles.has(regions.tile[region]);
    if (!isNear && !this.#farPrices.has(region)) this.#flood(region);
    const price = isNear ? this.#reach(region) : this.#farPrices.get(region);
    return price && !this.#isTooDeadly(price.deadly) ? price : undefined;
  }

  /** The way to a region that has a price: some of the regions on it, each with the link that leads to it. */
  trailTo(region: number): { region: number; link: number }[] {
    const search = this.#search;
    const isNear = this.#nearTiles.has(this.#network.regions.tile[region]);
    if (!isNear) this.#flood(region);
    const [last, ...rest] = isNear ? [region] : this.#network.scratch.trailTo(region);
    return [
      ...search.trailTo(last).map((each) => ({ region: each, link: search.linkTo(each) })),
      ...rest.map((each) => ({ region: each, link: NONE })),
    ];
  }

  #isTooDeadly(deadly: number): boolean {
    return deadly > MOST_DEADLY && !this.#traveller.isDaring;
  }

  #startAt(region: number, price?: Price, link?: number): void {
    const { tile, land } = this.#network.regions;
    for (let row = -1; row <= 1; row++) {
      for (let column = -1; column <= 1; column++)
        this.#nearTiles.add(tile[region] + row * TILES_PER_SIDE + column);
    }
    this.#lands.add(land[region]);
    this.#search.start(region, price, link);
  }

  #reach(region: number): Price | undefined {
    const search = this.#search;
    while (!search.isSettled(region)) {
      const next = search.settle();
      if (next === NONE) return undefined;
      if (!this.#isTooDeadly(search.deadlyTo(next))) this.#goOnFrom(next);
    }
    return search.priceOf(region);
  }

  #goOnFrom(region: number): void {
    const { regions, hubAt, hubs, linksFrom } = this.#network;
    const search = this.#search;
    const hub = hubAt[region];
    if (this.#nearTiles.has(hub ? hubs[hub + HubField.tile] : regions.tile[region])) search.walkOn(region);
    else if (hub) {
      const field = fieldOfTeam(this.#traveller.team);
      for (let row = hub + HubField.shortcuts; row < hubs[hub + HubField.end]; row += SHORTCUT_FIELDS) {
        const at = row + field;
        search.walk(region, hubs[row], hubs[at], hubs[at + 1], hubs[at + 2], hubs[at + 3]);
      }
    }
    if (!hub || !hubs[hub + HubField.hasLinks]) return;
    for (const link of linksFrom.get(region) as Link[]) {
      const { id, end, ms, copper } = link;
      const costMs = ms + this.#botherOf(link, search.priceOf(region).copper);
      if (Number.isFinite(costMs))
        search.ride(region, end, id, { costMs: costMs | 0, ms, copper, deadly: 0 });
    }
  }

  /** Infinite if the traveller cannot take it. */
  #botherOf({ id, means, team, copper, condition, entersInstance }: Link, spentCopper: number): number {
    const traveller = this.#traveller;
    if (team && team !== traveller.team) return Number.POSITIVE_INFINITY;
    // The point that it leaves from, it learns there.
    if (means.by === 'flight' && !traveller.knowsFlightPoint(means.nodes[1])) return Number.POSITIVE_INFINITY;
    if (copper > 0 && spentCopper + copper > traveller.copper) return Number.POSITIVE_INFINITY;
    const isOpen = !condition || traveller.meets(condition);
    if (isOpen === false) return Number.POSITIVE_INFINITY;
    const fareMs = copper && Math.round((PURSE_MS * copper) / traveller.copper);
    const portalMs = (isOpen ? 0 : DOUBT_MS) + (entersInstance ? INSTANCE_MS : 0);
    return fareMs + portalMs + (traveller.shunnedLinks?.get(id) ?? 0);
  }

  /** Prices a far district from its hubs. */
  #flood(region: number): void {
    const { regions, hubsOfDistrict, scratch, foes } = this.#network;
    scratch.begin(this.#walker, foes[this.#traveller.team]);
    for (const hub of hubsOfDistrict.get(regions.district[region]) ?? []) {
      const price = this.#reach(hub);
      if (price && !this.#isTooDeadly(price.deadly)) scratch.start(hub, price);
    }
    for (let at = scratch.settle(); at !== NONE; at = scratch.settle()) {
      this.#farPrices.set(at, scratch.priceOf(at));
      scratch.walkOn(at, OWN_DISTRICT);
    }
  }
}
