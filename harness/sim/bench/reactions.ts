import type { BotTap } from '../../../actors/bot-actor.ts';
import type { Guid } from '../../../src/protocol/guid.ts';

/** Something that passed between a bot and a creature, by a clock that all the machine's processes share. */
export type Moment = [bot: string, creature: Guid, atMs: number];

export const machineMs = (): number => Number(process.hrtime.bigint()) / 1e6;

/**
 * Notes when each bot has first thought about a creature that has set on it, and written what it had to say.
 * That may be nothing: a bot that is already swinging at it, or busy with another, just goes on.
 */
export class AnswerWatch {
  #answers: Moment[] = [];
  #unsent: [bot: string, creature: Guid][] = [];

  createTap(): BotTap {
    let known: Guid[] = [];
    let isHeld = false;
    return {
      held: () => {
        isHeld = true;
      },
      framed: ({ name, client: { view } }) => {
        if (!isHeld && view.attackers.size + known.length > 0) {
          for (const creature of view.attackers)
            if (!known.includes(creature)) this.#unsent.push([name, creature]);
          known = [...view.attackers];
        }
        isHeld = false;
      },
    };
  }

  /** Call it when a frame's packets have been written. */
  framed(): void {
    for (const [bot, creature] of this.#unsent.splice(0)) this.#answers.push([bot, creature, machineMs()]);
  }

  take(): Moment[] {
    return this.#answers.splice(0);
  }
}

/** From each attack that was answered to its first answer. Both lists are in the order of time. */
export function reactionsMs(attacks: Moment[], answers: Moment[]): number[] {
  const timesByPair = new Map<string, number[]>();
  for (const [bot, creature, atMs] of attacks) {
    const pair = `${bot} ${creature}`;
    timesByPair.set(pair, [...(timesByPair.get(pair) ?? []), atMs]);
  }
  return answers.flatMap(([bot, creature, atMs]) => {
    const times = timesByPair.get(`${bot} ${creature}`) ?? [];
    const attackedAtMs = times.splice(0, times.findLastIndex((ms) => ms <= atMs) + 1).at(-1);
    return attackedAtMs === undefined ? [] : atMs - attackedAtMs;
  });
}
