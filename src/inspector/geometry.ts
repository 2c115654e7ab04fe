import { unpack, unpackMultiple } from 'msgpackr/index-no-eval';
import type { Model, TilePlace } from '../atlas/geometry.ts';
import type { TileGround } from '../gateway/follow/geometry-routes.ts';
import { MOST_MODELS } from '../gateway/request-limits.ts';
import { askForBytes } from './ask.ts';

const bytesAt = async (path: string, signal?: AbortSignal): Promise<Uint8Array> =>
  new Uint8Array(await askForBytes(`api/geometry/${path}`, signal));

/** Empty for a tile that the atlas lacks. */
export const fetchGround = async (
  { map, gridX, gridY }: TilePlace,
  signal?: AbortSignal,
): Promise<TileGround> => unpack(await bytesAt(`ground/${map}/${gridX}/${gridY}`, signal));

/** One Detour tile. */
export async function fetchNavmesh(
  { map, gridX, gridY }: TilePlace,
  signal?: AbortSignal,
): Promise<Uint8Array | undefined> {
  const bytes = await bytesAt(`navmesh/${map}/${gridX}/${gridY}`, signal);
  return bytes.length > 0 ? bytes : undefined;
}

/** Those that exist, in the order of `ids`, as they arrive. */
export async function* fetchModels(ids: number[], signal?: AbortSignal): AsyncIterable<[number, Model]> {
  for (let first = 0; first < ids.length; first += MOST_MODELS) {
    const some = ids.slice(first, first + MOST_MODELS);
    const models = unpackMultiple(await bytesAt(`models?ids=${some.join()}`, signal)) as (Model | null)[];
    for (const [at, model] of models.entries()) if (model) yield [some[at], model];
  }
}

export const fetchDeck = async (line: number): Promise<Model | undefined> =>
  unpack(await bytesAt(`decks/${line}`)) ?? undefined;
