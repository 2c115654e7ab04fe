import { assignmentOf } from '../../machines/session/in-world.ts';
import { distance } from '../../src/atlas/space.ts';
import type { Medium } from '../../src/client/observe/chat.ts';
import type { Occupation } from '../../src/decision/talk/about-itself.ts';
import type { Act } from '../../src/decision/talk/acts.ts';
import type { Guid } from '../../src/protocol/guid.ts';
import type { Random } from '../../src/runtime/random.ts';
import type { BotActor } from '../bot-actor.ts';
import type { Policy } from '../fleet-options.ts';
import type { Parties } from '../party/parties.ts';
import { type Allowance, type Budget, perMinute, placeOf } from './budget.ts';
import type { Conversations } from './conversations.ts';
import type { TalkPolicy } from './talk-policy.ts';

export const EARSHOT_YARDS = 25;

/** What the parts of the floor share. They read the bots, and change them only by `tell`. */
export interface Scene {
  policy: Readonly<Policy>;
  /** The policy's, with its defaults. Absent while talk is off. */
  talk: TalkPolicy | undefined;
  parties: Parties;
  budget: Budget;
  conversations: Conversations;
  random: Random;
  /** The fleet's own characters, with their keys. */
  own: Map<Guid, string>;
  totals: { lines: number; emotes: number; withheld: number };
  tell(bot: BotActor, act: Act): void;
  /** A fault in the work is that bot's crash, and no other's. */
  guard(bot: BotActor, work: () => void): void;
}

export const keyOfBot = ({ name }: BotActor): string => name.toLowerCase();

export function yardsBetween({ client: { view } }: BotActor, player: Guid): number {
  const unit = view.units.get(player);
  return unit ? distance(view.self, unit) : Number.POSITIVE_INFINITY;
}

export const occupationOf = ({ layers: [session, activity, objective] }: BotActor): Occupation => ({
  activity: assignmentOf(session.snapshot.context).type,
  objective: objective && activity.snapshot.context.objective,
});

/** Takes what one line costs, with any further limits that it is under. */
export function afford(scene: Scene, bot: BotActor, medium: Medium, ...limits: Allowance[]): boolean {
  const { talk, budget, totals } = scene;
  if (!talk || limits.some(([key]) => budget.isDrawnOn(key))) return false;
  const own: Allowance = [`bot ${bot.name}`, perMinute(talk.botLinesPerMinute)];
  const aloud: Allowance[] =
    medium === 'say' ? [[placeOf(bot.client.view), perMinute(talk.placeLinesPerMinute)]] : [];
  const isAllowed = budget.take(own, ...aloud, ...limits);
  if (!isAllowed) totals.withheld++;
  return isAllowed;
}
