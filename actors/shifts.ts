import { MINUTES_PER_DAY, type Mix, shareOnline } from '../src/decision/auto/mix.ts';
import type { Loader } from './loader.ts';

const MINUTE_MS = 60_000;
/** Each bot has one stretch of play in this time. It does not divide a day, so that none has the nights for ever. */
const ROUND_MINUTES = 7 * 60;

export interface ShiftsOptions {
  policy: { readonly mix: Mix };
  loader: Pick<Loader, 'setResting'>;
  isUnderAuto(bot: string): boolean;
  /** It sees its party's business out first. */
  isInParty(bot: string): boolean;
  /** Minutes since some midnight, by the operator's clock. */
  localMinutes(): number;
}

/** Keeps the share of the bots under `auto` online that the operator wants at each time of day. They take turns. */
export class Shifts {
  readonly #options: ShiftsOptions;
  /** In the roster's order. */
  readonly #bots: string[] = [];
  #dueAtMs = 0;
  /** Some may be resting, even if the mix has no hours any more. */
  #hadHours = false;

  constructor(options: ShiftsOptions) {
    this.#options = options;
  }

  add(bot: string): void {
    this.#bots.push(bot);
    this.stir();
  }

  /** The hours may have changed, or a command have brought a bot under `auto` or out of it. */
  stir(): void {
    this.#dueAtMs = 0;
  }

  frame(nowMs: number): void {
    const { policy, loader, isUnderAuto, isInParty, localMinutes } = this.#options;
    const [{ mix }, bots] = [policy, this.#bots];
    if (!(mix.online || this.#hadHours) || nowMs < this.#dueAtMs) return;
    this.#hadHours = mix.online !== undefined;
    this.#dueAtMs = nowMs + MINUTE_MS;
    const minutes = localMinutes();
    const count = bots.filter(isUnderAuto).length;
    const wanted = Math.round(count * shareOnline(mix, minutes % MINUTES_PER_DAY));
    let turn = Math.floor((minutes / ROUND_MINUTES) * count);
    for (const bot of bots)
      loader.setResting(bot, isUnderAuto(bot) && turn++ % count >= wanted && !isInParty(bot));
  }
}
