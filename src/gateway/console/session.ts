import type { Logger } from 'pino';
import { InputError } from '../../runtime/input-error.ts';
import { stored } from '../orders.ts';
import { badRequest, Refusal, refusalFor } from '../refusal.ts';
import type { Subject } from '../subject.ts';
import { inTurn } from '../turns.ts';
import { commands } from './catalog.ts';
import type { Command, Context } from './command.ts';
import { complete } from './complete.ts';
import { commandIn, unknownCommand, valuesFor } from './parse.ts';
import type { Result } from './result.ts';
import { splitWords } from './words.ts';

const MAX_LINE_LENGTH = 4096;
const MAX_RUNNING = 32;

interface ConsoleClient {
  readonly isBehind: boolean;
  send(message: object): void;
  countCommand?(name: string): void;
}

function checkLength(line: string): void {
  if (line.length > MAX_LINE_LENGTH)
    throw badRequest(`a line may have ${MAX_LINE_LENGTH} characters at most`);
}

/** The console's side of one connection. Each request gets one last answer, and nothing here throws. */
export class ConsoleSession {
  readonly #subject: Subject;
  readonly #client: ConsoleClient;
  readonly #log: Logger;
  readonly #running = new Map<AbortController, number>();
  /** Commands begin in the order in which they came. */
  #turn: Promise<unknown> = Promise.resolve();
  #isClosed = false;

  constructor(subject: Subject, client: ConsoleClient, log: Logger) {
    this.#subject = subject;
    this.#client = client;
    this.#log = log;
  }

  run(id: number, line: string): Promise<void> {
    const stopper = new AbortController();
    return this.#answer(id, 'result', async () => {
      checkLength(line);
      if (this.#running.size >= MAX_RUNNING)
        throw new Refusal('busy', `${MAX_RUNNING} commands are running on this connection already`);
      this.#running.set(stopper, id);
      const context = this.#contextFor(id, stopper.signal);
      const begun = this.#turn.then(() => inTurn(() => this.#begin(line, context)));
      this.#turn = begun.catch(() => {});
      try {
        return await (await begun).result;
      } finally {
        this.#running.delete(stopper);
      }
    });
  }

  complete(id: number, line: string): Promise<void> {
    return this.#answer(id, 'completions', () => {
      checkLength(line);
      return complete(commands, line, this.#subject);
    });
  }

  stop(id: number): void {
    for (const [stopper, its] of this.#running) if (its === id) stopper.abort();
  }

  close(): void {
    this.#isClosed = true;
    for (const stopper of this.#running.keys()) stopper.abort();
  }

  #contextFor(id: number, signal: AbortSignal): Context {
    const emit = (output: Result): boolean => {
      if (this.#isClosed || this.#client.isBehind) return false;
      this.#client.send({ type: 'output', id, ...output });
      return true;
    };
    return { subject: this.#subject, log: this.#log, signal, emit, commands };
  }

  async #begin(line: string, context: Context): Promise<{ result: Promise<Result> }> {
    const words = splitWords(line);
    if (words.length === 0) throw badRequest('the line is empty; help lists the commands');
    const command = commandIn(commands, words);
    if (!command) throw unknownCommand(commands, words);
    const values = await valuesFor(command, words, line, this.#subject);
    return { result: inTurn(() => this.#carryOut(command, line, context, values)) };
  }

  async #carryOut(
    command: Command,
    line: string,
    context: Context,
    values: Record<string, unknown>,
  ): Promise<Result> {
    if (!command.changes) return command.run(context, values);
    const entry = { command: command.name, line };
    this.#log.info(entry, 'operator command');
    this.#client.countCommand?.(command.name);
    try {
      const result = await command.run(context, values);
      if (this.#subject.live && !command.answersAtOnce) await stored(this.#subject.live);
      return result;
    } catch (error) {
      if (error instanceof Refusal || error instanceof InputError)
        this.#log.info({ ...entry, reason: error.message }, 'refused an operator command');
      throw error;
    }
  }

  async #answer(id: number, type: string, work: () => Promise<object>): Promise<void> {
    const send = (message: object): unknown => this.#isClosed || this.#client.send(message);
    try {
      send({ type, id, ...(await work()) });
    } catch (error) {
      const cause = error instanceof InputError ? badRequest(error.message) : error;
      send({ type: 'error', id, ...refusalFor(cause, this.#log, { route: '/ws' }).body });
    }
  }
}
