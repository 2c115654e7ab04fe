import { type AnyActorLogic, assign } from 'xstate';
import { BotActor } from '../../../actors/bot-actor.ts';
import type { RosterEntry } from '../../../actors/roster.ts';
import { UNASSIGNED } from '../../../machines/activities/catalog.ts';
import type { Bot } from '../../../machines/bot.ts';
import { begin, chart, type Outcome, outcome, type Signal } from '../../../machines/chart.ts';
import { hunt } from '../../../machines/objectives/hunt.ts';
import { session } from '../../../machines/session/session.ts';
import { UNLIMITED } from '../../../machines/session/session-chart.ts';
import { cast } from '../../../machines/tasks/cast.ts';
import { fly } from '../../../machines/tasks/fly.ts';
import { goTo } from '../../../machines/tasks/go-to.ts';
import { journey } from '../../../machines/tasks/journey.ts';
import { lootCorpse } from '../../../machines/tasks/loot-corpse.ts';
import { takePortal } from '../../../machines/tasks/take-portal.ts';
import { give, receive } from '../../../machines/tasks/trade.ts';
import { profileOf } from '../../../profiles/catalog.ts';
import { type Client, createTraffic } from '../../../src/client/client.ts';
import { FRAME_MS } from '../../../src/runtime/frame-loop.ts';
import { seededRandom, seededSecrets } from '../../../src/runtime/random.ts';
import { Navigation } from '../../../wasm/navigation.ts';
import { Physics } from '../../../wasm/physics.ts';
import type { Play } from './play.ts';

const RECONNECT_MS = 5000;
type ChartName =
  'goTo' | 'journey' | 'takePortal' | 'fly' | 'hunt' | 'cast' | 'lootCorpse' | 'give' | 'receive';
const CHARTS: Record<ChartName, AnyActorLogic> = {
  goTo,
  journey,
  takePortal,
  fly,
  hunt,
  cast,
  lootCorpse,
  give,
  receive,
};

/** One of the bots' own charts, run at a script's word. */
export interface Job {
  chart: ChartName;
  input(bot: Bot): object;
  outcome?: Outcome;
}

/** Stands in for the idle Activity. It does nothing unasked: it neither defends itself nor revives. */
function obeying(human: Human) {
  const hands = chart<unknown, Signal<Job['chart'] | 'dropped'>, { job?: Job }>().using(CHARTS);
  // No fact tells of a new job, so it looks in every frame.
  const poll = (bot: Bot): false => bot.reached(bot.nowMs + 1) && false;
  const working = (src: Job['chart']) =>
    hands.createStateConfig({
      entry: assign({ job: () => human.job }),
      invoke: {
        src,
        input: ({ context: { bot, job } }: { context: { bot: Bot; job?: Job } }) => ({
          bot,
          ...job?.input(bot),
        }),
        onDone: {
          target: '#waiting',
          actions: ({ context: { job }, event }) => Object.assign(job as Job, { outcome: event.output }),
        },
      },
      meta: { facts: 0, check: ({ bot, job }) => (job === human.job ? poll(bot) : 'dropped') },
      on: { dropped: '#waiting' },
    });
  const names = Object.keys(CHARTS) as Job['chart'][];
  return hands.createMachine({
    id: 'obeying',
    context: begin(UNLIMITED),
    output: outcome,
    initial: 'waiting',
    states: {
      waiting: {
        id: 'waiting',
        meta: {
          facts: 0,
          check: ({ bot }) => (human.job && !human.job.outcome ? human.job.chart : poll(bot)),
        },
        on: Object.fromEntries(names.map((name) => [name, name])),
      },
      ...Object.fromEntries(names.map((name) => [name, working(name)])),
    },
  });
}

/** A player at a keyboard: a client on its own connection, of which the fleet knows only what the realm tells it. */
export class Human {
  readonly actor: BotActor;
  job: Job | undefined;
  /** While it does, it logs in again after a lost connection. */
  wantsToPlay = true;
  #session = 'offline';
  #nowMs = 0;
  #connectAtMs = 0;

  private constructor(
    play: Play,
    entry: RosterEntry,
    seed: number,
    navigation: Navigation,
    physics: Physics,
  ) {
    const { network, realm } = play.simulation;
    const secrets = seededSecrets(seededRandom(seed, 'secrets', entry.account));
    this.actor = new BotActor(
      {
        chart: session.provide({ actors: { idle: obeying(this) as never } }),
        surroundings: { atlas: play.atlas, network, navigation, physics, mayPlan: () => true },
        traffic: createTraffic(),
        account: { ...entry, logon: realm.address, realmName: undefined, secrets },
        profile: profileOf(entry),
        reporter: { notice() {}, failed() {} },
        onStatus: (status) => {
          this.#session = status.session;
        },
      },
      {
        nowMs: 0,
        mandate: { id: 'script', assignment: UNASSIGNED },
        random: seededRandom(seed, entry.account),
      },
    );
  }

  static async create(play: Play, entry: RosterEntry, seed: number): Promise<Human> {
    return new Human(play, entry, seed, await Navigation.load(play.atlas), await Physics.load(play.atlas));
  }

  get client(): Client {
    return this.actor.client;
  }

  get isOffline(): boolean {
    return this.#session === 'offline';
  }

  frame(): void {
    this.#nowMs += FRAME_MS;
    if (this.wantsToPlay && this.isOffline && this.#nowMs >= this.#connectAtMs) {
      this.#connectAtMs = this.#nowMs + RECONNECT_MS;
      this.actor.tell({ type: 'connect' });
    }
    this.actor.frame(this.#nowMs);
    this.client.physics.step();
  }

  stop(): void {
    this.actor.stop();
  }
}
