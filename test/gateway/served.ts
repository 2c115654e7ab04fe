import { on, once } from 'node:events';
import { pino } from 'pino';
import { onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import { Gateway } from '../../src/gateway/gateway.ts';
import { liveSubject } from '../../src/gateway/subject.ts';
import { fleetOf } from '../support/fleet.ts';

export const TOKEN = 'open-sesame';
export const headers = { authorization: `Bearer ${TOKEN}` };

/** A gateway over bots that are online. With `copies`, it shows the first bot so many times, under other keys. */
export async function served({ copies, host = {}, ...options } = {}) {
  const fleet = await fleetOf({ bots: 1, ...options });
  await fleet.untilOnline();
  const wholeHost = { saved: async () => {}, shutDown: () => {}, audits: () => [], ...host };
  const subject = liveSubject('embedded', fleet.simulation.fleet, wholeHost);
  if (copies)
    subject.bots = new Map(
      Array.from({ length: copies }, (_, at) => [`bot${at}`, fleet.bot(fleet.names[0])]),
    );
  const logged = [];
  const log = pino({}, { write: (line) => logged.push(JSON.parse(line)) });
  const gateway = await Gateway.listen({ address: { host: '127.0.0.1', port: 0 }, token: TOKEN, log });
  onTestFinished(() => gateway.close());
  gateway.serve(subject);

  const { url } = gateway;
  const ask = (path, init = {}) => fetch(url + path, { headers, ...init });
  const metric = async (name) => {
    const lines = (await (await ask('/metrics')).text()).split('\n');
    return Number(lines.find((line) => line.startsWith(`botsys_${name} `))?.split(' ')[1]);
  };
  /** A client that speaks JSON. */
  async function connect() {
    const socket = new WebSocket(`${gateway.url}/ws`, { headers });
    onTestFinished(() => socket.terminate());
    const messages = on(socket, 'message');
    await once(socket, 'open');
    const send = (message) => socket.send(JSON.stringify(message));
    return { socket, send, next: async () => JSON.parse((await messages.next()).value[0]) };
  }
  return { ...fleet, subject, gateway, logged, ask, metric, connect };
}
