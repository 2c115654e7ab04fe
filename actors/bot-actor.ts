import { type Actor, createActor, type Snapshot } from 'xstate';
import type { Assignment } from '../machines/activities/catalog.ts';
import { Bot, type BotState, type Reporter } from '../machines/bot.ts';
import type { Account } from '../machines/session/account.ts';
import { session } from '../machines/session/session.ts';
import { TaskStack } from '../machines/task-stack.ts';
import type { Profile } from '../profiles/profile.ts';
import { Client, type ClientOptions, type ClientState } from '../src/client/client.ts';
import { createMemory } from '../src/decision/memory.ts';
import type { Random } from '../src/runtime/random.ts';
import type { BodySnapshot } from '../wasm/physics.ts';
import { packBot, unpackBot } from './bot-snapshot.ts';
import { type BotDetail, type BotSummary, detailOf, summaryOf } from './bot-summary.ts';

export interface BotOptions extends ClientOptions {
  account: Account;
  profile: Profile;
  reporter: Reporter;
}

export interface FreshStart {
  nowMs: number;
  startInMs: number;
  assignment: Assignment;
  random: Random;
}

interface Saved {
  nowMs: number;
  client: ClientState;
  body: BodySnapshot;
  state: BotState;
  inbox: Assignment[];
  charts: Snapshot<unknown>;
}

/** One bot: a client, and the root of its own XState actor system. */
export class BotActor {
  readonly name: string;
  readonly client: Client;
  readonly #bot: Bot;
  readonly #state: BotState;
  readonly #actor: Actor<typeof session>;
  readonly #stack: TaskStack;
  /** Orders wait here, so that they are inputs to a frame like everything else. */
  #inbox: Assignment[] = [];

  constructor(options: BotOptions, from: FreshStart | Uint8Array) {
    const saved = from instanceof Uint8Array ? unpackBot<Saved>(from) : undefined;
    const start = from as FreshStart;
    this.name = options.account.name;
    this.client = new Client(options, saved?.value.client);
    this.client.nowMs = saved?.value.nowMs ?? start.nowMs;
    this.#state = saved?.value.state ?? { memory: createMemory(), random: start.random, alarmMs: 0 };
    this.#bot = new Bot(this.client, this.#state, options.account, options.profile, options.reporter);
    if (saved) {
      saved.attach(this.#bot);
      this.client.mover.body.restore(saved.value.body);
      this.#inbox = saved.value.inbox;
    }
    const input = { bot: this.#bot, assignment: start.assignment, startInMs: start.startInMs };
    this.#actor = createActor(session, { input, snapshot: saved?.value.charts });
    // With no handler XState would rethrow on a timer. The task stack throws it within the frame instead.
    this.#actor.subscribe({ error: () => {} });
    this.#stack = new TaskStack(this.#actor.start());
  }

  assign(assignment: Assignment): void {
    this.#inbox.push(assignment);
  }

  frame(nowMs: number): void {
    const { client } = this;
    const stack = this.#stack;
    client.receive(nowMs);
    const { view } = client;
    const { changed } = view;
    view.changed = 0;
    if (nowMs >= this.#state.alarmMs || this.#inbox.length > 0) {
      for (const assignment of this.#inbox.splice(0)) stack.send({ type: 'assign', assignment }, nowMs);
      this.#state.alarmMs = Number.POSITIVE_INFINITY;
      stack.wakeAll(nowMs);
      this.#voidOrphanedLease();
    } else if ((changed & stack.facts) !== 0 || nowMs >= stack.deadlineMs) {
      stack.wake(changed, nowMs);
      this.#voidOrphanedLease();
    }
    client.flush();
  }

  /** All of the bot but its link, as bytes from which the constructor makes it again. */
  save(): Uint8Array {
    const { nowMs, state: client, mover } = this.client;
    const charts = this.#actor.getPersistedSnapshot();
    const saved: Saved = {
      nowMs,
      client,
      body: mover.body.snapshot(),
      state: this.#state,
      inbox: this.#inbox,
      charts,
    };
    return packBot(saved);
  }

  /** One row of the fleet's table. */
  summary(): BotSummary {
    return summaryOf(this.#bot, this.#stack.layers);
  }

  detail(): BotDetail {
    return detailOf(this.#bot, this.#stack.layers);
  }

  stop(): void {
    this.client.hangUp('stopped');
    this.#actor.stop();
    this.client.mover.body.release();
  }

  /** A chart that is stopped from outside runs no exit action, so it cannot hand its lease back itself. */
  #voidOrphanedLease(): void {
    const { mover } = this.client;
    if (mover.lease !== 0 && !this.#stack.layers.some(({ context }) => context.lease === mover.lease))
      mover.release();
  }
}
