import Ajv from 'ajv/dist/2020.js';
import { expect, test } from 'vitest';
import { keyOf } from '../../machines/chart-definition.ts';
import { session } from '../../machines/session/session.ts';
import { gridOf } from '../../src/atlas/space.ts';
import { headers, served } from './served.ts';

const pointerTo = (...steps) =>
  `#/${steps.map((step) => encodeURIComponent(step.replaceAll('/', '~1'))).join('/')}`;

test('every route is described, and its real answer fits the document', async () => {
  const host = { recorder: { saved: async () => [] } };
  const { ask, bot, names, run, audits, metric, logged, subject } = await served({
    activity: { type: 'auto' },
    host,
  });
  subject.live.host.audits = () => audits.map((audit) => ({ at: new Date().toISOString(), ...audit }));
  await run(30);
  const document = await (await ask('/api/openapi.json')).json();
  const ajv = new Ajv({ strict: false, validateFormats: false }).addSchema(document, 'api');
  const { map, x, y } = bot(names[0]).summary().position;
  const examples = { name: names[0], map, gridX: gridOf(x), gridY: gridOf(y), key: keyOf(session) };
  const fitted = new Map();

  async function check(method, path, body) {
    const url = path.replace(/{(\w+)}/g, (_, name) => examples[name] ?? 0);
    const key = method === 'put' ? { 'idempotency-key': '0' } : {};
    const response = await ask(`${url}?ids=0`, {
      method,
      body: JSON.stringify(body),
      headers: { ...headers, ...key },
    });
    const { responses } = document.paths[path][method];
    const status = response.ok ? String(response.status) : 'default';
    const [type] = response.headers.get('content-type').split(';');
    expect(Object.keys(responses[status].content), path).toContain(type);
    if (type === 'application/json') {
      const schema = pointerTo('paths', path, method, 'responses', status, 'content', type, 'schema');
      const fits = ajv.compile({ $ref: `api${schema}` });
      expect(fits(await response.json()) ? [] : fits.errors, path).toEqual([]);
    }
    fitted.set(`${method} ${path}`, response.status);
  }

  const activity = '/api/bots/{name}/activity';
  await check('get', '/api/bots/{name}');
  await check('put', activity, { type: 'grind' });
  await check('delete', activity);
  await run(31);
  await check('post', activity, { type: 'grind' });
  for (const [path, methods] of Object.entries(document.paths)) {
    for (const [method, { summary, responses }] of Object.entries(methods)) {
      expect([summary, Object.keys(responses).length > 1], path).toEqual([expect.any(String), true]);
      if (path !== activity) await check(method, path);
    }
  }
  subject.live.fleet.drain('a test', 0);
  await run(1);
  expect(audits).toHaveLength(1);
  await check('get', '/api/audit');

  expect([...fitted].filter(([, status]) => status >= 400).sort()).toEqual([
    ['get /api/recordings/{file}', 404],
    ['get /ws', 426],
  ]);
  expect(document.paths[activity].put.requestBody.content['application/json'].schema.$ref).toMatch(
    /Assignment/,
  );
  const commands = logged.filter(({ msg }) => msg === 'operator command').map(({ command }) => command);
  expect(commands.sort().join()).toBe(
    'cancel,loader pause,loader resume,login,logout,logout safe all,replace,shutdown,start',
  );
  expect(await metric('commands_total{command="logout"}')).toBe(1);
});
