import type { BotTap } from '../../../actors/bot-actor.ts';
import type { RosterEntry } from '../../../actors/roster.ts';
import type { Command } from '../../../actors/state-manager.ts';
import type { Packet } from '../../../src/protocol/world-stream.ts';
import { between, chance, integerBetween, pick, type Random } from '../../../src/runtime/random.ts';
import type { Simulation } from '../simulation.ts';
import { FAIR, type FaultyNetwork } from './faulty-network.ts';
import { malformed } from './malformed.ts';

/** Every bot must be playing again this long after the last fault, so the run keeps that much for the end. */
export const RECOVERY_MS = 120_000;
/** No fault lasts longer. */
const LONGEST_FAULT_MS = 100_000;
const MEAN_GAP_MS = 20_000;
/** A bot that crashes five times in ten minutes is rightly parked. */
const BETWEEN_THROWS_MS = 180_000;
const GRACE_MS = 60_000;

export class InjectedFault extends Error {}

export interface Fault {
  kind: keyof typeof WEIGHTS | 'droppedAtBoss';
  atSeconds: number;
  bot?: string;
}

const WEIGHTS = {
  delay: 4,
  split: 4,
  drop: 6,
  malformed: 5,
  throw: 4,
  command: 5,
  realmKilled: 1,
  realmRestarted: 1,
  botsysKilled: 1,
  botsysRestarted: 1,
};
const KINDS = Object.entries(WEIGHTS).flatMap(([kind, weight]) =>
  Array<Fault['kind']>(weight).fill(kind as Fault['kind']),
);

/** A fault in progress. It yields a time to sleep, a condition to wait for, or work that must be awaited. */
type Course = Generator<number | (() => boolean) | Promise<void>, void>;

interface Running {
  course: Course;
  isDue(): boolean;
}

/** Makes things go wrong in a simulation, from the seed. */
export class Faults {
  readonly injected: Fault[] = [];
  /** When the last fault was over; infinite while one lasts. */
  calmSinceMs = 0;
  /** Sees each command that the fleet has accepted. */
  onAccepted: ((command: Command) => void) | undefined;
  readonly #network: FaultyNetwork;
  readonly #random: Random;
  #lastAtMs: number;
  readonly #samples = new Map<string, Packet>();
  readonly #armed = new Set<string>();
  readonly #threwAtMs = new Map<string, number>();
  #running: Running[] = [];
  /** For each run, how many bosses are to have died before a member is cut off; infinite once one has been. */
  readonly #bossTurns: number[] = [];
  #nextAtMs = 0;
  #isRealmBusy = false;
  #isBotsysBusy = false;

  constructor(network: FaultyNetwork, random: Random, runMs: number) {
    this.#network = network;
    this.#random = random;
    this.#lastAtMs = runMs - RECOVERY_MS - LONGEST_FAULT_MS;
  }

  tapFor({ name }: RosterEntry): BotTap {
    return {
      received: (opcode, bytes, start, end) => {
        if (!this.#samples.has(name))
          this.#samples.set(name, { opcode, body: Uint8Array.from(bytes.subarray(start, end)) });
      },
      // Packets are sent from the charts' actions, from the mover and from handlers, so this throws in all three.
      sent: () => {
        if (this.#armed.delete(name)) throw new InjectedFault('an injected fault');
      },
    };
  }

  /** No more are begun. */
  cease(): void {
    this.#lastAtMs = 0;
  }

  /** Call it between frames, and await what it returns. */
  step(simulation: Simulation): Promise<void> | undefined {
    const { nowMs } = simulation;
    if (nowMs >= this.#nextAtMs && nowMs <= this.#lastAtMs) this.#inject(simulation);
    if (nowMs % 1000 === 0 && nowMs <= this.#lastAtMs) this.#watchBosses(simulation);
    // `start` exits if the realm is down for its first three tries, and a service manager starts it again.
    if (simulation.fleet.loader.contact.givenUpBecause && !this.#isBotsysBusy)
      this.#begin(this.#restartBotsys(simulation, false));
    return this.#running.some(({ isDue }) => isDue()) ? this.#advance(simulation) : undefined;
  }

  #inject(simulation: Simulation): void {
    const random = this.#random;
    const kind = pick(random, KINDS);
    const entry = pick(random, simulation.roster);
    this.#nextAtMs = simulation.nowMs + between(random, 0, 2 * MEAN_GAP_MS);
    const course = this.#courseOf(kind, simulation, entry);
    if (!course) return;
    const isPersonal = kind === 'drop' || kind === 'malformed' || kind === 'throw' || kind === 'command';
    this.injected.push({ kind, atSeconds: simulation.seconds, ...(isPersonal && { bot: entry.name }) });
    this.#begin(course);
  }

  /** In each run of a dungeon, one member loses its connection in the fight with one of the bosses. */
  #watchBosses(simulation: Simulation): void {
    for (const [index, { bosses, bossesKilled, bossFight, members }] of simulation.realm.runs().entries()) {
      this.#bossTurns[index] ??= integerBetween(this.#random, 0, Math.max(0, bosses - 1));
      if (!bossFight || bossesKilled < this.#bossTurns[index]) continue;
      const bot = pick(this.#random, members);
      const link = simulation.fleet.bots.get(bot.toLowerCase())?.client.link;
      if (!link) continue;
      this.#bossTurns[index] = Number.POSITIVE_INFINITY;
      this.injected.push({ kind: 'droppedAtBoss', atSeconds: simulation.seconds, bot });
      this.#begin(this.#once(() => this.#network.drop(link)));
    }
  }

  #begin(course: Course): void {
    this.#running.push({ course, isDue: () => true });
    this.calmSinceMs = Number.POSITIVE_INFINITY;
  }

  async #advance(simulation: Simulation): Promise<void> {
    for (const running of this.#running.filter(({ isDue }) => isDue())) {
      let step = running.course.next();
      while (step.value instanceof Promise) {
        await step.value;
        step = running.course.next();
      }
      const { value, done } = step;
      const wakeAtMs = simulation.nowMs + Number(value);
      running.isDue = typeof value === 'function' ? value : () => simulation.nowMs >= wakeAtMs;
      if (done) this.#running = this.#running.filter((other) => other !== running);
    }
    if (this.#running.length === 0) this.calmSinceMs = simulation.nowMs;
  }

  /** Nothing, if that fault cannot happen just now. */
  #courseOf(kind: Fault['kind'], simulation: Simulation, entry: RosterEntry): Course | undefined {
    const { name } = entry;
    switch (kind) {
      case 'delay':
      case 'split':
        return this.#network.weather === FAIR ? this.#badWeather(kind) : undefined;
      case 'realmKilled':
      case 'realmRestarted':
        return this.#isRealmBusy ? undefined : this.#restartRealm(simulation, kind === 'realmRestarted');
      case 'botsysKilled':
      case 'botsysRestarted':
        return this.#isBotsysBusy ? undefined : this.#restartBotsys(simulation, kind === 'botsysRestarted');
      case 'command':
        return this.#isBotsysBusy ? undefined : this.#command(simulation, entry);
    }
    const link = simulation.fleet.bots.get(name.toLowerCase())?.client.link;
    if (!link) return undefined;
    if (kind === 'drop') return this.#once(() => this.#network.drop(link));
    if (kind === 'malformed') return this.#sendMalformed(simulation, name);
    return simulation.nowMs - (this.#threwAtMs.get(name) ?? -BETWEEN_THROWS_MS) >= BETWEEN_THROWS_MS
      ? this.#throwIn(simulation, name)
      : undefined;
  }

  *#once(act: () => void): Course {
    act();
    yield 0;
  }

  *#badWeather(kind: 'delay' | 'split'): Course {
    const least = integerBetween(this.#random, 20, 150);
    this.#network.weather =
      kind === 'delay' ? { delayMs: [least, least + 200], splits: false } : { ...FAIR, splits: true };
    yield between(this.#random, 5000, 40_000);
    this.#network.weather = FAIR;
  }

  *#sendMalformed(simulation: Simulation, name: string): Course {
    for (let count = 0; count < 40; count++) {
      const sample = this.#samples.get(name);
      if (sample) simulation.realm.stage.sendRaw(name, malformed(this.#random, sample));
      this.#samples.delete(name);
      yield 100;
    }
  }

  *#throwIn(simulation: Simulation, name: string): Course {
    const giveUpAtMs = simulation.nowMs + 30_000;
    this.#threwAtMs.set(name, simulation.nowMs);
    this.#armed.add(name);
    yield () => !this.#armed.has(name) || simulation.nowMs >= giveUpAtMs;
    this.#armed.delete(name);
  }

  /** Stops a bot, and then gives it its Activity back. Each command is sent twice, as a caller in doubt would. */
  *#command(simulation: Simulation, entry: RosterEntry): Course {
    const bot = entry.name;
    const send = (command: Command): void => {
      if (!simulation.isBotsysUp) return;
      const replies = [simulation.fleet.control(command), simulation.fleet.control(command)];
      if (replies.some(({ accepted }) => accepted)) this.onAccepted?.(command);
    };
    const id = `fault-${this.injected.length}`;
    const pause = chance(this.#random, 0.5)
      ? ({ command: 'cancel' } as const)
      : ({ command: 'replace', activity: { type: 'idle' } } as const);
    send({ ...pause, bot, id });
    yield between(this.#random, 0, 20_000);
    yield () => !this.#isBotsysBusy;
    send({ command: 'replace', activity: entry.activity, bot, id: `${id}-undone` });
  }

  *#restartRealm(simulation: Simulation, isAnnounced: boolean): Course {
    this.#isRealmBusy = true;
    if (isAnnounced) simulation.realm.announceShutdown(integerBetween(this.#random, 5, 60));
    else simulation.realm.close();
    yield () => simulation.realm.isClosed;
    yield between(this.#random, 1000, 35_000);
    yield simulation.startRealm();
    this.#isRealmBusy = false;
  }

  *#restartBotsys(simulation: Simulation, isDrained: boolean): Course {
    this.#isBotsysBusy = true;
    if (isDrained) {
      simulation.fleet.drain('an injected restart', GRACE_MS);
      yield () => simulation.fleet.state === 'drained';
    }
    simulation.stopBotsys();
    yield between(this.#random, 500, 10_000);

    yield () => !simulation.realm.isClosed;
    yield simulation.startBotsys();
    this.#isBotsysBusy = false;
  }
}
