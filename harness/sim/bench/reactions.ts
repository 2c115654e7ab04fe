import type { BotActor, BotTap } from '../../../actors/bot-actor.ts';
import type { Guid } from '../../../src/protocol/guid.ts';

/** The Objectives that answer an attack. Under any other the bot began the fight, or has chosen to run on. */
const ANSWERS = ['defend', 'escape'];

/** Something that passed between a bot and a creature, by a clock that all the machine's processes share. */
export type Moment = [bot: string, creature: Guid, atMs: number];

export const machineMs = (): number => Number(process.hrtime.bigint()) / 1e6;

/** Notes when each bot first says anything after a creature has set on it. */
export class AnswerWatch {
  #answers: Moment[] = [];
  #unsent: [bot: BotActor, creature: Guid][] = [];

  tapFor(botOf: () => BotActor): BotTap {
    let bot: BotActor | undefined;
    let wasFighting = false;
    return {
      stopped: () => {
        bot = undefined;
      },
      sent: () => {
        bot ??= botOf();
        const { attackers } = bot.client.view;
        if (!wasFighting) for (const creature of attackers) this.#unsent.push([bot, creature]);
        wasFighting = attackers.size > 0;
      },
    };
  }

  /** Call it when a frame's packets have been written. */
  framed(): void {
    for (const [bot, creature] of this.#unsent.splice(0)) {
      if (ANSWERS.includes(bot.summary().objective ?? ''))
        this.#answers.push([bot.name, creature, machineMs()]);
    }
  }

  take(): Moment[] {
    return this.#answers.splice(0);
  }
}

/** From each attack that was answered to its answer. Both lists are in the order of time. */
export function reactionsMs(attacks: Moment[], answers: Moment[]): number[] {
  const timesByPair = new Map<string, number[]>();
  for (const [bot, creature, atMs] of attacks) {
    const pair = `${bot} ${creature}`;
    timesByPair.set(pair, [...(timesByPair.get(pair) ?? []), atMs]);
  }
  return answers.flatMap(([bot, creature, atMs]) => {
    const attackedAtMs = timesByPair.get(`${bot} ${creature}`)?.findLast((ms) => ms <= atMs);
    return attackedAtMs === undefined ? [] : atMs - attackedAtMs;
  });
}
