import type { Client } from '../../../src/client/client.ts';
import type { Guid } from '../../../src/protocol/guid.ts';
import { InputError } from '../../../src/runtime/input-error.ts';
import type { Human, Job } from './human.ts';
import type { Play } from './play.ts';
import type { Fields, Values, Verb } from './verb.ts';

/** Yields once a frame until it is done. Throws an `InputError` if it cannot be. */
export type Doing = Generator<void, void>;

export interface StepVerb<Declared extends Fields = Fields> extends Verb<Declared> {
  take(play: Play, human: Human, values: Values<Declared>): Doing;
}

export const step = <const Declared extends Fields>(verb: StepVerb<Declared>): StepVerb => verb as never;

export function* until(isDone: () => unknown): Doing {
  while (!isDone()) yield;
}

/** One that has lost its connection is waited for. */
export function* inWorld(human: Human): Doing {
  if (!human.wantsToPlay) throw new InputError('it is logged out');
  yield* until(() => human.client.view.inWorld);
}

/** Runs a chart to its end, or until it `isNeedless`. */
export function* work(human: Human, job: Job, isNeedless = (): boolean => false): Doing {
  yield* inWorld(human);
  human.job = job;
  yield* until(() => job.outcome ?? isNeedless());
  human.job = undefined;
  if (job.outcome?.failure) throw new InputError(`it failed: ${job.outcome.failure}`);
}

/** One Action, and a frame for it to go out in. */
export function* act(human: Human, action: (client: Client) => void): Doing {
  yield* inWorld(human);
  action(human.client);
  yield;
}

export function* sighted(play: Play, human: Human, name: string): Generator<void, Guid> {
  yield* inWorld(human);
  const { view } = human.client;
  const guid = play.guidOf(name);
  if (guid !== view.self.guid && !view.units.has(guid)) throw new InputError(`${name} is out of its sight`);
  return guid;
}
