import type { Atlas } from '../../atlas/atlas.ts';
import type { ItemCount, Quest, QuestContact, QuestObjective, Talk } from '../../atlas/content.ts';
import { type Side, sideOf } from '../../atlas/sides.ts';
import type { Place } from '../../atlas/space.ts';
import { Effect } from '../../atlas/spells.ts';
import { LockType } from '../../protocol/constants/game-objects.ts';
import { remembered } from '../../runtime/remembered.ts';
import type { Flaw } from './flaws.ts';
import { type Lead, locate, type Source } from './sources.ts';
import { countedAs, objectsWithFocus, sellersOf, yieldsOf } from './whereabouts.ts';

/** `starter` is the item that offers the quest. */
export type Goal = QuestObjective | { kind: 'starter'; id: number } | { kind: 'take' } | { kind: 'handIn' };

export interface Step {
  goal: Goal;
  /** None for what has to be at hand already, such as a parcel or a fee. */
  sources: Source[];
  flaw?: Flaw;
}

/** How a quest is done, worked out from the atlas alone. */
export interface Method {
  quest: Quest;
  /** In order, from taking it to handing it in. */
  steps: Step[];
  /** What rules it out even for a character that has all that it asks for. */
  flaw?: Flaw;
}

const TAKE: Goal = { kind: 'take' };
const HAND_IN: Goal = { kind: 'handIn' };
/** Against players, raid, dungeon. */
const GROUP_TYPES = [41, 62, 81];
const MOST_KILLS = 150;
const MOST_KILLS_FOR_STARTER = 12;
const SKILLED_LOCKS: number[] = [LockType.pick, LockType.herb, LockType.mine];
/** An escort sets off at once. A place or a talk shows in the log only when all else is done, so it comes last. */
const TURN: Partial<Record<Goal['kind'], number>> = { escort: -1, event: -1, explore: 1, talk: 1 };

const talkLead = ({ creature, options }: Talk): Lead => ({
  way: 'talk',
  kind: 'creature',
  entry: creature,
  options,
});

function isLocked(atlas: Atlas, quest: Quest, { kind, entry }: Lead): boolean {
  const lock = kind === 'gameObject' ? atlas.find('gameObjects', entry)?.lock : 0;
  const ways = atlas.find('locks', lock ?? 0)?.ways ?? [];
  const opens = (way: (typeof ways)[number]): boolean =>
    'key' in way ? way.key === quest.givenItem?.id : !SKILLED_LOCKS.includes(way.type);
  return ways.length > 0 && !ways.some(opens);
}

/** Such as filling a flask at a well. */
function makingLeads(atlas: Atlas, { givenItem }: Quest, product: number): Lead[] {
  const spell = atlas.find('spells', atlas.find('items', givenItem?.id ?? 0)?.use?.spell ?? 0);
  if (!spell?.focus || spell.reagents?.some(({ id }) => id !== givenItem?.id)) return [];
  if (!spell.effects.some(({ kind, item }) => kind === Effect.createItem && item === product)) return [];
  return objectsWithFocus(atlas, spell.focus).map((entry) => ({
    way: 'make',
    kind: 'gameObject',
    entry,
    spell: spell.id,
    item: givenItem?.id,
  }));
}

function itemLeads(atlas: Atlas, quest: Quest, { id, count }: ItemCount, mostKills: number): Lead[] | Flaw {
  const yields = yieldsOf(atlas, id);
  const leads = [
    ...yields
      .filter(({ chance }) => count / chance <= mostKills)
      .map((each): Lead => ({ way: each.kind === 'creature' ? 'kill' : 'use', ...each })),
    ...sellersOf(atlas, id).map((entry): Lead => ({ way: 'buy', kind: 'creature', entry, item: id })),
    ...makingLeads(atlas, quest, id),
  ];
  if (leads.length > 0) return leads;
  return yields.length > 0 ? 'rare_drop' : 'no_source';
}

/** Handed over with the quest, or as the reward of one that comes before it. */
const isProvided = (atlas: Atlas, { givenItem, after }: Quest, { id, count }: ItemCount): boolean =>
  (givenItem?.id === id && givenItem.count >= count) ||
  !!after
    ?.flat()
    .some((earlier) => atlas.find('quests', earlier)?.reward.items?.some((item) => item.id === id));

const visitLeads = (contacts: QuestContact[]): Lead[] =>
  contacts.flatMap(({ kind, id }) => (kind === 'item' ? [] : { way: 'visit', kind, entry: id }));

/** Whom the character has to stay by once it has taken a quest, and the longest that that one stands still. */
export function wardOf({ objectives, givers }: Quest): { creature: number; pauseMs: number } | undefined {
  for (const goal of objectives) {
    if (goal.kind === 'escort')
      return { creature: goal.creature, pauseMs: Math.max(0, ...goal.path.map(({ waitMs }) => waitMs)) };
    if (goal.kind !== 'event' || goal.waitMs === undefined) continue;
    const giver = givers.find(({ kind }) => kind === 'creature');
    if (giver) return { creature: giver.id, pauseMs: goal.waitMs };
  }
  return undefined;
}

function leadsTo(atlas: Atlas, quest: Quest, goal: Goal): Lead[] | Flaw {
  switch (goal.kind) {
    case 'take':
      return quest.givers.length > 0 ? visitLeads(quest.givers) : 'no_giver';
    case 'handIn':
      return quest.enders.length > 0 ? visitLeads(quest.enders) : 'no_ender';
    case 'starter':
      return itemLeads(atlas, quest, { id: goal.id, count: 1 }, MOST_KILLS_FOR_STARTER);
    case 'creature':
    case 'gameObject': {
      const { kind, id, spell, item, talk } = goal;
      if (talk) return [talkLead(talk)];
      if (spell) return [{ way: 'ply', kind, entry: id, spell, item }];
      if (kind === 'gameObject') return [{ way: 'use', kind, entry: id }];
      return countedAs(atlas, id).map((entry) => ({ way: 'kill', kind, entry }));
    }
    case 'item':
      if (goal.talk) return [talkLead(goal.talk)];
      if (quest.givenItem?.id === goal.id && isProvided(atlas, quest, goal)) return [];
      return itemLeads(atlas, quest, goal, MOST_KILLS);
    case 'explore':
      return goal.triggers.map((entry) => ({ way: 'enter', kind: 'trigger', entry }));
    case 'escort':
      return [{ way: 'escort', kind: 'creature', entry: goal.creature }];
    case 'talk':
      return [talkLead(goal)];
    case 'copper':
      return [];
    case 'reputation':
      return 'reputation';
    case 'event': {
      const ward = wardOf(quest);
      return ward ? [{ way: 'escort', kind: 'creature', entry: ward.creature }] : 'scripted';
    }
  }
}

function stepTo(side: Side, quest: Quest, goal: Goal, home?: Place): Step {
  const { atlas } = side;
  const flawed = (flaw: Flaw): Step =>
    goal.kind === 'item' && isProvided(atlas, quest, goal)
      ? { goal, sources: [] }
      : { goal, sources: [], flaw };
  const leads = leadsTo(atlas, quest, goal);
  if (typeof leads === 'string') return flawed(leads);
  if (leads.length === 0) return { goal, sources: [] };
  const unlocked = leads.filter((lead) => lead.way !== 'use' || !isLocked(atlas, quest, lead));
  const sources = unlocked.length > 0 ? locate(side, unlocked, home) : 'locked';
  if (typeof sources !== 'string') return { goal, sources };
  if (sources !== 'not_spawned') return flawed(sources);
  return flawed(goal.kind === 'take' ? 'no_giver' : goal.kind === 'handIn' ? 'no_ender' : sources);
}

export const isForGroup = ({ type = 0 }: Quest): boolean => GROUP_TYPES.includes(type);

/** What rules a quest out wherever its work lies. */
export function flawOf(quest: Quest): Flaw | undefined {
  if (quest.event) return 'seasonal';
  if (isForGroup(quest)) return 'needs_group';
  return quest.repeatable && 'repeatable';
}

function workOut(side: Side, quest: Quest): Method {
  const take = stepTo(side, quest, TAKE);
  const handIn = stepTo(side, quest, HAND_IN, take.sources[0]?.spots[0].place);
  const home = (take.sources[0] ?? handIn.sources[0])?.spots[0].place;
  const starter = take.sources.length === 0 && quest.givers.find(({ kind }) => kind === 'item');
  const opening: Step[] = starter
    ? [stepTo(side, quest, { kind: 'starter', id: starter.id }, home), { goal: take.goal, sources: [] }]
    : [take];
  const work = [...quest.objectives]
    .sort((a, b) => (TURN[a.kind] ?? 0) - (TURN[b.kind] ?? 0))
    .map((goal) => stepTo(side, quest, goal, home));
  return { quest, steps: (quest.instant ? [] : opening).concat(work, handIn), flaw: flawOf(quest) };
}

const methodsBy = remembered((side: Side) => remembered((quest: Quest) => workOut(side, quest)));

/** For a character of one faction template. It is worked out when first asked for, and shared. */
export const methodOf = (atlas: Atlas, factionTemplate: number, quest: Quest): Method =>
  methodsBy(sideOf(atlas, factionTemplate))(quest);

/** Its clock starts when it is taken, so nothing else comes between. */
export const isPressing = (quest: Quest): boolean => !!quest.limitSeconds || wardOf(quest) !== undefined;

/** A class's quest that teaches one of its spells. */
export const isLesson = ({ classes, reward }: Quest): boolean => !!classes && !!reward.spell;
