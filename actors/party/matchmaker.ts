import type { Assignment } from '../../machines/activities/catalog.ts';
import type { Atlas } from '../../src/atlas/atlas.ts';
import { ownTeam } from '../../src/client/chat.ts';
import { type Dungeon, dungeonNamed, dungeonsOf } from '../../src/decision/dungeon/directory.ts';
import { entranceFor } from '../../src/decision/dungeon/entrance.ts';
import type { Mind } from '../../src/decision/memory.ts';
import { openingsFor } from '../../src/decision/party/line-up.ts';
import { Fitness } from '../../src/decision/party/roles.ts';
import { isUnderAuto, ownAssignmentOf, type PartyOptions } from './party-options.ts';
import type { Call, Recruiter } from './recruiter.ts';

/** The longer a bot has waited, the less it asks of a tank and a healer. */
const PATIENCE = [
  { untilMs: 30_000, least: Fitness.natural },
  { untilMs: 120_000, least: Fitness.able },
  { untilMs: Number.POSITIVE_INFINITY, least: Fitness.makeshift },
];
const GIVE_UP_MS = { auto: 3 * 60_000, ordered: 20 * 60_000 };
const BETWEEN_TRIES_MS = 5000;
const LEVEL_SPREAD = 4;
/** So many levels over a dungeon's lowest make up for each member that is missing. */
const LEVELS_PER_MISSING = 5;
const OUTLOOK_MS = 60_000;

interface Seeker {
  sinceMs: number;
  tryAtMs: number;
}

type Match = { bots: string[]; dungeon: Dungeon } | { bots: [string]; refusal: string };

/** The hardest that a level is up to. */
export const dungeonFor = (atlas: Atlas, level: number): Dungeon | undefined =>
  dungeonsOf(atlas).findLast(({ levels }) => levels[0] <= level) ?? dungeonsOf(atlas)[0];

/** The level that each needs for so many to run a dungeon. */
export const levelToGoWith = ({ levels, players }: Dungeon, members: number): number =>
  levels[0] + LEVELS_PER_MISSING * (players - members);

/** Makes parties for the bots whose Activity is `dungeon`. */
export class Matchmaker {
  readonly #options: PartyOptions;
  readonly #recruiter: Recruiter;
  /** The longest waiting first. */
  readonly #seekers = new Map<string, Seeker>();
  readonly #outlooks = new Map<string, { canFill: boolean; untilMs: number }>();
  /** Every try asks after every seeker's wish. */
  readonly #named = new WeakMap<Assignment, Dungeon | undefined>();

  constructor(options: PartyOptions, recruiter: Recruiter) {
    this.#options = options;
    this.#recruiter = recruiter;
  }

  note(bot: string, isSeeking: boolean, nowMs: number): void {
    if (!isSeeking) this.#seekers.delete(bot);
    // By then its group, if it has one, has been listed.
    else if (!this.#seekers.has(bot))
      this.#seekers.set(bot, { sinceMs: nowMs, tryAtMs: nowMs + BETWEEN_TRIES_MS });
  }

  /** The dungeon that a bot has been sent to, or else one for its level. */
  wishOf(bot: string): Dungeon | undefined {
    const { atlas, dutyOf } = this.#options;
    const own = ownAssignmentOf(dutyOf(bot));
    if (own.type !== 'dungeon') return undefined;
    if (own.dungeon === undefined) return dungeonFor(atlas, this.#mindOf(bot).client.view.self.level);
    if (!this.#named.has(own)) this.#named.set(own, dungeonNamed(atlas, own.dungeon));
    return this.#named.get(own);
  }

  seekersOf(dungeon: Dungeon): string[] {
    return [...this.#seekers.keys()].filter((bot) => this.wishOf(bot) === dungeon);
  }

  /** Whether `auto` may send a bot there: a party of its team and level could probably be found. */
  hasCompany(bot: string, dungeon: Dungeon, nowMs: number): boolean {
    if (this.#recruiter.hasRunLately(bot, nowMs)) return false;
    const mind = this.#mindOf(bot);
    const key = `${ownTeam(mind.client.view)} ${dungeon.map} ${mind.client.view.self.level}`;
    let outlook = this.#outlooks.get(key);
    if (!outlook || nowMs >= outlook.untilMs) {
      const call = this.callFor(mind, dungeon, Fitness.able);
      const canFill =
        !!call && this.#recruiter.answer({ isRough: true, ...call }, nowMs).unfilled.length === 0;
      outlook = { canFill, untilMs: nowMs + OUTLOOK_MS };
      this.#outlooks.set(key, outlook);
    }
    return outlook.canFill;
  }

  /** For a whole party around one bot. Undefined if that has no way in. */
  callFor(mind: Mind, dungeon: Dungeon, least: number): Call | undefined {
    const { view } = mind.client;
    const { level } = view.self;
    const to = entranceFor(mind, dungeon.map);
    const levels: Call['levels'] = [Math.max(dungeon.levels[0], level - LEVEL_SPREAD), level + LEVEL_SPREAD];
    return (
      to && {
        team: ownTeam(view),
        host: view.self.guid,
        openings: openingsFor(dungeon.players),
        level,
        levels,
        least,
        to,
      }
    );
  }

  /** The seeker that is to be tried for next, if any is due. */
  whoseTurn(nowMs: number): string | undefined {
    for (const [bot, { tryAtMs }] of this.#seekers)
      if (nowMs >= tryAtMs && this.#recruiter.isFree(bot)) return bot;
    return undefined;
  }

  tryFor(bot: string, nowMs: number): Match | undefined {
    const seeker = this.#seekers.get(bot) as Seeker;
    // Where many wait in vain, each tries less often.
    seeker.tryAtMs = nowMs + BETWEEN_TRIES_MS + this.#seekers.size * 100;
    const match = this.#match(bot, nowMs - seeker.sinceMs, nowMs);
    for (const matched of match?.bots ?? []) this.#seekers.delete(matched);
    return match;
  }

  #match(bot: string, waitedMs: number, nowMs: number): Match | undefined {
    const refuse = (refusal: string): Match => ({ bots: [bot], refusal });
    const dungeon = this.wishOf(bot);
    if (!dungeon) return refuse('this world has no such dungeon');
    const isAuto = isUnderAuto(this.#options.dutyOf(bot));
    const { least } = PATIENCE.find(({ untilMs }) => waitedMs < untilMs) ?? PATIENCE[0];
    const call = this.callFor(this.#mindOf(bot), dungeon, isAuto ? Math.max(least, Fitness.able) : least);
    if (!call) return refuse(`it knows no way to ${dungeon.name}`);
    const isPatient = least !== Fitness.makeshift;
    const seekers = this.seekersOf(dungeon).filter(
      (other) =>
        !isPatient || Math.abs(this.#mindOf(other).client.view.self.level - call.level) <= LEVEL_SPREAD,
    );
    const { taken, unfilled } = this.#recruiter.answer({ seekers, ...call }, nowMs);
    if (!isAuto && !isPatient && unfilled.length > 0) {
      // The operator has asked for this, so those that there are go with whatever roles they have.
      const all = this.#recruiter.answer(
        { ...call, seekers, openings: call.openings.map(() => 'damage') },
        nowMs,
      );
      const missing = all.unfilled.length;
      const needed = levelToGoWith(dungeon, all.taken.length);
      if (missing === 0 || (all.taken.length > 1 && all.taken.every(({ level }) => level >= needed)))
        return { bots: all.taken.map((recruit) => recruit.bot), dungeon };
    }
    if (unfilled.length === 0 && taken.some(({ isSeeking }) => isSeeking))
      return { bots: taken.map((recruit) => recruit.bot), dungeon };
    return waitedMs < GIVE_UP_MS[isAuto ? 'auto' : 'ordered']
      ? undefined
      : refuse(
          `no party could be found for ${dungeon.name}; it lacked ${unfilled.join(', ') || 'a place for it'}`,
        );
  }

  #mindOf(bot: string): Mind {
    return this.#options.bots.get(bot)?.mind as Mind;
  }
}
