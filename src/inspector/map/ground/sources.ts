import { LRUCache } from 'lru-cache';
import { unpackMultiple } from 'msgpackr/index-no-eval';
import type { Model } from '../../../atlas/geometry.ts';
import { type Relief, reliefIn, type SheetPlace } from '../../../gateway/map/sheet-formats.ts';
import { type Polygon, polygonsOf } from './polygons.ts';

const MOST_BYTES = 96 * 2 ** 20;
/** The gateway's limit. */
const MODELS_AT_ONCE = 32;
const POLYGON_BYTES = 250;

/** The painter's way to the gateway. What several sheets are painted from is fetched once, and kept for a while. */
export class Sources {
  readonly #base: string;
  readonly #token: string;
  readonly #kept = new LRUCache<string, { coming: Promise<unknown> }>({ maxSize: MOST_BYTES });

  constructor(base: string, token: string) {
    this.#base = base;
    this.#token = token;
  }

  /** One of many tiles serves a single sheet, and is given up with it. */
  relief({ map, level, row, column }: SheetPlace, signal: AbortSignal): Promise<Relief> {
    const path = `api/maps/${map}/relief/${level}/${row}/${column}`;
    if (level > 0) return this.#bytes(path, signal).then(reliefIn);
    return this.#keep(
      path,
      () => this.#bytes(path).then(reliefIn),
      ({ heights }) => heights.buffer.byteLength,
    );
  }

  props(map: number, gridX: number, gridY: number): Promise<Float32Array> {
    const path = `api/maps/${map}/props/${gridX}/${gridY}`;
    return this.#keep(
      path,
      async () => new Float32Array(await this.#bytes(path)),
      (props) => props.byteLength,
    );
  }

  polygons(map: number, gridX: number, gridY: number): Promise<Polygon[]> {
    const path = `api/geometry/navmesh/${map}/${gridX}/${gridY}`;
    return this.#keep(
      path,
      async () => polygonsOf(new Uint8Array(await this.#bytes(path)), gridX, gridY),
      (polygons) => polygons.length * POLYGON_BYTES,
    );
  }

  async models(ids: number[], signal: AbortSignal): Promise<Map<number, Model | null>> {
    const models = new Map<number, Model | null>();
    for (let first = 0; first < ids.length; first += MODELS_AT_ONCE) {
      signal.throwIfAborted();
      const batch = ids.slice(first, first + MODELS_AT_ONCE);
      const lacking = batch.filter((id) => !this.#kept.get(`model ${id}`));
      let coming: Promise<(Model | null)[]> | undefined;
      const fetchOne = async (id: number): Promise<Model | null> => {
        coming ??= this.#bytes(`api/geometry/models?ids=${lacking}`).then(
          (bytes) => unpackMultiple(new Uint8Array(bytes)) as (Model | null)[],
        );
        return (await coming)[lacking.indexOf(id)];
      };
      const sizeOf = (model: Model | null): number =>
        model ? model.vertices.byteLength + model.triangles.byteLength : 0;
      await Promise.all(
        batch.map(async (id) => models.set(id, await this.#keep(`model ${id}`, () => fetchOne(id), sizeOf))),
      );
    }
    return models;
  }

  #keep<Value>(
    key: string,
    fetchIt: () => Promise<Value>,
    bytesOf: (value: Value) => number,
  ): Promise<Value> {
    const kept = this.#kept.get(key);
    if (kept) return kept.coming as Promise<Value>;
    const coming = fetchIt();
    this.#kept.set(key, { coming }, { size: 1 });
    coming.then(
      (value) => this.#kept.set(key, { coming }, { size: 1 + bytesOf(value) }),
      () => this.#kept.delete(key),
    );
    return coming;
  }

  async #bytes(path: string, signal?: AbortSignal): Promise<ArrayBuffer> {
    const response = await fetch(new URL(path, this.#base), {
      signal,
      headers: { authorization: `Bearer ${this.#token}` },
    });
    if (!response.ok) throw new Error((await response.json()).message);
    return response.arrayBuffer();
  }
}
