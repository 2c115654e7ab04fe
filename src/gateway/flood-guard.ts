import type { Socket } from 'node:net';
import { isOpenRoute } from './access.ts';
import { Allowance, type Rate } from './allowance.ts';
import { Refusal } from './refusal.ts';
import type { Routes } from './routes.ts';
import { turns } from './turns.ts';

export const REQUEST_RATE: Rate = { perSecond: 500, burst: 1000 };
export const MAX_STRANGERS = 256;
const MAX_CONNECTIONS = 1024;
const MAX_WAITING = 512;

/**
 * Keeps a flood of HTTP from stalling the bots. Add it after the access check: on loopback everybody has the same
 * address, so only what has passed that check counts against the limits, and nobody else can use them up.
 */
export function addFloodGuard(app: Routes): void {
  const allowance = new Allowance(REQUEST_RATE);
  /** Connections that have yet to pass the check, oldest first. */
  const strangers = new Set<Socket>();
  app.server.maxConnections = MAX_CONNECTIONS;
  app.server.on('connection', (socket) => {
    strangers.add(socket);
    socket.on('close', () => strangers.delete(socket));
    if (strangers.size <= MAX_STRANGERS) return;
    const [oldest] = strangers;
    strangers.delete(oldest);
    oldest.destroy();
  });

  app.addHook('onError', async ({ socket }, reply) => {
    if (strangers.has(socket)) reply.header('connection', 'close');
  });

  app.addHook('onRequest', async (request, reply) => {
    if (isOpenRoute(request)) return;
    strangers.delete(request.socket);
    if (allowance.take()) return;
    reply.header('retry-after', 1);
    throw new Refusal('too_many_requests', `the gateway takes ${REQUEST_RATE.perSecond} requests a second`);
  });

  // With a callback the handler runs within the turn, which it would not after a promise.
  app.addHook('preHandler', (request, reply, proceed) => {
    if (isOpenRoute(request) || request.ws) proceed();
    else if (turns.waiting < MAX_WAITING) turns.run(() => proceed());
    else {
      reply.header('retry-after', 1);
      proceed(new Refusal('too_many_requests', `${MAX_WAITING} requests are waiting already`));
    }
  });
}
