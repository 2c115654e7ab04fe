import { z } from 'zod';
import type { ProfileText } from '../profiles/profile.ts';
import type { Command } from '../src/decision/commands/command.ts';
import { BUILT_IN_COMMANDS, CommandTable } from '../src/decision/commands/table.ts';
import { messageOf } from '../src/runtime/input-error.ts';
import type { Activity } from './activities/activity.ts';
import { type Assignment, activities, assignmentSchemaOf, isBuiltIn } from './activities/catalog.ts';

/** A script as a recording names it. The digest covers its local imports. */
export interface ScriptLabel {
  path: string;
  digest?: string;
}

interface Additions {
  scripts: ScriptLabel[];
  activities: Activity[];
  commands: Command[];
  profiles: ProfileText[];
  /** The file and line of a script that is to blame for an error, which may be known by its Activity alone. */
  placeOf(error: unknown, activity?: Activity): string | undefined;
}

type Fitting = { parameters: object; obstacle?: undefined } | { parameters?: undefined; obstacle: string };

/** All that the bots of one fleet can be asked to do: what is built in, and what its scripts add. It never changes. */
export class Repertoire {
  readonly scripts: readonly ScriptLabel[];
  readonly activities: Readonly<Record<string, Activity>>;
  readonly commands: CommandTable;
  readonly profiles: readonly ProfileText[];
  readonly #placeOf: Additions['placeOf'] | undefined;
  readonly #fittings = new WeakMap<Assignment, Fitting>();
  #assignmentSchema: z.ZodType<Assignment> | undefined;

  constructor(added?: Additions) {
    this.scripts = added?.scripts ?? [];
    this.activities = added
      ? { ...activities, ...Object.fromEntries(added.activities.map((one) => [one.id, one])) }
      : activities;
    this.commands = added ? new CommandTable(added.commands) : BUILT_IN_COMMANDS;
    this.profiles = added?.profiles ?? [];
    this.#placeOf = added?.placeOf;
  }

  get assignmentSchema(): z.ZodType<Assignment> {
    this.#assignmentSchema ??= assignmentSchemaOf(this.activities);
    return this.#assignmentSchema;
  }

  /** Why an assignment cannot run. It was stored, and its script has gone or changed since. */
  obstacleTo(assignment: Assignment): string | undefined {
    return isBuiltIn(assignment.type) ? undefined : this.#fit(assignment).obstacle;
  }

  /** With the defaults that the Activity has now. */
  parametersOf(assignment: Assignment): object {
    return (!isBuiltIn(assignment.type) && this.#fit(assignment).parameters) || assignment;
  }

  /** An error's message, behind the file and line if a script is to blame. */
  explain(error: unknown, activity = ''): string {
    const place = this.#placeOf?.(error, this.activities[activity]);
    return place ? `${place}: ${messageOf(error)}` : messageOf(error);
  }

  #fit(assignment: Assignment): Fitting {
    let fitting = this.#fittings.get(assignment);
    try {
      fitting ??= this.#tryOn(assignment);
    } catch (error) {
      // A refinement is a script's code, and this is asked outside any bot's frame too.
      fitting = { obstacle: `its parameters cannot be checked: ${this.explain(error, assignment.type)}` };
    }
    this.#fittings.set(assignment, fitting);
    return fitting;
  }

  #tryOn({ type, ...given }: Assignment): Fitting {
    if (!Object.hasOwn(this.activities, type)) return { obstacle: `no script defines its Activity, ${type}` };
    const { data, error } = this.activities[type].parameters.safeParse(given);
    if (!error) return { parameters: data };
    const [{ path, message }] = error.issues;
    const cause = [z.core.toDotPath(path), message].filter(Boolean).join(': ');
    return { obstacle: `its Activity, ${type}, no longer takes the parameters that it was given (${cause})` };
  }
}

export const BUILT_IN_REPERTOIRE = new Repertoire();
