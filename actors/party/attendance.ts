import { isNamedMaster } from '../../src/decision/commands/standing-orders.ts';
import type { Player } from '../../src/decision/party/requests.ts';
import type { BotActor } from '../bot-actor.ts';
import type { PartyOptions } from './party-options.ts';

/** Time enough to comb a zone. */
const UNSEEN_MS = 30 * 60_000;

/** The bots that follow a named master outside any party. */
export class Attendance {
  readonly #options: PartyOptions;
  readonly #attendants = new Map<string, { master: Player; seenAtMs: number }>();

  constructor(options: PartyOptions) {
    this.#options = options;
  }

  begin(bot: string, master: Player, nowMs: number): void {
    this.#attendants.set(bot, { master, seenAtMs: nowMs });
    this.#options.engage(bot, { type: 'follow', player: master.name });
  }

  /** It goes back to its own life, and forgets its orders. */
  end(bot: string): void {
    if (!this.#attendants.delete(bot)) return;
    this.#options.bots.get(bot)?.tell({ type: 'brief' });
    this.#options.engage(bot, undefined);
  }

  /** A party has taken it over. */
  handOver(bot: string): void {
    this.#attendants.delete(bot);
  }

  look(bot: string, nowMs: number): void {
    const attendant = this.#attendants.get(bot);
    if (!attendant) return;
    const { mind } = this.#options.bots.get(bot) as BotActor;
    if (!isNamedMaster(mind, attendant.master.name)) this.end(bot);
    else if (mind.client.view.units.has(attendant.master.guid)) attendant.seenAtMs = nowMs;
    else if (nowMs - attendant.seenAtMs >= UNSEEN_MS) this.end(bot);
  }
}
