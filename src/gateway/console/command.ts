import type { Logger } from 'pino';
import type { z } from 'zod';
import type { Subject } from '../subject.ts';
import type { Result, Suggestion } from './result.ts';
import type { Word } from './words.ts';

/** One positional argument. `arguments.ts` has the usual ones. */
export interface Argument<Value = unknown> {
  /** As the usage line shows it, such as `BOTS`. */
  label: string;
  about: string;
  /** It may be left out, and is then read from no words. */
  isOptional?: boolean;
  /** It takes the rest of the line, so options stand before it. */
  takesRest?: boolean;
  /** How many of the words that are left it takes: one, if this is absent. */
  span?(words: Word[], isLast: boolean): number;
  /** It throws a `Refusal`. */
  read(words: Word[], subject: Subject, line: string): Value | Promise<Value>;
  /** What could stand in place of the last of its words, which is being typed. The caller filters them. */
  complete?(
    words: Word[],
    subject: Subject,
    isLast: boolean,
    commands: readonly Command[],
  ): Suggestion[] | Promise<Suggestion[]>;
}

export interface Context {
  subject: Subject;
  /** The line itself is logged already, if the command `changes` something. */
  log: Logger;
  /** The client has stopped the command, or has gone. An order that has begun should still finish. */
  signal: AbortSignal;
  /** Sends part of the answer ahead of the rest. It returns false, and sends nothing, while the client is behind. */
  emit(output: Result): boolean;
  /** For `help`. */
  commands: readonly Command[];
}

type Values<Arguments> = {
  [Name in keyof Arguments]: Arguments[Name] extends Argument<infer Value> ? Value : never;
};

export interface Command<
  Arguments extends Record<string, Argument> = Record<string, Argument>,
  Options extends z.ZodRawShape = z.ZodRawShape,
> {
  /** One word or more, such as `loader pause`. The longest name that fits a line is run. */
  name: string;
  /** One line, with no full stop. */
  summary: string;
  details?: string;
  examples?: string[];
  /** It is logged, and is answered only once the store has what it changed. */
  changes?: boolean;
  /** It changes nothing that is stored, and must work when the store does not. */
  answersAtOnce?: boolean;
  /** In order. */
  arguments?: Arguments;
  /** Written `key=value`, anywhere before a text. Each is described by its schema's `describe`. */
  options?: Options;
  /** It throws a `Refusal` or an `InputError` for what it will not do. */
  run(context: Context, values: Values<Arguments> & z.output<z.ZodObject<Options>>): Result | Promise<Result>;
}

/** For a command that is logged, and changes nothing that is stored. */
export const PASSING_CHANGE = { changes: true, answersAtOnce: true };

/**
 * Usage, help, parsing and completion all come from this one definition.
 *
 * @example
 * export const wave = defineCommand({
 *   name: 'wave',
 *   summary: 'Has bots wave',
 *   changes: true,
 *   arguments: { bots: selection() },
 *   options: { times: z.int().min(1).default(1).describe('how often') },
 *   run: (_, { bots, times }) => ({ data: { times }, blocks: [line(`${counted(bots.length, 'bot')} waved`)] }),
 * });
 */
export const defineCommand = <
  Arguments extends Record<string, Argument> = Record<never, never>,
  Options extends z.ZodRawShape = Record<never, never>,
>(
  command: Command<Arguments, Options>,
): Command => command as Command;
