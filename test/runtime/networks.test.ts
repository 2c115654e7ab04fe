import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { formatAddress, parseAddress } from '../../src/runtime/link.ts';
import { MemoryNetwork } from '../../src/runtime/memory-network.ts';
import { TcpNetwork } from '../../src/runtime/tcp-network.ts';

const ANY_PORT = { host: '127.0.0.1', port: 0 };
const soon = (check) => vi.waitUntil(check, { timeout: 20_000, interval: 2 });

async function listening(network) {
  const listener = await network.listen(ANY_PORT);
  onTestFinished(() => listener.close());
  return listener;
}

async function pair(network, firstBytes) {
  const listener = await listening(network);
  const client = network.connect(listener.address);
  if (firstBytes) client.write(firstBytes);
  const server = await soon(() => listener.accept());
  onTestFinished(() => {
    client.close();
    server.close();
  });
  return { client, server };
}

async function take(link, length) {
  const chunks = [];
  await soon(() => {
    for (let chunk = link.read(); chunk; chunk = link.read()) chunks.push(chunk);
    return Buffer.concat(chunks).length >= length;
  });
  return Buffer.concat(chunks);
}

describe.each([
  ['memory', MemoryNetwork],
  ['TCP', TcpNetwork],
])('over %s', (_, Network) => {
  test('bytes arrive whole and in order, both ways, from before the link has connected', async () => {
    const { client, server } = await pair(new Network(), Buffer.from('early '));
    client.write(Buffer.from('late'));
    expect(String(await take(server, 10))).toBe('early late');
    const large = Buffer.from(Uint32Array.from({ length: 50_000 }, (_, i) => i).buffer);
    server.write(Buffer.from(large));
    expect((await take(client, large.length)).equals(large)).toBe(true);
  });

  test('a close is seen only after the last bytes, and later writes are ignored', async () => {
    const { client, server } = await pair(new Network());
    server.write(Buffer.from('goodbye'));
    server.close();
    server.write(Buffer.from('more'));
    await soon(() => client.ending);
    expect(client.closedBy).toBeUndefined();
    expect(String(await take(client, 7))).toBe('goodbye');
    expect(client.closedBy).toBe('closed by the other end');
  });

  test('a listener that has closed refuses, without a throw', async () => {
    const network = new Network();
    const listener = await network.listen(ANY_PORT);
    listener.close();
    const link = network.connect(listener.address);
    expect(await soon(() => link.closedBy)).toMatch(/refused/i);
  });
});

test('a TCP peer that sends far more than is read is cut off', async () => {
  const { client, server } = await pair(new TcpNetwork());
  await soon(() => {
    server.write(Buffer.alloc(2 ** 20));
    return client.isEnding || server.isEnding;
  });
  expect(client.receivedBytes).toBeLessThan(17 * 2 ** 20);
});

test('a port that is in use is bad input', async () => {
  const network = new TcpNetwork();
  const { address } = await listening(network);
  await expect(network.listen(address)).rejects.toMatchObject({
    name: 'InputError',
    message: expect.stringContaining('the port is in use'),
  });
});

test.each([
  ['realm.example:8085', 'realm.example:8085'],
  [' realm.example ', 'realm.example:3724'],
  ['[::1]:1', '[::1]:1'],
  ['realm.example:0', undefined],
  ['realm.example:65536', undefined],
  ['http://realm.example', undefined],
  ['', undefined],
])('the address %j reads as %s', (text, expected) => {
  const address = parseAddress(text, 3724);
  expect(address && formatAddress(address)).toBe(expected);
});
