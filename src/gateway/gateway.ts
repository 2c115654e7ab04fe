import type { AddressInfo } from 'node:net';
import { hostname } from 'node:os';
import websocket from '@fastify/websocket';
import { type FastifyError, type FastifyReply, type FastifyRequest, fastify } from 'fastify';
import type { ZodTypeProvider } from 'fastify-type-provider-zod';
import type { Logger } from 'pino';
import { type Address, formatAddress } from '../runtime/link.ts';
import { cannotListen } from '../runtime/tcp-network.ts';
import { accessCheck, passFor } from './access.ts';
import { addApi } from './api.ts';
import { addChartRoutes } from './bot/chart-routes.ts';
import { Channels } from './channels.ts';
import { addGeometryRoutes } from './follow/geometry-routes.ts';
import { addMapRoutes } from './map/map-routes.ts';
import { Metrics } from './metrics.ts';
import { addOpenApi } from './openapi.ts';
import { addPage } from './page.ts';
import { Refusal } from './refusal.ts';
import { SocketClient } from './socket-client.ts';
import { StateStream } from './state-stream.ts';
import { liveOf, type Subject } from './subject.ts';

const MAX_MESSAGE_BYTES = 64 * 1024;
const MAX_SOCKETS = 64;
const REQUEST_TIMEOUT_MS = 30_000;
const QUIET_AFTER_MS = 2000;
const LOOPBACK_OF: Record<string, string> = { '0.0.0.0': '127.0.0.1', '::': '::1' };

export interface GatewayOptions {
  address: Address;
  token: string;
  /** Names to answer to, besides localhost, this machine's name and the one in `address`. */
  allowedHosts?: string[];
  log: Logger;
}

interface Served {
  subject: Subject;
  channels: Channels;
  stream: StateStream;
}

function parseBody(text: string): unknown {
  try {
    return text === '' ? undefined : JSON.parse(text);
  } catch {
    throw new Refusal('bad_request', 'the body is not JSON');
  }
}

/**
 * The HTTP and WebSocket face of a fleet. It listens before there is one, so that a busy port is found
 * before a world is baked, and is not ready until `serve`.
 *
 * @example
 * const gateway = await Gateway.listen({ address: { host: '127.0.0.1', port: 0 }, token, log });
 * gateway.serve(liveSubject('emulator', await Fleet.create(options), host));
 */
export class Gateway {
  readonly metrics = new Metrics(() => this.#app.websocketServer.clients.size);
  // Fastify's own log stays off: it prints URLs, and a browser's URL holds the token.
  readonly #app = fastify({
    bodyLimit: MAX_MESSAGE_BYTES,
    requestTimeout: REQUEST_TIMEOUT_MS,
    forceCloseConnections: true,
    frameworkErrors: (_error, request, reply) =>
      this.#refuse(new Refusal('bad_request', 'the URL is malformed'), request, reply),
  }).withTypeProvider<ZodTypeProvider>();
  readonly #log: Logger;
  #served: Served | undefined;
  #askedAtMs = 0;

  private constructor(log: Logger) {
    this.#log = log;
  }

  static async listen(options: GatewayOptions): Promise<Gateway> {
    const gateway = new Gateway(options.log);
    await gateway.#addRoutes(options);
    await gateway.#app.listen({ ...options.address }).catch((error) => {
      throw cannotListen(options.address, error);
    });
    return gateway;
  }

  /** Where a browser on this machine finds the gateway. */
  get url(): string {
    const { address, port } = this.#app.server.address() as AddressInfo;
    return `http://${formatAddress({ host: LOOPBACK_OF[address] ?? address, port })}`;
  }

  /** Nobody is waiting for it, so a first request may take two frames to be noticed. */
  get isQuiet(): boolean {
    return (
      this.#app.websocketServer.clients.size === 0 && performance.now() - this.#askedAtMs > QUIET_AFTER_MS
    );
  }

  serve(subject: Subject): void {
    this.#served = { subject, channels: new Channels(subject), stream: new StateStream(subject) };
    if (subject.live) this.metrics.watch(subject.live.fleet);
  }

  async close(): Promise<void> {
    this.#served = undefined;
    for (const socket of this.#app.websocketServer.clients) {
      socket.close(1001, 'botsys is stopping');
      socket.terminate();
    }
    await this.#app.close();
  }

  #ready(): Served {
    if (!this.#served) throw new Refusal('not_ready', 'the bots are not running yet');
    return this.#served;
  }

  async #addRoutes({ address, token, allowedHosts = [], log }: GatewayOptions): Promise<void> {
    const app = this.#app;
    for (const event of ['connection', 'request'])
      app.server.on(event, () => {
        this.#askedAtMs = performance.now();
      });
    await app.register(websocket, { options: { maxPayload: MAX_MESSAGE_BYTES, autoPong: false } });
    app.addHook('onRequest', async (_request, reply) => {
      reply.headers({
        'cache-control': 'no-store',
        'referrer-policy': 'no-referrer',
        'x-content-type-options': 'nosniff',
      });
    });
    app.addHook('onRequest', accessCheck(token, [address.host, hostname(), ...allowedHosts]));
    // Every body is JSON whatever its label, since `curl -d` calls it a form.
    app.removeAllContentTypeParsers();
    app.addContentTypeParser('*', { parseAs: 'string' }, async (_: unknown, text: string) => parseBody(text));
    app.setErrorHandler<FastifyError>((error, request, reply) => this.#refuse(error, request, reply));
    app.setNotFoundHandler(() => {
      throw new Refusal('unknown_route', 'there is no such route; the bots are at /api/bots');
    });

    await addOpenApi(app);
    app.get('/healthz', () => ({ status: 'alive' }));
    app.get('/readyz', () => {
      const { live, bots } = this.#ready().subject;
      if (live && live.fleet.state !== 'open') throw new Refusal('not_ready', 'the bots are logging out');
      return { status: 'ready', bots: bots.size };
    });
    app.get('/metrics', (_request, reply) => {
      reply.type(this.metrics.registry.contentType);
      return this.metrics.registry.metrics();
    });
    addApi(app, () => liveOf(this.#ready().subject), log);
    addMapRoutes(app, () => this.#ready().subject);
    addChartRoutes(app, () => this.#ready().subject);
    addGeometryRoutes(app, () => this.#ready().subject);
    await addPage(app, passFor(token));
    app.route({
      method: 'GET',
      url: '/ws',
      preHandler: async () => {
        this.#ready();
        if (app.websocketServer.clients.size >= MAX_SOCKETS) {
          throw new Refusal('too_many_clients', `${MAX_SOCKETS} WebSockets are open already`);
        }
      },
      handler: () => {
        throw new Refusal('upgrade_required', '/ws is a WebSocket');
      },
      wsHandler: (socket) => {
        const { subject, stream, channels } = this.#ready();
        new SocketClient(socket, subject, stream, channels, log);
      },
    });
  }

  #refuse(error: Error & { statusCode?: number }, request: FastifyRequest, reply: FastifyReply): void {
    let refusal: Refusal;
    if (error instanceof Refusal) {
      refusal = error;
    } else if (error.statusCode && error.statusCode < 500) {
      refusal = new Refusal('bad_request', error.message, error.statusCode);
    } else {
      this.#log.error({ err: error, route: request.routeOptions.url }, 'a request failed');
      refusal = new Refusal('internal', 'the request failed; the log says why');
    }
    if (refusal.reason === 'bad_token') reply.header('www-authenticate', 'Bearer');
    reply.code(refusal.status).send(refusal.body);
  }
}
