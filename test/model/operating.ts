import { Registry } from 'prom-client';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { modelSchema, modelSettingsOf } from '../../src/cli/config/model.ts';
import { parseYaml } from '../../src/cli/yaml-file.ts';
import { watchModel } from '../../src/gateway/model-metrics.ts';
import { checkModel } from '../../src/operator/doctor/check-model.ts';
import { running } from '../operations/running.ts';
import { completion, ERRORS, KEY, MODEL, modelServer } from './server.ts';
import { settingsFor } from './voice.ts';

const read = (yaml) => modelSettingsOf(parseYaml(yaml, 'f', modelSchema));

describe('the config', () => {
  test('needs only an address and a name', () => {
    expect(
      read('{ url: "HTTP://localhost:1/v1/chat/completions/", name: a, perDay: { calls: 9 } }'),
    ).toMatchObject({
      url: 'http://localhost:1/v1',
      key: undefined,
      perDay: { calls: 9, tokens: 2_000_000 },
    });
  });

  test.each([
    ['name: a', /url: Missing/],
    ['url: localhost:1/v1\nname: a', /url: Expected an address/],
    ['url: http://me:hunter2@localhost/v1\nname: a', /url: Expected no password/],
    ['url: http://localhost/v1?key=hunter2\nname: a', /url: Expected no password/],
    ['url: http://localhost\nname: a\ntimeout: 9h', /timeout: Expected at most 300s/],
    ['url: http://localhost\nname: a\nkey: hunter2 é', /key of the model holds a space/],
    [
      'url: http://localhost\nname: a\nkey: { env: UNSET_KEY }',
      /UNSET_KEY, for the key of the model, is not set/,
    ],
  ])('refuses %j', (yaml, cause) => {
    expect(() => read(yaml)).toThrow(cause);
    expect(() => read(yaml)).not.toThrow(/hunter2/);
  });
});

describe('doctor', () => {
  test.each([
    [undefined, {}, /^ok small at .* answers in [\d.]+ s $/],
    [undefined, { patience: 0 }, /^warn .*raise model.patience/],
    [undefined, { name: 'other' }, /^fail .*404.*one that it has: small:latest/],
    [undefined, { path: '/api' }, /^fail .*404.*ends in \/v1/],
    [ERRORS.openAiKey, { key: KEY }, /^fail .*401: the key is refused set model.key/],
    [ERRORS.openAiMaxTokens, {}, /^fail .*set model.maxTokensAs/],
    [ERRORS.llamaOverflow, {}, /^fail .*give the server a context/],
    [ERRORS.llamaLoading, {}, /^fail .*try again when/],
    [ERRORS.dropped, {}, /^fail .*start the server/],
    [completion('', { finish: 'length' }), {}, /^fail .*model.reasoning/],
    [completion('Hello!'), {}, /^fail .*JSON/],
  ])('finds what there is to mend (%#)', async (reply, { path = '', ...settings }, expected) => {
    const { url } = await modelServer(reply);
    const lines = [];
    for await (const { status, text, remedy } of checkModel(
      settingsFor({ url: url + path }, { patience: 60, ...settings }),
    ))
      lines.push([status, text, remedy].join(' '));
    expect(lines).toEqual([expect.stringMatching(expected)]);
  });
});

test('a model is off by default, comes and goes by reload, and its spend outlasts a restart', async () => {
  const server = await modelServer();
  vi.stubEnv('OPENAI_BASE_URL', server.url).stubEnv('OPENAI_API_KEY', KEY).stubEnv('MY_KEY', KEY);
  onTestFinished(() => void vi.unstubAllEnvs());
  const config = `bots: 1\nmodel: { url: "${server.url}", name: ${MODEL}, patience: 60s, key: { env: MY_KEY } }`;
  const { type, write, fleet, model, stop, folder, logged } = await running('bots: 1');
  expect([fleet.policy.voice, (await type('status')).data.model]).toEqual([undefined, null]);

  write(config.replace('MY_KEY', 'UNSET_KEY'));
  expect((await type('reload')).message).toMatch(/UNSET_KEY/);
  write(config);
  const answers = [await type('reload')];
  expect(answers[0].data.changed).toEqual([{ key: 'model', text: `now small at ${server.url}` }]);
  const occasion = { bot: 'Pia', medium: 'say', to: { name: 'Sam' }, earlier: [], facts: [] };
  expect(await new Promise((resolve) => fleet.policy.voice.word(occasion, resolve))).toEqual({
    text: 'Well met.',
  });
  answers.push(await type('status'));
  expect(JSON.stringify(answers[1].blocks)).toMatch(
    /small worded 1 of 1 line; in the last day, 1 of 2000 calls/,
  );
  const registry = new Registry();
  watchModel(registry, model);
  expect(await registry.metrics()).toMatch(/outcome="worded"} 1\n.*botsys_model_tokens_total 100\n/s);
  expect(JSON.stringify([answers, logged])).not.toContain(KEY);

  write('bots: 1');
  await type('reload');
  expect([fleet.policy.voice, model.describe()]).toEqual([undefined, undefined]);
  await stop();
  const again = await running(config, { folder });
  expect(again.model.describe().spent.perDay).toEqual({ calls: 1, tokens: 100 });
});
