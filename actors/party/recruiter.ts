import type { Team } from '../../src/atlas/content.ts';
import { flatDistance, type Place } from '../../src/atlas/space.ts';
import { ownTeam } from '../../src/client/chat.ts';
import { lifeOf } from '../../src/client/units.ts';
import { isEngaged } from '../../src/decision/auto/engaged.ts';
import type { Mind } from '../../src/decision/memory.ts';
import { type Candidate, lineUp, type Wish } from '../../src/decision/party/line-up.ts';
import { reluctanceOf } from '../../src/decision/persona/leanings.ts';
import type { Guid } from '../../src/protocol/guid.ts';
import { BASE_SPEEDS } from '../../src/protocol/movement-constants.ts';
import { secondsTo } from '../../src/travel/estimate.ts';
import { reachOf } from '../../src/travel/reach.ts';
import { isUnderAuto, ownAssignmentOf, type PartyOptions } from './party-options.ts';

const OTHER_MAP_MINUTES = 20;
const FURTHEST_MINUTES = 40;
/** Each costs a search of the travel graph, and a frame must not stall. */
const MOST_ROUTES = 12;
/** A bot that has just been on a run is not called to another of the bots' own making. */
const BETWEEN_RUNS_MS = 2 * 3_600_000;

export interface Recruit extends Candidate {
  bot: string;
  mind: Mind;
}

export interface Call extends Omit<Wish<Recruit>, 'canCome'> {
  team: Team;
  /** Of those who are called from other work. */
  levels: [number, number];
  to: Place;
  /** Those who want to go, at any level. */
  seekers?: string[];
  /** A human's call is answered even by bots that have had their fill of dungeons. */
  isForHuman?: boolean;
  /** Whom the party forms around. Its friends are called first. */
  host?: Guid;
  /** Nobody's route is checked. */
  isRough?: boolean;
}

/** Finds bots for a party, among those that seek one and those that `auto` can spare. */
export class Recruiter {
  readonly #options: PartyOptions;
  readonly #isTaken: (bot: string) => boolean;
  readonly #ranAtMs = new Map<string, number>();

  constructor(options: PartyOptions, isTaken: (bot: string) => boolean) {
    this.#options = options;
    this.#isTaken = isTaken;
  }

  noteRun(bot: string, nowMs: number): void {
    this.#ranAtMs.set(bot, nowMs);
  }

  hasRunLately(bot: string, nowMs: number): boolean {
    return nowMs - (this.#ranAtMs.get(bot) ?? Number.NEGATIVE_INFINITY) < BETWEEN_RUNS_MS;
  }

  /** In the world, in no group and no party. */
  isFree(bot: string): boolean {
    const view = this.#options.bots.get(bot)?.client.view;
    return !!view?.inWorld && view.group === undefined && !this.#isTaken(bot);
  }

  answer(call: Call, nowMs: number): ReturnType<typeof lineUp<Recruit>> {
    const seekers = new Set(call.seekers);
    const [least, most] = call.levels;
    const recruits: Recruit[] = [];
    for (const [bot, { mind }] of this.#options.bots) {
      const { view } = mind.client;
      const isSeeking = seekers.has(bot);
      // This rules out most of a fleet, and reads the least of each bot.
      if (!isSeeking && (view.self.level < least || view.self.level > most)) continue;
      if (ownTeam(view) !== call.team || !this.isFree(bot)) continue;
      if (!isSeeking && !this.#canBeSpared(bot, mind, call, nowMs)) continue;
      if (!reachOf(mind.client).has(call.to)) continue;
      const { class: className, role } = mind.profile;
      const minutes =
        view.map === call.to.map
          ? flatDistance(view.self, call.to) / BASE_SPEEDS.run / 60
          : OTHER_MAP_MINUTES;
      const reluctance = reluctanceOf(mind, call.host);
      recruits.push({
        bot,
        mind,
        isSeeking,
        minutes,
        reluctance,
        role,
        class: className,
        level: view.self.level,
      });
    }
    let routes = MOST_ROUTES;
    const canCome = ({ mind, isSeeking }: Recruit): boolean =>
      isSeeking ||
      call.isRough ||
      (routes > 0 &&
        !isEngaged(mind.client) &&
        routes-- > 0 &&
        secondsTo(mind, call.to) <= FURTHEST_MINUTES * 60);
    return lineUp(recruits, { canCome, ...call });
  }

  #canBeSpared(bot: string, { client: { view } }: Mind, call: Call, nowMs: number): boolean {
    const { dutyOf, policy } = this.#options;
    const activities = policy.mix?.activities;
    const duty = dutyOf(bot);
    if (lifeOf(view) !== 'alive' || !isUnderAuto(duty) || duty.engagement) return false;
    if (call.isForHuman || ownAssignmentOf(duty).type === 'dungeon') return true;
    return (!activities || !!activities.dungeon) && !this.hasRunLately(bot, nowMs);
  }
}
