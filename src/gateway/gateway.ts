import type { AddressInfo } from 'node:net';
import { hostname } from 'node:os';
import websocket from '@fastify/websocket';
import { type FastifyError, type FastifyReply, type FastifyRequest, fastify } from 'fastify';
import type { ZodTypeProvider } from 'fastify-type-provider-zod';
import type { Logger } from 'pino';
import { z } from 'zod';
import { noteConnection } from '../runtime/frame-loop.ts';
import { type Address, formatAddress } from '../runtime/link.ts';
import { cannotListen } from '../runtime/tcp-network.ts';
import { accessCheck, passFor } from './access.ts';
import { addApi } from './api.ts';
import { addChartRoutes } from './bot/chart-routes.ts';
import { Channels } from './channels.ts';
import { addFloodGuard } from './flood-guard.ts';
import { addGeometryRoutes } from './follow/geometry-routes.ts';
import { addMapRoutes } from './map/map-routes.ts';
import { Metrics } from './metrics.ts';
import { watchModel } from './model-metrics.ts';
import { addOpenApi } from './openapi.ts';
import { addPage, isPersonAtPage, showLockedPage } from './page.ts';
import { addRecordingRoutes } from './recording-routes.ts';
import { badRequest, Refusal, refusalFor } from './refusal.ts';
import { contentOf } from './routes.ts';
import { type Shared, SocketClient } from './socket-client.ts';
import type { Subject } from './subject.ts';
import { turns } from './turns.ts';

const MAX_MESSAGE_BYTES = 64 * 1024;
const MAX_SOCKETS = 64;
const REQUEST_TIMEOUT_MS = 30_000;
const IDLE_TIMEOUT_MS = 60_000;
const QUIET_AFTER_MS = 2000;
const LOOPBACK_OF: Record<string, string> = { '0.0.0.0': '127.0.0.1', '::': '::1' };

const HEALTH = {
  summary: 'Whether the process runs',
  security: [],
  response: { 200: z.object({ status: z.string() }) },
};
const READINESS = {
  summary: 'Whether the bots play; 503 while starting or logging out',
  security: [],
  response: { 200: z.object({ status: z.string(), bots: z.int() }) },
};
const METRICS = {
  summary: 'Metrics',
  response: { 200: contentOf('text/plain', "Prometheus's text format") },
};
const SOCKET = {
  summary: 'The WebSocket of topics, subscriptions and console commands',
  response: { 101: z.undefined().describe('The upgrade') },
};

interface GatewayOptions {
  address: Address;
  token: string;
  /** Names to answer to, besides localhost, this machine's name and the one in `address`. */
  allowedHosts?: string[];
  log: Logger;
}

function parseBody(text: string): unknown {
  try {
    return text === '' ? undefined : JSON.parse(text);
  } catch {
    throw badRequest('the body is not JSON');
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
  readonly metrics = new Metrics({
    sockets: () => this.#app.websocketServer.clients,
    topics: () => this.#served?.channels.size ?? 0,
  });
  // Fastify's own log stays off: it prints URLs, and a browser's URL holds the token.
  readonly #app = fastify({
    bodyLimit: MAX_MESSAGE_BYTES,
    requestTimeout: REQUEST_TIMEOUT_MS,
    connectionTimeout: IDLE_TIMEOUT_MS,
    forceCloseConnections: true,
    frameworkErrors: (_error, request, reply) =>
      this.#refuse(badRequest('the URL is malformed'), request, reply),
  }).withTypeProvider<ZodTypeProvider>();
  readonly #log: Logger;
  readonly #token: string;
  #served: Shared | undefined;
  #askedAtMs = 0;
  #allowedHosts: string[] = [];

  private constructor({ log, token }: GatewayOptions) {
    this.#log = log;
    this.#token = token;
  }

  static async listen(options: GatewayOptions): Promise<Gateway> {
    const gateway = new Gateway(options);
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

  /** To the page, with the token. */
  get link(): string {
    return `${this.url}/?token=${encodeURIComponent(this.#token)}`;
  }

  /**
   * Nobody is waiting for it, so a first request may take two frames to be noticed. On an emulator dozing saves more
   * than a page costs, so there it goes on while clients only listen.
   */
  get isQuiet(): boolean {
    return (
      (this.#served?.subject.kind === 'emulator' || this.#app.websocketServer.clients.size === 0) &&
      turns.waiting === 0 &&
      performance.now() - this.#askedAtMs > QUIET_AFTER_MS
    );
  }

  /** In place of `allowedHosts`, from the next request on. */
  allowHosts(names: string[]): void {
    this.#allowedHosts = names;
  }

  serve(subject: Subject): void {
    this.#served = {
      subject,
      channels: new Channels(turns, this.#log),
      log: this.#log,
      onAsked: () => this.#noteAsked(),
      countCommand: (command) => this.metrics.commands.inc({ command }),
    };
    if (subject.live) this.metrics.watch(subject.live.fleet);
    if (subject.live?.host.model) watchModel(this.metrics.registry, subject.live.host.model);
  }

  async close(): Promise<void> {
    this.#served?.channels.close();
    this.#served = undefined;
    for (const socket of this.#app.websocketServer.clients) {
      socket.close(1001, 'botsys is stopping');
      socket.terminate();
    }
    await this.#app.close();
  }

  #noteAsked(): void {
    this.#askedAtMs = performance.now();
  }

  #ready(): Shared {
    if (!this.#served) throw new Refusal('not_ready', 'the bots are not running yet');
    return this.#served;
  }

  async #addRoutes({ address, token, allowedHosts = [] }: GatewayOptions): Promise<void> {
    const app = this.#app;
    app.server.on('connection', noteConnection);
    for (const event of ['connection', 'request']) app.server.on(event, () => this.#noteAsked());
    await app.register(websocket, { options: { maxPayload: MAX_MESSAGE_BYTES, autoPong: false } });
    app.addHook('onRequest', async (_request, reply) => {
      reply.headers({
        'cache-control': 'no-store',
        'referrer-policy': 'no-referrer',
        'x-content-type-options': 'nosniff',
      });
    });
    const ownNames = [address.host, hostname()];
    this.allowHosts(allowedHosts);
    app.addHook(
      'onRequest',
      accessCheck(token, () => [...ownNames, ...this.#allowedHosts]),
    );
    addFloodGuard(app);
    // Every body is JSON whatever its label, since `curl -d` calls it a form.
    app.removeAllContentTypeParsers();
    app.addContentTypeParser('*', { parseAs: 'string' }, async (_: unknown, text: string) => parseBody(text));
    app.setErrorHandler<FastifyError>((error, request, reply) => this.#refuse(error, request, reply));
    app.setNotFoundHandler(() => {
      throw new Refusal('unknown_route', 'there is no such route; the bots are at /api/bots');
    });

    await addOpenApi(app);
    app.get('/healthz', { schema: HEALTH }, () => ({ status: 'alive' }));
    app.get('/readyz', { schema: READINESS }, () => {
      const { live, bots } = this.#ready().subject;
      if (live && live.fleet.state !== 'open') throw new Refusal('not_ready', 'the bots are logging out');
      return { status: 'ready', bots: bots.size };
    });
    app.get('/metrics', { schema: METRICS }, (_request, reply) => {
      reply.type(this.metrics.registry.contentType);
      return this.metrics.registry.metrics();
    });
    addApi(app, () => this.#ready());
    addRecordingRoutes(app, () => this.#ready().subject);
    addMapRoutes(app, () => this.#ready().subject);
    addChartRoutes(app, () => this.#ready().subject);
    addGeometryRoutes(app, () => this.#ready().subject);
    await addPage(app, passFor(token));
    app.route({
      method: 'GET',
      url: '/ws',
      schema: SOCKET,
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
        new SocketClient(socket, this.#ready());
      },
    });
  }

  #refuse(error: Error & { statusCode?: number }, request: FastifyRequest, reply: FastifyReply): void {
    const refusal =
      !(error instanceof Refusal) && error.statusCode && error.statusCode < 500
        ? new Refusal('bad_request', error.message, error.statusCode)
        : refusalFor(error, this.#log, { route: request.routeOptions.url });
    const isLocked = refusal.reason === 'bad_token';
    if (isLocked) reply.header('www-authenticate', 'Bearer');
    // A route may have set both before it failed.
    reply.code(refusal.status).type('application/json').header('cache-control', 'no-store');
    if (isLocked && isPersonAtPage(request)) showLockedPage(reply);
    else reply.send(refusal.body);
  }
}
