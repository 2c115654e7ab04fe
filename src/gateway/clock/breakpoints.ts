import type { BotActor } from '../../../actors/bot-actor.ts';
import { type Attachment, attach, type BotObserver } from '../../../actors/bot-observer.ts';
import { lifeOf } from '../../client/units.ts';
import type { Standing } from '../console/selection.ts';
import { badRequest } from '../refusal.ts';
import type { Subject } from '../subject.ts';

const MAX_BREAKPOINTS = 64;

export type BreakKind = 'state' | 'failure' | 'death' | 'stall' | 'crash' | 'difference';

export interface Breakpoint {
  id: number;
  kind: BreakKind;
  /** A state, as `chart.path`; or a failure's reason, where absent means any. */
  what?: string;
  /** It is asked at the end of a frame in which a bot has met the breakpoint. */
  scope: Standing;
  hits: number;
}

export interface Hit {
  breakpoint: number;
  bot: string;
  atMs: number;
  /** What follows the bot's name. */
  text: string;
  /** How many more bots met a breakpoint in the same frame. */
  others: number;
}

interface Meeting {
  breakpoint: Breakpoint;
  key: string;
  text: string;
}

interface Listened {
  attachment: Attachment;
  /** Absent while it is not in the world. */
  wasAlive: boolean | undefined;
}

const isAlive = ({ client: { view } }: BotActor): boolean | undefined =>
  view.inWorld && view.self.maxHealth > 0 ? lifeOf(view) === 'alive' : undefined;

/** Listens to the bots that some breakpoint is for, and to no other. */
export class Breakpoints {
  readonly #subject: Subject;
  readonly #listened = new Map<string, Listened>();
  #all: Breakpoint[] = [];
  #met: Meeting[] = [];
  #lastId = 0;
  #botsKnown = 0;

  constructor(subject: Subject) {
    this.#subject = subject;
  }

  get all(): readonly Breakpoint[] {
    return this.#all;
  }

  /** Setting one that is set already gives that one. */
  add(kind: BreakKind, what: string | undefined, scope: Standing): Breakpoint {
    const same = this.#all.find(
      (one) =>
        one.kind === kind && one.what === what && one.scope.text.toLowerCase() === scope.text.toLowerCase(),
    );
    if (same) return same;
    if (this.#all.length >= MAX_BREAKPOINTS)
      throw badRequest(`${MAX_BREAKPOINTS} breakpoints are set already; clear one first`);
    const breakpoint = { id: ++this.#lastId, kind, what, scope, hits: 0 };
    this.#all = [...this.#all, breakpoint];
    this.listenAfresh();
    return breakpoint;
  }

  remove(gone: readonly Breakpoint[]): void {
    this.#all = this.#all.filter((breakpoint) => !gone.includes(breakpoint));
    this.listenAfresh();
  }

  /** Forgets what it has heard, as after a jump in time. */
  listenAfresh(): void {
    for (const { attachment } of this.#listened.values()) attachment.detach();
    this.#listened.clear();
    this.#met = [];
    this.#botsKnown = 0;
    if (this.#all.length > 0) this.#listenToNewBots();
  }

  /** For what a bot's observer cannot hear. */
  note(bot: string, kind: BreakKind, text: string, what?: string): void {
    for (const breakpoint of this.#all)
      if (breakpoint.kind === kind && (breakpoint.what === undefined || breakpoint.what === what))
        this.#met.push({ breakpoint, key: bot.toLowerCase(), text });
  }

  /** Call at the end of each frame. Returns its first hit. */
  framed(): Hit | undefined {
    if (this.#all.length === 0) return undefined;
    const { bots, nowMs: atMs } = this.#subject;
    if (bots.size > this.#botsKnown) this.#listenToNewBots();
    const mindsDeaths = this.#all.some(({ kind }) => kind === 'death');
    for (const [key, listened] of this.#listened) {
      const bot = listened.attachment.refresh();
      if (!bot || !mindsDeaths) continue;
      const { wasAlive } = listened;
      listened.wasAlive = isAlive(bot);
      if (wasAlive && listened.wasAlive === false) this.note(key, 'death', 'died');
    }
    const hits = this.#met.splice(0).filter(({ breakpoint: { scope }, key }) => {
      const bot = bots.get(key);
      return bot && scope.matches(this.#subject, bot);
    });
    if (hits.length === 0) return undefined;
    for (const breakpoint of new Set(hits.map((hit) => hit.breakpoint))) breakpoint.hits++;
    const [{ breakpoint, key, text }] = hits;
    const others = new Set(hits.map((hit) => hit.key)).size - 1;
    return { breakpoint: breakpoint.id, bot: (bots.get(key) as BotActor).name, atMs, text, others };
  }

  #listenToNewBots(): void {
    const { bots } = this.#subject;
    this.#botsKnown = bots.size;
    for (const [key, bot] of bots) {
      if (this.#listened.has(key)) continue;
      const kinds = new Set(this.#all.flatMap(({ kind, scope }) => (scope.mayMatch(bot) ? kind : [])));
      if (!kinds.has('state') && !kinds.has('failure') && !kinds.has('death')) continue;
      const attachment = attach(() => bots.get(key), this.#observerOf(key, kinds.has('state')));
      this.#listened.set(key, { attachment, wasAlive: isAlive(bot) });
    }
  }

  #observerOf(key: string, mindsStates: boolean): BotObserver {
    return {
      failed: ({ objective, reason }) =>
        this.note(key, 'failure', `failed at ${objective}: ${reason}`, reason),
      stepped: mindsStates
        ? ({ machine, entered }) => {
            for (const path of entered) {
              const state = `${machine.id}.${path}`;
              this.note(key, 'state', `entered ${state}`, state);
            }
          }
        : undefined,
    };
  }
}
