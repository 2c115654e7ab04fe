import type { TextEmote } from '../../protocol/constants/chat.ts';
import type { Mind } from '../memory.ts';
import type { Player } from '../party/requests.ts';
import { acquaintanceOf, isFriend } from '../persona/past.ts';
import {
  itsLevel,
  itsNews,
  itsQuests,
  type Occupation,
  whatItDoes,
  whatItRecalls,
  whereItIs,
  whoItIs,
} from './about-itself.ts';
import { adviceFor, directionsFor } from './directions.ts';
import type { Phrase } from './phrases.ts';
import type { Topic } from './understand.ts';
import type { Voicing } from './voicing.ts';

/** A bot with somebody before it. `words` are that one's, as `plainWords`. */
interface Meeting {
  mind: Mind;
  occupation: Occupation;
  player: Player;
  words: string;
}

const KNOWLEDGE: Partial<Record<Topic, (meeting: Meeting) => string[]>> = {
  level: ({ mind }) => itsLevel(mind),
  self: ({ mind }) => whoItIs(mind),
  doing: ({ mind, occupation }) => whatItDoes(mind, occupation),
  quests: ({ mind }) => itsQuests(mind),
  whereabouts: ({ mind }) => whereItIs(mind),
  news: ({ mind }) => itsNews(mind),
  acquaintance: ({ mind, player }) => whatItRecalls(mind, player.guid),
  where: ({ mind, player, words }) => directionsFor({ client: mind.client, asker: player.guid, words }),
  advice: ({ mind, player, words }) => adviceFor({ client: mind.client, asker: player.guid, words }),
};

const STOCK_REPLIES: Partial<Record<Topic, Phrase>> = {
  thanks: 'welcome',
  ding: 'congratulation',
  farewell: 'farewell',
  botQuestion: 'botQuestion',
  begging: 'begging',
  parroting: 'parroting',
  order: 'order',
};

export const isQuestion = (topic: Topic): boolean => topic in KNOWLEDGE;

export function greetingFor(mind: Mind, guid: number): Phrase {
  if (isFriend(mind, guid)) return 'greetingFriend';
  return acquaintanceOf(mind, guid) ? 'greetingAgain' : 'greeting';
}

/** It never quotes what was said. `known` is what it found to answer a question with. */
export function replyTo(
  topic: Topic,
  meeting: Meeting,
  voicing: Voicing,
): { line?: string; known: string[] } {
  const { mind, player } = meeting;
  const known = KNOWLEDGE[topic]?.(meeting);
  if (known) return { line: known.length > 0 ? voicing.tell(known) : voicing.phrase('unknown'), known };
  const phrase = topic === 'greeting' ? greetingFor(mind, player.guid) : STOCK_REPLIES[topic];
  return { line: phrase && voicing.phrase(phrase, { name: player.name }), known: [] };
}

/** All that it could say of itself. */
export const factsOf = ({ mind, occupation, player }: Meeting): string[] => [
  ...whoItIs(mind),
  ...whereItIs(mind),
  ...whatItDoes(mind, occupation),
  ...itsQuests(mind),
  ...itsNews(mind),
  ...whatItRecalls(mind, player.guid),
];

/** No answer is among what is answered, but for the greetings, which are answered once. */
export const EMOTE_REPLIES: Partial<Record<TextEmote, TextEmote[]>> = {
  wave: ['wave', 'hello'],
  hello: ['wave', 'nod'],
  greet: ['wave', 'nod'],
  hail: ['salute', 'wave'],
  bye: ['wave'],
  bow: ['bow', 'nod'],
  curtsey: ['bow'],
  salute: ['salute', 'nod'],
  thank: ['smile', 'nod'],
  cheer: ['smile'],
  dance: ['applaud', 'laugh'],
  flex: ['applaud', 'yawn'],
  hug: ['smile', 'blush'],
  kiss: ['blush'],
  cry: ['comfort'],
  poke: ['shrug', 'laugh'],
  beg: ['no', 'shrug'],
  chicken: ['laugh', 'shrug'],
  rude: ['frown'],
  spit: ['frown'],
};
