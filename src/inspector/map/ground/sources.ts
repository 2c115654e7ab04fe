// What several sheets are painted from is fetched once, and kept for a while.
import { LRUCache } from 'lru-cache';
import type { Model, TilePlace } from '../../../atlas/geometry.ts';
import { type Relief, reliefIn, type SheetPlace } from '../../../gateway/map/sheet-formats.ts';
import { askForBytes } from '../../ask.ts';
import { fetchModels, fetchNavmesh } from '../../geometry.ts';
import { type Polygon, polygonsOf } from './polygons.ts';

const MOST_BYTES = 64 * 2 ** 20;
const POLYGON_BYTES = 400;

const tiles = new LRUCache<string, { coming: Promise<unknown> }>({ maxSize: MOST_BYTES });
const models = new LRUCache<number, Model>({
  maxSize: MOST_BYTES,
  sizeCalculation: ({ vertices, triangles }) => 1 + vertices.byteLength + triangles.byteLength,
});
let modelQueue: Promise<unknown> = Promise.resolve();

function kept<Value>(
  key: string,
  fetchIt: () => Promise<Value>,
  bytesOf: (value: Value) => number,
): Promise<Value> {
  const known = tiles.get(key);
  if (known) return known.coming as Promise<Value>;
  const coming = fetchIt();
  tiles.set(key, { coming }, { size: 1 });
  coming.then(
    (value) => tiles.set(key, { coming }, { size: 1 + bytesOf(value) }),
    () => tiles.delete(key),
  );
  return coming;
}

/** One of many tiles serves a single sheet, and is given up with it. */
export function reliefOf({ map, level, row, column }: SheetPlace, signal: AbortSignal): Promise<Relief> {
  const path = `api/maps/${map}/relief/${level}/${row}/${column}`;
  if (level > 0) return askForBytes(path, signal).then(reliefIn);
  return kept(
    path,
    () => askForBytes(path).then(reliefIn),
    ({ heights }) => heights.buffer.byteLength,
  );
}

export function placementsIn({ map, gridX, gridY }: TilePlace): Promise<Float32Array> {
  const path = `api/maps/${map}/props/${gridX}/${gridY}`;
  return kept(
    path,
    async () => new Float32Array(await askForBytes(path)),
    (floats) => floats.byteLength,
  );
}

export const polygonsIn = (tile: TilePlace): Promise<Polygon[]> =>
  kept(
    JSON.stringify(tile),
    () => fetchNavmesh(tile).then((navmesh) => (navmesh ? polygonsOf(navmesh, tile.gridX, tile.gridY) : [])),
    (polygons) => polygons.length * POLYGON_BYTES,
  );

/** One sheet's at a time, since its neighbours want mostly the same. */
export function modelsOf(ids: number[], signal: AbortSignal): Promise<Map<number, Model | undefined>> {
  const coming = modelQueue.then(async () => {
    const found = new Map(ids.map((id) => [id, models.get(id)]));
    for await (const [id, model] of fetchModels(
      ids.filter((id) => !found.get(id)),
      signal,
    )) {
      models.set(id, model);
      found.set(id, model);
    }
    return found;
  });
  // Its own sheet hears of a failure.
  modelQueue = coming.catch(() => {});
  return coming;
}
