import type { Logger } from 'pino';
import { z } from 'zod';

const STATUS_OF = {
  bad_request: 400,
  bad_token: 401,
  foreign_host: 403,
  foreign_origin: 403,
  unknown_route: 404,
  unknown_bot: 404,
  unknown_map: 404,
  unknown_command: 404,
  unknown_chart: 404,
  unknown_recording: 404,
  busy: 409,
  nothing_to_cancel: 409,
  id_reused: 409,
  stopped: 409,
  not_live: 409,
  no_clock: 409,
  not_attached: 409,
  upgrade_required: 426,
  too_many_requests: 429,
  too_many_topics: 429,
  internal: 500,
  not_ready: 503,
  not_stored: 503,
  too_many_clients: 503,
} as const;

export const refusalSchema = z
  .object({ error: z.enum(Object.keys(STATUS_OF)), message: z.string() })
  .meta({ id: 'Refusal', description: 'Why the request was not served' });

/** Why a request was not served. Scripts read `error`, and people read `message`. */
export class Refusal extends Error {
  readonly reason: keyof typeof STATUS_OF;
  readonly status: number;

  constructor(reason: keyof typeof STATUS_OF, message: string, status: number = STATUS_OF[reason]) {
    super(message);
    this.reason = reason;
    this.status = status;
  }

  get body(): { error: string; message: string } {
    return { error: this.reason, message: this.message };
  }
}

/** What a client is told of an error. One that is not a `Refusal` is our fault, and only the log gets its words. */
export function refusalFor(error: unknown, log: Logger, where: object): Refusal {
  if (error instanceof Refusal) return error;
  log.error({ err: error, ...where }, 'a request failed');
  return new Refusal('internal', 'the request failed; the log says why');
}

export const badRequest = (message: string): Refusal => new Refusal('bad_request', message);

export const unknownBot = (name: string, advice = ''): Refusal =>
  new Refusal('unknown_bot', `there is no bot named ${name}${advice}`);

export const stopping = (): Refusal => new Refusal('stopped', 'botsys is stopping');

export function parseOrRefuse<T>(schema: z.ZodType<T>, value: unknown): T {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const [{ path, message }] = result.error.issues;
  throw badRequest(path.length > 0 ? `${path.join('.')}: ${message}` : message);
}
