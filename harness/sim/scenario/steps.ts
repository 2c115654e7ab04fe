import { pointOf } from '../../../src/atlas/space.ts';
import { askToLogOut, select } from '../../../src/client/actions.ts';
import { speak as sendLine } from '../../../src/client/chat.ts';
import { carriedSlots } from '../../../src/client/inventory.ts';
import { bestRank, readyAtMs } from '../../../src/client/spellbook.ts';
import { ChatType } from '../../../src/protocol/constants/chat.ts';
import type { Guid } from '../../../src/protocol/guid.ts';
import { InputError } from '../../../src/runtime/input-error.ts';
import type { Human, Job } from './human.ts';
import { firstRankOf, nameOf } from './names.ts';
import type { Play } from './play.ts';
import type { Fields, Values, Verb } from './verb.ts';

/** Yields once a frame until it is done. Throws an `InputError` if it cannot be. */
export type Doing = Generator<void, void>;

export interface StepVerb<Declared extends Fields = Fields> extends Verb<Declared> {
  take(play: Play, human: Human, values: Values<Declared>): Doing;
}

const step = <const Declared extends Fields>(verb: StepVerb<Declared>): StepVerb => verb as never;

const ARRIVED_YARDS = 1;

function* until(isDone: () => unknown): Doing {
  while (!isDone()) yield;
}

/** One that has lost its connection is waited for. */
function* inWorld(human: Human): Doing {
  if (!human.wantsToPlay) throw new InputError('it is logged out');
  yield* until(() => human.client.view.inWorld);
}

function* work(human: Human, job: Job): Doing {
  yield* inWorld(human);
  human.job = job;
  yield* until(() => job.outcome);
  if (job.outcome?.failure) throw new InputError(`it failed: ${job.outcome.failure}`);
}

function* speak(human: Human, line: { type: number; text: string; to?: string }): Doing {
  yield* inWorld(human);
  sendLine(human.client, line);
  yield;
}

function* sighted(play: Play, human: Human, name: string): Generator<void, Guid> {
  yield* inWorld(human);
  const { view } = human.client;
  const guid = play.guidOf(name);
  if (guid !== view.self.guid && !view.units.has(guid)) throw new InputError(`${name} is out of its sight`);
  return guid;
}

/** What a scripted human can do. Each step begins when the last has ended. */
export const STEPS = {
  wait: step({
    description: 'Stands still',
    fields: { for: 'seconds' },
    *take(play, _, values) {
      const endSeconds = play.seconds + values.for;
      yield* until(() => play.seconds >= endSeconds);
    },
  }),
  walk: step({
    description: 'Runs or swims to a place, by a path',
    fields: { to: 'place' },
    *take(play, human, { to }) {
      const goal = { to: pointOf(play.locate(to)), rangeYards: ARRIVED_YARDS, by: 'path' };
      yield* work(human, { chart: 'goTo', input: () => goal });
    },
  }),
  say: step({
    description: 'Says a line to those nearby',
    fields: { text: 'text' },
    take: (_, human, { text }) => speak(human, { type: ChatType.say, text }),
  }),
  whisper: step({
    description: 'Whispers a line to a character',
    fields: { to: 'character', text: 'text' },
    take: (_, human, { to, text }) => speak(human, { type: ChatType.whisper, to, text }),
  }),
  attack: step({
    description: 'Goes to an enemy and fights it to the death, as a bot of its class would',
    fields: { target: 'enemy' },
    *take(play, human, { target }) {
      yield* sighted(play, human, target);
      yield* work(human, { chart: 'hunt', input: () => ({ subject: play.guidOf(target) }) });
    },
  }),
  cast: step({
    description: 'Casts its best rank of a spell from where it stands, on itself by default',
    fields: { spell: 'spell', target: 'unit?' },
    *take(play, human, values) {
      const { client } = human;
      const target = yield* sighted(play, human, values.target ?? human.actor.name);
      const spell = bestRank(client, firstRankOf(play.atlas, values.spell));
      if (!spell) throw new InputError(`it does not know ${nameOf(play.atlas, 'spells', values.spell)}`);
      yield* until(() => readyAtMs(client, spell) <= client.nowMs);
      select(client, target);
      if (target !== client.view.self.guid) client.mover.face(target);
      yield* work(human, { chart: 'cast', input: () => ({ spell: spell.id, target, readyAtMs: 0 }) });
    },
  }),
  trade: step({
    description: 'Walks up to a character, and hands it up to six stacks of an item',
    fields: { target: 'unit', item: 'item' },
    *take(play, human, values) {
      const partner = yield* sighted(play, human, values.target);
      const stacks = carriedSlots(human.client.view).filter(({ item }) => item?.entry === values.item);
      if (stacks.length === 0) throw new InputError(`it has no ${nameOf(play.atlas, 'items', values.item)}`);
      yield* work(human, {
        chart: 'give',
        input: () => ({ partner, items: stacks.map(({ guid }) => guid) }),
      });
    },
  }),
  'log-out': step({
    description: 'Logs out, which takes 20 s and is refused in a fight',
    fields: {},
    *take(_, human) {
      yield* inWorld(human);
      const { handshake } = human.client.state;
      human.wantsToPlay = false;
      askToLogOut(human.client);
      yield* until(() => human.isOffline || handshake.logout === 'refused');
      if (!human.isOffline) throw new InputError('the realm refused');
    },
  }),
  'log-in': step({
    description: 'Logs in again',
    fields: {},
    *take(_, human) {
      human.wantsToPlay = true;
      yield* inWorld(human);
    },
  }),
};

export type StepName = keyof typeof STEPS;
