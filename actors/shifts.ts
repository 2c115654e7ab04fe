import { MINUTES_PER_DAY, type Mix, shareOnline } from '../src/decision/auto/mix.ts';
import type { Loader } from './loader.ts';

const MINUTE_MS = 60_000;
/** Each bot has one stretch of play in this time. It does not divide a day, so that none has the nights for ever. */
const ROUND_MINUTES = 7 * 60;

export interface ShiftsOptions {
  mix: Mix;
  loader: Pick<Loader, 'setResting'>;
  /** In the roster's order. */
  bots: string[];
  isUnderAuto(bot: string): boolean;
  /** It sees its party's business out first. */
  isInParty(bot: string): boolean;
  /** Minutes since some midnight, by the operator's clock. */
  localMinutes(): number;
}

/** Keeps the share of the bots under `auto` online that the operator wants at each time of day. They take turns. */
export class Shifts {
  readonly #options: ShiftsOptions;
  #dueAtMs = 0;

  constructor(options: ShiftsOptions) {
    this.#options = options;
  }

  /** A command may have brought a bot under `auto`, or out of it. */
  stir(): void {
    this.#dueAtMs = 0;
  }

  frame(nowMs: number): void {
    const { mix, loader, bots, isUnderAuto, isInParty, localMinutes } = this.#options;
    if (!mix.online || nowMs < this.#dueAtMs) return;
    this.#dueAtMs = nowMs + MINUTE_MS;
    const minutes = localMinutes();
    const count = bots.filter(isUnderAuto).length;
    const wanted = Math.round(count * shareOnline(mix, minutes % MINUTES_PER_DAY));
    let turn = Math.floor((minutes / ROUND_MINUTES) * count);
    for (const bot of bots)
      loader.setResting(bot, isUnderAuto(bot) && turn++ % count >= wanted && !isInParty(bot));
  }
}
