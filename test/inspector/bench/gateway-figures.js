import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { WebSocket } from 'ws';

const STALLED_CLIENTS = 10;
/** The gateway drops a client that has been behind for 10 s, or has ignored pings for 30 s. */
const WEIGHED_AT_SECONDS = [4, 8];
const DROPPED_WITHIN_SECONDS = 60;

export function spreadOf(samples) {
  const sorted = samples.toSorted((a, b) => a - b);
  const at = (share) => Math.round(sorted[Math.ceil(share * sorted.length) - 1]);
  return { samples: sorted.length, p50Ms: at(0.5), p99Ms: at(0.99), longestMs: at(1) };
}

/** Until the last byte. They begin at every phase of a frame; the first, which wakes the process, stands apart. */
export async function timeQueries({ url, headers }, path, count) {
  const samples = [];
  for (let query = 0; query <= count; query++) {
    await sleep(50 + 50 * Math.random());
    const startMs = performance.now();
    const response = await fetch(url + path, { headers });
    await response.arrayBuffer();
    if (!response.ok) throw new Error(`${path} answered ${response.status}`);
    samples.push(performance.now() - startMs);
  }
  return { firstMs: Math.round(samples.shift()), ...spreadOf(samples) };
}

/** The runtime's memory before clients open the largest streams and never read, meanwhile, and once they are dropped. */
export async function weighStalledClients({ url, headers, ask }) {
  const metric = async (name) => {
    const text = await (await fetch(`${url}/metrics`, { headers })).text();
    return Number(text.match(new RegExp(`^botsys_${name} (.*)`, 'm'))[1]);
  };
  const startMs = performance.now();
  const weigh = async () => ({
    seconds: Math.round((performance.now() - startMs) / 1000),
    clients: await metric('websocket_clients'),
    unsentMegabytes: (await metric('websocket_unsent_bytes')) / 1e6,
    liveMegabytes: (await ask('liveBytes')) / 1e6,
  });
  const readings = [await weigh()];
  const sockets = Array.from({ length: STALLED_CLIENTS }, () => new WebSocket(`${url}/ws`, { headers }));
  await Promise.all(sockets.map((socket) => once(socket, 'open')));
  for (const socket of sockets) {
    socket.pause();
    socket.send(JSON.stringify({ type: 'subscribe' }));
    // Several, since the system's own buffers take a few megabytes.
    for (let id = 0; id < 8; id++) socket.send(JSON.stringify({ type: 'open', id, topic: 'rows' }));
  }
  const stalledAtMs = performance.now();
  for (const seconds of WEIGHED_AT_SECONDS) {
    await sleep(stalledAtMs + 1000 * seconds - performance.now());
    readings.push(await weigh());
  }
  for (let left = DROPPED_WITHIN_SECONDS; left > 0 && (await metric('websocket_clients')) > 0; left--)
    await sleep(1000);
  readings.push(await weigh());
  for (const socket of sockets) socket.terminate();
  return readings;
}
