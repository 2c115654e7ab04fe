import { isInCombat, locate } from '../../client/units.ts';
import type { Unit } from '../../client/world-view.ts';
import { defined } from '../../runtime/definitions.ts';
import { InputError } from '../../runtime/input-error.ts';
import type { Mind } from '../memory.ts';
import type { Player, Request } from '../party/requests.ts';
import type { Errand, Job } from './errand.ts';
import type { Address } from './speech.ts';
import { amendOrders, isNamedMaster, ordersOf } from './standing-orders.ts';

const MOST_ERRANDS = 12;
const ERRAND_MS = 180_000;
/** The bot does not fight meanwhile. */
const PRESSING_MS = 25_000;

/** One command, as somebody has given it to one bot. */
export interface Call {
  mind: Mind;
  by: Player;
  /** What follows the command's words, as it was typed. */
  text: string;
  replyTo: Address;
  /** It was whispered, or had a selector. Otherwise it may be mere talk, or meant for another. */
  isAddressed: boolean;
  /** Set by `notUnderstood`. */
  mayBeTalk?: true;
  /** Passes up what only the party can grant. */
  ask(request: Request): void;
}

export interface Command {
  /** In lower case. The first is the one that `help` shows. */
  words: string[];
  /** What may follow. Without it, a line with anything more is mere talk. */
  takes?: string;
  does: string;
  /**
   * By default it is for any master. With `owner`, a character of the operator's own wants a named one. With
   * `trusted`, so does a bot that would have joined anybody.
   */
  isFor?: 'anybody' | 'owner' | 'trusted';
  /** Said to a whole group, it is carried out by one bot. */
  isForOne?: true;
  /** Given by mistake, it spends nothing and the next order undoes it. Only then may a language model give it. */
  isHarmless?: true;
  /** Returns the reply. */
  run(call: Call): string | string[] | undefined;
}

/**
 * A chat command, for a bot's masters to give. What `run` returns is said back.
 *
 * @example
 * export const echo = defineCommand({ words: ['echo'], takes: 'TEXT', does: 'Says it back', run: ({ text }) => text });
 */
export function defineCommand(command: Command): Command {
  const { words, does, run } = command;
  const isWords = (one: string): boolean =>
    /^!{0,2}[\p{L}\d][\p{L}\d-]*( [\p{L}\d-]+){0,4}$/u.test(one) && one === one.toLowerCase();
  if (!Array.isArray(words) || words.length === 0 || !words.every(isWords))
    throw new InputError(
      `a command's words are a list, each of one to five lower-case words, unlike ${JSON.stringify(words)}`,
    );
  if (typeof does !== 'string' || typeof run !== 'function')
    throw new InputError(`the command ${words[0]} needs a text does and a function run`);
  return defined('command', command);
}

/** A refusal that a whole group would chorus whenever a line happens to begin like a command. */
export const ifAddressed = ({ isAddressed }: Call, reply: string): string | undefined =>
  isAddressed ? reply : undefined;

/** The refusal when what follows the words names nothing, so that the line may only have begun like a command. */
export function notUnderstood(call: Call, reply: string): string | undefined {
  call.mayBeTalk = true;
  return ifAddressed(call, reply);
}

/** Whom the speaker has selected. */
export function selectionOf({ mind: { client }, by }: Call): Unit | undefined {
  const guid = client.view.units.get(by.guid)?.target;
  return guid ? locate(client, guid) : undefined;
}

/** The errand replies once it is over. */
export function sendOnErrand(
  { mind, by, replyTo }: Pick<Call, 'mind' | 'by' | 'replyTo'>,
  job: Job,
  manner: Pick<Errand, 'isPressing' | 'isUnasked'> = {},
): string | undefined {
  const { errands, errandsGiven, isNews } = ordersOf(mind);
  if (errands.length >= MOST_ERRANDS) return 'I have too much to do already.';
  const [id, untilMs] = [errandsGiven + 1, mind.client.nowMs + (manner.isPressing ? PRESSING_MS : ERRAND_MS)];
  const errand: Errand = { id, job, by, replyTo, untilMs, settled: [], notes: [], ...manner };
  amendOrders(mind, {
    errandsGiven: id,
    isNews: isNews || manner.isPressing || (errands.length === 0 && !isInCombat(mind.client.view.self)),
    errands: [...errands, errand].sort((a, b) => Number(!a.isPressing) - Number(!b.isPressing)),
  });
  return undefined;
}

export const NOT_YOURS = 'I do that only for a player whom my operator has named in masters.';

/** Under `auto` a bot joins anybody's group, so leading it is no title to what it has. */
export function mayOrder(mind: Mind, { name }: Player, isFor: Command['isFor']): boolean {
  const { allegiance, party } = mind.memory;
  if (!isFor || isFor === 'anybody' || isNamedMaster(mind, name)) return true;
  return !allegiance?.isOwn && (isFor === 'owner' || party?.trustsLeader === true);
}
