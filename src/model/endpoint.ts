import { createOpenAICompatible } from '@ai-sdk/openai-compatible';
import { z } from 'zod';
import { messageOf } from '../runtime/input-error.ts';
import { CallFailure } from './call-failure.ts';
import type { Prompt } from './prompt.ts';
import type { ModelSettings } from './settings.ts';

const MOST_BYTES = 1024 * 1024;
const MOST_QUOTED = 200;

export interface Completion {
  /** Without the thinking that the endpoint has set apart. */
  text: string;
  /** It ran into `maxTokens`. */
  isCutShort: boolean;
  /** In and out; absent if the endpoint does not say. */
  tokens?: number;
}

/** What the library's errors have, if they come of a request. */
interface RequestError {
  statusCode?: number;
  responseHeaders?: Record<string, string>;
  cause?: unknown;
}

const modelList = z.object({ data: z.array(z.object({ id: z.string() })) });

/** It follows no redirect, since the key and the chat are for one address, and reads no endless body. */
const guardedFetch: typeof fetch = async (url, request) => {
  const response = await fetch(url, { ...request, redirect: 'manual' });
  let bytes = 0;
  const bounded = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      bytes += chunk.length;
      if (bytes > MOST_BYTES) throw new Error(`the body is over ${MOST_BYTES / 1024} KiB`);
      stream.enqueue(chunk);
    },
  });
  return response.body ? new Response(response.body.pipeThrough(bounded), response) : response;
};

/** The header holds seconds or a date. */
function waitMsIn(header = ''): number | undefined {
  const waitMs = /^\d+(\.\d+)?$/.test(header) ? 1000 * Number(header) : Date.parse(header) - Date.now();
  return waitMs > 0 ? waitMs : undefined;
}

/** One OpenAI-compatible server. Each method makes one request, and throws only a `CallFailure`. */
export class Endpoint {
  readonly #settings: ModelSettings;
  readonly #model;

  constructor(settings: ModelSettings) {
    const { url, name, key, schema, maxTokens, maxTokensAs, reasoning } = settings;
    this.#settings = settings;
    this.#model = createOpenAICompatible({
      name: 'botsys',
      baseURL: url,
      apiKey: key,
      fetch: guardedFetch,
      supportsStructuredOutputs: schema,
      transformRequestBody: (body) => ({ ...body, [maxTokensAs]: maxTokens, reasoning_effort: reasoning }),
    }).chatModel(name);
  }

  complete({ system, user, schema }: Prompt, stop?: AbortSignal): Promise<Completion> {
    return this.#request(stop, async (abortSignal) => {
      const { content, finishReason, usage } = await this.#model.doGenerate({
        prompt: [
          { role: 'system', content: system },
          { role: 'user', content: [{ type: 'text', text: user }] },
        ],
        responseFormat: { type: 'json', name: 'reply', schema },
        abortSignal,
      });
      const [read = 0, written = 0] = [usage.inputTokens.total, usage.outputTokens.total];
      return {
        text: content.map((part) => (part.type === 'text' ? part.text : '')).join(''),
        isCutShort: finishReason.unified === 'length',
        tokens: read > 0 && written > 0 ? Math.ceil(read + written) : undefined,
      };
    });
  }

  modelNames(): Promise<string[]> {
    const { url, key } = this.#settings;
    return this.#request(undefined, async (signal) => {
      const headers = key ? { authorization: `Bearer ${key}` } : undefined;
      const response = await guardedFetch(`${url}/models`, { headers, signal });
      return modelList.parse(await response.json()).data.map(({ id }) => this.#quoted(id));
    });
  }

  async #request<Result>(
    stop: AbortSignal | undefined,
    send: (signal: AbortSignal) => Promise<Result>,
  ): Promise<Result> {
    const { timeout } = this.#settings;
    // Node 20 may collect an `AbortSignal.timeout` that only `AbortSignal.any` holds, and then it never fires.
    const call = new AbortController();
    const abort = (): void => call.abort();
    const timer = setTimeout(abort, timeout * 1000);
    stop?.addEventListener('abort', abort);
    try {
      return await send(call.signal);
    } catch (error) {
      throw call.signal.aborted ? new CallFailure(`no reply in ${timeout} s`) : this.#failureOf(error);
    } finally {
      clearTimeout(timer);
      stop?.removeEventListener('abort', abort);
    }
  }

  /** The library's error holds the whole request and reply, so it goes no further. */
  #failureOf(error: unknown): CallFailure {
    const { statusCode: status, responseHeaders, cause } = error as RequestError;
    if (status === undefined) {
      const { code } = (cause ?? {}) as NodeJS.ErrnoException;
      return new CallFailure(this.#quoted(code ? `cannot connect (${code})` : messageOf(error)));
    }
    let text = this.#quoted(messageOf(error));
    if (status < 300) text = 'the reply is not a chat completion';
    else if (status < 400) text = 'a redirect, which is not followed';
    // OpenAI quotes both ends of a wrong key.
    else if (status === 401) text = this.#settings.key ? 'the key is refused' : 'a key is needed';
    return new CallFailure(`HTTP ${status}: ${text}`, status, waitMsIn(responseHeaders?.['retry-after']));
  }

  #quoted(text: string): string {
    const { key } = this.#settings;
    return (key ? text.replaceAll(key, '[key]') : text).slice(0, MOST_QUOTED).replace(/[\p{C}\s]+/gu, ' ');
  }
}
