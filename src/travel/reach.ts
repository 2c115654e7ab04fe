import type { Regions } from '../atlas/regions/regions.ts';
import { type Place, tileKeyAt } from '../atlas/space.ts';
import type { Client } from '../client/client.ts';
import { remembered } from '../runtime/remembered.ts';
import { type Network, networkOf } from './network.ts';

/**
 * All that any way leads to from some place. What lies beyond it need not be weighed at all.
 * Bots with the same reach share the object, so it can be a key to `remembered`.
 */
export interface Reach {
  /** False only for a place that is certainly cut off. */
  has(place: Place): boolean;
  /** Those of a lasting list that it has. */
  among<Thing extends Place>(things: readonly Thing[] | undefined): readonly Thing[];
}

const NOTHING: readonly Place[] = [];

/** For each tile that has a navmesh, a number that it shares with all that a land joins it to. */
function islandsOf({ tile: tiles, land: lands }: Regions): Map<number, number> {
  const parents = new Map<number, number>();
  const rootOf = (tile: number): number => {
    if (!parents.has(tile)) return tile;
    const root = rootOf(parents.get(tile) as number);
    parents.set(tile, root);
    return root;
  };
  const tileOfLand = new Map<number, number>();
  lands.forEach((land, region) => {
    if (!tileOfLand.has(land)) tileOfLand.set(land, tiles[region]);
    const [own, joined] = [rootOf(tiles[region]), rootOf(tileOfLand.get(land) as number)];
    if (own !== joined) parents.set(own, joined);
  });
  return new Map([...new Set(tiles)].map((tile) => [tile, rootOf(tile)]));
}

function reachWith(has: Reach['has']): Reach {
  const among = remembered((things: readonly Place[]) => {
    const kept = things.filter(has);
    return kept.length === things.length ? things : kept.length === 0 ? NOTHING : kept;
  });
  return { has, among: (things) => among(things ?? NOTHING) as NonNullable<typeof things> };
}

const EVERYWHERE = reachWith(() => true);

const reachesOf = remembered(({ regions, links }: Network) => {
  const islands = islandsOf(regions);
  const islandOf = (region: number) => islands.get(regions.tile[region]) as number;
  const byIsland = new Map<number, Reach>();
  const byExtent = new Map<string, Reach>();
  return (place: Place): Reach => {
    const island = islands.get(tileKeyAt(place));
    const known = island === undefined ? EVERYWHERE : byIsland.get(island);
    if (known) return known;
    const reached = new Set([island]);
    for (const from of reached)
      for (const { start, end } of links) if (islandOf(start) === from) reached.add(islandOf(end));
    const extent = [...reached].sort().join();
    const reach =
      byExtent.get(extent) ?? reachWith((to) => reached.has(islands.get(tileKeyAt(to)) ?? island));
    byExtent.set(extent, reach);
    byIsland.set(island as number, reach);
    return reach;
  };
});

/** From where the character is; the whole world, if that has no navmesh or its hearthstone leads out of it. */
export function reachOf(client: Client): Reach {
  const { home } = client.view.dealings;
  const reachFrom = reachesOf(networkOf(client));
  const reach = reachFrom(client.mover.place());
  return !home || reachFrom(home) === reach ? reach : EVERYWHERE;
}
