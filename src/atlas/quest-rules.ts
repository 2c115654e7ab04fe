import { listsOf } from '../runtime/lists.ts';
import type { Atlas } from './atlas.ts';
import { allows, type Condition, type Quest, type Range, type Team } from './content.ts';
import { atlasIndex } from './indexes.ts';
import { reputationRank } from './reputation.ts';

export type QuestState = 'unfinished' | 'finished' | 'failed';

/** What the rules ask about a character. The realm answers from its records, a bot from what it has seen. */
export interface Sheet {
  readonly level: number;
  readonly race: number;
  readonly class: number;
  readonly team: Team;
  /** Nothing unless the quest is in the log. */
  questState(quest: number): QuestState | undefined;
  /** Whether it was ever handed in. */
  wasRewarded(quest: number): boolean;
  skill(id: number): number;
  /** In points, with those that the character started with. */
  reputation(faction: number): number;
  itemCount(id: number, where: 'carried' | 'worn' | 'carriedOrBanked'): number;
  hasAura(spell: number): boolean;
  knows(spell: number): boolean;
  /** Whether it stands in this area, or in a part of this zone. */
  isIn(area: number): boolean;
}

/** Why a quest cannot be taken now. */
export type QuestBar =
  | 'taken'
  | 'done'
  | 'excluded'
  | 'class'
  | 'race'
  | 'tooLow'
  | 'tooHigh'
  | 'skill'
  | 'condition'
  | 'reputation'
  | 'prerequisite'
  | 'timed'
  /** What it leads to has been begun, or cannot be. */
  | 'overtaken'
  /** A quest that leads to it is still in the log. */
  | 'chain'
  | 'event';

/** Conditions and breadcrumbs name other quests, and bad rows can name each other. */
const DEEPEST = 8;

const linksOf = atlasIndex((atlas) => {
  const quests = atlas.table('quests');
  const earlier = listsOf<number, number>((add) => {
    for (const { id, next } of quests) if (next) add(next, id);
  });
  const breadcrumbs = listsOf<number, number>((add) => {
    for (const { id, leadsTo } of quests) {
      let target = leadsTo;
      for (let depth = 0; target && depth < DEEPEST; depth++) {
        add(target, id);
        target = atlas.find('quests', target)?.leadsTo;
      }
    }
  });
  const timed = quests.filter(({ limitSeconds }) => limitSeconds).map(({ id }) => id);
  return { earlier, breadcrumbs, timed };
});

function isUnderWay(sheet: Sheet, id: number): boolean {
  const state = sheet.questState(id);
  return state !== undefined && state !== 'failed';
}

/** A repeatable quest is never done. */
const isDone = (atlas: Atlas, sheet: Sheet, id: number): boolean =>
  sheet.wasRewarded(id) && !atlas.find('quests', id)?.repeatable;

const isBegun = (atlas: Atlas, sheet: Sheet, id: number): boolean =>
  isUnderWay(sheet, id) || isDone(atlas, sheet, id);

function hasReputation({ minReputation: least, maxReputation: most }: Quest, sheet: Sheet): boolean {
  if (least && sheet.reputation(least.faction) < least.points) return false;
  return !most || sheet.reputation(most.faction) < most.points;
}

/**
 * The first reason that the server would find not to give a quest, in the order that it looks; nothing if the
 * quest is open. Room in the log and in the bags is another matter. A condition that only the server can judge
 * is taken to fail, and no game event to be running.
 */
export function questBar(atlas: Atlas, quest: Quest, sheet: Sheet, depth = 0): QuestBar | undefined {
  const { id, requiredSkill } = quest;
  if (sheet.questState(id)) return 'taken';
  if (isDone(atlas, sheet, id)) return 'done';
  if (quest.excludes?.some((other) => isBegun(atlas, sheet, other))) return 'excluded';
  if (!allows(quest.classes, sheet.class)) return 'class';
  if (!allows(quest.races, sheet.race)) return 'race';
  if (sheet.level < quest.minLevel) return 'tooLow';
  if (quest.maxLevel && sheet.level > quest.maxLevel) return 'tooHigh';
  if (requiredSkill && sheet.skill(requiredSkill.id) < requiredSkill.level) return 'skill';
  if (!judge(atlas, quest.condition, sheet, depth)) return 'condition';
  if (!hasReputation(quest, sheet)) return 'reputation';
  const isMet = (other: number): boolean =>
    other < 0 ? isUnderWay(sheet, -other) : sheet.wasRewarded(other);
  if (quest.after && !quest.after.some((way) => way.every(isMet))) return 'prerequisite';
  const { earlier, breadcrumbs, timed } = linksOf(atlas);
  if (quest.limitSeconds && timed.some((other) => isUnderWay(sheet, other))) return 'timed';
  if (quest.next && isBegun(atlas, sheet, quest.next)) return 'overtaken';
  if (earlier.get(id)?.some((other) => isUnderWay(sheet, other))) return 'chain';
  if (quest.leadsTo && !isAvailable(atlas, quest.leadsTo, sheet, depth)) return 'overtaken';
  if (breadcrumbs.get(id)?.some((other) => sheet.questState(other))) return 'chain';
  return quest.event ? 'event' : undefined;
}

function isAvailable(atlas: Atlas, id: number, sheet: Sheet, depth: number): boolean {
  const quest = atlas.find('quests', id);
  return quest !== undefined && depth < DEEPEST && !questBar(atlas, quest, sheet, depth + 1);
}

type QuestCondition = Extract<Condition, { kind: 'quest' }>;

function judgeQuest(atlas: Atlas, { id, state }: QuestCondition, sheet: Sheet, depth: number): boolean {
  switch (state) {
    case 'available':
      return isAvailable(atlas, id, sheet, depth);
    case 'untouched':
      return !isBegun(atlas, sheet, id);
    case 'taken':
      return isUnderWay(sheet, id);
    case 'rewarded':
      return isDone(atlas, sheet, id);
    default:
      return sheet.questState(id) === state;
  }
}

const within = (value: number, [low, high]: Range): boolean => value >= low && value <= high;

/** Whether a condition holds; nothing where that turns on what only the server can tell. */
export function judge(
  atlas: Atlas,
  condition: Condition | undefined,
  sheet: Sheet,
  depth = 0,
): boolean | undefined {
  switch (condition?.kind) {
    case undefined:
      return true;
    case 'all':
    case 'any': {
      const decisive = condition.kind === 'any';
      const verdicts = condition.of.map((part) => judge(atlas, part, sheet, depth));
      if (verdicts.includes(decisive)) return decisive;
      return verdicts.includes(undefined) ? undefined : !decisive;
    }
    case 'not': {
      const verdict = judge(atlas, condition.of, sheet, depth);
      return verdict === undefined ? undefined : !verdict;
    }
    case 'level':
      return within(sheet.level, condition.range);
    case 'team':
      return sheet.team === condition.team;
    case 'raceAndClass':
      return allows(condition.races, sheet.race) && allows(condition.classes, sheet.class);
    case 'item':
      return sheet.itemCount(condition.id, condition.where) >= condition.count;
    case 'aura':
      return sheet.hasAura(condition.id);
    case 'spell':
      return sheet.knows(condition.id);
    case 'area':
      return sheet.isIn(condition.id);
    case 'skill':
      return sheet.skill(condition.id) >= Math.max(1, condition.level);
    case 'reputation':
      return within(reputationRank(sheet.reputation(condition.faction)), condition.ranks);
    case 'quest':
      return judgeQuest(atlas, condition, sheet, depth);
    case 'event':
    case 'holiday':
      return false;
    case 'unknown':
      return undefined;
  }
}

/** How many levels a character may be above a quest and lose none of its reward. */
const FULL_REWARD_GAP = 5;

/** The reward shrinks by a fifth for each level past the gap. */
const shareAt = (quest: Quest, level: number, least: number): number =>
  quest.level > 0 ? Math.max(least, Math.min(1, (5 + quest.level + FULL_REWARD_GAP - level) / 5)) : 1;

/** At normal rates, and in the servers' 32-bit floats. */
export const questExperience = (quest: Quest, level: number): number =>
  Math.ceil(Math.fround((quest.reward.experience ?? 0) * Math.fround(shareAt(quest, level, 0.1))));

/** What is paid at the highest level in place of experience. */
export const questCopperAtTop = (quest: Quest): number =>
  Math.round((quest.reward.experience ?? 0) * 0.6 * Math.max(1, 2 * Math.min(quest.level - 60, 5)));

/** What a quest's `points` of reputation come to for a character of this level. */
export const questReputation = (quest: Quest, points: number, level: number): number =>
  Math.trunc(Math.fround(points * shareAt(quest, level, 0.2)));
