import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import serveStatic from '@fastify/static';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';

const CONTENT_POLICY =
  "default-src 'self'; img-src 'self' data: blob:; base-uri 'none'; frame-ancestors 'none'";
const PASS_SECONDS = 30 * 24 * 3600;
const YEAR_SECONDS = 365 * 24 * 3600;

const LOCKED_PAGE = `<!doctype html>
<html lang="en">
<meta name="color-scheme" content="light dark">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>botsys</title>
<body style="font: 15px/1.5 system-ui; max-width: 34em; margin: 30vh auto 0; padding: 0 1em">
<h1 style="font-size: 20px">Open the link that <code>botsys start</code> printed</h1>
<p>It is this address with <code>?token=</code> and the token, which is in <code>BOTSYS_TOKEN</code>
or else in the file <code>token</code> of the data folder.`;

/** The page's files have the one wildcard route, which is asked for whatever no other route matches. */
export const isForPage = ({ routeOptions }: FastifyRequest): boolean => routeOptions.url === '/*';

export const isPersonAtPage = (request: FastifyRequest): boolean =>
  isForPage(request) && request.headers.accept?.includes('text/html') === true;

export function showLockedPage(reply: FastifyReply): void {
  reply.type('text/html; charset=utf-8').send(LOCKED_PAGE);
}

/** Serves the built inspector. `pass` is the cookie that lets the browser fetch the rest of it. */
export async function addPage(app: FastifyInstance, pass: string): Promise<void> {
  const root = join(dirname(createRequire(import.meta.url).resolve('#package.json')), 'dist', 'inspector');
  await app.register(async (page) => {
    page.addHook('onSend', async ({ url }, reply) => {
      if (reply.statusCode >= 400) return;
      reply.header('content-security-policy', CONTENT_POLICY);
      // An asset's name holds the hash of its contents.
      if (url.startsWith('/assets/'))
        reply.header('cache-control', `private, max-age=${YEAR_SECONDS}, immutable`);
      // A Strict cookie would not come with a link to a bot that is followed from another site.
      else reply.header('set-cookie', `${pass}; Max-Age=${PASS_SECONDS}; HttpOnly; SameSite=Lax; Path=/`);
    });
    await page.register(serveStatic, { root, cacheControl: false });
  });
}
