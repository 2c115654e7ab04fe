import { z } from 'zod';
import type { BotActor } from '../../../actors/bot-actor.ts';
import type { BotSummary } from '../../../actors/bot-summary.ts';
import { healthShare, lifeOf } from '../../client/units.ts';
import { zoneAt } from '../../travel/zones.ts';
import type { Subject } from '../subject.ts';
import { defineTopic } from './topic.ts';

/** A bot as the fleet's table, the map and the console's selectors see it. */
export interface Row extends Omit<BotSummary, 'objective'> {
  objective?: string;
  zone?: string;
  /** In percent. */
  health: number;
  life: 'alive' | 'dead' | 'ghost';
  party?: number;
}

export function rowOf({ atlas, live }: Subject, bot: BotActor): Row {
  const { objective, ...summary } = bot.summary();
  const { view } = bot.client;
  return {
    objective: objective ?? undefined,
    zone: view.inWorld ? zoneAt(atlas, summary.position)?.name : undefined,
    health: Math.round(100 * healthShare(view.self)),
    life: lifeOf(view),
    party: live?.fleet.parties.of(bot.name)?.id,
    ...summary,
  };
}

export const rows = defineTopic({
  description: 'A row for each bot, by lower-case name.',
  parameters: z.strictObject({}),
  everyMs: 100,
  open: (subject) => ({
    read: (): Record<string, Row> =>
      Object.fromEntries(Array.from(subject.bots, ([key, bot]) => [key, rowOf(subject, bot)])),
  }),
});
