import type { Mandate } from '../machines/session/session-chart.ts';
import type { Client } from '../src/client/client.ts';
import { FRAME_MS } from '../src/runtime/frame-loop.ts';
import { seededRandom } from '../src/runtime/random.ts';
import type { LoadBudget } from '../wasm/load-budget.ts';
import { BotActor, type BotOptions, Hold } from './bot-actor.ts';
import { unpackBot } from './bot-snapshot.ts';
import type { Loader } from './loader.ts';
import type { Notice } from './notice.ts';
import { backOffMs } from './realm-contact.ts';
import type { Strain } from './strain.ts';
import { Watchdog } from './watchdog.ts';

/** This many crashes within the span park a bot. */
const CRASHES_TO_PARK = 5;
const CRASH_MEMORY_MS = 10 * 60_000;
const FRAMES_BETWEEN_CHECKS = 15_000 / FRAME_MS;

export interface SupervisorOptions {
  /** Bots are named in lower case. */
  optionsOf(bot: string): BotOptions;
  seed: number;
  loader: Loader;
  loads: LoadBudget;
  strain: Strain;
  mandateOf(bot: string): Mandate;
  onNotice(notice: Notice): void;
  onStall(bot: string): void;
  onCrash(name: string, cause: string): void;
}

interface Ward {
  key: string;
  seat: number;
  bot: BotActor;
  watchdog: Watchdog;
  crashedAtMs: number[];
  /** It was held between reading and thinking, so next time it thinks as soon as it has read. */
  isOwedThought: boolean;
  /** The frame in which it first had cause to think, while that is put off. */
  dueSinceMs: number | undefined;
}

/** Gives each bot its frame. One that throws is replaced, alone; one that stalls logs in afresh. */
export class Supervisor {
  readonly bots = new Map<string, BotActor>();
  readonly #options: SupervisorOptions;
  readonly #wards: Ward[] = [];
  /** Theirs, in the same order: a bot that idles through a frame costs no look at its ward. */
  readonly #clients: Client[] = [];
  readonly #wardsByKey = new Map<string, Ward>();

  constructor(options: SupervisorOptions) {
    this.#options = options;
  }

  /** Call it between frames. */
  add(key: string, nowMs: number): void {
    const bot = this.#launch(key, nowMs);
    const ward = {
      key,
      seat: this.#wards.length,
      bot,
      watchdog: new Watchdog(),
      crashedAtMs: [],
      isOwedThought: false,
      dueSinceMs: undefined,
    };
    this.#wards.push(ward);
    this.#give(ward, bot);
    this.#wardsByKey.set(key, ward);
  }

  /**
   * All read, then those with cause think, then all write. The charts' code and the system's are each too large
   * to stay in the processor's cache from one bot to the next if other work comes between.
   */
  frame(nowMs: number): void {
    const wards = this.#wards;
    const { loads, strain } = this.#options;
    const thinkers: Ward[] = [];
    const speakers: BotActor[] = [];
    const act = (ward: Ward, hold?: Hold): void => {
      if (ward.bot.act(nowMs, hold)) speakers.push(ward.bot);
    };
    const takeTurn = (ward: Ward): void => {
      if (ward.bot.listen(nowMs) && !ward.isOwedThought) thinkers.push(ward);
      else {
        ward.isOwedThought = false;
        act(ward);
      }
    };
    const coast = (ward: Ward): void => act(ward, Hold.beforeReading);
    const dueSince = (ward: Ward): number => ward.dueSinceMs ?? nowMs;
    const think = (ward: Ward): void => {
      const isPutOff = strain.putsOff(dueSince(ward));
      ward.dueSinceMs = isPutOff ? dueSince(ward) : undefined;
      ward.isOwedThought = !isPutOff && loads.holdsLate();
      act(ward, isPutOff || ward.isOwedThought ? Hold.beforeThinking : undefined);
    };
    const check = (ward: Ward): void => this.#check(ward, nowMs);

    loads.share(
      wards.length,
      (index, isHeld) => {
        if (!this.#clients[index].idlesThrough(nowMs))
          this.#guard(wards[index], isHeld ? coast : takeTurn, nowMs);
      },
      () => {
        if (strain.isFelt) thinkers.sort((a, b) => dueSince(a) - dueSince(b));
        for (const ward of thinkers) this.#guard(ward, think, nowMs);
      },
    );
    for (const bot of speakers) bot.client.transmit();
    const turn = (nowMs / FRAME_MS) % FRAMES_BETWEEN_CHECKS;
    for (let index = turn; index < wards.length; index += FRAMES_BETWEEN_CHECKS)
      this.#guard(wards[index], check, nowMs);
  }

  /** Replaces a bot with one made from a packed snapshot, on the same connection. */
  restore(key: string, packed: Uint8Array): void {
    const ward = this.#wardOf(key);
    const old = ward.bot;
    this.#give(ward, new BotActor(this.#options.optionsOf(key), unpackBot(packed)));
    ward.bot.client.link = old.client.link;
    old.client.link = undefined;
    old.stop();
  }

  /** Does something on a bot's behalf. If that throws, it is the bot's crash, and the result is false. */
  onBehalfOf(key: string, work: () => void, nowMs: number): boolean {
    try {
      work();
      return true;
    } catch (error) {
      this.#restart(this.#wardOf(key), error, nowMs);
      return false;
    }
  }

  stop(): void {
    for (const { bot } of this.#wards.splice(0)) bot.stop();
  }

  #wardOf(key: string): Ward {
    return this.#wardsByKey.get(key) as Ward;
  }

  #launch(key: string, nowMs: number): BotActor {
    const { optionsOf, seed, mandateOf } = this.#options;
    const random = seededRandom(seed, 'bot', key, nowMs);
    return new BotActor(optionsOf(key), { nowMs, mandate: mandateOf(key), random });
  }

  #give(ward: Ward, bot: BotActor): void {
    ward.bot = bot;
    this.#clients[ward.seat] = bot.client;
    this.bots.set(ward.key, bot);
  }

  #guard(ward: Ward, work: (ward: Ward) => void, nowMs: number): void {
    try {
      work(ward);
    } catch (error) {
      this.#restart(ward, error, nowMs);
    }
  }

  #check({ key, bot, watchdog }: Ward, nowMs: number): void {
    const finding = watchdog.check(bot, nowMs);
    if (!finding) return;
    const { incident, text, isRepeat } = finding;
    if (incident === 'stall') this.#options.onStall(key);
    if (isRepeat) this.#options.loader.dismiss(key);
    this.#options.onNotice({ bot: bot.name, level: incident === 'stall' ? 'warn' : 'info', text, incident });
  }

  #restart(ward: Ward, error: unknown, nowMs: number): void {
    const cause = ward.bot.explain(error);
    this.#options.onCrash(ward.bot.name, cause);
    ward.bot.stop(cause);
    this.#give(ward, this.#launch(ward.key, nowMs));
    ward.crashedAtMs = [...ward.crashedAtMs.filter((atMs) => nowMs - atMs < CRASH_MEMORY_MS), nowMs];
    const crashes = ward.crashedAtMs.length;
    const isParked = crashes >= CRASHES_TO_PARK;
    const text = isParked
      ? `is parked after ${crashes} crashes: ${cause}`
      : `crashed, and will start again: ${cause}`;
    if (isParked) {
      ward.crashedAtMs = [];
      ward.bot.tell({ type: 'park', reason: text });
    }
    this.#options.loader.keepOut(ward.key, isParked ? Number.POSITIVE_INFINITY : backOffMs(crashes - 1));
    this.#options.onNotice({ bot: ward.bot.name, level: 'error', text, incident: 'crash', error });
  }
}
