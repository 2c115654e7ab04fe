import type { Assignment } from '../machines/activities/catalog.ts';
import type { Place } from '../src/atlas/space.ts';
import { type Hold, holdOnLogout } from '../src/decision/holds.ts';
import type { BotActor } from './bot-actor.ts';

/** Why a bot was still in the world when its connection ended: what held it, or how far its logout had got. */
export type Obstacle = Hold | 'logout_timer' | 'withdrawing' | 'logging_in' | 'connection_lost';

/** How one bot that was connected when the drain began stood at its end. */
export interface Farewell {
  name: string;
  level: number;
  position: Place;
  activity: Assignment['type'];
  /** Null if it logged out. */
  leftBecause: Obstacle | null;
}

export interface Audit {
  cause: string;
  seconds: number;
  loggedOut: number;
  left: number;
  bots: Farewell[];
}

export type DatedAudit = Audit & { at: string };

export function summariseAudit({ loggedOut, left, seconds, bots }: Audit): string {
  const reasons = new Map<string, number>();
  for (const { leftBecause } of bots)
    if (leftBecause) reasons.set(leftBecause, (reasons.get(leftBecause) ?? 0) + 1);
  const why = Array.from(reasons, ([reason, count]) => `${count} ${reason}`).join(', ');
  return `${loggedOut} logged out in ${Math.round(seconds)} s${left > 0 ? `, and ${left} left in the world (${why})` : ''}`;
}

function obstacleOf({ client }: BotActor): Obstacle | null {
  const { character, logout, loggedOut } = client.state.handshake;
  if (loggedOut || character === 0) return null;
  if (!client.link) return 'connection_lost';
  if (client.view.self.guid === 0) return 'logging_in';
  return holdOnLogout(client) ?? (logout === 'asked' ? 'logout_timer' : 'withdrawing');
}

/** The account of one emptying of the realm. */
export class Drain {
  readonly endsAtMs: number;
  readonly #cause: string;
  readonly #beganAtMs: number;
  /** A bot that crashes is replaced, but it is this one that knows how its connection ended. */
  readonly #connected: BotActor[];

  constructor(cause: string, bots: Iterable<BotActor>, nowMs: number, endsAtMs: number) {
    this.endsAtMs = endsAtMs;
    this.#cause = cause;
    this.#beganAtMs = nowMs;
    this.#connected = [...bots].filter(({ client }) => client.link);
  }

  audit(nowMs: number): Audit {
    const bots = this.#connected.map((bot) => {
      const { name, level, position, activity } = bot.summary();
      return { name, level, position, activity, leftBecause: obstacleOf(bot) };
    });
    const left = bots.filter(({ leftBecause }) => leftBecause).length;
    return {
      cause: this.#cause,
      seconds: (nowMs - this.#beganAtMs) / 1000,
      loggedOut: bots.length - left,
      left,
      bots,
    };
  }
}
