import { createHash } from 'node:crypto';
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { BotTap } from '../../actors/bot-actor.ts';
import { Fleet } from '../../actors/fleet.ts';
import type { FleetOptions, FleetShelves } from '../../actors/fleet-options.ts';
import type { Notice } from '../../actors/notice.ts';
import type { RosterEntry } from '../../actors/roster.ts';
import type { Atlas } from '../../src/atlas/atlas.ts';
import type { Recorder } from '../../src/recording/recorder.ts';
import { FRAME_MS } from '../../src/runtime/frame-loop.ts';
import type { Address, Network } from '../../src/runtime/link.ts';
import { MemoryNetwork } from '../../src/runtime/memory-network.ts';
import { type Secrets, seededRandom, seededSecrets } from '../../src/runtime/random.ts';
import type { Run } from '../realm/instances/run-log.ts';
import { Realm, type RealmOptions } from '../realm/realm.ts';
import { charactersOn } from '../realm/saving/shelved-characters.ts';
import { assignmentsKept } from './checkers/assignments-kept.ts';
import { backInPlay } from './checkers/back-in-play.ts';
import type { Breach, Checker } from './checkers/checker.ts';
import { loginsPaced } from './checkers/logins-paced.ts';
import { nothingLeftBehind } from './checkers/nothing-left-behind.ts';
import { Faults, InjectedFault } from './faults/faults.ts';
import { FaultyNetwork } from './faults/faulty-network.ts';
import { usualKits } from './kits.ts';
import { LockstepNetwork } from './lockstep-network.ts';

const CHECK_MS = 1000;
/** Files are written, and signals heard, only when the event loop gets a turn. */
const BETWEEN_TURNS_MS = 5000;
/** Slow enough for a small roster to exceed. */
const FAULTY_LOGINS_PER_SECOND = 4;

export interface SimulationOptions
  extends Pick<RealmOptions, 'startLevel' | 'onDeed' | 'playerLimit' | 'pvp'>,
    Pick<
      FleetOptions,
      | 'onFailure'
      | 'onFollowed'
      | 'onNotice'
      | 'onAudit'
      | 'slots'
      | 'loginsPerSecond'
      | 'tapsFor'
      | 'mix'
      | 'market'
      | 'masters'
      | 'talk'
      | 'voice'
      | 'personas'
      | 'repertoire'
      | 'onTeleport'
      | 'localMinutes'
    > {
  atlas: Atlas;
  roster: RosterEntry[];
  seed: number;
  link?: 'memory' | 'tcp';
  /** Injects faults into a run of this many seconds, and checks that the bots get over them. */
  faultsFor?: number;
  /** Goes on after a bot's crash, as `start` does. */
  toleratesCrashes?: boolean;
  recorder?: Recorder;
}

/**
 * Bots and the embedded realm in one process, as fast as they go. The same options give the same run.
 *
 * @example
 * const simulation = await Simulation.start({ atlas, roster, seed: 1 });
 * await simulation.run(3600);
 * simulation.realm.books();
 */
export class Simulation {
  /** A restart replaces either, so read them afresh. */
  realm!: Realm;
  fleet!: Fleet;
  nowMs = 0;
  isBotsysUp = false;
  /** With no faults. */
  readonly network: Network;
  readonly faults: Faults | undefined;
  readonly #options: SimulationOptions;
  readonly #lockstep: LockstepNetwork | undefined;
  readonly #faulty: FaultyNetwork | undefined;
  readonly #hash = createHash('sha256');
  readonly #characters = charactersOn(new Map());
  readonly #shelves: FleetShelves = {
    duties: new Map(),
    loader: new Map(),
    notes: new Map(),
    personas: new Map(),
  };
  readonly #checkers: Checker[] = [];
  readonly #breaches: Breach[] = [];
  #earlierRuns: Run[] = [];
  #address: Address = { host: '127.0.0.1', port: 0 };
  #realmStartedAtMs = 0;
  #crash: Error | undefined;

  private constructor(options: SimulationOptions) {
    const { seed, link, faultsFor } = options;
    this.#options = options;
    this.#lockstep = link === 'tcp' ? new LockstepNetwork() : undefined;
    this.network = this.#lockstep ?? new MemoryNetwork();
    if (faultsFor === undefined) return;
    this.#options = { loginsPerSecond: FAULTY_LOGINS_PER_SECOND, ...options };
    this.#faulty = new FaultyNetwork(this.network, seededRandom(seed, 'network'));
    this.faults = new Faults(this.#faulty, seededRandom(seed, 'faults'), faultsFor * 1000);
  }

  static async start(options: SimulationOptions): Promise<Simulation> {
    const simulation = new Simulation(options);
    await simulation.startRealm();
    await simulation.startBotsys().catch((error) => {
      // Over TCP, its listeners would keep the process alive.
      simulation.close();
      throw error;
    });
    simulation.#addCheckers();
    return simulation;
  }

  get roster(): RosterEntry[] {
    return this.#options.roster;
  }

  get seconds(): number {
    return this.nowMs / 1000;
  }

  /** Of every plaintext message that the bots have sent after the world handshake. */
  get digest(): string {
    return this.#hash.copy().digest('hex');
  }

  /** What the referee and the checkers have found, over every restart. */
  get violations(): Breach[] {
    const sinceStart = this.realm.violations.map((found) => ({
      ...found,
      atSeconds: (Math.round(found.atSeconds * 1000) + this.#realmStartedAtMs) / 1000,
    }));
    return [...this.#breaches, ...sinceStart];
  }

  /** The realm's account of each instance, over every restart. */
  get runs(): Run[] {
    const runs = new Set(this.#earlierRuns);
    const sinceSeconds = this.#realmStartedAtMs / 1000;
    for (const run of this.realm.runs()) {
      // A realm takes an open instance up again, by its id, when one of its members logs in.
      const earlier = this.#earlierRuns.findLast(({ id, kills }) => id === run.id && kills <= run.kills);
      if (earlier) runs.delete(earlier);
      runs.add({
        ...run,
        startedAtSeconds: earlier?.startedAtSeconds ?? run.startedAtSeconds + sinceSeconds,
        wipes: run.wipes.map(
          (wipe, i) => earlier?.wipes[i] ?? { ...wipe, atSeconds: wipe.atSeconds + sinceSeconds },
        ),
      });
    }
    return [...runs];
  }

  /** Runs for that long, or until `isDone`, and says whether it was. A bot that crashes by itself ends the run. */
  async run(seconds: number, isDone?: () => boolean): Promise<boolean> {
    for (let frames = Math.round((seconds * 1000) / FRAME_MS); frames > 0; frames--) {
      this.nowMs += FRAME_MS;
      this.#faulty?.pump(this.nowMs);
      if (this.isBotsysUp) this.fleet.frame();
      this.#faulty?.pump(this.nowMs);
      if (this.#lockstep) await this.#lockstep.settle();
      this.realm.frame();
      const fault = this.faults?.step(this);
      if (fault) await fault;
      if (this.#lockstep) await this.#lockstep.settle();
      if (this.#crash) throw this.#crash;
      if (this.nowMs % CHECK_MS === 0) this.#check();
      if (this.nowMs % BETWEEN_TURNS_MS === 0) await nextTurn();
      if (isDone?.()) return true;
    }
    return false;
  }

  /** A realm with the characters of the last one, which has to be closed. */
  async startRealm(): Promise<void> {
    if (this.realm) this.#breaches.splice(0, this.#breaches.length, ...this.violations);
    this.#earlierRuns = this.realm ? this.runs : [];
    this.realm = await Realm.start({
      ...this.#options,
      kitFor: usualKits(this.#options.atlas, this.#options.roster),
      network: this.network,
      address: this.#address,
      secrets: this.#secretsFor('the realm'),
      characters: this.#characters,
    });
    this.#address = this.realm.address;
    this.#realmStartedAtMs = this.nowMs;
  }

  /** A fleet that knows only what the last one stored. */
  async startBotsys(): Promise<void> {
    this.fleet = await Fleet.create({
      ...this.#options,
      network: this.#faulty ?? this.network,
      realm: this.#address,
      nowMs: this.nowMs,
      shelves: this.#shelves,
      secretsFor: (account) => this.#secretsFor(account),
      tapsFor: (entry) => this.#tapsFor(entry),
      onNotice: (notice) => this.#heed(notice),
    });
    this.isBotsysUp = true;
  }

  stopBotsys(): void {
    if (this.isBotsysUp) this.fleet.stop();
    this.isBotsysUp = false;
  }

  close(): void {
    this.stopBotsys();
    this.realm.close();
  }

  #secretsFor(who: string): Secrets {
    return seededSecrets(seededRandom(this.#options.seed, 'secrets', who, this.nowMs));
  }

  #tapsFor(entry: RosterEntry): BotTap[] {
    const { recorder, tapsFor } = this.#options;
    const digest: BotTap = {
      sent: ({ opcode, body }) => this.#hash.update(`${entry.name} ${opcode} ${body.length} `).update(body),
    };
    return [
      digest,
      recorder?.tapsFor(entry) ?? [],
      tapsFor?.(entry) ?? [],
      this.faults?.tapFor(entry) ?? [],
    ].flat();
  }

  #heed(notice: Notice): void {
    const { bot, text, error } = notice;
    if (error && !(error instanceof InjectedFault) && !this.#options.toleratesCrashes)
      this.#crash ??= new Error(`${bot} ${text}`, { cause: error });
    this.#options.recorder?.heed(notice);
    this.#options.onNotice?.(notice);
  }

  #addCheckers(): void {
    const { faults } = this;
    if (!faults || !this.#faulty) return;
    this.#checkers.push(
      assignmentsKept(this.roster, faults),
      backInPlay(faults),
      nothingLeftBehind(this.#faulty),
      loginsPaced(this.#faulty, this.#address, this.#options.loginsPerSecond as number),
    );
  }

  #check(): void {
    for (const breach of this.#checkers.flatMap((checker) => checker(this))) {
      const isKnown = this.#breaches.some(({ bot, rule }) => bot === breach.bot && rule === breach.rule);
      if (!isKnown) this.#breaches.push({ ...breach, atSeconds: this.seconds });
    }
  }
}
