import { Counter, collectDefaultMetrics, Histogram, Registry } from 'prom-client';
import type { WebSocket } from 'ws';
import { sessionStateOf } from '../../actors/bot-summary.ts';
import type { Fleet } from '../../actors/fleet.ts';
import { assignmentOf } from '../../machines/session/in-world.ts';
import type { Traffic } from '../client/client.ts';
import { AVOID_MS } from '../decision/failure.ts';
import { countsOf } from './counting.ts';
import { readingsIn } from './readings.ts';

const FRAME_BUCKETS_SECONDS = [0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1];

const TRAFFIC: Record<keyof Traffic, [name: string, help: string]> = {
  received: ['packets_received', 'World packets received by all bots.'],
  sent: ['packets_sent', 'World packets sent by all bots.'],
  bytesReceived: ['received_bytes', 'Bytes received by all bots.'],
  bytesSent: ['sent_bytes', 'Bytes sent by all bots.'],
  unknown: ['packets_unknown', 'Packets with an opcode that has no layout.'],
  trailing: ['packets_trailing', 'Packets longer than their layout.'],
  malformed: ['packets_malformed', 'Packets that did not fit their layout.'],
};

const CHRONICLED = {
  experience: 'Experience gained by all bots.',
  deaths: 'Deaths of all bots.',
  stalls: 'Times that a bot with work to do got nowhere.',
  crashes: 'Times that a bot threw, and was started again.',
} as const;

interface Streaming {
  sockets(): ReadonlySet<WebSocket>;
  topics(): number;
}

/** Each is present even at zero, so that an alert on it fires. */
const zeroed = (values: string[]): Record<string, number> =>
  Object.fromEntries(values.map((value) => [value, 0]));

const sessionsOf = ({ bots }: Fleet): Record<string, number> => ({
  ...zeroed(['inWorld']),
  ...Object.fromEntries(countsOf(Array.from(bots.values(), ({ layers }) => sessionStateOf(layers[0])))),
});

function activitiesOf({ bots, repertoire }: Fleet): Record<string, number> {
  const types = Array.from(bots.values(), ({ layers }) => layers[0])
    .filter((session) => sessionStateOf(session) === 'inWorld')
    .map((session) => assignmentOf(session.snapshot.context).type);
  return { ...zeroed(Object.keys(repertoire.activities)), ...Object.fromEntries(countsOf(types)) };
}

/** No label names a bot, so the number of series does not grow with the fleet. */
export class Metrics {
  readonly registry = new Registry();
  readonly frameSeconds = new Histogram({
    name: 'botsys_frame_seconds',
    help: 'Wall time taken by one 50 ms frame.',
    buckets: FRAME_BUCKETS_SECONDS,
    registers: [this.registry],
  });
  readonly commands = new Counter({
    name: 'botsys_commands_total',
    help: 'Operator commands that change something, from the API and the console.',
    labelNames: ['command'],
    registers: [this.registry],
  });

  constructor({ sockets, topics }: Streaming) {
    collectDefaultMetrics({ register: this.registry, eventLoopMonitoringPrecision: 50 });
    const { gauge } = readingsIn(this.registry);
    gauge('websocket_clients', 'Open connections to /ws.', () => sockets().size);
    gauge('websocket_unsent_bytes', 'What waits in this process for those clients to read it.', () =>
      [...sockets()].reduce((sum, { bufferedAmount }) => sum + bufferedAmount, 0),
    );
    gauge('open_topics', 'Different topics and subscriptions that some client has open.', topics);
  }

  watch(fleet: Fleet): void {
    const { total, gauge } = readingsIn(this.registry);
    gauge('bots', 'Bots by the state of their session.', () => sessionsOf(fleet), 'session');
    gauge('bots_by_activity', 'Bots in the world by their Activity.', () => activitiesOf(fleet), 'activity');
    total(
      'failures',
      'Objectives that failed.',
      () => ({ ...zeroed(Object.keys(AVOID_MS)), ...fleet.chronicle.totals.failures }),
      'reason',
    );
    for (const [count, [name, help]] of Object.entries(TRAFFIC))
      total(name, help, () => fleet.traffic()[count as keyof Traffic]);
    for (const [name, help] of Object.entries(CHRONICLED))
      total(name, help, () => fleet.chronicle.totals[name as keyof typeof CHRONICLED]);
    total(
      'thoughts_put_off',
      'Frames that a bot waited to think, for want of time.',
      () => fleet.thoughtsPutOff,
    );
    total(
      'talk_lines',
      'Lines that bots were given to say, other than replies to commands.',
      () => fleet.talk.lines,
    );
    total('talk_emotes', 'Emotes that they were given.', () => fleet.talk.emotes);
    total(
      'talk_withheld',
      'Lines and emotes for which the chat budget had no room.',
      () => fleet.talk.withheld,
    );
    total(
      'turns_held',
      'Frames in which a bot only kept moving, while tiles were loaded for others.',
      () => fleet.loads.held,
    );
    const { navigation, physics } = fleet.surroundings;
    for (const [kind, { cache }] of Object.entries({ navmesh: navigation, collision: physics })) {
      total(`${kind}_loads`, `Tiles of ${kind} read from the atlas.`, () => cache.loads);
      total(`${kind}_reloads`, `Tiles of ${kind} read again after an eviction.`, () => cache.reloads);
      gauge(`${kind}_cache_bytes`, `Memory held by tiles of ${kind}.`, () => cache.bytes);
    }
  }
}
