import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';
import type { WebSocket } from 'ws';
import { sessionStateOf } from '../../actors/bot-summary.ts';
import type { Fleet } from '../../actors/fleet.ts';
import { assignmentOf } from '../../machines/session/in-world.ts';
import type { Traffic } from '../client/client.ts';
import { AVOID_MS, type FailureReason } from '../decision/failure.ts';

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
    this.#gauge('websocket_clients', 'Open connections to /ws.', () => sockets().size);
    this.#gauge('websocket_unsent_bytes', 'What waits in this process for those clients to read it.', () =>
      [...sockets()].reduce((sum, { bufferedAmount }) => sum + bufferedAmount, 0),
    );
    this.#gauge('open_topics', 'Different topics and subscriptions that some client has open.', topics);
  }

  watch(fleet: Fleet): void {
    const registers = [this.registry];
    new Gauge({
      name: 'botsys_bots',
      help: 'Bots by the state of their session.',
      labelNames: ['session'],
      registers,
      collect() {
        this.reset();
        // Present even at zero, so that an alert on it fires.
        this.set({ session: 'inWorld' }, 0);
        for (const bot of fleet.bots.values()) this.inc({ session: sessionStateOf(bot.layers[0]) });
      },
    });
    new Gauge({
      name: 'botsys_bots_by_activity',
      help: 'Bots in the world by their Activity.',
      labelNames: ['activity'],
      registers,
      collect() {
        this.reset();
        for (const activity of Object.keys(fleet.repertoire.activities)) this.set({ activity }, 0);
        for (const {
          layers: [session],
        } of fleet.bots.values())
          if (sessionStateOf(session) === 'inWorld')
            this.inc({ activity: assignmentOf(session.snapshot.context).type });
      },
    });
    new Counter({
      name: 'botsys_failures_total',
      help: 'Objectives that failed.',
      labelNames: ['reason'],
      registers,
      collect() {
        this.reset();
        const { failures } = fleet.chronicle.totals;
        for (const reason of Object.keys(AVOID_MS) as FailureReason[])
          this.inc({ reason }, failures[reason] ?? 0);
      },
    });
    const total = (name: string, help: string, read: () => number): void => {
      new Counter({
        name: `botsys_${name}_total`,
        help,
        registers,
        collect() {
          this.reset();
          this.inc(read());
        },
      });
    };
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
      this.#gauge(`${kind}_cache_bytes`, `Memory held by tiles of ${kind}.`, () => cache.bytes);
    }
  }

  #gauge(name: string, help: string, read: () => number): void {
    new Gauge({
      name: `botsys_${name}`,
      help,
      registers: [this.registry],
      collect() {
        this.set(read());
      },
    });
  }
}
