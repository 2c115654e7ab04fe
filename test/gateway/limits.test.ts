import { once } from 'node:events';
import { connect as connectTcp } from 'node:net';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test, vi } from 'vitest';
import { MAX_STRANGERS, REQUEST_RATE } from '../../src/gateway/flood-guard.ts';
import { BEHIND_BYTES } from '../../src/gateway/peer.ts';
import { MAX_TOPICS } from '../../src/gateway/socket-client.ts';
import { headers, served } from './served.ts';

const eventually = (check) => vi.waitFor(check, { timeout: 30_000 });

function dial(gateway) {
  const socket = connectTcp(new URL(gateway.url).port, '127.0.0.1');
  onTestFinished(() => socket.destroy());
  return socket.on('error', () => {});
}

/** The status of each of so many requests, sent in one write. */
async function statusesOf(gateway, count, authorization) {
  const head = `GET /api/loader HTTP/1.1\r\nHost: localhost\r\nAuthorization: ${authorization}\r\n`;
  const socket = dial(gateway);
  socket.write(`${`${head}\r\n`.repeat(count - 1)}${head}Connection: close\r\n\r\n`);
  return Array.from((await text(socket)).matchAll(/HTTP\/1.1 (\d+)/g), ([, status]) => Number(status));
}

test('a flood of requests is refused, and one with no token takes nothing from the operator', async () => {
  const { gateway, ask } = await served();
  // With the clock still, no allowance is earned however slow the machine is.
  const clock = vi.spyOn(performance, 'now').mockReturnValue(performance.now());
  onTestFinished(() => clock.mockRestore());
  const { burst } = REQUEST_RATE;
  expect(await statusesOf(gateway, 100, 'Bearer wrong')).toEqual([401]);
  expect(await statusesOf(gateway, burst + 5, headers.authorization)).toEqual([
    ...Array(burst).fill(200),
    ...Array(5).fill(429),
  ]);
  expect((await ask('/api/bots')).headers.get('retry-after')).toBe('1');
  expect((await ask('/healthz')).status).toBe(200);
  clock.mockReturnValue(performance.now() + 1000);
  expect((await ask('/api/bots')).status).toBe(200);
});

test('a flood of silent connections closes the oldest of them, and nobody else', async () => {
  const { gateway, ask, connect } = await served();
  const client = await connect();
  const silent = [];
  while (silent.length <= MAX_STRANGERS) {
    silent.push(dial(gateway).resume());
    await once(silent.at(-1), 'connect');
  }
  await eventually(() => expect(silent[0].destroyed).toBe(true));
  expect((await ask('/api/bots')).status).toBe(200);
  client.send({ type: 'open', id: 1, topic: 'status' });
  expect(await client.next()).toMatchObject({ type: 'state', id: 1, state: { bots: 1 } });
});

test('a client has only so many topics, a refusal names its request, and closing frees all', async () => {
  const { connect, metric } = await served();
  const { socket, send, next } = await connect();
  const answerTo = (request) => send({ type: 'open', ...request }) ?? next();
  expect(await answerTo({ id: 1, topic: 'weather' })).toMatchObject({ id: 1, error: 'bad_request' });
  expect(await answerTo({ id: 2, topic: 'rows', parameters: { bots: ['x'] } })).toMatchObject({
    id: 2,
    error: 'unknown_bot',
  });
  for (let id = 0; id < MAX_TOPICS; id++) send({ type: 'open', id, topic: 'status' });
  for (let id = 0; id < MAX_TOPICS; id++) expect(await next()).toMatchObject({ type: 'state', id });
  expect(await answerTo({ id: 99, topic: 'rows' })).toMatchObject({ id: 99, error: 'too_many_topics' });
  expect(await answerTo({ id: 0, topic: 'rows' })).toMatchObject({ id: 0, type: 'state' });
  expect(await metric('open_topics')).toBe(2);
  socket.close();
  await eventually(async () => expect(await metric('open_topics')).toBe(0));
});

test('ten stalled clients hold one state each, while another is served', async () => {
  const { connect, metric, simulation, names, run } = await served({ copies: 2000 });
  const reader = await connect();
  reader.send({ type: 'open', id: 1, topic: 'rows' });
  const stateBytes = JSON.stringify(await reader.next()).length + 100;
  for (let count = 0; count < 10; count++) {
    const { socket, send } = await connect();
    socket.pause();
    // Far more than the system's own buffers take.
    for (let id = 0; id < MAX_TOPICS; id++) send({ type: 'open', id, topic: 'rows' });
  }
  await eventually(async () =>
    expect(await metric('websocket_unsent_bytes')).toBeGreaterThan(10 * BEHIND_BYTES),
  );
  simulation.fleet.control({ command: 'replace', bot: names[0], activity: { type: 'grind' } });
  for (let update = 0; update < 6; update++) {
    await run(1);
    expect((await reader.next()).type).toBe('patch');
    expect(await metric('websocket_unsent_bytes')).toBeLessThan(10 * (stateBytes + 4 * BEHIND_BYTES));
  }
});
