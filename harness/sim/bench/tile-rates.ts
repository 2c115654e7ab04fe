import type { Surroundings } from '../../../src/client/surroundings.ts';
import type { CacheCounts } from '../../../wasm/tile-cache.ts';

export type TileCounts = Record<'navmesh' | 'collision', CacheCounts>;

export interface TileRates {
  /** Of navmesh tiles, ground tiles and models together, reloads included. */
  tileLoadsPerSecond: number;
  tileReloadsPerSecond: number;
  navmeshMegabytes: number;
  collisionMegabytes: number;
}

const copyOf = ({ loads, reloads, bytes }: CacheCounts): CacheCounts => ({ loads, reloads, bytes });

export const tileCountsOf = ({
  navigation,
  physics,
}: Pick<Surroundings, 'navigation' | 'physics'>): TileCounts => ({
  navmesh: copyOf(navigation.cache),
  collision: copyOf(physics.cache),
});

export function tileRatesOf(before: TileCounts, after: TileCounts, seconds: number): TileRates {
  const total = ({ navmesh, collision }: TileCounts, name: keyof CacheCounts): number =>
    navmesh[name] + collision[name];
  return {
    tileLoadsPerSecond: (total(after, 'loads') - total(before, 'loads')) / seconds,
    tileReloadsPerSecond: (total(after, 'reloads') - total(before, 'reloads')) / seconds,
    navmeshMegabytes: after.navmesh.bytes / 1e6,
    collisionMegabytes: after.collision.bytes / 1e6,
  };
}
