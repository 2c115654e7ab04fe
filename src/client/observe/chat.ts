import { ChatType, type TextEmote } from '../../protocol/constants/chat.ts';
import { type Guid, guidKind } from '../../protocol/guid.ts';
import { MAX_LINE_BYTES, understands } from '../chat.ts';
import { Fact } from '../facts.ts';
import type { WorldView } from '../world-view.ts';
import { memberOf } from './group.ts';
import { hearPlea } from './market.ts';
import type { Observations } from './witness.ts';

/** The language of what addons say to each other. */
export const ADDON = 0xffffffff;
/** An addon's line begins with its name and a tab. The Mangosbot addon gives this name, or none. */
const FOR_BOTS = /^(BOT)?\t/i;
/** Of each sender, and of all who are outside the group: so no flood can crowd out a member's line. */
const MOST_UNREAD = 12;
const MOST_CUES = 16;
const TO_THE_GROUP: number[] = [ChatType.party, ChatType.raid, ChatType.raidLeader, ChatType.raidWarning];
const PUBLIC: Partial<Record<number, Medium>> = {
  [ChatType.say]: 'say',
  [ChatType.yell]: 'say',
  [ChatType.channel]: 'channel',
};

/** Where a line is said. `party` is the raid too, and `say` a yell. */
export type Medium = 'say' | 'whisper' | 'party' | 'channel';

/** What another player has said or done that is no command, and may be worth a word. */
export type Cue = {
  from: Guid;
} /** One that `isAnswered` began like a command, and has been refused as one. */ & (
  | { kind: 'line'; medium: Medium; text: string; isAnswered?: boolean }
  /** `target` is a name, or empty. */
  | { kind: 'emote'; emote: TextEmote; target: string }
  | { kind: 'levelled' | 'favour' | 'loggedIn' }
);

export interface HeardLine {
  from: Guid;
  text: string;
  isWhisper: boolean;
  atMs: number;
  /** The server has been asked for the sender's name. */
  isNameAsked?: true;
  /** These are not the sender's words, but the commands that it is taken to have meant. */
  isMeant?: true;
}

/** What has been said to the character, and what the server has said of other players. */
export interface Chat {
  unread: HeardLine[];
  /** When `unread` is next worth reading. */
  readAtMs: number;
  whoAskedAtMs: number;
  /** The last answer. */
  who: { name: string; level: number; zone: number }[];
  /** When it last read a master's command. */
  orderedAtMs?: number;
  /** For the operator to see. */
  lastHeard?: { from: Guid; medium: Medium; text: string };
  /** Those that it has yet to pass on. */
  cues?: Cue[];
  /** The channel that it is in. */
  channel?: string;
  /** Its friend list. */
  friends?: Guid[];
}

export function chatOf(view: WorldView): Chat {
  view.chat ??= { unread: [], readAtMs: 0, whoAskedAtMs: Number.NEGATIVE_INFINITY, who: [] };
  return view.chat;
}

export function noteCue(view: WorldView, cue: Cue): void {
  if (cue.from === view.self.guid || guidKind(cue.from) !== 'player') return;
  const chat = chatOf(view);
  chat.cues ??= [];
  if (cue.kind === 'line' && (cue.medium === 'say' || cue.medium === 'channel')) chat.lastHeard = { ...cue };
  if (chat.cues.push(cue) > MOST_CUES) chat.cues.shift();
  view.changed |= Fact.chat;
}

export const chatObservations: Observations = {
  SMSG_MESSAGECHAT(witness, message) {
    const { view, nowMs } = witness;
    const { type, language, sender: from, text } = message;
    const isWhisper = type === ChatType.whisper;
    const medium = PUBLIC[type];
    if (from && medium && text.length <= MAX_LINE_BYTES && understands(view, language))
      noteCue(view, { kind: 'line', from, medium, text });
    if (!from || from === view.self.guid || !(isWhisper || TO_THE_GROUP.includes(type))) return;
    if (text.length > MAX_LINE_BYTES || (language === ADDON && !FOR_BOTS.test(text))) return;
    hearPlea(witness, from, text);
    const chat = chatOf(view);
    const isMember = memberOf(view, from) !== undefined;
    const alike = chat.unread.filter((line) => (isMember ? line.from === from : !memberOf(view, line.from)));
    if (alike.length >= MOST_UNREAD) return;
    chat.unread.push({ from, text: text.replace(FOR_BOTS, ''), isWhisper, atMs: nowMs });
    if (language !== ADDON) chat.lastHeard = { from, medium: isWhisper ? 'whisper' : 'party', text };
    chat.readAtMs = 0;
    view.changed |= Fact.chat;
  },
  SMSG_WHO({ view }, { players }) {
    chatOf(view).who = players.map(({ name, level, zone }) => ({ name, level, zone }));
  },
};
