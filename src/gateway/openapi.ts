import { createRequire } from 'node:module';
import swagger from '@fastify/swagger';
import { jsonSchemaTransform, jsonSchemaTransformObject } from 'fastify-type-provider-zod';
import { z } from 'zod';
import { parseOrRefuse, type Refusal, refusalSchema } from './refusal.ts';
import type { Routes } from './routes.ts';

/** Makes routes take zod schemas, and serves the document of all that are added after it. */
export async function addOpenApi(app: Routes): Promise<void> {
  app.setValidatorCompiler<z.ZodType>(({ schema }) => (given) => {
    try {
      return { value: parseOrRefuse(schema, given) };
    } catch (error) {
      return { error: error as Refusal };
    }
  });
  app.setSerializerCompiler(() => JSON.stringify);
  await app.register(swagger, {
    openapi: {
      openapi: '3.1.0',
      info: { title: 'botsys', version: createRequire(import.meta.url)('#package.json').version },
      components: { securitySchemes: { token: { type: 'http', scheme: 'bearer' } } },
      security: [{ token: [] }],
    },
    transform: ({ schema, ...route }) =>
      jsonSchemaTransform({
        ...route,
        schema: { ...schema, response: { ...(schema?.response as object), default: refusalSchema } },
      }),
    transformObject: jsonSchemaTransformObject,
  });
  app.get(
    '/api/openapi.json',
    { schema: { summary: 'This document', response: { 200: z.object({ openapi: z.string() }).loose() } } },
    () => app.swagger() as { openapi: string },
  );
}
