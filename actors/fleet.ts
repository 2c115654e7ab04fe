import { type Actor, createActor } from 'xstate';
import { UNASSIGNED } from '../machines/activities/catalog.ts';
import { findProfile, weaponOnly } from '../profiles/catalog.ts';
import type { Atlas } from '../src/atlas/atlas.ts';
import type { Traffic } from '../src/client/client.ts';
import type { Surroundings } from '../src/client/surroundings.ts';
import type { Failure } from '../src/decision/memory.ts';
import { createPacketCounts } from '../src/protocol/dispatch.ts';
import type { Packet } from '../src/protocol/world-stream.ts';
import { FRAME_MS } from '../src/runtime/frame-loop.ts';
import { messageOf } from '../src/runtime/input-error.ts';
import type { Address, Network } from '../src/runtime/link.ts';
import { type Secrets, seededRandom } from '../src/runtime/random.ts';
import { Navigation } from '../wasm/navigation.ts';
import { Physics } from '../wasm/physics.ts';
import { BotActor, type BotOptions } from './bot-actor.ts';
import type { RosterEntry } from './roster.ts';
import { type Command, type Reply, stateManager } from './state-manager.ts';

/** About 10 ms of a frame. A bot that is left out stands, or keeps to its old path, for one more. */
const PATHS_PER_FRAME = 100;
/** 40 logins a second. */
const LOGIN_SPACING_MS = 25;
const RESTART_AFTER_CRASH_MS = 10_000;

export interface Notice {
  bot: string;
  level: 'info' | 'warn' | 'error';
  text: string;
  /** What was thrown, if the bot crashed. */
  error?: unknown;
}

export interface FleetOptions {
  atlas: Atlas;
  network: Network;
  /** The logon server. */
  realm: Address;
  realmName?: string;
  roster: RosterEntry[];
  seed: number;
  secretsFor(account: string): Secrets;
  onNotice?(notice: Notice): void;
  onFailure?(bot: string, failure: Failure): void;
  onSent?(bot: string, packet: Packet): void;
}

/**
 * Runs a roster of bots under one StateManager, a frame at a time.
 *
 * @example
 * const fleet = await Fleet.create({ atlas, network, realm, roster, seed, secretsFor });
 * runFrames(() => fleet.frame());
 */
export class Fleet {
  nowMs = 0;
  readonly #bots = new Map<string, BotActor>();
  readonly #botOptions = new Map<string, BotOptions>();
  readonly #surroundings: Surroundings;
  readonly #options: FleetOptions;
  readonly #stateManager: Actor<typeof stateManager>;
  readonly #traffic: Traffic = { ...createPacketCounts(), sent: 0, bytesReceived: 0, bytesSent: 0 };

  static async create(options: FleetOptions): Promise<Fleet> {
    const { atlas, network } = options;
    const navigation = await Navigation.load(atlas);
    const physics = await Physics.load(atlas);
    return new Fleet(options, { atlas, network, navigation, physics, pathBudget: { left: 0 } });
  }

  private constructor(options: FleetOptions, surroundings: Surroundings) {
    this.#options = options;
    this.#surroundings = surroundings;
    const input = new Map(options.roster.map(({ name, activity }) => [name.toLowerCase(), activity]));
    this.#stateManager = createActor(stateManager, { input }).start();
    this.#stateManager.on('assigned', ({ bot, assignment }) => this.#bots.get(bot)?.assign(assignment));
    options.roster.forEach((entry, index) => {
      const key = entry.name.toLowerCase();
      this.#botOptions.set(key, this.#optionsFor(entry));
      this.#launch(key, index * LOGIN_SPACING_MS);
    });
  }

  /** By lower-case name, in the roster's order. */
  get bots(): ReadonlyMap<string, BotActor> {
    return this.#bots;
  }

  frame(): void {
    this.nowMs += FRAME_MS;
    this.#surroundings.pathBudget.left = PATHS_PER_FRAME;
    for (const bot of this.#bots.values()) {
      try {
        bot.frame(this.nowMs);
      } catch (error) {
        this.#restart(bot, error);
      }
    }
    this.#surroundings.physics.step();
  }

  control(order: Command): Reply {
    let reply: Reply = { accepted: false, reason: 'stopped' };
    const subscription = this.#stateManager.on('replied', (event) => {
      reply = event.reply;
    });
    this.#stateManager.send({ type: 'control', order: { ...order, bot: order.bot.toLowerCase() } });
    subscription.unsubscribe();
    return reply;
  }

  /** Replaces a bot with one made from the bytes of `BotActor.save`, on the same connection. */
  restore(name: string, saved: Uint8Array): void {
    const key = name.toLowerCase();
    const old = this.#bots.get(key) as BotActor;
    const bot = new BotActor(this.#botOptions.get(key) as BotOptions, saved);
    bot.client.link = old.client.link;
    old.client.link = undefined;
    old.stop();
    this.#bots.set(key, bot);
  }

  traffic(): Traffic {
    return { ...this.#traffic };
  }

  stop(): void {
    this.#stateManager.send({ type: 'stop' });
    for (const bot of this.#bots.values()) bot.stop();
  }

  #optionsFor(entry: RosterEntry): BotOptions {
    const { realm: logon, realmName, secretsFor, onNotice, onFailure, onSent } = this.#options;
    const { name } = entry;
    return {
      surroundings: this.#surroundings,
      traffic: this.#traffic,
      onSent: onSent && ((packet) => onSent(name, packet)),
      account: { ...entry, logon, realmName, secrets: secretsFor(entry.account) },
      profile: findProfile(entry.class, entry.spec) ?? weaponOnly(entry.class),
      reporter: {
        notice: (level, text) => onNotice?.({ bot: name, level, text }),
        failed: (failure) => onFailure?.(name, failure),
        activityFinished: () => this.#stateManager.send({ type: 'finished', bot: name.toLowerCase() }),
      },
    };
  }

  #launch(key: string, startInMs: number): void {
    const { nowMs } = this;
    const assignment = this.#stateManager.getSnapshot().context.assignments.get(key) ?? UNASSIGNED;
    const random = seededRandom(this.#options.seed, 'bot', key, nowMs);
    this.#bots.set(
      key,
      new BotActor(this.#botOptions.get(key) as BotOptions, { nowMs, startInMs, assignment, random }),
    );
  }

  #restart(bot: BotActor, error: unknown): void {
    bot.stop();
    this.#launch(bot.name.toLowerCase(), RESTART_AFTER_CRASH_MS);
    this.#options.onNotice?.({
      bot: bot.name,
      level: 'error',
      text: `crashed, and will start again: ${messageOf(error)}`,
      error,
    });
  }
}
