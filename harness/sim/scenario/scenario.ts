import type { TalkPolicy } from '../../../actors/talk/talk-policy.ts';
import type { Assignment } from '../../../machines/activities/catalog.ts';
import type { ClassName, RaceName } from '../../../src/atlas/classes.ts';
import type { ItemCount } from '../../../src/atlas/content.ts';
import type { ProfessionName } from '../../../src/atlas/professions.ts';
import type { Sketch } from '../../../src/decision/persona/sketch.ts';
import { InputError } from '../../../src/runtime/input-error.ts';
import type { EventName } from './events.ts';
import type { ExpectationName } from './expectations.ts';
import type { Where } from './places.ts';
import type { StepName } from './steps.ts';

/** A bot or a human. Spells, items and creatures are atlas ids throughout; shares are from 0 to 1. */
export interface Character {
  name?: string;
  class?: ClassName;
  spec?: string;
  race?: RaceName;
  level?: number;
  health?: number;
  /** Or rage, or energy. */
  mana?: number;
  /** Its race's start, if absent. */
  at?: Where;
  /** In place of what a new character carries. */
  bags?: ItemCount[];
  gear?: number[];
  /** It begins with what is usual for its spec and level, which `bags` and `gear` then change. */
  kit?: 'usual';
  copper?: number;
  /** Of its gear, as a share of the most. */
  durability?: number;
  spells?: number[];
  missingSpells?: number[];
  /** Those in its log, and those that it handed in before the run. */
  quests?: number[];
  questsDone?: number[];
  /** The skill of each that it has. */
  professions?: Partial<Record<ProfessionName, number>>;
}

export interface Member extends Character {
  /** That many alike. */
  count?: number;
  activity?: Assignment;
  /** It has none unless this is given. What is left open is drawn from the seed. */
  persona?: Sketch | false;
}

export interface Person extends Character {
  name: string;
  steps: Step[];
}

export interface Enemy {
  name?: string;
  creature: number;
  at: Where;
  health?: number;
  /** A character that it is set on. */
  attacks?: string;
  wanderYards?: number;
  respawnSeconds?: number;
  /** When it appears, if not at the start. */
  when?: number;
}

/** A game object. */
export interface Fixture {
  object: number;
  at: Where;
  respawnSeconds?: number;
}

/** A wall across its place's facing. */
export interface Obstacle {
  at: Where;
  widthYards?: number;
  heightYards?: number;
}

/** `who` is every bot if absent. The other keys are the `fields` of the verb's declaration. */
interface Sentence {
  who?: string[];
  [field: string]: unknown;
}

export type TimedEvent = Sentence & { do: EventName; when: number };
export type Step = Sentence & { do: StepName };
export type Timing = 'end' | 'always' | 'never' | { bySeconds: number };
export type Expectation = Sentence & { that: ExpectationName; when: Timing };

/** Everything that is in place at second 0. */
export interface SetUp {
  /** Whether the atlas's own creatures are there. */
  creatures?: 'own' | 'none';
  party: Member[];
  /** Everybody starts in one group, which the first human leads, or else the first bot. */
  grouped?: boolean;
  /** Off, if absent. */
  talk?: Partial<TalkPolicy> | false;
  humans?: Person[];
  enemies?: Enemy[];
  objects?: Fixture[];
  obstacles?: Obstacle[];
}

/** What a scenario file says, once its names have been looked up. See docs/scenario-files.md. */
export interface Scenario extends SetUp {
  events?: TimedEvent[];
  expect?: Expectation[];
}

type Path = (string | number)[];

/** Something that a scenario asks for and its world cannot give. `path` leads to it in the scenario. */
export class ScenarioError extends InputError {
  readonly path: Path;

  constructor(message: string, path: Path) {
    super(message);
    this.path = path;
  }
}

/** Gives a path to an `InputError` that has none. */
export function blaming<T>(path: Path, work: () => T): T {
  try {
    return work();
  } catch (error) {
    const isUnplaced = error instanceof InputError && !(error instanceof ScenarioError);
    throw isUnplaced ? new ScenarioError(error.message, path) : error;
  }
}
