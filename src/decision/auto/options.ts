import { MAX_LEVEL } from '../../atlas/levels.ts';
import { bearing, distance, type Point, stepFrom } from '../../atlas/space.ts';
import { questLogOf } from '../../client/quest-log.ts';
import { between } from '../../runtime/random.ts';
import { secondsTo } from '../../travel/estimate.ts';
import { type Dungeon, dungeonsOf } from '../dungeon/directory.ts';
import { entranceFor } from '../dungeon/entrance.ts';
import { groundsFor } from '../grounds.ts';
import type { Mind } from '../memory.ts';
import type { CRAFTING, GATHERING } from '../professions/calling.ts';
import { questOutlook } from '../quests/outlook.ts';
import { countersAround, nearestFirst, Service } from '../upkeep/directory.ts';
import { nextErrand } from '../upkeep/trip.ts';
import type { Circumstances } from './choose.ts';
import type { ByGoal } from './goals.ts';
import { tradeOptions } from './trade-options.ts';

/** What an hour of each gives, against an hour of the best way to that goal. */
const GRIND_GAINS = { level: 0.6, gear: 0.3, money: 1, mount: 1 };
const QUEST_GAINS = { level: 1, gear: 1, money: 0.8, mount: 0.8 };
const DUNGEON_GAINS = { level: 1.2, gear: 4, money: 1, mount: 1 };
/** A quest is worth doing while it gives this much for each of the character's levels: half of what its own would. */
const QUEST_EXPERIENCE_PER_LEVEL = 40;
const MINUTES_PER_QUEST = 8;
/** Of a class quest that teaches a spell. */
const LESSON_NEED = 2;
const IDLE_NEED = 0.02;
const ERRANDS_NEED = 3;
/** A zone with fewer creatures than this keeps a bot waiting. */
const AMPLE_PREY = 30;
const STINT_MINUTES = 45;
const LOITERING_YARDS = [4, 25] as const;
const NEAR_TOWN_YARDS = 600;

/** An Activity with its parameters, as `auto` assigns it. */
export type Pursuit =
  | { type: 'gather'; profession: (typeof GATHERING)[number] }
  | { type: 'craft'; profession: (typeof CRAFTING)[number] }
  | { type: 'quest' | 'grind'; zone?: number; untilLevel?: number }
  | { type: 'dungeon'; dungeon: number }
  | { type: 'errands' }
  | { type: 'idle'; at?: Point };

export interface Option {
  activity: Pursuit;
  /** For people to read. */
  what: string;
  zone?: number;
  /** For each goal, the share of the best pace that it would make. */
  gains: Partial<ByGoal>;
  /** What it is worth whatever the goals. */
  need?: number;
  /** It has work under way there, though it may have turned to something else since. */
  isBegun?: boolean;
  /** How long the work would last, and the way to it. */
  minutes: number;
  travelMinutes: number;
}

/** The same for pursuits that differ only in when they end, or where a bot stands. */
export const keyOf = (pursuit: Pursuit): string =>
  `${pursuit.type} ${'zone' in pursuit ? pursuit.zone : 'profession' in pursuit ? pursuit.profession : 'dungeon' in pursuit ? pursuit.dungeon : ''}`;

const nameOf = ({ client }: Mind, zone: number): string =>
  client.atlas.find('areas', zone)?.name ?? `zone ${zone}`;

const grinding = (mind: Mind, until: { untilLevel?: number }): Option[] =>
  groundsFor(mind).map(({ zone, prey, seconds }) => ({
    activity: { type: 'grind', zone, ...until },
    what: `grind in ${nameOf(mind, zone)}`,
    zone,
    gains: GRIND_GAINS,
    minutes: STINT_MINUTES * Math.min(1, prey / AMPLE_PREY),
    travelMinutes: seconds / 60,
  }));

function questing(mind: Mind, until: { untilLevel?: number }): Option[] {
  const { atlas, view } = mind.client;
  const { level } = view.self;
  const begun = new Set(questLogOf(view).map(({ quest }) => atlas.find('quests', quest)?.zone));
  return questOutlook(mind).map(({ zone, place, quests, experience, lessons }) => {
    const pace = Math.min(1, experience / (quests * level * QUEST_EXPERIENCE_PER_LEVEL));
    return {
      activity: { type: 'quest', zone, ...until },
      what: `${quests} ${quests === 1 ? 'quest' : 'quests'} in ${nameOf(mind, zone)}${lessons > 0 ? ', for a spell' : ''}`,
      zone,
      gains: { ...QUEST_GAINS, level: pace, gear: level < MAX_LEVEL ? pace : 1 },
      isBegun: begun.has(zone),
      need: lessons > 0 ? LESSON_NEED : 0,
      minutes: quests * MINUTES_PER_QUEST,
      travelMinutes: secondsTo(mind, place) / 60,
    };
  });
}

/** A party of the lowest levels that a dungeon admits would wipe at its end. */
const suits = ({ levels: [least, most] }: Dungeon, level: number): boolean =>
  level >= least + (most - least) / 4 && level <= most;

function delving(mind: Mind, hasCompany: (dungeon: Dungeon) => boolean): Option[] {
  const { atlas, view } = mind.client;
  return dungeonsOf(atlas).flatMap((dungeon) => {
    const entrance = suits(dungeon, view.self.level) && hasCompany(dungeon) && entranceFor(mind, dungeon.map);
    if (!entrance) return [];
    return {
      activity: { type: 'dungeon', dungeon: dungeon.map },
      what: `a run of ${dungeon.name}`,
      gains: DUNGEON_GAINS,
      minutes: STINT_MINUTES,
      travelMinutes: secondsTo(mind, entrance) / 60,
    };
  });
}

/** Somewhere by the mailbox, which is where people stand about. */
function idling({ client, random }: Mind): Option {
  const here = client.mover.place();
  const [mailbox] = nearestFirst(
    countersAround(client, here).filter(
      (counter) => counter.services === Service.mailbox && distance(counter, here) < NEAR_TOWN_YARDS,
    ),
    here,
  );
  const [least, most] = LOITERING_YARDS;
  const spot =
    mailbox &&
    stepFrom(mailbox, bearing(mailbox, here) + between(random, -2, 2), between(random, least, most));
  const at = spot && client.navigation.nearestPoint(here.map, spot, least);
  return {
    activity: { type: 'idle', ...(at && { at }) },
    what: at ? 'idle in town' : 'idle',
    gains: {},
    need: IDLE_NEED,
    minutes: STINT_MINUTES,
    travelMinutes: 0,
  };
}

const ERRANDS: Option = {
  activity: { type: 'errands' },
  what: 'errands that are due',
  gains: {},
  need: ERRANDS_NEED,
  minutes: STINT_MINUTES,
  travelMinutes: 0,
};

/** Everything that a character could take up now. Idling is always among it. */
export function optionsOf(
  mind: Mind,
  { lastLevel, current, hasCompany }: Pick<Circumstances, 'lastLevel' | 'current' | 'hasCompany'>,
): Option[] {
  const { level } = mind.client.view.self;
  // Short of the last level, the only way to stay at one is to leave experience alone.
  const mayGainExperience = level < lastLevel || level === MAX_LEVEL;
  const until = lastLevel < MAX_LEVEL && level < lastLevel ? { untilLevel: lastLevel } : {};
  // The others do their errands as they go.
  const hasErrands = (!current || current.type === 'idle') && nextErrand(mind, 'thrifty')?.type === 'call';
  return [
    ...(mayGainExperience ? [...questing(mind, until), ...grinding(mind, until)] : []),
    ...(mayGainExperience && hasCompany ? delving(mind, hasCompany) : []),
    ...tradeOptions(mind),
    ...(hasErrands || current?.type === 'errands' ? [ERRANDS] : []),
    idling(mind),
  ];
}
