import { MINUTES_PER_DAY, type Mix, shareOnline } from '../src/decision/auto/mix.ts';
import { isWithin, remotenessOf } from '../src/decision/persona/hours.ts';
import type { Hours } from '../src/decision/persona/persona.ts';
import type { PersonaPolicy } from '../src/decision/persona/sketch.ts';
import type { Loader } from './loader.ts';

const MINUTE_MS = 60_000;
/** Each bot has one stretch of play in this time. It does not divide a day, so that none has the nights for ever. */
const ROUND_MINUTES = 7 * 60;
const ALL_DAY: Hours = { from: 0, to: 0 };

interface ShiftsOptions {
  policy: { readonly mix: Mix; readonly personas?: PersonaPolicy };
  loader: Pick<Loader, 'setResting'>;
  isUnderAuto(bot: string): boolean;
  /** It sees its party's business out first. */
  isInParty(bot: string): boolean;
  hoursOf(bot: string): Hours | undefined;
  /** Minutes since some midnight, by the operator's clock. */
  localMinutes(): number;
}

/** Keeps the share of the bots under `auto` online that the operator wants at each time of day. */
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
    const hasHours = policy.mix.online !== undefined || policy.personas?.keepHours === true;
    if (!(hasHours || this.#hadHours) || nowMs < this.#dueAtMs) return;
    this.#hadHours = hasHours;
    this.#dueAtMs = nowMs + MINUTE_MS;
    const onShift = new Set(this.#onShift(this.#bots.filter(isUnderAuto), localMinutes()));
    for (const bot of this.#bots)
      loader.setResting(bot, isUnderAuto(bot) && !onShift.has(bot) && !isInParty(bot));
  }

  /** The operator's share says how many play. Where personas keep their hours, those say who. */
  #onShift(bots: string[], minutes: number): string[] {
    const { policy, hoursOf } = this.#options;
    const minute = minutes % MINUTES_PER_DAY;
    const wanted = Math.round(bots.length * shareOnline(policy.mix, minute));
    if (!policy.personas?.keepHours) {
      const turn = Math.floor((minutes / ROUND_MINUTES) * bots.length);
      return bots.filter((_, seat) => (turn + seat) % bots.length < wanted);
    }
    if (!policy.mix.online) return bots.filter((bot) => isWithin(hoursOf(bot) ?? ALL_DAY, minute));
    return bots
      .map((bot) => ({ bot, remoteness: remotenessOf(hoursOf(bot) ?? ALL_DAY, minute) }))
      .sort((a, b) => a.remoteness - b.remoteness)
      .slice(0, wanted)
      .map(({ bot }) => bot);
  }
}
