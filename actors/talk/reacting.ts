import type { Cue } from '../../src/client/observe/chat.ts';
import { memberOf } from '../../src/client/observe/group.ts';
import { isFriend } from '../../src/decision/persona/past.ts';
import { traitOf } from '../../src/decision/persona/persona.ts';
import { canEmote } from '../../src/decision/talk/acts.ts';
import { isFriendly } from '../../src/decision/talk/buffs.ts';
import type { Phrase } from '../../src/decision/talk/phrases.ts';
import { EMOTE_REPLIES } from '../../src/decision/talk/replies.ts';
import type { TextEmote } from '../../src/protocol/constants/chat.ts';
import type { Guid } from '../../src/protocol/guid.ts';
import { chance, pick } from '../../src/runtime/random.ts';
import type { BotActor } from '../bot-actor.ts';
import { lastWordIn, leftAlone, pleasantry, readiest } from './answering.ts';
import { type Allowance, onceIn } from './budget.ts';
import type { Turn } from './delivery.ts';
import { afford, EARSHOT_YARDS, type Scene, yardsBetween } from './scene.ts';

const SAME_EMOTE_MS = 30_000;
const THANKS_MS = 10 * 60_000;
const WELCOME_BACK_MS = 60 * 60_000;
/** Nobody needs the thanks of the fleet's own. */
const AMONG_BOTS = 0.3;
const GREETINGS: TextEmote[] = ['wave', 'hello', 'greet', 'hail', 'bye', 'bow', 'curtsey', 'salute'];

function isByFriend(bot: BotActor, player: Guid): boolean {
  const unit = bot.client.view.units.get(player);
  return !!unit && isFriendly(bot.client, unit) && yardsBetween(bot, player) <= EARSHOT_YARDS;
}

function answerEmote(
  scene: Scene,
  { from, emote, target }: Cue & { kind: 'emote' },
  hearers: BotActor[],
): Turn | undefined {
  const isGreeting = GREETINGS.includes(emote);
  const able = hearers.filter(
    (bot) =>
      (target === '' ? isGreeting : target === bot.name) && canEmote(bot.mind) && isByFriend(bot, from),
  );
  const [bot, replies] = [readiest(able, from), EMOTE_REPLIES[emote]];
  if (!bot || !replies) return undefined;
  const limits: Allowance[] = isGreeting
    ? [pleasantry(bot, from, 'greeting', true), ...(target === '' ? [lastWordIn(bot, 'greeting')] : [])]
    : [[`${emote} ${bot.name} ${from}`, onceIn(SAME_EMOTE_MS)]];
  if (!afford(scene, bot, 'say', ...limits)) return undefined;
  const reply = pick(scene.random, replies);
  const dealing = isGreeting ? 'greeted' : undefined;
  return { bot, to: from, medium: 'say', draft: () => ({ topic: 'emote', emote: reply, dealing }) };
}

/** A word, or from a quiet bot a gesture. */
export function remark(
  scene: Scene,
  turn: Omit<Turn, 'draft'>,
  topic: string,
  phrase: Phrase,
  emote?: TextEmote,
): Turn {
  const { mind } = turn.bot;
  const isGesture =
    emote &&
    turn.medium === 'say' &&
    canEmote(mind) &&
    !chance(scene.random, 0.2 + 0.6 * traitOf(mind, 'chattiness'));
  const dealing = topic === 'greeting' ? 'greeted' : undefined;
  return {
    draft: ({ name }, voicing) =>
      isGesture ? { topic, emote, dealing } : { topic, line: voicing.phrase(phrase, { name }), dealing },
    ...turn,
  };
}

/** Gives the floor to one of those who have seen a player do something, or to none. */
export function react(
  scene: Scene,
  cue: Exclude<Cue, { kind: 'line' }>,
  hearers: BotActor[],
): Turn | undefined {
  if (cue.kind === 'emote') return answerEmote(scene, cue, hearers);
  const { from: to, kind } = cue;
  if (scene.budget.isDrawnOn(leftAlone(to))) return undefined;
  const isOwn = scene.own.has(to);
  const cares = (bot: BotActor): boolean =>
    kind === 'loggedIn'
      ? !isOwn && isFriend(bot.mind, to)
      : isByFriend(bot, to) || !!memberOf(bot.client.view, to);
  const bot = readiest(hearers.filter(cares), to);
  if (!bot) return undefined;
  const chattiness = traitOf(bot.mind, 'chattiness');
  if (!chance(scene.random, isOwn ? AMONG_BOTS * chattiness : 2 * chattiness)) return undefined;
  const medium = kind === 'loggedIn' ? 'whisper' : memberOf(bot.client.view, to) ? 'party' : 'say';
  const [turn, may] = [
    { bot, to, medium } as const,
    (...limits: Allowance[]) => afford(scene, bot, medium, ...limits),
  ];
  switch (kind) {
    case 'levelled':
      return may(pleasantry(bot, to, 'ding', true), lastWordIn(bot, 'ding'))
        ? remark(scene, turn, 'levelled', 'congratulation', 'cheer')
        : undefined;
    case 'favour':
      return may([`favour ${bot.name} ${to}`, onceIn(THANKS_MS)])
        ? remark(scene, turn, 'favour', 'thanks', 'thank')
        : undefined;
    default:
      return may([`login ${to}`, onceIn(WELCOME_BACK_MS)], pleasantry(bot, to, 'greeting', false))
        ? remark(scene, turn, 'greeting', 'greetingFriend')
        : undefined;
  }
}
