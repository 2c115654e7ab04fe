import { assignmentOf } from '../machines/session/in-world.ts';
import { distance, type Place } from '../src/atlas/space.ts';
import { questLogOf } from '../src/client/quest-log.ts';
import { isPassenger } from '../src/decision/holds.ts';
import { isTooWeakToFight } from '../src/decision/revival.ts';
import { PlayerField } from '../src/protocol/update-fields.ts';
import { msLeftOf } from '../src/travel/next-step.ts';
import type { BotActor } from './bot-actor.ts';
import { waitsForOthers } from './waiting.ts';

const LULL_MS = 3 * 60_000;
const STANDING_STALL_MS = 5 * 60_000;
const ROAMING_STALL_MS = 15 * 60_000;
const STALL_YARDS = 30;

/** Changes whenever the character gains or spends anything, or gets on with a quest. */
function fortuneOf({ client: { view } }: BotActor): string {
  let items = 0;
  for (const { count } of view.items.values()) items += count;
  const { experience, money } = PlayerField;
  return JSON.stringify([
    view.self.level,
    view.fields[experience],
    view.fields[money],
    items,
    questLogOf(view),
  ]);
}

interface Finding {
  incident: 'lull' | 'stall';
  text: string;
  /** One stall may be a wait for creatures to return. A second with no gain between them is worth a new login. */
  isRepeat?: boolean;
}

/** Notices that one bot has work to do and is getting nowhere. */
export class Watchdog {
  #fortune = '';
  #fortuneAtStall: string | undefined;
  #isLulled = false;
  #gainedAtMs = 0;
  #movedAtMs = 0;
  #place: Place | undefined;
  /** The least that has been left of a journey since the last gain. */
  #leastLeftMs = Number.POSITIVE_INFINITY;

  /** Tells of a lull once. After telling of a stall it starts counting anew. */
  check(bot: BotActor, nowMs: number): Finding | undefined {
    const { session, activity, position, tasks } = bot.summary();
    const hasWork =
      session === 'inWorld' &&
      bot.layers[0].context.bot.repertoire.activities[activity].isWork &&
      !waitsForOthers(bot.mind, assignmentOf(bot.layers[0].snapshot.context)) &&
      !isPassenger(bot.client) &&
      // A ship's round may be longer than a stall, and the wait for it has a deadline of its own.
      !tasks.includes('takeLine') &&
      !isTooWeakToFight(bot.client);
    const fortune = hasWork ? fortuneOf(bot) : '';
    const { itinerary } = bot.mind.memory.travel;
    const leftMs = itinerary?.legs.length ? msLeftOf(itinerary) : Number.POSITIVE_INFINITY;
    if (fortune === '' || fortune !== this.#fortune || leftMs < this.#leastLeftMs) {
      this.#gainedAtMs = this.#movedAtMs = nowMs;
      this.#leastLeftMs = leftMs;
    }
    this.#fortune = fortune;
    if (this.#place?.map !== position.map || distance(this.#place, position) > STALL_YARDS) {
      this.#place = position;
      this.#movedAtMs = nowMs;
    }
    const idleMs = nowMs - this.#gainedAtMs;
    const text = `has gained nothing for ${Math.round(idleMs / 60_000)} minutes`;
    if (nowMs - this.#movedAtMs >= STANDING_STALL_MS || idleMs >= ROAMING_STALL_MS) {
      const isRepeat = fortune === this.#fortuneAtStall;
      this.#fortuneAtStall = isRepeat ? undefined : fortune;
      this.#fortune = '';
      return { incident: 'stall', text: isRepeat ? `${text} more, and will log in afresh` : text, isRepeat };
    }
    const wasLulled = this.#isLulled;
    this.#isLulled = idleMs >= LULL_MS;
    return this.#isLulled && !wasLulled ? { incident: 'lull', text } : undefined;
  }
}
