import { z } from 'zod';
import type { BotActor } from '../../../actors/bot-actor.ts';
import type { BotSummary } from '../../../actors/bot-summary.ts';
import { authorOf } from '../../../actors/duty.ts';
import type { ChartContext } from '../../../machines/chart.ts';
import type { Account } from '../../../machines/session/account.ts';
import type { Session } from '../../../machines/session/session-chart.ts';
import { healthShare, isInCombat, lifeOf, manaShare } from '../../client/units.ts';
import { PlayerField } from '../../protocol/update-fields.ts';
import { zoneAt } from '../../travel/zones.ts';
import { isSamePlace, RowTracker } from '../row-tracker.ts';
import type { Subject } from '../subject.ts';
import { defineTopic, type Feed } from './topic.ts';

const SWEPT_PER_UPDATE = 200;

/** A bot as the fleet's table, the map and the console's selectors see it. */
export interface Row extends Omit<BotSummary, 'objective'> {
  race: Account['race'];
  nextLevelXp: number;
  /** Its `activity` is the one that `auto` has chosen, or that its party needs meanwhile. */
  isAuto: boolean;
  objective?: string;
  zone?: string;
  /** In radians. */
  facing: number;
  /** In percent. */
  health: number;
  /** In percent, for a class that has any. */
  mana?: number;
  life: 'alive' | 'dead' | 'ghost';
  inCombat: boolean;
  party?: number;
  /** Why it is not in the world, if something went wrong. */
  trouble?: string;
}

/** `last` saves looking up the zone of a bot that has not moved. */
export function rowOf({ atlas, live }: Subject, bot: BotActor, last?: Row): Row {
  const summary = bot.summary();
  const { position } = summary;
  const { view } = bot.client;
  const { self } = view;
  const session = bot.layers[0].context as ChartContext & Session;
  const keptZone = last && isSamePlace(last.position, position) ? last.zone : undefined;
  // Field by field, since Node 20 takes longer over a spread than over all the rest.
  return {
    name: summary.name,
    class: summary.class,
    spec: summary.spec,
    race: session.bot.account.race,
    level: summary.level,
    xp: summary.xp,
    nextLevelXp: view.fields[PlayerField.nextLevelExperience],
    session: summary.session,
    activity: summary.activity,
    isAuto: live ? live.fleet.assignedTo(bot.name).type === 'auto' : authorOf(session.mandate) === 'auto',
    objective: summary.objective ?? undefined,
    tasks: summary.tasks,
    position,
    zone: view.inWorld ? (keptZone ?? zoneAt(atlas, position)?.name) : undefined,
    facing: Math.round(100 * self.facing) / 100,
    health: Math.round(100 * healthShare(self)),
    mana: self.maxMana > 0 ? Math.round(100 * manaShare(self)) : undefined,
    life: lifeOf(view),
    inCombat: isInCombat(self),
    party: live ? live.fleet.parties.of(summary.name)?.id : bot.mind.memory.party?.party,
    trouble: session.trouble?.text,
  };
}

/** A row for each of the named bots, or for all, by lower-case name. */
export const rows = defineTopic({
  parameters: z.strictObject({ bots: z.array(z.string()).optional() }),
  everyMs: 100,
  open: (subject, { bots }): Feed<Record<string, Row>> =>
    new RowTracker<Row>(subject, {
      names: bots,
      sweep: SWEPT_PER_UPDATE,
      rowOf: (bot, last) => rowOf(subject, bot, last),
    }),
});
