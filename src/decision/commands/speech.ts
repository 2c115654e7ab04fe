import { type Channel, speak } from '../../client/chat.ts';
import { Fact } from '../../client/facts.ts';
import { ChatType } from '../../protocol/constants/chat.ts';
import type { Mind } from '../memory.ts';
import { harmlessLines } from './harmless-lines.ts';
import { nextTurnAtMs, type Rate, takeTurn } from './rate.ts';

/** The emulators mute whoever says ten lines in one second of their clock. */
const SPEAKING: Rate = { burst: 6, everyMs: 1100 };
const MOST_WAITING = 16;

/** A whisper `to` a player, a `channel`, or a chat channel that is `named`. With none, the bot's party. */
export interface Address {
  to?: string;
  channel?: Exclude<Channel, 'whisper'>;
  named?: string;
}

export interface Line extends Address {
  text: string;
}

export interface Outbox {
  waiting: Line[];
  spentUpToMs: number;
  /** For the operator to see. */
  lastSaid?: Line;
}

/**
 * The one gate of all that a bot says. The text may be anybody's: it is made harmless, cut into lines that
 * fit, and paced. What is already waiting, or finds no room to wait, is dropped.
 *
 * @example say(mind, { text: 'Waiting for Alda to drink.' })
 */
export function say(mind: Mind, { text, to, channel, named }: Line): void {
  const { memory, client } = mind;
  memory.outbox ??= { waiting: [], spentUpToMs: 0 };
  const { waiting } = memory.outbox;
  for (const part of harmlessLines(client.atlas, text)) {
    const isWaiting = waiting.some(
      (line) => line.text === part && line.to === to && line.channel === channel && line.named === named,
    );
    if (!isWaiting && waiting.length < MOST_WAITING) waiting.push({ text: part, to, channel, named });
  }
  while (nextLineAtMs(mind) <= client.nowMs) sayNextLine(mind);
  if (waiting.length > 0) client.view.changed |= Fact.chat;
}

export const hasRoomToSay = ({ memory: { outbox } }: Mind, lines: number): boolean =>
  (outbox?.waiting.length ?? 0) + lines <= MOST_WAITING;

export const nextLineAtMs = ({ memory: { outbox }, client }: Mind): number =>
  outbox?.waiting.length && client.view.inWorld ? nextTurnAtMs(outbox, SPEAKING) : Number.POSITIVE_INFINITY;

export function sayNextLine({ memory: { outbox }, client }: Mind): void {
  const line = outbox?.waiting.shift();
  if (!outbox || !line) return;
  takeTurn(outbox, SPEAKING, client.nowMs);
  outbox.lastSaid = line;
  const { text, to, channel = 'party', named } = line;
  if (named !== undefined) speak(client, { type: ChatType.channel, text, to: named });
  else speak(client, { type: to === undefined ? ChatType[channel] : ChatType.whisper, text, to });
}
