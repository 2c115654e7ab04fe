import type { Cue } from '../../src/client/observe/chat.ts';
import { isInCombat, lifeOf } from '../../src/client/units.ts';
import { nameOf } from '../../src/client/who.ts';
import { isMasterOf } from '../../src/decision/commands/hearing.ts';
import { clausesOf } from '../../src/decision/commands/parse.ts';
import { commandIn } from '../../src/decision/commands/table.ts';
import { traitOf } from '../../src/decision/persona/persona.ts';
import { plainWords } from '../../src/decision/talk/bot-question.ts';
import { isQuestion, replyTo } from '../../src/decision/talk/replies.ts';
import { type Topic, topicOf } from '../../src/decision/talk/understand.ts';
import { bestOf } from '../../src/decision/upkeep/scores.ts';
import type { Guid } from '../../src/protocol/guid.ts';
import type { BotActor } from '../bot-actor.ts';
import { type Allowance, onceIn, placeOf } from './budget.ts';
import { type Conversation, isEcho } from './conversations.ts';
import type { Turn } from './delivery.ts';
import type { GroupCalls } from './group-calls.ts';
import { afford, EARSHOT_YARDS, keyOfBot, occupationOf, type Scene, yardsBetween } from './scene.ts';

const DISCLOSING = { burst: 2, everyMs: 20_000 };
const PLEASANTRY_MS = 2 * 60_000;
/** A pleasantry that follows a bot's so soon is the answer to it. */
const RETURNED_MS = 15_000;
const REFUSAL_MS = 60_000;
const SAME_QUESTION_MS = 10_000;
const LEFT_ALONE_MS = 60 * 60_000;
const PLEASANTRIES: Topic[] = ['greeting', 'farewell', 'thanks', 'ding'];
const REFUSED: Topic[] = ['begging', 'parroting', 'order'];
const UNANSWERED: Topic[] = ['assent', 'aside', 'rebuff'];
/** From a stranger, "u" is seldom "use". */
const SHORTHAND = /^\s*\w(?:\s+[^|*]*)?$/;

export type Heard = Cue & { kind: 'line' };

/** While this is drawn on, no bot does anything unasked for that player. */
export const leftAlone = (player: Guid): string => `alone ${player}`;

/** What limits one bot to one such pleasantry with one player. */
export const pleasantry = (bot: BotActor, player: Guid, topic: Topic, isAloud: boolean): Allowance => [
  `${topic} ${bot.name} ${player} ${isAloud}`,
  onceIn(PLEASANTRY_MS),
];

export const lastWordIn = (bot: BotActor, topic: Topic): Allowance => [
  `${topic} ${placeOf(bot.client.view)}`,
  onceIn(RETURNED_MS),
];

/** The near and the chatty come first, and those who are fighting or dead last. */
export const readiest = (hearers: BotActor[], speaker: Guid): BotActor | undefined =>
  bestOf(hearers, (bot) => {
    const { view } = bot.client;
    const isBusy = isInCombat(view.self) || lifeOf(view) !== 'alive';
    const far = Math.min(1, yardsBetween(bot, speaker) / EARSHOT_YARDS);
    return traitOf(bot.mind, 'chattiness') - far - 2 * Number(isBusy);
  });

interface Hearing {
  cue: Heard;
  bot: BotActor;
  /** Without the bot's name. */
  words: string;
  /** It was whispered to, named or selected. */
  isAddressed: boolean;
  conversation?: Conversation;
}

function hearingOf(cue: Heard, hearers: BotActor[], conversation?: Conversation): Hearing | undefined {
  const words = plainWords(cue.text).split(' ');
  const named = hearers.find((bot) => words.includes(keyOfBot(bot)));
  const selection = cue.medium === 'say' && hearers[0].client.view.units.get(cue.from)?.target;
  const addressed =
    cue.medium === 'whisper' || !conversation
      ? hearers[0]
      : (named ?? hearers.find(({ client }) => client.view.self.guid === selection));
  const bot =
    addressed ??
    hearers.find((one) => keyOfBot(one) === conversation?.partner) ??
    readiest(hearers, cue.from);
  const rest = bot && words.filter((word) => word !== keyOfBot(bot)).join(' ');
  return (
    bot && {
      cue,
      bot,
      words: rest || (named ? 'hello' : ''),
      isAddressed: addressed !== undefined,
      conversation,
    }
  );
}

function isMasters({ bot: { mind }, cue: { from } }: Hearing): boolean {
  const name = nameOf(mind.client.view, from);
  return name !== undefined && isMasterOf(mind, { guid: from, name });
}

const isEngaged = ({ bot, isAddressed, conversation }: Hearing): boolean =>
  isAddressed || conversation?.partner === keyOfBot(bot);

function topicIn(hearing: Hearing): Topic {
  const topic = topicOf(hearing.words, isEngaged(hearing));
  // The floor has one of its own open only with a question or a greeting, however that is worded.
  if (!hearing.conversation) return isQuestion(topic) ? topic : 'greeting';
  const isOrder = (text: string): boolean =>
    !SHORTHAND.test(text) &&
    clausesOf(text).some((clause) => commandIn(clause.text, hearing.bot.mind.commands));
  const isRefused =
    topic === 'other' && !isMasters(hearing) && (isOrder(hearing.cue.text) || isOrder(hearing.words));
  return isRefused ? 'order' : topic;
}

/** What keeps its answer from being repeated. Undefined if it is none of the bot's business. */
function limitsOn(
  topic: Topic,
  { cue, bot, words, isAddressed, conversation }: Hearing,
): Allowance[] | undefined {
  const pair = `${bot.name} ${cue.from}`;
  if (cue.isAnswered || UNANSWERED.includes(topic) || (cue.medium === 'channel' && !isAddressed))
    return undefined;
  if (isQuestion(topic)) return [[`${pair} ${words}`, onceIn(SAME_QUESTION_MS)]];
  // To be mentioned aloud is not yet to be asked.
  if (topic === 'other' && cue.medium !== 'whisper' && !cue.text.includes('?')) return undefined;
  if (!PLEASANTRIES.includes(topic))
    return isAddressed ? [[`${topic} ${pair}`, onceIn(REFUSAL_MS)]] : undefined;
  if (topic === 'thanks' && !isAddressed && conversation?.partner !== keyOfBot(bot)) return undefined;
  const isAloud = cue.medium !== 'whisper';
  return [
    pleasantry(bot, cue.from, topic, isAloud),
    ...(isAloud && !isAddressed ? [lastWordIn(bot, topic)] : []),
  ];
}

/** Gives the floor to one of those who have heard a line, or to none. */
export function answerLine(
  scene: Scene,
  calls: GroupCalls,
  cue: Heard,
  hearers: BotActor[],
  atMs: number,
): Turn | undefined {
  const { budget, own, conversations, policy, talk } = scene;
  const { from: to, medium, text } = cue;
  const conversation = own.has(to) ? undefined : conversations.with(to, budget.nowMs);
  const hearing = hearingOf(cue, hearers, conversation);
  if (!hearing) return undefined;
  const { bot, words, isAddressed } = hearing;
  const topic = topicIn(hearing);
  const heard = { text, atMs, by: isAddressed ? [bot] : hearers };
  const turnWith = (isFixed: boolean, hasLine: boolean, isMute = false): Turn => ({
    bot,
    to,
    medium,
    heard,
    draft(player, voicing) {
      const { mind } = bot;
      // By now it knows the speaker's name, and so whether that is a master.
      const [topic, isMaster] = [topicIn(hearing), isMasters(hearing)];
      const { line, known } = replyTo(topic, { mind, occupation: occupationOf(bot), player, words }, voicing);
      // Whoever asks the air has no use for one who does not know.
      if (isQuestion(topic) && known.length === 0 && !isMaster && !isEngaged(hearing)) return undefined;
      const excuse = isMaster ? 'puzzle' : 'other';
      return {
        topic,
        line: hasLine ? (line ?? voicing.phrase(excuse, { name: player.name })) : undefined,
        preface: topic === 'other' && !isMaster ? voicing.phrase('admission') : undefined,
        known,
        // No voice can be talked out of a refusal that it is never asked to word.
        isFixed: isFixed || (!isMaster && REFUSED.includes(topic)),
        isMute,
        dealing: dealingOf(topic),
      };
    },
  });

  if (topic === 'botQuestion')
    return budget.take([`disclose ${bot.name} ${to}`, DISCLOSING]) ? turnWith(true, true) : undefined;
  const isMaster = isMasters(hearing);
  if (
    !talk ||
    (conversation && (isEcho(conversation, plainWords(text)) || (conversation.isExhausted && !isMaster)))
  )
    return undefined;
  if (topic === 'rebuff' && isEngaged(hearing)) budget.mark(leftAlone(to), LEFT_ALONE_MS);
  if (conversation && topic === 'seekingGroup') return calls.offer(bot, cue, words, conversation);
  if (conversation && topic === 'assent' && isAddressed && calls.accept(bot, to, conversation, atMs))
    return undefined;

  const limits = limitsOn(topic, hearing);
  if (limits && afford(scene, bot, medium, ...limits)) return turnWith(false, true);
  // Only a voice has more to say, and only to one who is talking with the bot.
  if (!policy.voice || !conversation || medium === 'channel') return undefined;
  const mayBeOrder = isMaster && medium !== 'say';
  if (!mayBeOrder && !(topic === 'other' && isEngaged(hearing))) return undefined;
  const isAllowed = afford(scene, bot, medium);
  return isAllowed || mayBeOrder ? turnWith(false, false, !isAllowed) : undefined;
}

const dealingOf = (topic: Topic) => {
  if (topic === 'greeting') return 'greeted';
  return REFUSED.includes(topic) ? undefined : 'talked';
};
