import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { WebSocket } from 'ws';
import type { BotSummary } from '../../../../actors/bot-summary.ts';
import { gridOf } from '../../../../src/atlas/space.ts';
import { type Launched, type LaunchOptions, whileStarted } from '../launch.ts';
import { percentile } from '../timing.ts';
import type { Figures } from './parts.ts';

const POLL_MS = 250;
const LOGIN_PATIENCE_MS = 600_000;
const REQUESTS = 15;
const STREAM_SECONDS = 5;

class Visitor {
  readonly #link: URL;
  readonly #headers: Record<string, string>;

  constructor(link: URL) {
    this.#link = link;
    this.#headers = { authorization: `Bearer ${link.searchParams.get('token')}` };
  }

  async get(path: string): Promise<Response> {
    const response = await fetch(new URL(path, this.#link), { headers: this.#headers });
    if (!response.ok) throw new Error(`${path} answered ${response.status}`);
    return response;
  }

  /** To the last byte. The requests fall at every phase of a frame, and wait for it as anybody's would. */
  async medianMs(path: string): Promise<number> {
    const samples: number[] = [];
    for (let request = 0; request < REQUESTS; request++) {
      await sleep(7 * request);
      const startMs = performance.now();
      await (await this.get(path)).arrayBuffer();
      samples.push(performance.now() - startMs);
    }
    return percentile(samples, 0.5);
  }

  async stream(topic: string): Promise<Figures> {
    const socket = new WebSocket(`ws://${this.#link.host}/ws`, { headers: this.#headers });
    await once(socket, 'open');
    const startMs = performance.now();
    socket.send(JSON.stringify({ type: 'open', id: 1, topic }));
    await once(socket, 'message');
    const firstMs = performance.now() - startMs;
    let bytes = 0;
    socket.on('message', (patch: Buffer) => {
      bytes += patch.length;
    });
    await sleep(1000 * STREAM_SECONDS);
    socket.terminate();
    return {
      [`the topic ${topic}, until its state, ms`]: firstMs,
      [`the topic ${topic}, KB of JSON a second`]: bytes / 1000 / STREAM_SECONDS,
    };
  }
}

async function untilAllPlay(visitor: Visitor): Promise<BotSummary[]> {
  for (let waitedMs = 0; waitedMs < LOGIN_PATIENCE_MS; waitedMs += POLL_MS) {
    const bots = (await (await visitor.get('/api/bots')).json()) as BotSummary[];
    if (bots.every(({ session }) => session === 'inWorld')) return bots;
    await sleep(POLL_MS);
  }
  throw new Error('the bots did not all log in');
}

/** Every route that only reads, except those that name a thing which a fresh run lacks, such as a recording. */
async function timeRoutes(visitor: Visitor, { name, position: { map, x, y } }: BotSummary): Promise<Figures> {
  const [gridX, gridY] = [gridOf(x), gridOf(y)];
  const known: Record<string, unknown> = { name, map, gridX, gridY, level: 0, row: gridX, column: gridY };
  const { paths } = (await (await visitor.get('/api/openapi.json')).json()) as {
    paths: Record<string, { get?: { parameters?: { name: string; required?: boolean }[] } }>;
  };
  const figures: Figures = {};
  for (const [route, { get }] of Object.entries(paths)) {
    if (!get || route === '/ws' || get.parameters?.some((each) => each.required && !(each.name in known)))
      continue;
    figures[`GET ${route}, ms`] = await visitor.medianMs(
      route.replace(/{(\w+)}/g, (_, key) => `${known[key]}`),
    );
  }
  return figures;
}

export const timeServing = (options: LaunchOptions): Promise<Figures> =>
  whileStarted(options, async ({ link, readySeconds }: Launched) => {
    const visitor = new Visitor(link);
    const startMs = performance.now();
    const [bot] = await untilAllPlay(visitor);
    return {
      'start, until ready, s': readySeconds,
      'and until all are in the world, s': (performance.now() - startMs) / 1000,
      ...(await visitor.stream('rows')),
      ...(await timeRoutes(visitor, bot)),
    };
  });
