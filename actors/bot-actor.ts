import { type Actor, createActor, type InspectionEvent, type Snapshot, type Subscription } from 'xstate';
import { createAlarms, firstAlarmMs } from '../machines/alarms.ts';
import { Bot, type BotState, type Reporter } from '../machines/bot.ts';
import { stepReader } from '../machines/chart-steps.ts';
import { BUILT_IN_REPERTOIRE, type Repertoire } from '../machines/repertoire.ts';
import type { Account, Trouble } from '../machines/session/account.ts';
import type { session } from '../machines/session/session.ts';
import type { Mandate, Order, Session } from '../machines/session/session-chart.ts';
import { sessionFor } from '../machines/session/session-for.ts';
import { acceptTerms, type Terms } from '../machines/session/terms.ts';
import { type Layer, TaskStack } from '../machines/task-stack.ts';
import type { Profile } from '../profiles/profile.ts';
import { Client, type ClientOptions } from '../src/client/client.ts';
import { Fact } from '../src/client/facts.ts';
import type { Tap } from '../src/client/tap.ts';
import { createMemory, type Mind } from '../src/decision/memory.ts';
import type { Random } from '../src/runtime/random.ts';
import { type BotObserver, overheard } from './bot-observer.ts';
import { type BotSnapshot, withBot } from './bot-snapshot.ts';
import { type BotDetail, type BotSummary, detailOf, sessionStateOf, summaryOf } from './bot-summary.ts';

/** All that a bot tells those above it. There is no Objective in it. */
export interface BotStatus {
  session: string;
  trouble: Trouble | undefined;
  /** The id of the mandate in force, and whether its Activity has reached its end. */
  mandate: string;
  finished: boolean;
  realmClosesAtMs: number | undefined;
}

/** Where a frame ran out of time for a bot. */
export const Hold = { beforeReading: 0, beforeThinking: 1 } as const;
export type Hold = (typeof Hold)[keyof typeof Hold];

export interface BotTap extends Tap {
  ordered?(order: Order): void;
  held?(hold: Hold): void;
  /** The bot's frame is over, and the kernel has yet to step its body. */
  framed?(bot: BotActor): void;
  stopped?(crash: string | undefined): void;
}

/** Shared, so that it is always in the cache. */
const NO_TAPS: readonly BotTap[] = [];

export interface BotOptions extends ClientOptions, Terms {
  account: Account;
  profile: Profile;
  reporter: Reporter;
  taps?: readonly BotTap[];
  /** Asked at the start, and after the order `relearn`. */
  repertoire?(): Repertoire;
  /** The session chart with other actors provided. */
  chart?: typeof session;
  /** Called at the end of a frame in which the status may have changed. */
  onStatus?(status: BotStatus): void;
}

interface FreshStart {
  nowMs: number;
  mandate: Mandate;
  random: Random;
}

/** One bot: a client, and the root of its own XState actor system. It is offline until it is told to connect. */
export class BotActor {
  readonly name: string;
  readonly client: Client;
  readonly #bot: Bot;
  readonly #state: BotState;
  #actor: Actor<typeof session>;
  #stack: TaskStack;
  /** They outlast a change of session. */
  readonly #inspectors = new Map<(event: InspectionEvent) => void, Subscription>();
  readonly #options: BotOptions;
  /** Those of its options, and then its observers. */
  #attached: readonly BotTap[];
  /** Those of them that are not muted. */
  #taps: readonly BotTap[] = NO_TAPS;
  #muted: readonly BotTap[] = NO_TAPS;
  #isFramed = true;
  readonly #onStatus: BotOptions['onStatus'];
  /** Orders wait here, so that they are inputs to a frame like everything else. */
  #inbox: Order[] = [];
  #reported: Layer | undefined;
  /** The first of its alarm, its deadlines and its orders: with no news either, a frame looks no further. */
  #dueAtMs = 0;

  constructor(options: BotOptions, from: FreshStart | BotSnapshot) {
    const saved = 'charts' in from ? from : undefined;
    this.name = options.account.name;
    this.client = new Client(options, saved?.client);
    this.client.nowMs = from.nowMs;
    this.#state =
      'charts' in from
        ? from.state
        : {
            memory: createMemory(),
            random: from.random,
            alarms: createAlarms(),
          };
    this.#options = options;
    this.#bot = new Bot(
      this.client,
      this.#state,
      options.account,
      options.profile,
      options.reporter,
      this.#newestRepertoire(),
    );
    this.#attached = options.taps ?? NO_TAPS;
    this.#listTaps();
    this.#onStatus = options.onStatus;
    if (saved) {
      this.client.mover.body.restore(saved.body);
      this.#inbox = saved.inbox;
    } else acceptTerms(this.#bot, options);
    this.#actor = this.#createSession(
      (from as FreshStart).mandate,
      saved && withBot(saved.charts, this.#bot),
    );
    this.#stack = new TaskStack(this.#actor.start(), this.#state.alarms);
    this.#setDue();
  }

  /** For those above it to read, and never to change. */
  get mind(): Mind {
    return this.#bot;
  }

  /** Its running charts, from the session down. To read, and never to change. */
  get layers(): readonly Layer[] {
    return this.#stack.layers;
  }

  /** While this stays the same, so do its session, Activity, Objective and Tasks. */
  get revision(): number {
    return this.#stack.revision;
  }

  /** Returns the way to stop. A bot that has no observer does no work for one. See also `attach`. */
  observe(observer: BotObserver): () => void {
    const { system } = this.#actor;
    const { stepped, inspected } = observer;
    const inspectors = [stepped ? stepReader(stepped) : [], inspected ? inspected.bind(observer) : []].flat();
    for (const hear of inspectors) this.#inspectors.set(hear, system.inspect(hear));
    this.#attach([...this.#attached, observer]);
    return () => {
      for (const hear of inspectors) {
        this.#inspectors.get(hear)?.unsubscribe();
        this.#inspectors.delete(hear);
      }
      this.#attach(this.#attached.filter((tap) => tap !== observer));
    };
  }

  /** Spares a tap that has no use for it all that the bot would tell it. Returns the way to end that. */
  mute(tap: BotTap): () => void {
    this.#muted = [...this.#muted, tap];
    this.#listTaps();
    return () => {
      this.#muted = this.#muted.filter((other) => other !== tap);
      this.#listTaps();
    };
  }

  tell(order: Order): void {
    this.client.stir();
    this.#inbox.push(order);
    this.#dueAtMs = 0;
  }

  /** A whole frame of a bot that runs alone. A fleet calls the parts itself. */
  frame(nowMs: number, hold?: Hold): void {
    if (hold !== Hold.beforeReading) this.listen(nowMs);
    if (this.act(nowMs, hold)) this.client.transmit();
  }

  /** Reads what has arrived, and returns whether that or the time will wake a chart. */
  listen(nowMs: number): boolean {
    this.client.receive(nowMs);
    const { changed } = this.client.view;
    return nowMs >= this.#dueAtMs || (changed !== 0 && (changed & this.#stack.facts) !== 0);
  }

  /** Thinks and moves, and returns whether the client has anything to transmit. A held bot only keeps moving. */
  act(nowMs: number, hold?: Hold): boolean {
    const { client } = this;
    if (hold !== undefined) {
      for (const tap of this.#taps) tap.held?.(hold);
      if (hold === Hold.beforeReading) client.coast(nowMs);
      else client.hold();
    } else if (client.view.changed !== 0 || nowMs >= this.#dueAtMs) this.#think(nowMs);
    const hasOutput = client.move();
    if (this.#isFramed) for (const tap of this.#taps) tap.framed?.(this);
    else client.idleUntil(this.#dueAtMs);
    return hasOutput;
  }

  /** It shares the bot's state, so pack it before the next frame. */
  snapshot(): BotSnapshot {
    const { nowMs, state: client, mover } = this.client;
    const charts = withBot(this.#actor.getPersistedSnapshot(), undefined);
    return { nowMs, client, body: mover.body.snapshot(), state: this.#state, inbox: this.#inbox, charts };
  }

  /** One row of the fleet's table. */
  summary(): BotSummary {
    return summaryOf(this.#bot, this.#stack.layers);
  }

  detail(): BotDetail {
    return detailOf(this.#bot, this.#stack.layers);
  }

  /** Its waits live in its charts' states and its deadlines in their contexts, so this leaves nothing behind. */
  stop(crash?: string): void {
    for (const tap of this.#attached) tap.stopped?.(crash);
    this.client.hangUp('stopped');
    this.#actor.stop();
    this.client.mover.body.release();
  }

  /** An error's message, behind the file and line if a script is to blame. */
  explain(error: unknown): string {
    const { mandate }: Session = this.#actor.getSnapshot().context;
    return this.#bot.repertoire.explain(error, mandate.assignment.type);
  }

  #newestRepertoire(): Repertoire {
    return this.#options.repertoire?.() ?? BUILT_IN_REPERTOIRE;
  }

  #createSession(mandate: Mandate, snapshot: Snapshot<unknown> | undefined): Actor<typeof session> {
    const chart = this.#options.chart ?? sessionFor(this.#bot.repertoire);
    const actor = createActor(chart, { input: { bot: this.#bot, mandate }, snapshot });
    // With no handler XState would rethrow on a timer. The task stack throws it within the frame instead.
    actor.subscribe({ error: () => {} });
    return actor;
  }

  /** A chart cannot gain a state. So between two Activities, a session that has the new ones takes over. */
  #relearn(nowMs: number): void {
    const old = this.#actor;
    if (!old.getSnapshot().matches({ inWorld: 'relearning' })) return;
    this.#bot.takeUp(this.#newestRepertoire());
    this.#actor = this.#createSession(old.getSnapshot().context.mandate, old.getPersistedSnapshot());
    for (const [hear, subscription] of this.#inspectors) {
      subscription.unsubscribe();
      this.#inspectors.set(hear, this.#actor.system.inspect(hear));
    }
    old.stop();
    const { revision } = this.#stack;
    this.#stack = new TaskStack(this.#actor.start(), this.#state.alarms);
    this.#stack.revision += revision;
    this.#stack.send({ type: 'relearnt' }, nowMs);
  }

  #attach(taps: readonly BotTap[]): void {
    const { reporter, taps: own = [] } = this.#options;
    const observers = taps.filter((tap) => !own.includes(tap));
    this.#attached = taps;
    this.#listTaps();
    this.#bot.report = observers.length > 0 ? overheard(reporter, observers) : reporter;
  }

  #listTaps(): void {
    const taps = this.#attached.filter((tap) => !this.#muted.includes(tap));
    this.#taps = this.client.taps = taps.length > 0 ? taps : NO_TAPS;
    this.#isFramed = taps.some(({ framed, held }) => framed ?? held);
    this.client.stir();
  }

  #think(nowMs: number): void {
    const stack = this.#stack;
    const { view } = this.client;
    const { changed } = view;
    view.changed = 0;
    if (this.#inbox.length > 0) {
      for (const order of this.#inbox.splice(0)) {
        for (const tap of this.#taps) tap.ordered?.(order);
        if (order.type === 'relearn') this.#bot.hearOf(this.#newestRepertoire());
        stack.send(order, nowMs);
      }
      stack.wakeAll(nowMs);
      this.#voidOrphanedLease();
    } else if ((changed & stack.facts) !== 0 || nowMs >= this.#dueAtMs) {
      stack.wake(changed, nowMs);
      this.#voidOrphanedLease();
    }
    if (this.#state.isStale) this.#relearn(nowMs);
    this.#setDue();
    if (this.#stack.layers[0] !== this.#reported || changed & Fact.session) this.#report();
  }

  #setDue(): void {
    this.#dueAtMs =
      this.#inbox.length > 0 ? 0 : Math.min(firstAlarmMs(this.#state.alarms), this.#stack.deadlineMs);
  }

  #report(): void {
    const [root] = this.#stack.layers;
    const { trouble, mandate, finished }: Session = root.snapshot.context;
    const { realmClosesAtMs } = this.client.state.handshake;
    this.#reported = root;
    this.#onStatus?.({
      session: sessionStateOf(root),
      trouble,
      mandate: mandate.id,
      finished,
      realmClosesAtMs,
    });
  }

  /** A chart that is stopped from outside runs no exit action, so it cannot hand its lease back itself. */
  #voidOrphanedLease(): void {
    const { mover } = this.client;
    if (mover.lease !== 0 && !this.#stack.layers.some(({ context }) => context.lease === mover.lease))
      mover.release();
  }
}
