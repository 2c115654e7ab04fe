import { distance } from '../../atlas/space.ts';
import { hazardAt } from '../../client/hazards.ts';
import { purseOf } from '../../client/inventory.ts';
import { healthShare } from '../../client/units.ts';
import { PlayerField } from '../../protocol/update-fields.ts';
import { between } from '../../runtime/random.ts';
import { isEngaged } from '../auto/engaged.ts';
import { isUnderOrders } from '../commands/standing-orders.ts';
import { threatsInView } from '../danger.ts';
import { corpseToLoot } from '../loot.ts';
import type { Mind } from '../memory.ts';
import type { Objective, ObjectiveType } from '../objective.ts';
import { because } from '../reasoning.ts';
import { needsRest } from '../recovery.ts';
import { isInInstance } from '../stranded.ts';
import { type Trait, traitOf } from './persona.ts';

const SLOWEST_REACTION_MS = 1500;
/** Less than this nobody would see. */
const LEAST_REACTION_MS = 100;
/** A break follows a gain at once, and is over long before two minutes without one could be a stall. */
const BREAK_MS = [15_000, 35_000] as const;
const MOST_TIME_ON_BREAKS = 0.1;
/** Beyond the range at which a creature would notice it. */
const BERTH_YARDS = { reaction: 8, break: 20 };
const LEAST_HEALTH = 0.5;
/** The ends of these are news to react to. All but a fight are short, so that what they gained is fresh. */
const FIGHTS: ObjectiveType[] = ['hunt', 'defend'];
const DEALINGS: ObjectiveType[] = ['collect', 'parley', 'pick', 'skin', 'make'];

export type PauseKind = keyof typeof BERTH_YARDS;

/** Where a bot is in its day. It lasts for one run. */
export interface Rhythm {
  /** Its last break, or its first choice. */
  restedAtMs: number;
  /** Varies the time to the next break. */
  stamina: number;
  /** Its experience, money and goods at its last choice. */
  wealth: number;
}

/** From 0 to 1. By the cube, the average bot has an eighth of what the slowest has. */
const lackOf = (mind: Mind, trait: Trait): number => (1 - traitOf(mind, trait)) ** 3;

function wealthOf({ client: { view } }: Mind): number {
  let wealth = view.fields[PlayerField.experience] + purseOf(view);
  for (const { count } of view.items.values()) wealth += count;
  return wealth;
}

/** Its time is its own: nobody has given it an order, nobody waits for it, and nothing threatens it. */
export function isAtLeisure(mind: Mind, kind: PauseKind): boolean {
  const { memory, client } = mind;
  const { view, mover } = client;
  const { self } = view;
  if (!memory.persona || !memory.isOwnChoice || isUnderOrders(mind) || memory.party || view.group)
    return false;
  if (healthShare(self) < LEAST_HEALTH || mover.isSwimming || hazardAt(view, self)) return false;
  if (isEngaged(client) || isInInstance(client)) return false;
  return threatsInView(client, BERTH_YARDS[kind]).every(
    (threat) => distance(threat, self) > threat.aggroYards + BERTH_YARDS[kind],
  );
}

function nextBreak(mind: Mind, last: ObjectiveType): Objective | undefined {
  const { memory, client, random } = mind;
  const wealth = wealthOf(mind);
  memory.rhythm ??= { restedAtMs: client.nowMs, stamina: between(random, 0.2, 1.5), wealth };
  const { rhythm } = memory;
  const hasGained = wealth > rhythm.wealth && DEALINGS.includes(last);
  rhythm.wealth = wealth;
  const earnedMs = (client.nowMs - rhythm.restedAtMs) * MOST_TIME_ON_BREAKS * lackOf(mind, 'diligence');
  const isDue = earnedMs >= (rhythm.stamina * (BREAK_MS[0] + BREAK_MS[1])) / 2;
  if (!hasGained || !isDue || needsRest(mind) || corpseToLoot(mind) || !isAtLeisure(mind, 'break'))
    return undefined;
  const forMs = between(random, ...BREAK_MS);
  rhythm.restedAtMs = client.nowMs + forMs;
  rhythm.stamina = between(random, 0.5, 1.5);
  return { type: 'pause', subject: 0, kind: 'break', forMs };
}

function nextReaction(mind: Mind, last: ObjectiveType): Objective | undefined {
  // One piece after another at the same bench takes no thought.
  if (last === 'make' || !(FIGHTS.includes(last) || DEALINGS.includes(last))) return undefined;
  const forMs = SLOWEST_REACTION_MS * lackOf(mind, 'alertness') * between(mind.random, 0.7, 1.3);
  const isSeen = forMs >= LEAST_REACTION_MS && isAtLeisure(mind, 'reaction');
  return isSeen ? { type: 'pause', subject: 0, kind: 'reaction', forMs } : undefined;
}

/** A moment that a persona takes for itself, between the Objective that has just ended and the next. */
export function nextPause(mind: Mind, last: ObjectiveType): Objective | undefined {
  if (!mind.memory.persona || !mind.memory.isOwnChoice) return undefined;
  return (
    because('it feels like a break', nextBreak(mind, last)) ??
    because('it takes a moment to react', nextReaction(mind, last))
  );
}
