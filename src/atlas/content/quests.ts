import type { Point } from '../space.ts';
import type { Condition } from './conditions.ts';
import type { ItemCount, SkillLevel } from './measures.ts';
import type { Waypoint } from './spawns.ts';

/** A `Creature`, `GameObject` or `Item` that gives or takes a quest. */
export interface QuestContact {
  kind: 'creature' | 'gameObject' | 'item';
  id: number;
}

/** What to say to a `Creature`. The last option does the deed: see `GossipOption`. */
export interface Talk {
  creature: number;
  /** The `text` of the option to choose in each menu, from the creature's own. */
  options: string[];
}

/** Creatures that appear, and go for the escorted one, as it reaches a point of its path. */
export interface Ambush {
  /** An index into the path. */
  point: number;
  attackers: (Point & { entry: number })[];
}

/**
 * The giver sets off when the quest is taken, and the credit comes at the last point of its path. The quest fails
 * if it dies or is left behind. Either way it then vanishes, and is back at its place after its respawn time.
 */
export interface Escort {
  creature: number;
  /** On the map where it stands. A script of the server's own may give the credit before the end. */
  path: Waypoint[];
  /** Those that the tables tell of; a `scripted` creature may meet others. */
  ambushes: Ambush[];
  /** How far from it the character may be, where the tables tell. */
  withinYards?: number;
  /** The `FactionTemplate` that it has on the way, so that it can be attacked. */
  factionTemplate?: number;
}

export type QuestObjective =
  /** To kill the creature or use the object, unless there is a `spell` or a `talk`. */
  | {
      kind: 'creature' | 'gameObject';
      id: number;
      count: number;
      /** Its counter in the quest log. */
      slot: number;
      /** Only a cast of this on the target counts, and killing or using it does not. */
      spell?: number;
      /** The `Item` whose use casts `spell`: mostly the `givenItem`. Its `targets` may ask for a corpse. */
      item?: number;
      /** It counts as a kill of `id`, which may stand nowhere. */
      talk?: Talk;
    }
  /** With `talk`, that is one way to be given it. */
  | { kind: 'item'; id: number; count: number; talk?: Talk }
  /** To walk into any one of these `AreaTrigger`s. */
  | { kind: 'explore'; triggers: number[] }
  | ({ kind: 'escort' } & Escort)
  | ({ kind: 'talk' } & Talk)
  /**
   * Something else that a script reports: with `waitMs`, that long after the quest is taken, to a character who
   * stays by the giver. A quest has at most one of these last four kinds, as they share one flag.
   */
  | { kind: 'event'; waitMs?: number }
  | { kind: 'reputation'; faction: number; points: number }
  | { kind: 'copper'; count: number };

export interface QuestReward {
  /** For a character of the quest's level. */
  experience?: number;
  copper?: number;
  items?: ItemCount[];
  /** One of these; a client names it by its place in the list. */
  choices?: ItemCount[];
  reputation?: { faction: number; points: number }[];
  /** Cast on the character. */
  spell?: number;
}

export interface Quest {
  id: number;
  name: string;
  level: number;
  minLevel: number;
  /** An `Area`, or below 0 a heading such as a class or a profession. */
  zone: number;
  givers: QuestContact[];
  enders: QuestContact[];
  objectives: QuestObjective[];
  reward: QuestReward;
  maxLevel?: number;
  /** 1 elite, 41 against players, 62 raid, 81 dungeon. */
  type?: number;
  players?: number;
  flags?: number;
  classes?: number;
  races?: number;
  requiredSkill?: SkillLevel;
  minReputation?: { faction: number; points: number };
  /** Offered only below this. */
  maxReputation?: { faction: number; points: number };
  condition?: Condition;
  /** Any one list will do: all of its quests must be rewarded, and those with a negative id be in the log. */
  after?: number[][];
  /** Taking or finishing any of these closes it. */
  excludes?: number[];
  /** The quest that is offered when it is handed in. */
  next?: number;
  /** The quest that it only leads the way to. */
  leadsTo?: number;
  /** Offered only during this game event. */
  event?: number;
  repeatable?: true;
  /** Handed in without being taken first. */
  instant?: true;
  limitSeconds?: number;
  /** Handed over when it is taken. */
  givenItem?: ItemCount;
  /** Cast on the character when it is taken. */
  givenSpell?: number;
  /** Items that drop for it, to be made into the ones that it asks for; a count of 0 is a whole stack. */
  sourceItems?: ItemCount[];
}
