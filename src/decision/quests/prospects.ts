import { allows, type Creature, type Quest } from '../../atlas/content.ts';
import { MAX_LEVEL } from '../../atlas/levels.ts';
import { questBar, questExperience, type Sheet } from '../../atlas/quest-rules.ts';
import type { Place } from '../../atlas/space.ts';
import { purseOf } from '../../client/inventory.ts';
import { questLogOf } from '../../client/quest-log.ts';
import { QUEST_LOG_SLOTS } from '../../protocol/update-fields.ts';
import { secondsTo } from '../../travel/estimate.ts';
import { openingOf } from '../locks.ts';
import { deathsWithin, type Mind } from '../memory.ts';
import { nerveOf } from '../persona/leanings.ts';
import { gaugePrey } from '../prey.ts';
import { sheetOf } from '../sheet.ts';
import { sumOf } from '../upkeep/scores.ts';
import { isCandidate, isStartedByItem, LINKS_AHEAD, questsInReach } from './candidates.ts';
import { hasLearnt } from './history.ts';
import { asideOf, type Stop } from './journal.ts';
import { flawOf, type Goal, isLesson, type Method, methodOf, type Step } from './method.ts';
import { leftOf } from './progress.ts';
import { isSearched } from './searched.ts';
import { type Source, yardsBetween } from './sources.ts';
import { sequelsOf } from './whereabouts.ts';

/** A quest's own level is a hint of the dangers that the atlas does not show. */
const QUEST_LEVELS_ABOVE = 3;
/** By how many levels its targets may be above it, and their neighbours above that. */
const [LEAST_STRETCH, MOST_STRETCH] = [-1, 1];
const GUARD_LEVELS_ABOVE = 1;
/** Each recent death takes a level off that, and so does a very cautious persona. */
const CAUTION = { forMs: 2_400_000, mostLevels: 3, nerve: -0.6 };
/** An ambush comes several at a time, and a ward cannot be left while the character rests. */
const ESCORT_LEVELS_ABOVE = 0;
/** A quest that leads further than this is not taken, unless it teaches a spell. */
const FURTHEST_SECONDS = 900;
const FURTHEST_LESSON_SECONDS = 2700;
const NEAR_YARDS = 1500;
const YARDS_PER_TRY = 100;
const AMPLE_SPOTS = 6;
/** By a quest's `stretch`, from the least: with so many others in hand, it leaves it for its next visit. */
const MOST_IN_HAND = [8, 5, 2];

/** Why a quest that nothing has gone wrong with has to wait. */
export type Hitch = 'too_hard' | 'busy' | 'too_far' | 'lacks_means' | 'cannot_be_done';

/** `stretch` is how many levels above the character its work is. */
type Leg = Stop & { zone: number; stretch: number };

type Site = Omit<Leg, 'quest' | 'step'>;

/** A quest that the character could get on with now. */
export interface Prospect {
  quest: Quest;
  isTaken: boolean;
  /** What is left of it, in order. */
  stops: Leg[];
}

/** What one decision knows of the quests before the character. It changes nothing. */
export class Prospects {
  readonly sheet: Sheet;
  readonly #mind: Mind;
  #inHand: Leg[] | undefined;
  readonly #caution: number;
  #canKill: ((creature: Creature, level: number) => boolean) | undefined;

  constructor(mind: Mind) {
    this.#mind = mind;
    this.sheet = sheetOf(mind);
    this.#caution = Math.min(
      deathsWithin(mind, CAUTION.forMs).length + Number(nerveOf(mind) <= CAUTION.nerve),
      CAUTION.mostLevels,
    );
  }

  methodOf(quest: Quest): Method {
    const { atlas, view } = this.#mind.client;
    return methodOf(atlas, view.self.factionTemplate, quest);
  }

  /** Those in its log, and those that it could take; with `zone`, only those of the latter that may begin there. */
  all(zone?: number): Prospect[] {
    const { atlas, view } = this.#mind.client;
    const log = questLogOf(view);
    const taken = log.flatMap(({ quest, failed }) => (failed ? [] : (atlas.find('quests', quest) ?? [])));
    // Where an item starts a quest depends on the side, which the zone's list does not know.
    const isElsewhere = (quest: Quest): boolean =>
      zone !== undefined &&
      isStartedByItem(quest) &&
      !this.methodOf(quest).steps.some(({ sources }) => sources.some((source) => source.zone === zone));
    const open = (log.length < QUEST_LOG_SLOTS ? questsInReach(this.#mind.client, zone) : []).filter(
      (quest) =>
        !this.#isAbove(quest) &&
        isCandidate(atlas, this.sheet, quest) &&
        this.isOpen(quest) &&
        !isElsewhere(quest),
    );
    return [...taken, ...open]
      .map((quest) => this.of(quest))
      .filter((prospect) => typeof prospect !== 'string');
  }

  /** Whether the server would give it, as far as the character knows, and it is worth having. */
  isOpen(quest: Quest): boolean {
    const mind = this.#mind;
    const { atlas } = mind.client;
    return (
      !questBar(atlas, quest, this.sheet) && !flawOf(quest) && !(isLesson(quest) && hasLearnt(mind, quest))
    );
  }

  /** Whether it would take or hand in this quest if that were offered now. */
  wouldTake(quest: Quest): boolean {
    const mind = this.#mind;
    const { atlas, view } = mind.client;
    return (
      (quest.instant || questLogOf(view).length < QUEST_LOG_SLOTS) &&
      !asideOf(mind, quest.id) &&
      isCandidate(atlas, this.sheet, quest) &&
      this.isOpen(quest) &&
      typeof this.of(quest) !== 'string'
    );
  }

  of(quest: Quest): Prospect | Hitch {
    const mind = this.#mind;
    const isTaken = this.sheet.questState(quest.id) !== undefined;
    if (!isTaken && this.#isAbove(quest)) return 'too_hard';
    const stops: Leg[] = [];
    let from = mind.client.mover.place();
    for (const [index, step] of this.methodOf(quest).steps.entries()) {
      const left = leftOf(mind, this.sheet, quest, step.goal);
      if (left === 0 || (step.goal.kind === 'take' && step.sources.length === 0 && !step.flaw)) continue;
      if (step.sources.length === 0) return step.flaw ? 'cannot_be_done' : 'lacks_means';
      // With no log to show whether it is done, nothing is worked for.
      if (quest.instant && step.goal.kind !== 'handIn') return 'lacks_means';
      const fresh = this.#stopFor(
        quest,
        step,
        left,
        from,
        (spot) => !isSearched(mind, quest.id, index, spot),
      );
      const stop = fresh === 'too_hard' ? this.#stopFor(quest, step, left, from, () => true) : fresh;
      if (typeof stop === 'string') return stop;
      stops.push({ quest: quest.id, step: index, ...stop });
      from = stop.place;
    }
    if (!isTaken && !isLesson(quest) && this.#isTooBusyFor(stops)) return 'busy';
    return isTaken || this.#isInReach(quest, stops) ? { quest, isTaken, stops } : 'too_far';
  }

  /** Its reward, with those of the chain that it opens, as far as the character is old enough for them. */
  experienceOf(quest: Quest, links = LINKS_AHEAD): number {
    const { atlas } = this.#mind.client;
    const { level, race, class: classId } = this.sheet;
    let experience = questExperience(quest, level);
    for (const id of links > 0 ? sequelsOf(atlas, quest.id) : []) {
      const sequel = atlas.find('quests', id) as Quest;
      const isNear = sequel.zone === quest.zone && Math.max(sequel.minLevel, sequel.level - 1) <= level + 1;
      if (!isNear || !allows(sequel.races, race) || !allows(sequel.classes, classId)) continue;
      const { flaw, steps } = this.methodOf(sequel);
      if (!flaw && !steps.some((step) => step.flaw))
        experience += this.experienceOf(sequel, links - 1) / (sequel.after?.flat().length ?? 1);
    }
    return experience;
  }

  #isAbove(quest: Quest): boolean {
    return quest.level > this.sheet.level + QUEST_LEVELS_ABOVE;
  }

  /** The best of the spots that `allows` lets through, among those that are least above its level. */
  #stopFor(
    quest: Quest,
    step: Step,
    left: number,
    from: Place,
    allows: (spot: Place) => boolean,
  ): Site | Hitch {
    const affordable = step.sources.filter((source) => this.#hasMeans(source, left));
    // A few stragglers beside a camp that is too strong would soon be used up.
    const enough = Math.min(
      left,
      AMPLE_SPOTS,
      sumOf(affordable, ({ spots }) => spots.length),
    );
    const upTo = (stretch: number) =>
      affordable.filter((source) => this.#isUpTo(quest, step.goal, source, stretch));
    for (let stretch = LEAST_STRETCH; stretch <= MOST_STRETCH; stretch++) {
      const guardLevel = this.sheet.level + stretch + GUARD_LEVELS_ABOVE - this.#caution;
      let safe = 0;
      let best: { source: Source; spot: Place; yards: number } | undefined;
      const fitting = upTo(stretch);
      for (const source of fitting) {
        const tryYards = source.way === 'buy' ? 0 : (YARDS_PER_TRY * left) / (source.chance ?? 1);
        for (const { place: spot, guardLevel: guards } of source.spots) {
          if (guards > guardLevel) continue;
          safe++;
          const yards = yardsBetween(from, spot) + tryYards;
          if (yards < (best?.yards ?? Number.POSITIVE_INFINITY) && allows(spot))
            best = { source, spot, yards };
        }
      }
      if (!best || (stretch < MOST_STRETCH && safe < enough)) continue;
      const { map, x, y, z } = best.spot;
      const sources = (stretch < 0 ? upTo(0) : fitting).map((source) => step.sources.indexOf(source));
      return { sources, guardLevel, stretch, place: { map, x, y, z }, zone: best.source.zone };
    }
    return affordable.length > 0 ? 'too_hard' : 'lacks_means';
  }

  /** What it takes it should finish. Quests in other zones count half, and the rest of its log a quarter. */
  #isTooBusyFor(stops: Leg[]): boolean {
    const { atlas, view } = this.#mind.client;
    const stretch = Math.max(...stops.map((stop) => stop.stretch));
    // Only a visit is asked of it.
    if (stops.length <= 2 && stretch <= 0) return false;
    this.#inHand ??= questLogOf(view).flatMap(({ quest: id }) => {
      const quest = asideOf(this.#mind, id) ? undefined : atlas.find('quests', id);
      const prospect = quest ? this.of(quest) : 'cannot_be_done';
      return typeof prospect === 'string' || prospect.stops.length < 2 ? [] : prospect.stops[0];
    });
    const others = questLogOf(view).length - this.#inHand.length;
    const inHand = sumOf(this.#inHand, ({ zone }) => (zone === stops[0].zone ? 1 : 0.5)) + others / 4;
    return inHand >= MOST_IN_HAND[stretch - LEAST_STRETCH];
  }

  #hasMeans({ way, entry, item = 0, spell = 0 }: Source, left: number): boolean {
    const { client } = this.#mind;
    const { atlas, view } = client;
    if (way === 'ply') return item !== 0 || view.spells.has(spell);
    if (way === 'buy') {
      const { buyCopper = 0, lot = 1 } = atlas.find('items', item) ?? {};
      return Math.ceil(left / lot) * buyCopper <= purseOf(view);
    }
    const object = way === 'use' ? atlas.find('gameObjects', entry) : undefined;
    if (!object) return true;
    const hasKeyhole = atlas.find('locks', object.lock ?? 0)?.ways.some((each) => 'key' in each);
    // The key comes with the quest.
    return hasKeyhole || openingOf(client, object) !== undefined;
  }

  #isUpTo(quest: Quest, goal: Goal, { way, kind, entry }: Source, stretch: number): boolean {
    const { atlas, view } = this.#mind.client;
    const canKill = (id: number): boolean => {
      const creature = atlas.find('creatures', id);
      if (!creature) return true;
      const level = Math.round((creature.level[0] + creature.level[1]) / 2);
      this.#canKill ??= gaugePrey(this.#mind);
      return level <= view.self.level + stretch && this.#canKill(creature, level);
    };
    if (goal.kind === 'escort')
      return (
        quest.level <= view.self.level + ESCORT_LEVELS_ABOVE &&
        goal.ambushes.every(({ attackers }) => attackers.every((attacker) => canKill(attacker.entry)))
      );
    if (way !== 'ply' || kind !== 'creature') return way !== 'kill' || canKill(entry);
    const template = atlas.find('creatures', entry)?.factionTemplate ?? 0;
    return atlas.attitude(template, view.self.factionTemplate) !== 'hostile' || canKill(entry);
  }

  /** Measured from where the character stands, which is one search of the travel graph for all quests. */
  #isInReach(quest: Quest, [first, ...others]: Stop[]): boolean {
    const far = others.filter(({ place }) => yardsBetween(first.place, place) > NEAR_YARDS);
    if (far.length === 0) return true;
    const most = quest.limitSeconds ?? (isLesson(quest) ? FURTHEST_LESSON_SECONDS : FURTHEST_SECONDS);
    const toGiver = secondsTo(this.#mind, first.place);
    return far.every(({ place }) => secondsTo(this.#mind, place) - toGiver <= most);
  }
}

/** The stops that can be made without leaving a zone. It is handed in only once all else is done. */
export function stopsIn({ stops, isTaken }: Prospect, zone: number): Leg[] {
  if (!isTaken && stops[0]?.zone !== zone) return [];
  const local = stops.filter((stop) => stop.zone === zone);
  return local.length === stops.length ? local : local.filter((stop) => stop !== stops.at(-1));
}

/** Whether anything is left for it later: a quest in its log, one that is set aside for a time, or one for a higher level. */
export function hasQuestsAhead(mind: Mind): boolean {
  const { atlas, view } = mind.client;
  const prospects = new Prospects(mind);
  const { race, class: classId, level } = prospects.sheet;
  const isAhead = (quest: Quest): boolean =>
    isCandidate(atlas, prospects.sheet, quest) &&
    (prospects.isOpen(quest) || prospects.sheet.questState(quest.id) !== undefined) &&
    asideOf(mind, quest.id)?.untilMs !== Number.POSITIVE_INFINITY &&
    prospects.of(quest) !== 'cannot_be_done';
  const isLater = ({ minLevel, races, classes }: Quest): boolean =>
    minLevel > level && allows(races, race) && allows(classes, classId);
  return (
    view.self.level < MAX_LEVEL &&
    questsInReach(mind.client).some((quest) => isLater(quest) || isAhead(quest))
  );
}
