import { createHash, timingSafeEqual } from 'node:crypto';
import { isIP } from 'node:net';
import type { FastifyRequest } from 'fastify';
import { isForPage } from './page.ts';
import { Refusal } from './refusal.ts';

const OPEN_ROUTES = new Set<string | undefined>(['/healthz', '/readyz']);

export const isOpenRoute = ({ routeOptions }: FastifyRequest): boolean => OPEN_ROUTES.has(routeOptions.url);

// Digests have one length, so the comparison does not give away the token's.
const digestOf = (token: string): Buffer => createHash('sha256').update(token).digest();

const urlOf = (text: string): URL | undefined => (URL.canParse(text) ? new URL(text) : undefined);

/**
 * The cookie that lets a browser fetch the page's files, and nothing else. A browser sends a cookie to every
 * port of its host, so it cannot be the token.
 */
export const passFor = (token: string): string =>
  `botsys-${digestOf(`page ${token}`).toString('hex', 0, 16)}=1`;

function tokenOf({ headers, query }: FastifyRequest): string {
  const bearer = /^Bearer +(\S+)$/i.exec(headers.authorization ?? '')?.[1];
  const token = bearer ?? (query as { token?: unknown }).token;
  return typeof token === 'string' ? token : '';
}

/** The check that every request passes first, the WebSocket upgrade included. It throws a `Refusal`. */
export function accessCheck(
  token: string,
  hostNames: () => string[],
): (request: FastifyRequest) => Promise<void> {
  const digest = digestOf(token);
  const pass = passFor(token);
  // DNS rebinding needs a name, so any IP address is safe to answer to.
  const isOwn = ({ hostname }: URL): boolean =>
    ['localhost', ...hostNames()].some((name) => name.toLowerCase() === hostname) ||
    isIP(hostname.replace(/^\[|\]$/g, '')) !== 0;

  return async (request) => {
    const { host = '', origin } = request.headers;
    const asked = urlOf(`http://${host}`);
    if (!asked || !isOwn(asked)) {
      throw new Refusal('foreign_host', 'this host name is not listed under allowedHosts in botsys.yaml');
    }
    if (origin !== undefined && urlOf(origin)?.host !== asked.host) {
      throw new Refusal('foreign_origin', 'pages from other origins may not use the gateway');
    }
    if (isOpenRoute(request)) return;
    if (isForPage(request) && request.headers.cookie?.split('; ').includes(pass)) return;
    if (!timingSafeEqual(digestOf(tokenOf(request)), digest)) {
      throw new Refusal(
        'bad_token',
        'open the link that botsys start printed, or send the token from DATA/token as "Authorization: Bearer TOKEN"',
      );
    }
  };
}
