import type { Occasion } from '../../decision/talk/occasion.ts';
import type { CallFailure } from '../../model/call-failure.ts';
import { type Completion, Endpoint } from '../../model/endpoint.ts';
import { NO_OFFER } from '../../model/offer.ts';
import { promptFor } from '../../model/prompt.ts';
import { replyIn } from '../../model/reply.ts';
import type { ModelSettings } from '../../model/settings.ts';
import { type Finding, fail, note, ok, someOf, warn } from './finding.ts';

const TRIAL: Occasion = {
  bot: 'Maren',
  topic: 'greeting',
  medium: 'whisper',
  to: { name: 'Alda', guid: 0, isMaster: false },
  heard: 'hello',
  earlier: [],
  facts: ['I am a level 10 priest.'],
  line: 'Hello, Alda.',
};

function remedyFor({ status, message }: CallFailure, listed: string[]): string {
  if (status === undefined) return 'start the server, or mend model.url';
  if (status === 401 || status === 403) return 'set model.key to a key that may use this model';
  if (status === 404 && listed.length > 0) return `set model.name to one that it has: ${someOf(listed)}`;
  if (status === 404) return 'fetch the model, or mend model.url, which usually ends in /v1';
  if (status < 400) return "set model.url to the API's own address, which usually ends in /v1";
  if (status === 429) return "wait, or look at the account's quota";
  if (status >= 500) return 'try again when the server has loaded the model, or read its log';
  if (message.includes('max_completion_tokens')) return 'set model.maxTokensAs to max_completion_tokens';
  if (message.includes('context')) return 'give the server a context of 4096 tokens or more for each slot';
  return 'if it names response_format, set model.schema to false; if reasoning, change model.reasoning';
}

function judge({ text, isCutShort }: Completion, seconds: number, settings: ModelSettings): Finding {
  const { name, url, maxTokens, patience } = settings;
  const answers = `${name} at ${url} answers in ${seconds.toFixed(1)} s`;
  if (isCutShort)
    return fail(
      'model',
      `${name} wrote ${maxTokens} tokens and had not finished`,
      'if it thinks first, set model.reasoning to none; or raise model.maxTokens',
    );
  if (!replyIn(text))
    return fail('model', `${name} does not reply in the JSON that it is asked for`, 'choose another model');
  if (seconds <= patience) return ok('model', answers);
  return warn(
    'model',
    `${answers}, and bots wait ${patience} s`,
    'if it was only loading, run doctor again; or raise model.patience',
  );
}

/** It makes one real call, since a server may list a model that it cannot run, or run one by any name. */
export async function* checkModel(settings: ModelSettings): AsyncGenerator<Finding> {
  const { url, name } = settings;
  const { protocol, hostname } = new URL(url);
  if (!/^(localhost|127(\.\d+){3}|\[::1\])$/.test(hostname))
    yield protocol === 'https:'
      ? note('model', `what players say to bots is sent to ${hostname}`)
      : warn('model', `what players say to bots, and any key, goes to ${hostname} unencrypted`, 'use https');
  const endpoint = new Endpoint(settings);
  const listModels = (): Promise<string[]> => endpoint.modelNames().catch(() => []);
  const startMs = performance.now();
  try {
    const completion = await endpoint.complete(promptFor(TRIAL, NO_OFFER));
    yield judge(completion, (performance.now() - startMs) / 1000, settings);
  } catch (error) {
    const failure = error as CallFailure;
    const listed = failure.status === 404 ? await listModels() : [];
    return yield fail('model', `${url}: ${failure.message}`, remedyFor(failure, listed));
  }
  const listed = await listModels();
  // Ollama lists a name with its tag.
  if (listed.length > 0 && !listed.includes(name) && !listed.includes(`${name}:latest`))
    yield note('model', `the server takes the name ${name}, but lists only ${someOf(listed)}`);
}
