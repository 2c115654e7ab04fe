import type { Briefing } from '../../src/decision/party/briefing.ts';
import { isInInstance } from '../../src/decision/stranded.ts';
import type { BotActor } from '../bot-actor.ts';
import { ownAssignmentOf, type PartyOptions } from './party-options.ts';

/** Longer than a walk out of any dungeon. */
const LONGEST_MS = 15 * 60_000;

interface Farewell {
  briefing: Briefing;
  byMs: number;
  /** Its own `dungeon` has yet to finish. */
  isOnOwnRun: boolean;
}

/** Sees each bot whose party is over out of its dungeon and its group, and back to its own life. */
export class Farewells {
  readonly #options: PartyOptions;
  readonly #farewells = new Map<string, Farewell>();

  constructor(options: PartyOptions) {
    this.#options = options;
  }

  has(bot: string): boolean {
    return this.#farewells.has(bot);
  }

  /** `isExcused`: the operator has other work for it. */
  begin(bot: string, reason: string, nowMs: number, last?: Briefing, isExcused = false): void {
    const { bots, dutyOf, engage } = this.#options;
    const { client } = bots.get(bot) as BotActor;
    const { party = 0, members = [], leader = 0, guide = 0 } = last ?? {};
    const isInside = isInInstance(client);
    const dungeon = isInside ? client.view.map : last?.dungeon;
    const hasOwnRun = ownAssignmentOf(dutyOf(bot)).type === 'dungeon';
    const isOnOwnRun = hasOwnRun && !isExcused;
    const briefing: Briefing = { party, members, leader, guide, dungeon, reason, phase: 'over' };
    this.#farewells.set(bot, { briefing, isOnOwnRun, byMs: nowMs + LONGEST_MS });
    // A new run of its own has to wait, or it would end with this party.
    const isSeenOut = hasOwnRun ? isExcused : isInside && !isExcused;
    engage(bot, isSeenOut ? { type: 'dungeon', dungeon } : undefined);
  }

  /** Its `dungeon` has finished. */
  noteFinish(bot: string): void {
    const farewell = this.#farewells.get(bot);
    if (farewell) farewell.isOnOwnRun = false;
  }

  /** The operator has given it a new Activity, which must not end with the old party. */
  noteCommand(bot: string): void {
    const { dutyOf, engage } = this.#options;
    const dungeon = this.#farewells.get(bot)?.briefing.dungeon;
    if (this.has(bot) && ownAssignmentOf(dutyOf(bot)).type === 'dungeon')
      engage(bot, { type: 'dungeon', dungeon });
    this.noteFinish(bot);
  }

  look(nowMs: number): void {
    for (const [bot, { briefing, byMs, isOnOwnRun }] of this.#farewells) {
      const actor = this.#options.bots.get(bot) as BotActor;
      const { client, memory } = actor.mind;
      const isOut = client.view.inWorld && !client.view.group && !isInInstance(client);
      if (nowMs >= byMs || (isOut && !isOnOwnRun)) this.#end(bot);
      else if (memory.party !== briefing) actor.tell({ type: 'brief', briefing });
    }
  }

  #end(bot: string): void {
    if (!this.#farewells.delete(bot)) return;
    this.#options.bots.get(bot)?.tell({ type: 'brief' });
    this.#options.engage(bot, undefined);
    this.#options.onFreed(bot);
  }
}
