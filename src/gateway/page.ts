import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import serveStatic from '@fastify/static';
import type { FastifyInstance } from 'fastify';

export const PAGE_ROUTE = '/*';

const CONTENT_POLICY =
  "default-src 'self'; img-src 'self' data: blob:; base-uri 'none'; frame-ancestors 'none'";

/** Serves the built inspector. */
export async function addPage(app: FastifyInstance, pass: string): Promise<void> {
  const packageFolder = dirname(createRequire(import.meta.url).resolve('#package.json'));
  await app.register(serveStatic, {
    root: `${packageFolder}/dist/inspector`,
    setHeaders: (response) => {
      response.setHeader('content-security-policy', CONTENT_POLICY);
      response.setHeader('set-cookie', `${pass}; HttpOnly; SameSite=Strict; Path=/`);
    },
  });
}
