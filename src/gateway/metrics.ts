import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';
import type { Fleet } from '../../actors/fleet.ts';
import type { Traffic } from '../client/client.ts';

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

/** No label names a bot, so the number of series does not grow with the fleet. */
export class Metrics {
  readonly registry = new Registry();
  readonly frameSeconds = new Histogram({
    name: 'botsys_frame_seconds',
    help: 'Wall time taken by one 50 ms frame.',
    buckets: FRAME_BUCKETS_SECONDS,
    registers: [this.registry],
  });

  constructor(countSockets: () => number) {
    collectDefaultMetrics({ register: this.registry, eventLoopMonitoringPrecision: 50 });
    new Gauge({
      name: 'botsys_websocket_clients',
      help: 'Open connections to /ws.',
      registers: [this.registry],
      collect() {
        this.set(countSockets());
      },
    });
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
        for (const bot of fleet.bots.values()) this.inc({ session: bot.summary().session });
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
    total(
      'turns_held',
      'Frames in which a bot only kept moving, while tiles were loaded for others.',
      () => fleet.loads.held,
    );
    const { navigation, physics } = fleet.surroundings;
    for (const [kind, { cache }] of Object.entries({ navmesh: navigation, collision: physics })) {
      total(`${kind}_loads`, `Tiles of ${kind} read from the atlas.`, () => cache.loads);
      total(`${kind}_reloads`, `Tiles of ${kind} read again after an eviction.`, () => cache.reloads);
      new Gauge({
        name: `botsys_${kind}_cache_bytes`,
        help: `Memory held by tiles of ${kind}.`,
        registers,
        collect() {
          this.set(cache.bytes);
        },
      });
    }
  }
}
