import { plainWords } from '../../src/decision/talk/bot-question.ts';
import type { Medium, Occasion } from '../../src/decision/talk/occasion.ts';
import type { Guid } from '../../src/protocol/guid.ts';

const LINES_KEPT = 6;
/** After such a pause a conversation is over. */
const PAUSE_MS = 60_000;
const FORGOTTEN_MS = 5 * 60_000;
/** Nothing that merely answers back can keep one going for longer. */
const MOST_ANSWERS = 30;
/** A shorter line of the bots' own is an echo only if it is the whole of what comes back. */
const TELLING_LENGTH = 12;

type Spoken = Occasion['earlier'][number] & { bot: string; medium: Medium };

/** What has lately passed between the fleet and one player who is not of it. */
export class Conversation {
  /** The bot that last dealt with the player. */
  partner: string | undefined;
  /** The command that a yes would mean. */
  offer: string | undefined;
  lines: Spoken[] = [];
  atMs = 0;
  #answers = 0;

  get isExhausted(): boolean {
    return this.#answers >= MOST_ANSWERS;
  }

  resume(nowMs: number): void {
    if (nowMs - this.atMs > PAUSE_MS) {
      this.partner = undefined;
      this.#answers = 0;
    }
    this.atMs = nowMs;
  }

  /** What was said to another bot is not this one's to know, and what was private must not shape a public line. */
  knownTo(bot: string, medium: Medium): Occasion['earlier'] {
    return this.lines
      .filter((line) => line.bot === bot && (medium === 'whisper' || [medium, 'say'].includes(line.medium)))
      .map(({ by, text }) => ({ by, text }));
  }

  add(line: Spoken): void {
    this.lines = [...this.lines, line].slice(-LINES_KEPT);
    if (line.by === 'bot') this.#answers++;
  }
}

export class Conversations {
  readonly #byPlayer = new Map<Guid, Conversation>();

  with(player: Guid, nowMs: number): Conversation {
    const conversation = this.#byPlayer.get(player) ?? new Conversation();
    // The map is kept in order of use, so those to forget are at its front.
    this.#byPlayer.delete(player);
    for (const [other, { atMs }] of this.#byPlayer) {
      if (nowMs - atMs < FORGOTTEN_MS) break;
      this.#byPlayer.delete(other);
    }
    this.#byPlayer.set(player, conversation);
    conversation.resume(nowMs);
    return conversation;
  }
}

/** Whether some words only give back what a bot has said to that player. */
export const isEcho = ({ lines }: Conversation, words: string): boolean =>
  lines.some(({ by, text }) => {
    const own = by === 'bot' && plainWords(text);
    return own && (own === words || (own.length >= TELLING_LENGTH && words.includes(own)));
  });
