import type {
  FastifyBaseLogger,
  FastifyInstance,
  RawReplyDefaultExpression,
  RawRequestDefaultExpression,
  RawServerDefault,
} from 'fastify';
import type { ZodTypeProvider } from 'fastify-type-provider-zod';
import { z } from 'zod';
import { TILES_PER_SIDE } from '../atlas/space.ts';

/**
 * Where routes are added. A route's zod schemas type its handler, refuse a bad request with 400, and describe it
 * in the OpenAPI document. A response is checked by the compiler alone, so that a large one costs nothing more.
 *
 * @example
 * app.get(
 *   '/api/maps/:map',
 *   { schema: { summary: 'One map', params: z.object({ map: z.coerce.number().int() }), response: { 200: map } } },
 *   ({ params }) => describeMap(params.map),
 * );
 */
export type Routes = FastifyInstance<
  RawServerDefault,
  RawRequestDefaultExpression,
  RawReplyDefaultExpression,
  FastifyBaseLogger,
  ZodTypeProvider
>;

type Body = Uint8Array | string | NodeJS.ReadableStream;

/** A response that is not JSON. The handler sets the same type on its reply. */
export const contentOf = (
  mediaType: string,
  description: string,
): { description: string; content: Record<string, { schema: z.ZodType<Body> }> } => ({
  description,
  content: { [mediaType]: { schema: z.custom<Body>() } },
});

export const BYTES = 'application/octet-stream';

/** In a path. */
export const whole = z.coerce.number().int().min(0);
export const gridLine = whole.max(TILES_PER_SIDE - 1);
export const tileParams = z.object({ map: whole, gridX: gridLine, gridY: gridLine });
