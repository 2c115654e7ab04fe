import { z } from 'zod';
import type { Activity } from '../../machines/activities/activity.ts';
import { activities } from '../../machines/activities/catalog.ts';
import type { Bot } from '../../machines/bot.ts';
import { SESSION_NAMES } from '../../machines/session/in-world.ts';
import type { ProfileText } from '../../profiles/profile.ts';
import type { Command } from '../decision/commands/command.ts';
import { clausesOf } from '../decision/commands/parse.ts';
import { BUILT_IN_COMMANDS } from '../decision/commands/table.ts';
import { type Definition, definitionBehind } from '../runtime/definitions.ts';
import { InputError, messageOf } from '../runtime/input-error.ts';
import { checkChart } from './check-chart.ts';
import type { ScriptFiles } from './script-files.ts';

const BUILT_IN = 'is built in';
const AUDIENCES: Command['isFor'][] = ['anybody', 'owner', 'trusted'];

/** A line of chat must not be able to crash a bot, and one line to a party reaches five. */
const contained = (command: Command, files: ScriptFiles): Command => ({
  ...command,
  run(call) {
    try {
      const reply = command.run(call);
      if ([reply ?? []].flat().every((line) => typeof line === 'string')) return reply;
      // Left alone, a rejection would end the process.
      Promise.resolve(reply).catch(() => {});
      throw new Error('run must give text, a list of texts or nothing, and cannot be async');
    } catch (error) {
      const place = files.placeOf(error) ?? files.placeOf(definitionBehind(command)?.origin);
      const cause = [place, messageOf(error)].filter(Boolean).join(': ');
      (call.mind as Bot).report.notice('error', `the command ${command.words[0]} failed: ${cause}`);
      return "That command failed. My operator's log says why.";
    }
  },
});

/** What scripts export, with no two things of one name. */
export class Gathering {
  readonly activities: Activity[] = [];
  readonly commands: Command[] = [];
  readonly profiles: ProfileText[] = [];
  readonly #files: ScriptFiles;
  readonly #titles = new Map<object, string>();
  /** Why each name is not to be had. */
  readonly #taken = new Map<string, string>([
    ...[...Object.keys(activities), ...SESSION_NAMES].map((id) => [`the Activity ${id}`, BUILT_IN] as const),
    ...[...BUILT_IN_COMMANDS.byWords.keys()].map((words) => [`the command ${words}`, BUILT_IN] as const),
  ]);

  constructor(files: ScriptFiles) {
    this.#files = files;
  }

  /** Returns its title. A thing that two scripts export counts once. */
  add(thing: object): string {
    const known = this.#titles.get(thing);
    if (known) return known;
    const { kind, origin } = definitionBehind(thing) as Definition;
    const place = this.#files.placeOf(origin);
    try {
      const titles = this.#file(kind, thing);
      for (const title of titles) {
        if (this.#taken.has(title))
          throw new Error(`${title} ${this.#taken.get(title)}; choose another name`);
        this.#taken.set(title, `is defined ${place ? `at ${place} too` : 'twice'}`);
      }
      this.#titles.set(thing, titles[0]);
      return titles[0];
    } catch (error) {
      throw new InputError([place, messageOf(error)].filter(Boolean).join(': '));
    }
  }

  #file(kind: Definition['kind'], thing: object): string[] {
    if (kind === 'Activity') {
      const activity = thing as Activity;
      checkStorable(activity);
      checkObjectives(activity);
      checkChart(activity.machine);
      this.activities.push(activity);
      return [`the Activity ${activity.id}`];
    }
    if (kind === 'command') {
      const command = thing as Command;
      checkCommand(command);
      this.commands.push(contained(command, this.#files));
      return command.words.map((words) => `the command ${words}`);
    }
    const profile = thing as ProfileText;
    this.profiles.push(profile);
    return [`the ${profile.spec} ${profile.class} profile`];
  }
}

function checkCommand({ words, isFor }: Command): void {
  const prefixed = words.find((one) => clausesOf(`${one} x`)[0].text !== `${one} x`);
  if (prefixed) throw new Error(`the command ${prefixed} begins with a prefix, which bots ignore`);
  if (isFor !== undefined && !AUDIENCES.includes(isFor))
    throw new Error(`isFor of the command ${words[0]} must be one of ${AUDIENCES.join(', ')}`);
}

const objectivesOf = ({ machine }: Activity) => Object.entries(machine.implementations.actors);

/** The rest of botsys knows the built-in Objectives by their names, and would misread another's input. */
function checkObjectives(activity: Activity): void {
  const builtIn = new Map(Object.values(activities).flatMap(objectivesOf));
  for (const [type, chart] of objectivesOf(activity))
    if ((builtIn.get(type) ?? chart) !== chart)
      throw new Error(`the Objective ${type} ${BUILT_IN}; choose another name`);
}

/** What has passed the schema is stored, and must pass it again. */
function checkStorable({ id, parameters }: Activity): void {
  try {
    z.toJSONSchema(parameters, { io: 'output' });
  } catch (error) {
    throw new Error(`the parameters of ${id} must be plain JSON: ${messageOf(error)}`);
  }
}
