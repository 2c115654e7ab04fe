import type { Assignment } from '../machines/activities/catalog.ts';
import { lifeOf } from '../src/client/units.ts';
import { chooseActivity, type Decision } from '../src/decision/auto/choose.ts';
import { isEngaged } from '../src/decision/auto/engaged.ts';
import { lastLevelOf, type Mix } from '../src/decision/auto/mix.ts';
import { keyOf } from '../src/decision/auto/options.ts';
import type { Dungeon } from '../src/decision/dungeon/directory.ts';
import { FRAME_MS } from '../src/runtime/frame-loop.ts';
import { seededRandom } from '../src/runtime/random.ts';
import type { BotActor } from './bot-actor.ts';
import { Census } from './census.ts';
import type { Duty } from './duty.ts';

const REVIEW_MS = 20 * 60_000;
const IDLE_REVIEW_MS = 5 * 60_000;
/** Its spells, skills and bags have been described by then. */
const AFTER_LOGIN_MS = 1000;
const FRAMES_BETWEEN_LOOKS = 1000 / FRAME_MS;
/** A choice takes a few milliseconds. The rest wait for their next look. */
const CHOICES_PER_FRAME = 4;
/** What ends sooner than this had nothing to do, whatever its outlook said. */
const LET_DOWN_WITHIN_MS = 60_000;
/** A choice that costs this many lives counts as stalled. */
const DEADLY = { deaths: 2, withinMs: 20 * 60_000 };
const LET_DOWN_MS = { first: 15 * 60_000, most: 4 * 3_600_000 };

interface DirectorOptions {
  /** By lower-case name, in the roster's order. */
  bots: ReadonlyMap<string, BotActor>;
  policy: { readonly mix: Mix };
  seed: number;
  dutyOf(bot: string): Duty;
  /** Has the StateManager replace the bot's Activity. */
  apply(bot: string, decision: Decision): void;
  /** It is with a party, which decides for it meanwhile. */
  isHeld(bot: string): boolean;
  hasCompany(bot: string, dungeon: Dungeon): boolean;
  /** A fault in a decision is that bot's crash, and nobody else's. */
  guard(bot: string, work: () => void): void;
}

interface Charge {
  key: string;
  seat: number;
  reviewAtMs: number;
  chosenAtMs: number;
  /** Its present choice has finished or stalled. */
  isOver: boolean;
  letDowns: Map<string, { untilMs: number; forMs: number }>;
  latest: Decision | undefined;
}

/** Picks the Activities of the bots that are under `auto`. It reads their world views, and changes nothing in them. */
export class Director {
  readonly #options: DirectorOptions;
  readonly #charges = new Map<string, Charge>();
  readonly #seats: Charge[] = [];
  readonly #census = new Census();
  #nowMs = 0;

  constructor(options: DirectorOptions) {
    this.#options = options;
  }

  add(key: string): void {
    const charge: Charge = {
      key,
      seat: this.#seats.length,
      reviewAtMs: Number.POSITIVE_INFINITY,
      chosenAtMs: Number.NEGATIVE_INFINITY,
      isOver: false,
      letDowns: new Map(),
      latest: undefined,
    };
    this.#seats.push(charge);
    this.#charges.set(key, charge);
  }

  /** The mix has changed, so every choice is weighed again. */
  reconsider(): void {
    for (const charge of this.#seats)
      if (Number.isFinite(charge.reviewAtMs)) charge.reviewAtMs = this.#nowMs + AFTER_LOGIN_MS;
  }

  frame(nowMs: number): void {
    this.#nowMs = nowMs;
    let choices = CHOICES_PER_FRAME;
    const turn = (nowMs / FRAME_MS) % FRAMES_BETWEEN_LOOKS;
    for (let seat = turn; seat < this.#seats.length && choices > 0; seat += FRAMES_BETWEEN_LOOKS) {
      const charge = this.#seats[seat];
      if (this.#keepsDying(charge)) this.noteEnd(charge.key, 'stalled');
      if (nowMs < charge.reviewAtMs || !this.#isReady(charge)) continue;
      choices--;
      this.#options.guard(charge.key, () => this.#review(charge));
    }
  }

  /** A bot has entered or left the world, or the operator has given it a command. */
  refresh(bot: string, isInWorld: boolean): void {
    const charge = this.#charges.get(bot) as Charge;
    const { mandate, choice, engagement } = this.#options.dutyOf(bot);
    const isDirected = isInWorld && mandate.assignment.type === 'auto';
    this.#census.enter(bot, isDirected ? (engagement ?? choice) : undefined, this.#nowMs);
    if (!choice) Object.assign(charge, { isOver: false, latest: undefined });
    const waitMs = choice && !charge.isOver ? reviewMsOf(choice.assignment) : 0;
    const dueMs = Number.isFinite(charge.chosenAtMs) ? charge.chosenAtMs + waitMs : this.#nowMs + waitMs;
    charge.reviewAtMs = isDirected ? Math.max(dueMs, this.#nowMs + AFTER_LOGIN_MS) : Number.POSITIVE_INFINITY;
  }

  /** A bot is back from a party, far from where it was and with other needs. */
  noteReturn(bot: string): void {
    const charge = this.#charges.get(bot) as Charge;
    charge.isOver = true;
    if (Number.isFinite(charge.reviewAtMs)) charge.reviewAtMs = this.#nowMs;
  }

  /** What was chosen for a bot has reached its end, or is getting nowhere. */
  noteEnd(bot: string, end: 'finished' | 'stalled'): void {
    const charge = this.#charges.get(bot) as Charge;
    const { choice } = this.#options.dutyOf(bot);
    if (!choice || charge.isOver) return;
    const key = keyOf(choice.assignment);
    const wasInVain = end === 'stalled' || this.#nowMs - charge.chosenAtMs < LET_DOWN_WITHIN_MS;
    const forMs = Math.min(2 * (charge.letDowns.get(key)?.forMs ?? LET_DOWN_MS.first / 2), LET_DOWN_MS.most);
    if (wasInVain) charge.letDowns.set(key, { forMs, untilMs: this.#nowMs + forMs });
    else charge.letDowns.delete(key);
    this.noteReturn(bot);
  }

  /** The last time that it weighed a bot's options in this run, whether or not that changed anything. */
  latestFor(bot: string): (Decision & { lastLevel: number }) | undefined {
    const { latest, seat } = this.#charges.get(bot) as Charge;
    return latest && { ...latest, lastLevel: lastLevelOf(this.#options.policy.mix, seat) };
  }

  #keepsDying({ key, chosenAtMs, isOver }: Charge): boolean {
    const { deaths } = (this.#options.bots.get(key) as BotActor).mind.memory;
    const sinceMs = Math.max(chosenAtMs, this.#nowMs - DEADLY.withinMs);
    const isDeadly = (deaths.at(-DEADLY.deaths)?.atMs ?? Number.NEGATIVE_INFINITY) > sinceMs;
    return isDeadly && !isOver && !this.#options.isHeld(key);
  }

  /** A ghost cannot tell how far anything is. */
  #isReady({ key, isOver }: Charge): boolean {
    const { client } = this.#options.bots.get(key) as BotActor;
    if (this.#options.isHeld(key) || this.#options.dutyOf(key).engagement) return false;
    return client.view.inWorld && lifeOf(client.view) === 'alive' && (isOver || !isEngaged(client));
  }

  #review(charge: Charge): void {
    const { bots, policy, seed, dutyOf, apply } = this.#options;
    const { mix } = policy;
    const { key, seat, letDowns } = charge;
    const nowMs = this.#nowMs;
    const { client, profile, memory } = (bots.get(key) as BotActor).mind;
    const current = charge.isOver ? undefined : dutyOf(key).choice?.assignment;
    // A replay has the bot without its director, so neither its memory nor its dice may be touched.
    const mind = { client, profile, memory: structuredClone(memory), random: seededRandom(seed, key, nowMs) };
    for (const [pursuit, { untilMs }] of letDowns)
      if (nowMs > untilMs + LET_DOWN_MS.most) letDowns.delete(pursuit);
    const decision = chooseActivity(mind, {
      mix,
      lastLevel: lastLevelOf(mix, seat),
      current,
      letDowns: new Set([...letDowns].flatMap(([pursuit, { untilMs }]) => (untilMs > nowMs ? pursuit : []))),
      hasCompany: (dungeon) => this.#options.hasCompany(key, dungeon),
      ...this.#census.around(key, nowMs),
    });
    charge.latest = decision;
    charge.reviewAtMs = nowMs + reviewMsOf(decision.activity);
    if (current && keyOf(current) === keyOf(decision.activity)) return;
    Object.assign(charge, { isOver: false, chosenAtMs: nowMs });
    apply(key, decision);
  }
}

const reviewMsOf = ({ type }: Assignment): number => (type === 'idle' ? IDLE_REVIEW_MS : REVIEW_MS);
