import { distance, type Place } from '../src/atlas/space.ts';
import { PlayerField } from '../src/protocol/update-fields.ts';
import type { BotActor } from './bot-actor.ts';

const STANDING_STALL_MS = 5 * 60_000;
const ROAMING_STALL_MS = 15 * 60_000;
const STALL_YARDS = 30;

/** Changes whenever the character gains or spends anything. */
function fortuneOf({ client: { view } }: BotActor): string {
  let items = 0;
  for (const { count } of view.items.values()) items += count;
  return [view.self.level, view.fields[PlayerField.experience], view.fields[PlayerField.money], items].join();
}

/** Notices that one bot has work to do and is getting nowhere. */
export class Watchdog {
  #fortune = '';
  #gainedAtMs = 0;
  #movedAtMs = 0;
  #place: Place | undefined;

  /** Says how the bot has stalled, and then starts counting anew. */
  check(bot: BotActor, nowMs: number): string | undefined {
    const { session, activity, position } = bot.summary();
    const fortune = session === 'inWorld' && activity !== 'idle' ? fortuneOf(bot) : '';
    if (fortune === '' || fortune !== this.#fortune) this.#gainedAtMs = this.#movedAtMs = nowMs;
    this.#fortune = fortune;
    if (this.#place?.map !== position.map || distance(this.#place, position) > STALL_YARDS) {
      this.#place = position;
      this.#movedAtMs = nowMs;
    }
    const isStanding = nowMs - this.#movedAtMs >= STANDING_STALL_MS;
    if (!isStanding && nowMs - this.#gainedAtMs < ROAMING_STALL_MS) return undefined;
    const minutes = Math.round((nowMs - this.#gainedAtMs) / 60_000);
    this.#fortune = '';
    return `has gained nothing for ${minutes} minutes${isStanding ? ', and is not moving on' : ''}`;
  }
}
