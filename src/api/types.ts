import type { BotSummary } from '../../actors/bot-summary.ts';
import type { Notice } from '../../actors/notice.ts';
import type { BuiltInAssignment } from '../../machines/activities/catalog.ts';
import type { Atlas } from '../atlas/atlas.ts';
import type { ClassName, RaceName } from '../atlas/classes.ts';
import type { WorldView } from '../client/world-view.ts';
import type { Address } from '../decision/commands/speech.ts';
import type { Reloading } from '../gateway/operations.ts';
import type { Script } from '../scripts/load-scripts.ts';

/** As in the config: a name, or `{ type, ...parameters }`. */
export type ActivityChoice =
  | BuiltInAssignment['type']
  | BuiltInAssignment
  | (string & {})
  | { type: string; [parameter: string]: unknown };

/** Besides these, any key of botsys.yaml, written as it is there. */
export interface SystemOptions {
  /** A botsys.yaml, which the other options override. By default none is read. */
  config?: string;
  bots?: number;
  activity?: ActivityChoice;
  scripts?: Script[];
  /** Your emulator's logon server, as `HOST:PORT`; it needs `atlas`. By default, the embedded realm. */
  realm?: string;
  atlas?: string;
  seed?: number;
  worldSeed?: number;
  /** Runs the embedded realm so many times as fast as the clock. */
  speed?: number;
  masters?: string[];
  /** Of the gateway and the inspector; 0 picks one. Without it, nothing listens. */
  port?: number;
  /** The folder of the store. Without it, nothing is kept. */
  data?: string;
  /** A file to record every bot to. */
  record?: string;
  /** Hears what the log does: logins, choices, crashes. */
  onNotice?(notice: Notice): void;
  [key: string]: unknown;
}

export interface ConnectOptions extends SystemOptions {
  /** On your own realm. The embedded one needs neither. */
  account?: string;
  password?: string;
  /** The character, which is created if the account has none of this name. */
  name?: string;
  class?: ClassName;
  spec?: string;
  race?: RaceName;
  /** On the embedded realm only. */
  level?: number;
}

export interface ChatLine {
  text: string;
  /** Such as `say`, `whisper` or `party`. */
  channel: string;
  /** The speaker's name, unless the server has not given it within 2 s. */
  from: string | undefined;
  guid: number;
}

/** One bot, from outside. What it is told takes effect in its next frame, and is recorded. */
export interface BotHandle {
  readonly name: string;
  /** What the server has told it. Read it, and never change it. */
  readonly view: WorldView;
  readonly atlas: Atlas;
  /** Its row of `/api/bots`. */
  summary(): BotSummary;
  /**
   * Replaces its Activity, and waits for that to end. It rejects if the bot is parked or refused.
   *
   * @example await bot.do({ type: 'grind', untilLevel: 5 });
   */
  do(activity: ActivityChoice): Promise<'finished' | 'cancelled'>;
  /** Has it stand idle. */
  cancel(): void;
  /**
   * Says a line aloud, or else as the address has it.
   *
   * @example bot.say('On my way.', { to: 'Hal' });
   */
  say(text: string, address?: Address): void;
  /**
   * Waits for something to be so. It rejects after `withinMs` of the realm's time.
   *
   * @example await bot.until(({ view }) => view.self.level >= 2, 600_000);
   */
  until(isSo: (bot: BotHandle) => boolean, withinMs?: number): Promise<void>;
  /**
   * Hears what other players say. Returns the way to stop.
   *
   * @example bot.onChat(({ from, text }) => console.log(`${from}: ${text}`));
   */
  onChat(listener: (line: ChatLine) => void): () => void;
}

export interface System {
  /** The inspector's link, with its token, if a `port` was given. */
  readonly url: string | undefined;
  readonly bots: BotHandle[];
  /** Settles when it has stopped, for whatever cause, and rejects if that was a failure. */
  readonly stopped: Promise<void>;
  /** Reads the config and the scripts again, as the console's `reload` does. */
  reload(): Promise<Reloading>;
  /** Logs every bot out safely, and closes all that it opened. */
  stop(): Promise<void>;
}

export type Connection = BotHandle & Pick<System, 'url' | 'stopped' | 'reload' | 'stop'>;
