import { Readable } from 'node:stream';
import type { FastifyReply } from 'fastify';
import { Packr } from 'msgpackr';
import { z } from 'zod';
import type { Atlas } from '../../atlas/atlas.ts';
import { CHUNKS_PER_TILE, type Ground, type TilePlace } from '../../atlas/geometry.ts';
import { linesOf } from '../../atlas/lines.ts';
import { gridEdge, TILE_YARDS } from '../../atlas/space.ts';
import { MOST_MODELS } from '../request-limits.ts';
import { BYTES, contentOf, type Routes, tileParams, whole } from '../routes.ts';
import type { Subject } from '../subject.ts';
import { inTurn } from '../turns.ts';

const MESSAGE_PACK = 'application/vnd.msgpack';

export interface TileGround extends Ground {
  /** The zone of each chunk, row by row; 0 where there is none. Absent without terrain. */
  zones?: number[];
}

const packr = new Packr({ moreTypes: true, useRecords: false });

function zonesOf(atlas: Atlas, { map, gridX, gridY }: TilePlace): number[] {
  const middleOf = (grid: number, chunk: number): number =>
    gridEdge(grid) - ((chunk + 0.5) * TILE_YARDS) / CHUNKS_PER_TILE;
  return Array.from({ length: CHUNKS_PER_TILE ** 2 }, (_, chunk) => {
    const x = middleOf(gridX, Math.floor(chunk / CHUNKS_PER_TILE));
    const area = atlas.areaAt({ map, x, y: middleOf(gridY, chunk % CHUNKS_PER_TILE), z: 0 });
    return area ? area.zone || area.id : 0;
  });
}

function groundOf(atlas: Atlas, place: TilePlace): TileGround {
  const ground = atlas.ground(place.map, place.gridX, place.gridY) ?? { placements: [] };
  return { zones: ground.terrain && zonesOf(atlas, place), ...ground };
}

/**
 * The atlas's geometry as it is stored, read past the bots' caches: whoever draws it makes the meshes. What the
 * atlas lacks is empty and no error, since a viewer asks for whatever lies around it.
 */
export function addGeometryRoutes(app: Routes, subject: () => Subject): void {
  const fromAtlas = <Result>(read: (atlas: Atlas) => Result): Promise<Result> =>
    inTurn(() => read(subject().atlas));

  async function packed(reply: FastifyReply, read: (atlas: Atlas) => unknown): Promise<Uint8Array> {
    // A turn for each, since either takes milliseconds for a tile of forest.
    const value = await fromAtlas(read);
    const bytes = await inTurn(() => packr.pack(value));
    reply.type(MESSAGE_PACK);
    return bytes;
  }

  app.get(
    '/api/geometry/ground/:map/:gridX/:gridY',
    {
      schema: {
        summary: "A tile's terrain, liquid and placements of models",
        params: tileParams,
        response: { 200: contentOf(MESSAGE_PACK, 'A Ground, with the zone of each chunk') },
      },
    },
    ({ params }, reply) => packed(reply, (atlas) => groundOf(atlas, params)),
  );
  app.get(
    '/api/geometry/navmesh/:map/:gridX/:gridY',
    {
      schema: {
        summary: "A tile's navmesh",
        params: tileParams,
        response: { 200: contentOf(BYTES, 'A Detour tile, or no bytes if there is none') },
      },
    },
    async ({ params: { map, gridX, gridY } }, reply) => {
      const bytes = await fromAtlas((atlas) => atlas.navmesh(map, gridX, gridY));
      reply.type(BYTES);
      return bytes ?? new Uint8Array();
    },
  );
  app.get(
    '/api/geometry/models',
    {
      schema: {
        summary: 'Collision models',
        querystring: z.object({
          ids: z
            .string()
            .regex(
              new RegExp(`^\\d{1,9}(,\\d{1,9}){0,${MOST_MODELS - 1}}$`),
              `must be 1 to ${MOST_MODELS} numbers with commas between them`,
            ),
        }),
        response: { 200: contentOf(MESSAGE_PACK, 'A Model or nil for each id, one after another') },
      },
    },
    ({ query }, reply) => {
      async function* models(): AsyncIterable<Uint8Array> {
        for (const id of query.ids.split(','))
          yield await fromAtlas((atlas) => packr.pack(atlas.model(Number(id)) ?? null));
      }
      // Once the stream has begun, it is too late to refuse.
      subject();
      reply.type(MESSAGE_PACK);
      return Readable.from(models(), { objectMode: false });
    },
  );
  app.get(
    '/api/geometry/decks/:line',
    {
      schema: {
        summary: 'The deck of a ship or a lift that a bot sees',
        params: z.object({ line: whole }),
        response: { 200: contentOf(MESSAGE_PACK, 'A Model, or nil') },
      },
    },
    ({ params }, reply) => packed(reply, (atlas) => linesOf(atlas)[params.line]?.deck ?? null),
  );
}
