import type { FastifyReply } from 'fastify';
import { z } from 'zod';
import { Refusal } from '../refusal.ts';
import { BYTES, contentOf, gridLine, type Routes, tileParams, whole } from '../routes.ts';
import type { Subject } from '../subject.ts';
import { gazetteerOf, gazetteerSchema, tilesByMap } from './gazetteer.ts';
import { propsOf, reliefOf } from './relief.ts';
import { COARSEST_LEVEL } from './sheet-formats.ts';

const mapsSchema = z.array(z.object({ id: z.int(), name: z.string(), kind: z.string() }));
export type MapList = z.infer<typeof mapsSchema>;

async function sendBytes(
  reply: FastifyReply,
  make: (isWanted: () => boolean) => Promise<Uint8Array>,
): Promise<Uint8Array> {
  const bytes = await make(() => !reply.raw.destroyed);
  reply.type(BYTES);
  return bytes;
}

/** The atlas from above. The page does the painting. */
export function addMapRoutes(app: Routes, subject: () => Subject): void {
  app.get(
    '/api/maps',
    { schema: { summary: 'The maps that have ground', response: { 200: mapsSchema } } },
    () => {
      const { atlas } = subject();
      return atlas
        .table('maps')
        .filter(({ id }) => tilesByMap(atlas).has(id))
        .map(({ id, name, kind }) => ({ id, name, kind }));
    },
  );
  app.get(
    '/api/maps/:map',
    {
      schema: {
        summary: "A map's tiles, names, landmarks and courses",
        params: z.object({ map: whole }),
        response: { 200: gazetteerSchema },
      },
    },
    ({ params }) => {
      const { atlas } = subject();
      const map = atlas.find('maps', params.map);
      if (!map) throw new Refusal('unknown_map', `the atlas has no map ${params.map}`);
      return gazetteerOf(atlas, map);
    },
  );
  app.get(
    '/api/maps/:map/relief/:level/:row/:column',
    {
      schema: {
        summary: 'The heights and liquid of a square of 2^level tiles a side, in 128 × 128 cells',
        params: z.object({ map: whole, level: whole.max(COARSEST_LEVEL), row: gridLine, column: gridLine }),
        response: { 200: contentOf(BYTES, 'A Relief') },
      },
    },
    ({ params }, reply) => sendBytes(reply, (isWanted) => reliefOf(subject().atlas, params, isWanted)),
  );
  app.get(
    '/api/maps/:map/props/:gridX/:gridY',
    {
      schema: {
        summary: "A tile's placements, each with the bounds of its model",
        params: tileParams,
        response: { 200: contentOf(BYTES, 'The floats of a Prop for each') },
      },
    },
    ({ params }, reply) => sendBytes(reply, (isWanted) => propsOf(subject().atlas, params, isWanted)),
  );
}
