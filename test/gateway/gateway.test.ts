import { on, once } from 'node:events';
import { request } from 'node:http';
import { join } from 'node:path';
import { json, text } from 'node:stream/consumers';
import { pack, unpack } from 'msgpackr';
import { pino } from 'pino';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { Fleet } from '../../actors/fleet.ts';
import { generateRoster } from '../../actors/roster.ts';
import { Realm } from '../../harness/realm/realm.ts';
import { loadWorld } from '../../harness/world/load-world.ts';
import { Gateway } from '../../src/gateway/gateway.ts';
import { liveSubject } from '../../src/gateway/subject.ts';
import { MemoryNetwork } from '../../src/runtime/memory-network.ts';
import { seededRandom, seededSecrets } from '../../src/runtime/random.ts';

const TOKEN = 'open-sesame';
const AUTHORISED = { authorization: `Bearer ${TOKEN}` };

const logged = [];
const options = {
  address: { host: '127.0.0.1', port: 0 },
  token: TOKEN,
  allowedHosts: ['Bots.lan'],
  log: pino({}, { write: (line) => logged.push(line) }),
};
const host = { saved: async () => {}, shutDown: () => {}, audits: () => [] };
let gateway: Gateway;
let fleet: Fleet;
let realm: Realm;
let names: string[];

function play(seconds) {
  for (let frame = 0; frame < seconds * 20; frame++) {
    realm.frame();
    fleet.frame();
  }
}

beforeAll(async () => {
  const cacheFolder = join(import.meta.dirname, '../../node_modules/.cache/botsys');
  const shared = { atlas: await loadWorld({ worldSeed: 1, bots: 3, startOnly: true, cacheFolder }), seed: 1 };
  const network = new MemoryNetwork();
  const secrets = seededSecrets(seededRandom(1));
  realm = await Realm.start({ ...shared, network, address: { host: '127.0.0.1', port: 0 }, secrets });
  const roster = generateRoster({ ...shared, bots: 3, activity: { type: 'idle' } });
  names = roster.map(({ name }) => name);
  fleet = await Fleet.create({ ...shared, network, realm: realm.address, roster, secretsFor: () => secrets });
  gateway = await Gateway.listen(options);
  gateway.serve(liveSubject('embedded', fleet, host));
  play(10);
});

afterAll(() => gateway.close());

// fetch does not let a caller set Host.
async function ask(path, { method = 'GET', headers = AUTHORISED, body, at = gateway } = {}) {
  const [response] = await once(request(`${at.url}${path}`, { method, headers }).end(body), 'response');
  return {
    status: response.statusCode,
    body: path === '/' && response.statusCode === 200 ? await text(response) : await json(response),
  };
}

function openSocket(headers = AUTHORISED, query = '') {
  const socket = new WebSocket(`${gateway.url}/ws${query}`, { headers });
  onTestFinished(() => socket.terminate());
  return socket;
}

async function connect(...options) {
  const socket = openSocket(...options);
  const messages = on(socket, 'message');
  await once(socket, 'open');
  return { socket, next: async () => (await messages.next()).value[0] };
}

describe('access', () => {
  test.each([
    '/',
    '/assets/x.js',
    '/api/openapi.json',
    '/metrics',
    '/api/catalog',
    '/api/bots',
    '/api/bots/x',
    '/ws',
    '/other',
  ])('%s needs the token', async (path) => {
    for (const headers of [{}, { authorization: 'Bearer wrong' }]) {
      expect(await ask(path, { headers })).toMatchObject({ status: 401, body: { error: 'bad_token' } });
    }
  });

  test('a browser sends the token in the query, and it is neither logged nor echoed', async () => {
    const paths = ['/api/bots', '/other', '/api/bots/%zz'];
    const replies = await Promise.all(paths.map((path) => ask(`${path}?token=${TOKEN}`, { headers: {} })));
    expect(replies.map(({ status }) => status)).toEqual([200, 404, 400]);
    expect(JSON.stringify([replies, logged])).not.toContain(TOKEN);
  });

  test.each([
    [{ host: 'localhost:1' }, 200],
    [{ host: '[::1]:1' }, 200],
    [{ host: 'bots.lan:1', origin: 'http://bots.lan:1' }, 200],
    [{ host: 'other.test:1', origin: 'http://other.test:1' }, 403],
    [{ host: '127.0.0.1.other.test' }, 403],
    [{ origin: 'http://other.test' }, 403],
    [{ origin: 'http://127.0.0.1:1' }, 403],
    [{ origin: 'null' }, 403],
  ])('%j gets %i', async (headers, status) => {
    for (const path of ['/api/bots', '/'])
      expect((await ask(path, { headers: { ...AUTHORISED, ...headers } })).status).toBe(status);
  });

  test("the page's cookie opens its files, and nothing else", async () => {
    const page = await fetch(`${gateway.url}/?token=${TOKEN}`);
    const [cookie] = page.headers.get('set-cookie').split(';');
    const [script] = (await page.text()).match(/\/assets\/[^"]+\.js/);
    const asset = await fetch(gateway.url + script, { headers: { cookie: `a=b; ${cookie}` } });
    expect([page, asset].map(({ status, headers }) => [status, headers.get('cache-control')])).toEqual([
      [200, 'no-store'],
      [200, expect.stringMatching(/^private, .*immutable/)],
    ]);
    for (const path of ['/api/bots', '/metrics', '/ws'])
      expect((await ask(path, { headers: { cookie } })).status).toBe(401);
    expect((await ask('/%2e%2e/%2e%2e/package.json', { headers: { cookie } })).status).toBe(404);
    expect(cookie).not.toContain(TOKEN);
  });

  test('a person with no token is told where the link is', async () => {
    const response = await fetch(gateway.url, { headers: { accept: 'text/html' } });
    expect([response.status, response.headers.get('set-cookie')]).toEqual([401, null]);
    expect(await response.text()).toMatch(/Open the link that <code>botsys start/);
  });

  test.each([
    [{}, 401],
    [{ authorization: 'Bearer wrong' }, 401],
    [{ ...AUTHORISED, origin: 'http://other.test' }, 403],
    [{ ...AUTHORISED, host: 'other.test' }, 403],
  ])('an upgrade with %j gets %i', async (headers, status) => {
    await expect(connect(headers)).rejects.toThrow(`${status}`);
  });

  test('a gateway is alive before it is ready, and says so without a token', async () => {
    const at = await Gateway.listen(options);
    onTestFinished(() => at.close());
    const statusOf = async (path, headers = {}) => (await ask(path, { at, headers })).status;
    expect([await statusOf('/healthz'), await statusOf('/readyz')]).toEqual([200, 503]);
    expect(await statusOf('/api/bots', AUTHORISED)).toBe(503);
    at.serve(liveSubject('embedded', fleet, host));
    expect(await statusOf('/readyz')).toBe(200);
  });
});

describe('routes', () => {
  test('bots are listed, and found in any letter case', async () => {
    expect((await ask('/api/bots')).body).toMatchObject(
      names.map((name) => ({ name, level: 1, session: 'inWorld', activity: 'idle' })),
    );
    const { body } = await ask(`/api/bots/${names[0].toUpperCase()}`);
    expect(body.name).toBe(names[0]);
    expect(JSON.stringify(body)).not.toMatch(/password/i);
    expect(await ask('/api/bots/nobody')).toMatchObject({ status: 404, body: { error: 'unknown_bot' } });
  });

  test('the catalog gives schemas', async () => {
    expect((await ask('/api/catalog')).body).toContainEqual({
      type: 'grind',
      description: expect.any(String),
      parameters: expect.objectContaining({ type: 'object' }),
    });
  });

  test('an Activity is started, cancelled and replaced', async () => {
    const order = async (method, type) => {
      const { status, body } = await ask(`/api/bots/${names[0]}/activity`, {
        method,
        body: type && JSON.stringify({ type }),
      });
      // A bot that has picked a fight finishes it first.
      play(31);
      return [status, body.error, (await ask('/api/bots')).body[0].activity];
    };
    expect(await order('POST', 'grind')).toEqual([200, undefined, 'grind']);
    expect(await order('POST', 'idle')).toEqual([409, 'busy', 'grind']);
    expect(await order('DELETE')).toEqual([200, undefined, 'idle']);
    expect(await order('DELETE')).toEqual([409, 'nothing_to_cancel', 'idle']);
    expect(await order('PUT', 'grind')).toEqual([200, undefined, 'grind']);
  });

  test.each([
    ['{"type":"dance"}', 400, /^type: /],
    ['{"type":"idle","tempo":1}', 400, /tempo/],
    ['{"type":"travel","to":"Nowhere"}', 400, /named Nowhere/],
    ['{"type":"travel","to":{"map":999,"x":0,"y":0,"z":0}}', 400, /no map 999/],
    ['{"type":"dungeon","dungeon":"Nowhere"}', 400, /named Nowhere/],
    ['{"type":"grind","zone":99999}', 400, /no zone 99999/],
    ['{', 400, /not JSON/],
    ['', 400, /object/],
    [' '.repeat(70_000), 413, /too large/],
  ])('bad body %# is refused with its cause', async (body, status, message) => {
    expect(await ask(`/api/bots/${names[0]}/activity`, { method: 'PUT', body })).toEqual({
      status,
      body: { error: 'bad_request', message: expect.stringMatching(message) },
    });
  });

  test('metrics count sessions and traffic, and name no bot', async () => {
    const text = await (await fetch(`${gateway.url}/metrics`, { headers: AUTHORISED })).text();
    expect(text).toContain('botsys_bots{session="inWorld"} 3');
    expect(text).toMatch(/^botsys_packets_received_total [1-9]/m);
    expect(text).toMatch(/^botsys_bots_by_activity{activity="idle"} [23]$/m);
    expect(text).toMatch(/^botsys_failures_total{reason="stuck"} \d+$/m);
    expect(text).toMatch(/^botsys_deaths_total \d+$/m);
    for (const name of names) expect(text).not.toContain(name);
  });
});

describe('/ws', () => {
  test('msgpack: a snapshot, then what changed', async () => {
    const { socket, next } = await connect();
    socket.send(pack({ type: 'subscribe' }));
    expect(unpack(await next())).toMatchObject({ type: 'snapshot', bots: (await ask('/api/bots')).body });
    fleet.control({ command: 'replace', bot: names[1], activity: { type: 'grind' } });
    play(1);
    const { type, bots } = unpack(await next());
    const changed = bots.find(({ name }) => name === names[1]);
    expect([type, changed.activity, changed.class]).toEqual(['changes', 'grind', undefined]);
  });

  test('text: errors leave the socket usable', async () => {
    const { socket, next } = await connect({ origin: gateway.url }, `?token=${TOKEN}`);
    const replyTo = async (text) => {
      socket.send(text);
      return JSON.parse(await next());
    };
    expect(await replyTo('hello')).toMatchObject({ type: 'error', error: 'bad_request' });
    expect(await replyTo('{"type":"subscribe","bots":["nobody"]}')).toMatchObject({ error: 'unknown_bot' });
    expect(await replyTo(`{"type":"subscribe","bots":["${names[2]}"]}`)).toMatchObject({
      type: 'snapshot',
      bots: [{ name: names[2] }],
    });
  });

  test('an oversized frame closes the socket', async () => {
    const { socket } = await connect();
    socket.send('x'.repeat(70_000));
    expect((await once(socket, 'close'))[0]).toBe(1009);
  });

  test('a flood closes the socket', async () => {
    const { socket } = await connect();
    for (let i = 0; i < 500; i++) socket.send('{"type":"unsubscribe"}');
    expect((await once(socket, 'close'))[0]).toBe(1008);
  });
});
