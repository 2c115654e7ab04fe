import { hazardAt } from '../client/hazards.ts';
import { healthShare, isSubdued, lifeOf } from '../client/units.ts';
import type { Unit } from '../client/world-view.ts';
import { isWithParty, wantsBattle } from './battle/field.ts';
import { needsAir } from './breath.ts';
import { isPassive } from './commands/standing-orders.ts';
import { isPassenger, isPassengerByChoice } from './holds.ts';
import { isAvoided, type Mind } from './memory.ts';
import type { Objective, ObjectiveType } from './objective.ts';
import { nextDash } from './pressing-on.ts';
import { because } from './reasoning.ts';
import { isStranded } from './stranded.ts';
import { isOutmatched } from './strength.ts';

/** Most urgent first. Everything else ranks below these. */
const URGENCY: readonly ObjectiveType[] = [
  'revive',
  'ride',
  'breathe',
  'battle',
  'escape',
  'dash',
  'defend',
  'stepOut',
];

/** The attacker that is nearest to death, of those that have not been put out of the fight. */
function attackerToFight(mind: Mind): Unit | undefined {
  const { view } = mind.client;
  const rankOf = (unit: Unit): number => healthShare(unit) + Number(isSubdued(mind.client, unit));
  let weakest: Unit | undefined;
  for (const guid of view.attackers) {
    const unit = view.units.get(guid);
    if (!unit || isAvoided(mind, 'defend', guid)) continue;
    if (!weakest || rankOf(unit) < rankOf(weakest)) weakest = unit;
  }
  return weakest;
}

/** What any Activity must see to before its own work. */
const urgentObjective = (mind: Mind): Objective | undefined => vitalObjective(mind) ?? answerToHarm(mind);

function vitalObjective(mind: Mind): Objective | undefined {
  if (lifeOf(mind.client.view) !== 'alive')
    return because('it is dead', { type: isAvoided(mind, 'revive', 0) ? 'wait' : 'revive', subject: 0 });
  if (isPassenger(mind.client) && !isAvoided(mind, 'ride', 0))
    return because('it is being carried', { type: 'ride', subject: 0 });
  return needsAir(mind.client) ? because('it is short of air', { type: 'breathe', subject: 0 }) : undefined;
}

function answerToAttack(mind: Mind): Objective | undefined {
  if (wantsBattle(mind)) return because('its party is in a fight', { type: 'battle', subject: 0 });
  if (isPassive(mind)) return undefined;
  const attacker = !isOutmatched(mind) && attackerToFight(mind);
  if (attacker) return because('it is attacked', { type: 'defend', subject: attacker.guid });
  const pursuer = [...mind.client.view.attackers].find((guid) => !isAvoided(mind, 'escape', guid));
  // One that runs from its party's fight brings back more.
  return pursuer === undefined || isWithParty(mind)
    ? undefined
    : because('it is attacked, and cannot win', nextDash(mind) ?? { type: 'escape', subject: pursuer });
}

function answerToHarm(mind: Mind): Objective | undefined {
  const answer = answerToAttack(mind);
  if (answer) return answer;
  const { view } = mind.client;
  return hazardAt(view, view.self) && !isAvoided(mind, 'stepOut', 0)
    ? because('it stands in something harmful', { type: 'stepOut', subject: 0 })
    : undefined;
}

/** What comes before an Activity's own work, when it chooses afresh. */
export function firstConcern(mind: Mind): Objective | undefined {
  const urgent = urgentObjective(mind);
  const mayBreakOut = (!urgent || urgent.type === 'wait') && lifeOf(mind.client.view) !== 'dead';
  return mayBreakOut && isStranded(mind)
    ? because('it is stranded', { type: 'breakOut', subject: 0 })
    : urgent;
}

/** An Objective that cannot wait for the current one to end. */
export function interrupts(mind: Mind, current: Objective): Objective | undefined {
  // A hunt whose prey fights back is already a defence. An add waits its turn, and the fight itself knows when to run.
  const isFighting =
    (current.type === 'hunt' || current.type === 'defend') &&
    mind.client.view.attackers.has(current.subject) &&
    !wantsBattle(mind);
  // A puller is meant to be chased, and so is one that runs through.
  const isInHand = current.type === 'battle' || current.type === 'pull' || current.type === 'dash';
  // A beast that is being tamed, or has a quest's item used on it, is meant to attack.
  const { attackers } = mind.client.view;
  const isTaming =
    (current.type === 'tame' || current.type === 'ply') &&
    attackers.size === 1 &&
    attackers.has(current.subject);
  const urgent = isFighting || isInHand || isTaming ? vitalObjective(mind) : urgentObjective(mind);
  if (!urgent || urgent.type === current.type) return undefined;
  if (urgent.type === 'ride' && isPassengerByChoice(mind.client)) return undefined;
  // A ghost that cannot reach its corpse has to get out first.
  if (current.type === 'breakOut' && (urgent.type === 'wait' || lifeOf(mind.client.view) === 'ghost'))
    return undefined;
  const rank = URGENCY.indexOf(current.type);
  return rank === -1 || URGENCY.indexOf(urgent.type) < rank ? urgent : undefined;
}
