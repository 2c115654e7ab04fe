import type { Atlas } from '../../atlas/atlas.ts';
import { GameObjectType, type Item, type Spawn, type Trainer } from '../../atlas/content.ts';
import { GridIndex } from '../../atlas/grid-index.ts';
import { atlasIndex } from '../../atlas/indexes.ts';
import { type Side, sideOf } from '../../atlas/sides.ts';
import { distance, type Place, pointOf } from '../../atlas/space.ts';
import type { Client } from '../../client/client.ts';
import { creaturesOf, placeNow } from '../../client/units.ts';
import { NpcFlag } from '../../protocol/constants/objects.ts';
import type { Guid } from '../../protocol/guid.ts';
import { remembered } from '../../runtime/remembered.ts';
import { reachOf } from '../../travel/reach.ts';
import { bestOf } from './scores.ts';

const { vendor, repairer, trainer, banker, innkeeper, auctioneer } = NpcFlag;
export const Service = {
  vendor,
  repairer,
  trainer,
  banker,
  innkeeper,
  auctioneer,
  mailbox: 1 << 30,
} as const;
const TRADES = vendor | repairer | trainer | banker | innkeeper | auctioneer;
/** A mailbox belongs to whichever side the tradesmen this near it are on. */
const NEIGHBOUR_YARDS = 60;
/** The furthest that any errand is worth. */
export const FURTHEST_ERRAND_YARDS = 3000;
const DISTRICT_YARDS = 128;
const MOST_DISTRICTS = 4096;
const OF_EACH_KIND = 3;

export interface Ware {
  item: Item;
  /** For one lot. */
  copper: number;
  stock: number;
}

/** Where a character can do business, as the atlas has it: a tradesman or a mailbox. */
export interface Counter extends Place {
  id: number;
  entry: number;
  /** A mask of `Service`s. */
  services: number;
  /** The faction templates that have to tolerate a customer. */
  sides: number[];
  wares: Ware[];
  trainer: Trainer | undefined;
}

const directoryOf = atlasIndex((atlas) => {
  const all: Counter[] = [];
  const waresOf = new Map(
    atlas.table('vendors').map(({ id, wares }) => [
      id,
      wares.flatMap(({ item: entry, stock = Number.POSITIVE_INFINITY, condition }): Ware[] => {
        const item = atlas.find('items', entry);
        return item && !condition ? [{ item, copper: item.buyCopper, stock }] : [];
      }),
    ]),
  );
  const add = (spawn: Spawn, rest: Pick<Counter, 'services' | 'sides' | 'wares' | 'trainer'>): number =>
    all.push({ id: all.length, entry: spawn.entry, map: spawn.map, ...pointOf(spawn), ...rest });

  for (const spawn of atlas.table('creatureSpawns')) {
    const { npcFlags = 0, factionTemplate = 0 } = atlas.find('creatures', spawn.entry) ?? {};
    if ((npcFlags & TRADES) === 0) continue;
    const [wares, trainer] = [waresOf.get(spawn.entry) ?? [], atlas.find('trainers', spawn.entry)];
    add(spawn, { services: npcFlags & TRADES, sides: [factionTemplate], wares, trainer });
  }
  const tradesmen = new GridIndex(all);
  for (const spawn of atlas.table('gameObjectSpawns')) {
    if (atlas.find('gameObjects', spawn.entry)?.type !== GameObjectType.mailbox) continue;
    const sides = [...new Set(tradesmen.near(spawn, NEIGHBOUR_YARDS).flatMap((counter) => counter.sides))];
    add(spawn, { services: Service.mailbox, sides, wares: [], trainer: undefined });
  }
  return { all, grid: new GridIndex(all) };
});

export const counterOf = (atlas: Atlas, id: number): Counter => directoryOf(atlas).all[id];

/** Where both sides have tradesmen, the mailbox serves both. */
const welcomes = ({ atlas, factionTemplate }: Side, { sides }: Counter): boolean =>
  sides.length === 0 || sides.some((side) => atlas.attitude(side, factionTemplate) !== 'hostile');

const countersOf = remembered((side: Side) =>
  directoryOf(side.atlas).all.filter((counter) => welcomes(side, counter)),
);

const sideOfClient = ({ atlas, view }: Client): Side => sideOf(atlas, view.self.factionTemplate);

/** Every counter that would serve the character and that it can travel to. Bots of one side and `Reach` share the list. */
export const allCounters = (client: Client): readonly Counter[] =>
  reachOf(client).among(countersOf(sideOfClient(client)));

export const nearestFirst = (counters: Counter[], place: Place): Counter[] =>
  counters
    .map((counter) => ({ counter, yards: distance(counter, place) }))
    .sort((a, b) => a.yards - b.yards)
    .map(({ counter }) => counter);

/** Those that would serve the character, nearest first. */
export function countersNear(client: Client, place: Place, yards: number): Counter[] {
  const side = sideOfClient(client);
  const near = directoryOf(client.atlas).grid.near(place, yards);
  return nearestFirst(
    near.filter((counter) => welcomes(side, counter)),
    place,
  );
}

const districtsOf = remembered((_: Atlas) => new Map<string, Counter[]>());

/**
 * Those within `FURTHEST_ERRAND_YARDS` as the crow flies, without the further ones of each kind. All of a side in one district
 * share the list, so its order is only rough.
 */
export function countersAround(client: Client, place: Place): readonly Counter[] {
  const districts = districtsOf(client.atlas);
  const [x, y] = [place.x, place.y].map((yards) => Math.round(yards / DISTRICT_YARDS) * DISTRICT_YARDS);
  const key = `${sideOfClient(client).factionTemplate} ${place.map} ${x} ${y}`;
  let counters = districts.get(key);
  if (!counters) {
    const seen = new Map<number, number>();
    counters = countersNear(client, { map: place.map, x, y, z: 0 }, FURTHEST_ERRAND_YARDS).filter(
      ({ entry }) => {
        seen.set(entry, (seen.get(entry) ?? 0) + 1);
        return (seen.get(entry) as number) <= OF_EACH_KIND;
      },
    );
    if (districts.size === MOST_DISTRICTS) districts.clear();
    districts.set(key, counters);
  }
  return counters;
}

/** The tradesman or mailbox itself, if it is in view. */
export function keeperOf(client: Client, counter: Counter): (Place & { guid: Guid }) | undefined {
  const { objects, map } = client.view;
  const shown =
    counter.services === Service.mailbox
      ? [...objects.values()].filter(({ entry }) => entry === counter.entry)
      : creaturesOf(client.view, [counter.entry])
          .filter(({ health }) => health > 0)
          .map((unit) => placeNow(client, unit));
  const keeper = bestOf<(typeof shown)[number]>(shown, (each) => -distance(each, counter));
  return keeper && { guid: keeper.guid, map, ...pointOf(keeper) };
}
