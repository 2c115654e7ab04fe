import { type Faults, RECOVERY_MS } from '../faults/faults.ts';
import type { Checker } from './checker.ts';

/** Two minutes after the last fault, the realm has every bot in the world. */
export const backInPlay =
  (faults: Pick<Faults, 'calmSinceMs'>): Checker =>
  ({ realm, fleet, roster, nowMs }) => {
    const calmMs = nowMs - faults.calmSinceMs;
    if (calmMs < RECOVERY_MS || calmMs >= RECOVERY_MS + 1000) return [];
    const online = new Set(realm.books().flatMap((book) => (book.online ? book.name : [])));
    return roster.flatMap(({ name: bot }) => {
      const { session, trouble } = fleet.bots.get(bot.toLowerCase())?.detail() ?? {};
      return online.has(bot) && session === 'inWorld'
        ? []
        : { bot, rule: 'not_back_in_play', detail: `${session}: ${trouble}` };
    });
  };
