import type { Medium } from '../../client/observe/chat.ts';
import type { Player } from '../party/requests.ts';
import type { Persona } from '../persona/persona.ts';

export type { Medium };

/** A chance for one bot to speak, which the budget has allowed. Plain data. */
export interface Occasion {
  bot: string;
  persona?: Persona;
  /** What it is about, such as `greeting`, `level` or `where`; `other` if the bot did not understand. */
  topic: string;
  medium: Medium;
  /** Whom it speaks to. A master is one whose commands it obeys. */
  to: Player & { isMaster: boolean };
  /** What that player said, as it was typed. Absent when the bot speaks first. */
  heard?: string;
  /** Their last few lines before that, the oldest first. */
  earlier: { by: 'player' | 'bot'; text: string }[];
  /** What the bot really knows of itself, the place and the question, a sentence each. */
  facts: string[];
  /** What it says by itself. Absent if it would keep silent. */
  line?: string;
}

/** Another's words for an occasion. */
export interface Wording {
  /** In place of the built-in line, if it is fit to be said. Empty for silence. */
  text?: string;
  /** What a master meant, each as it would be typed in chat. The bot checks them as if the master had. */
  commands?: string[];
}
