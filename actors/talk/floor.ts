import type { Cue } from '../../src/client/observe/chat.ts';
import { AVERAGE, traitOf } from '../../src/decision/persona/persona.ts';
import type { Act } from '../../src/decision/talk/acts.ts';
import type { Guid } from '../../src/protocol/guid.ts';
import { FRAME_MS } from '../../src/runtime/frame-loop.ts';
import { chance, seededRandom } from '../../src/runtime/random.ts';
import type { BotActor } from '../bot-actor.ts';
import type { Policy } from '../fleet-options.ts';
import type { Parties } from '../party/parties.ts';
import { answerLine } from './answering.ts';
import { Budget } from './budget.ts';
import { Conversations } from './conversations.ts';
import { Delivery, type Turn } from './delivery.ts';
import { GroupCalls } from './group-calls.ts';
import { keepFriendList, openingFor, ROUND_MS } from './openings.ts';
import { react } from './reacting.ts';
import { keyOfBot, type Scene } from './scene.ts';
import { DEFAULT_TALK } from './talk-policy.ts';

/** One line reaches the bots over several frames. */
const GATHERING_MS = 300;
/** Who reports it later still is no new audience. */
const STRAGGLING_MS = 2000;
const REPLY_AWAITED_MS = 10_000;
/** A friend list is looked at in one round of so many. */
const ROUNDS_PER_LISTING = 8;

interface FloorOptions {
  bots: ReadonlyMap<string, BotActor>;
  policy: Readonly<Policy>;
  parties: Parties;
  seed: number;
  guard(bot: string, work: () => void): boolean;
}

interface Gathering {
  cue: Cue;
  hearers: BotActor[];
  atMs: number;
  isDecided: boolean;
}

function identityOf(bot: string, cue: Cue): string {
  if (cue.kind === 'emote') return `${cue.from} ${cue.emote} ${cue.target}`;
  if (cue.kind === 'line')
    return `${cue.from} ${cue.medium === 'whisper' ? `to ${bot}` : cue.medium} ${cue.text}`;
  return `${cue.from} ${cue.kind} ${cue.kind === 'favour' ? bot : ''}`;
}

/**
 * Decides who speaks. Bots report what they overhear, and the floor gives one of them a line, as a recorded order.
 * Like the director, it reads their views and changes nothing in them. Bots are named in lower case.
 */
export class Floor {
  readonly #bots: FloorOptions['bots'];
  readonly #scene: Scene;
  readonly #delivery: Delivery;
  readonly #calls: GroupCalls;
  readonly #keys: string[] = [];
  /** All that have ever been the fleet's. A person may log in on one that it has let go. */
  readonly #characters = new Map<Guid, string>();
  /** The oldest first. */
  readonly #gatherings = new Map<string, Gathering>();
  #wanted: Policy['talk'];
  /** How many bots have been looked at, with the share of the next that is due. */
  #visited = 0;

  constructor({ bots, policy, parties, seed, guard }: FloorOptions) {
    this.#bots = bots;
    this.#scene = {
      policy,
      parties,
      talk: undefined,
      budget: new Budget(),
      conversations: new Conversations(),
      random: seededRandom(seed, 'talk'),
      own: new Map(),
      totals: { lines: 0, emotes: 0, withheld: 0 },
      tell: (bot, act) => this.#tell(bot, act),
      guard: (bot, work) => guard(keyOfBot(bot), work),
    };
    this.#delivery = new Delivery(this.#scene);
    this.#calls = new GroupCalls(this.#scene);
  }

  /** The lines and emotes that it has given out, and those for which the budget had no room. */
  get totals(): Readonly<Scene['totals']> {
    return this.#scene.totals;
  }

  add(bot: string): void {
    this.#keys.push(bot);
  }

  noteArrival(bot: string, guid: Guid): void {
    this.#characters.set(guid, bot);
    this.#scene.own.set(guid, bot);
  }

  /** What one of the fleet says is dropped here, unless the floor awaits this bot's reply. So no chain can form. */
  overheard(bot: string, cue: Cue): void {
    const { own, budget } = this.#scene;
    const fellow = cue.kind === 'line' ? this.#characters.get(cue.from) : undefined;
    if (fellow && this.#bots.get(fellow)?.client.view.inWorld) own.set(cue.from, fellow);
    else if (fellow) own.delete(cue.from);
    if (own.has(cue.from) && (cue.kind === 'line' || cue.kind === 'emote')) {
      const awaited = `reply ${bot} ${cue.from}`;
      if (!budget.isDrawnOn(awaited)) return;
      budget.mark(awaited, 0);
    }
    const identity = identityOf(bot, cue);
    const gathering = this.#gatherings.get(identity) ?? {
      cue,
      hearers: [],
      atMs: budget.nowMs,
      isDecided: false,
    };
    const hearer = this.#bots.get(bot) as BotActor;
    if (!gathering.isDecided && gathering.hearers.at(-1) !== hearer) gathering.hearers.push(hearer);
    this.#gatherings.set(identity, gathering);
  }

  frame(nowMs: number): void {
    const scene = this.#scene;
    scene.budget.frame(nowMs);
    if (scene.policy.talk !== this.#wanted) {
      this.#wanted = scene.policy.talk;
      scene.talk = this.#wanted && { ...DEFAULT_TALK, ...this.#wanted };
    }
    for (const [identity, gathering] of this.#gatherings) {
      if (nowMs < gathering.atMs + GATHERING_MS) break;
      if (!gathering.isDecided) scene.guard(gathering.hearers[0], () => this.#decide(gathering));
      if (nowMs >= gathering.atMs + STRAGGLING_MS) this.#gatherings.delete(identity);
    }
    if (scene.talk) this.#goRound();
    this.#delivery.frame(nowMs);
  }

  #decide(gathering: Gathering): void {
    gathering.isDecided = true;
    const { cue, atMs } = gathering;
    const hearers = [...new Set(gathering.hearers)].filter(({ client }) => client.view.inWorld);
    if (hearers.length === 0) return;
    const turn =
      cue.kind === 'line'
        ? answerLine(this.#scene, this.#calls, cue, hearers, atMs)
        : this.#scene.talk && react(this.#scene, cue, hearers);
    if (turn) this.#delivery.add(turn);
  }

  #goRound(): void {
    const { length } = this.#keys;
    const first = Math.floor(this.#visited);
    this.#visited += (length * FRAME_MS) / ROUND_MS;
    for (let visit = first; visit + 1 <= this.#visited; visit++) {
      const bot = this.#bots.get(this.#keys[visit % length]);
      const isListing = Math.floor(visit / length) % ROUNDS_PER_LISTING === 0;
      if (bot?.client.view.inWorld) this.#scene.guard(bot, () => this.#visit(bot, isListing));
    }
  }

  #visit(bot: BotActor, isListing: boolean): void {
    this.#calls.attend(bot);
    if (isListing) keepFriendList(this.#scene, bot);
    const turn = openingFor(this.#scene, bot);
    if (turn) this.#open(turn);
  }

  #open(turn: Turn): void {
    const { own, budget, random } = this.#scene;
    const fellow = own.get(turn.to);
    const mind = this.#bots.get(fellow ?? '')?.mind;
    // One of average chattiness always replies.
    if (mind && chance(random, traitOf(mind, 'chattiness') / AVERAGE))
      budget.mark(`reply ${fellow} ${turn.bot.client.view.self.guid}`, REPLY_AWAITED_MS);
    this.#delivery.add(turn);
  }

  #tell(bot: BotActor, act: Act): void {
    const { totals } = this.#scene;
    if (act.line) totals.lines++;
    if (act.emote) totals.emotes++;
    bot.tell({ type: 'talk', act });
  }
}
