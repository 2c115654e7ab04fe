import { type ChildProcess, fork } from 'node:child_process';
import { extname } from 'node:path';
import { InputError, messageOf } from '../../../src/runtime/input-error.ts';

/** What a child process can be asked. One question is answered at a time. */
type Service = Record<string, (argument: never) => unknown>;

type Answer = { value: unknown } | { error: string; isBadInput: boolean };

/** A process that runs one module of this folder, so that its CPU and memory are measured alone. */
export class Child<Methods extends Service> {
  readonly #process: ChildProcess;
  readonly #exit: Promise<string>;

  constructor(name: string) {
    this.#process = fork(new URL(`./${name}${extname(import.meta.url)}`, import.meta.url), {
      execArgv: [...process.execArgv, '--expose-gc'],
      stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
    });
    this.#exit = new Promise((resolve) => {
      this.#process.on('error', (error) => resolve(`${name}: ${error.message}`));
      this.#process.on('exit', (status, signal) =>
        resolve(`${name} ended with ${signal ?? `status ${status}`}`),
      );
    });
  }

  async ask<Name extends keyof Methods>(
    method: Name,
    ...argument: Parameters<Methods[Name]>
  ): Promise<Awaited<ReturnType<Methods[Name]>>> {
    const reply = new Promise<Answer>((resolve) => this.#process.once('message', resolve));
    this.#process.send([method, ...argument]);
    const answer = await Promise.race([reply, this.#exit]);
    if (typeof answer === 'string') throw new Error(answer);
    if ('error' in answer) throw new (answer.isBadInput ? InputError : Error)(answer.error);
    return answer.value as Awaited<ReturnType<Methods[Name]>>;
  }

  async stop(): Promise<void> {
    if (this.#process.connected) this.#process.disconnect();
    await this.#exit;
  }
}

/** The child's side. It ends with its parent, however that ends. */
export function answerParent(service: Service): void {
  process.on('disconnect', () => process.exit());
  process.on('message', async ([method, argument]: [string, never]) => {
    try {
      process.send?.({ value: await service[method](argument) });
    } catch (error) {
      process.send?.({ error: messageOf(error), isBadInput: error instanceof InputError });
    }
  });
}
