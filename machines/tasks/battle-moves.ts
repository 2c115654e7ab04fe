import type { Choice } from '../../profiles/engine.ts';
import { cancelCast, startSwinging, stopFighting, stopShooting } from '../../src/client/actions.ts';
import { bearerOf, mayDirectGroup, setMark } from '../../src/client/group-actions.ts';
import { hazardAt } from '../../src/client/hazards.ts';
import { isMember } from '../../src/client/observe/foes.ts';
import { isPetIdle, petOf, recallPet, sendPet } from '../../src/client/pet.ts';
import type { Goal } from '../../src/client/route.ts';
import { canSee, isEnemy, isStillArriving, isStunned, MELEE_YARDS, yardsTo } from '../../src/client/units.ts';
import type { Unit } from '../../src/client/world-view.ts';
import { chooseBlow, chooseFade, chooseTaunt } from '../../src/decision/battle/blows.ts';
import {
  type Aim,
  type Field,
  fieldOf,
  holderOf,
  isOnMe,
  orderedFoe,
  withGuid,
} from '../../src/decision/battle/field.ts';
import { goalAt } from '../../src/decision/battle/ground.ts';
import { foeToMark, markedFoe } from '../../src/decision/battle/kill-order.ts';
import { isOffLimits, wayOutOfZone } from '../../src/decision/battle/perils.ts';
import { mayPetStrike, mayStrike } from '../../src/decision/battle/restraint.ts';
import { chooseStation } from '../../src/decision/battle/stations.ts';
import { isComingHere } from '../../src/decision/battle/tank-station.ts';
import { chooseTarget, isLoose, mayGoTo } from '../../src/decision/battle/targets.ts';
import {
  controlMarkOf,
  isPassive,
  killMarkOf,
  ordersOf,
} from '../../src/decision/commands/standing-orders.ts';
import { spotOutOfHazard } from '../../src/decision/footwork.ts';
import { arrangePetBar, isPetBarOutOfOrder } from '../../src/decision/pet-care.ts';
import { chooseSupport, isCastWasted, mayAttack } from '../../src/decision/support/choose-support.ts';
import { openSpotNear } from '../../src/decision/way-round.ts';
import { MARKS } from '../../src/protocol/constants/group.ts';
import type { Guid } from '../../src/protocol/guid.ts';
import type { Bot } from '../bot.ts';
import type { Reflex, Signal } from '../chart.ts';
import { follow } from './cast.ts';
import {
  ARRIVAL_MS,
  closingGoal,
  isOverlapping,
  isShootingWell,
  STEP_BACK_YARDS,
  TRACKING_MS,
  type Trust,
  turnFor,
  turnWhileCasting,
  wantsToSwing,
} from './fight-moves.ts';

/** How often a damage dealer looks at a fight in which no foe moves. A tank or a healer always tracks it. */
const REVIEW_MS = 500;

/** `flight` leads out of harm, `station` to a better place, and `chase` within reach of the enemy. */
export interface Walk {
  kind: 'flight' | 'station' | 'chase';
  goal: Goal;
}

export interface Post extends Aim, Trust {
  bot: Bot;
  /** While it is on the move. */
  walk: Walk | undefined;
  /** When it may next think about a better place, and walk at all. */
  stationAtMs: number;
  walkAtMs: number;
}

export type Move =
  | { type: 'aim'; enemy: Guid }
  | { type: 'go'; walk: Walk }
  | Signal<'over' | 'halt' | 'contradicted' | 'placed'>;

type Next = Move | Reflex | false;

const go = (kind: Walk['kind'], goal: Goal): Move => ({ type: 'go', walk: { kind, goal } });

function moveMark(field: Field): Reflex | false {
  const { mind, client, foes, isTeam } = field;
  if (!isTeam || !mayDirectGroup(client.view)) return false;
  const foe = foeToMark(field);
  if (foe) return () => setMark(client, MARKS[killMarkOf(mind)], foe.guid);
  const mark = MARKS[controlMarkOf(mind)];
  const held = withGuid(foes, mind.memory.party?.duties?.controls[0]?.foe ?? 0);
  const isDue = held && held !== markedFoe(field) && !withGuid(foes, bearerOf(client.view, mark));
  return !!isDue && controlMarkOf(mind) !== killMarkOf(mind) && (() => setMark(client, mark, held.guid));
}

function directPet(field: Field, enemy: Unit): Reflex | false {
  const { client } = field;
  const pet = client.view.petBar && petOf(client.view);
  if (!pet) return false;
  if (mayPetStrike(field, enemy, pet))
    return isPetIdle(client, enemy.guid) && (() => sendPet(client, enemy.guid));
  return !!client.view.petBar?.sentAt && (() => recallPet(client));
}

function wayOutOfHarm(post: Post, field: Field): Next {
  const { bot, walk } = post;
  if (walk?.kind === 'flight' || !bot.client.mover.canMove || !bot.reached(post.walkAtMs)) return false;
  const goal = goalAt(spotOutOfHazard(bot.client)) ?? (bot.reached(post.stationAtMs) && wayOutOfZone(field));
  return !!goal && go('flight', goal);
}

/** What needs no walking: it is taken as soon as it is ready, and nothing else is begun meanwhile. */
function takeAtOnce({ bot, walk }: Post, choice: Choice): Next {
  if (!bot.reached(choice.readyAtMs))
    return bot.view.shooting?.leastYards === 0 && (() => stopShooting(bot.client));
  if (walk) return { type: 'halt' };
  return (isEnemy(bot.view, choice.target) && turnFor(bot, choice.target)) || (() => follow(bot, choice));
}

const mayWalk = ({ bot, walkAtMs }: Post, field: Field): boolean =>
  bot.client.mover.canMove &&
  (ordersOf(bot).stance !== 'stay' || !!orderedFoe(field.mind)) &&
  bot.reached(walkAtMs);

/** What it takes to bring the enemy within reach. `'wait'` where it comes by itself, or must not be gone to. */
function approach(post: Post, field: Field, enemy: Unit, wantedYards: number): Move | 'wait' | false {
  const { client, view } = post.bot;
  if (view.outOfReachAtMs > post.heededAtMs) return { type: 'contradicted' };
  const yards = yardsTo(client, enemy);
  const rangeYards = Math.min(wantedYards, post.trustedYards);
  if (yards <= rangeYards && (yards <= MELEE_YARDS / 2 || canSee(client, enemy))) {
    const mustStep = isOverlapping(client, enemy) && mayWalk(post, field);
    return mustStep && go('flight', goalAt(openSpotNear(client, STEP_BACK_YARDS)) as Goal);
  }
  const isMelee = rangeYards <= MELEE_YARDS;
  const isBarred =
    (isMelee && (hazardAt(view, enemy, -MELEE_YARDS / 2) || isOffLimits(field, enemy))) ||
    (field.role === 'healer' && field.allies.length > 1 && enemy !== orderedFoe(field.mind));
  if (isBarred || !mayWalk(post, field) || isComingHere(field, enemy) || !mayGoTo(field, enemy, rangeYards))
    return 'wait';
  return go('chase', closingGoal(enemy.guid, rangeYards, post.trustedYards));
}

function holdBlows({ client, view }: Bot): Reflex | false {
  const { swingingAt, shooting, queuedSwing } = view;
  return !!(swingingAt || shooting || queuedSwing) && (() => stopFighting(client, swingingAt));
}

/** In its place, and waiting for the global cooldown: the profile need not be read. */
const isBetweenBlows = (bot: Bot, enemy: Unit): boolean =>
  bot.view.swingingAt === enemy.guid &&
  yardsTo(bot.client, enemy) <= MELEE_YARDS &&
  !bot.reached(bot.view.globalCooldownEndsAtMs);

function attack(post: Post, field: Field, enemy: Unit, strikes: boolean): Next {
  const { bot, walk } = post;
  const { client, view } = bot;
  const stand = walk ? ({ type: 'halt' } as const) : false;
  if (!walk && strikes && isBetweenBlows(bot, enemy)) return turnFor(bot, enemy.guid);
  const choice = chooseBlow(field, enemy, strikes);
  // To ask again for a wand that is firing would put off its shot.
  const isNew = choice !== undefined && choice.spell !== view.shooting?.spell;
  const act = isNew && bot.reached(choice.readyAtMs) && (() => follow(bot, choice));
  if (act && (choice.reachYards === undefined || !strikes)) return takeAtOnce(post, choice);
  if (!strikes && (field.role !== 'melee' || !holderOf(field, enemy) || !field.open.includes(enemy)))
    return stand;
  const isRanged = field.role === 'ranged' && !!choice;
  const wantedYards = choice?.reachYards ?? view.shooting?.reachYards ?? (isRanged ? undefined : MELEE_YARDS);
  const move = wantedYards !== undefined && approach(post, field, enemy, wantedYards);
  if (move === 'wait') return stand;
  if (move) return move.type === 'go' && walk?.goal.to === move.walk.goal.to ? false : move;
  // A chase stops a little inside the range.
  if (walk) return !act && !enemy.spline ? false : stand;
  const turn = turnFor(bot, enemy.guid);
  if (turn || !strikes) return turn;
  const isAtRange = isRanged && choice.reachYards !== MELEE_YARDS && !isOnMe(field, enemy);
  if (!isAtRange && wantsToSwing(bot, enemy, choice)) return () => startSwinging(client, enemy.guid);
  if (choice?.reachYards !== MELEE_YARDS || !isStillArriving(client, enemy)) return act;
  bot.reached(bot.nowMs + ARRIVAL_MS);
  return false;
}

/** A heal that is on its way when the last foe dies is finished, where it is still needed. */
function isHealLanding(bot: Bot): boolean {
  const { cast } = bot.view;
  return !!cast && isMember(bot.view, cast.target) && !bot.reached(cast.overdueAtMs) && !isCastWasted(bot);
}

/** The one thing that a party's fight asks of a member at this moment, if any. */
export function nextMove(post: Post): Next {
  const { bot, walk } = post;
  const { client, view } = bot;
  const field = fieldOf(bot, post);
  const enemy = !isPassive(bot) && chooseTarget(field);
  if (!enemy) return !isHealLanding(bot) && { type: 'over' };
  if (enemy.guid !== post.enemy) return { type: 'aim', enemy: enemy.guid };
  const isAlert = field.role === 'tank' || field.role === 'healer' || enemy.spline !== undefined;
  bot.reached(bot.nowMs + (isAlert ? TRACKING_MS : REVIEW_MS));
  const order = moveMark(field) || directPet(field, enemy);
  if (order || client.mover.isAirborne || isStunned(view.self) || client.mover.isCarried) return order;
  if (walk && !client.mover.canMove) return { type: 'halt' };
  const flight = wayOutOfHarm(post, field);
  if (flight || walk?.kind === 'flight') return flight;
  if (view.cast && !bot.reached(view.cast.overdueAtMs))
    return isCastWasted(bot) ? () => cancelCast(client) : turnWhileCasting(bot, view.cast);

  const pressing = chooseTaunt(field, enemy) ?? chooseSupport(bot) ?? chooseFade(field, enemy);
  if (pressing) return takeAtOnce(post, pressing);
  const strikes = mayStrike(field, enemy) && mayAttack(bot);
  const stop = !strikes && holdBlows(bot);
  if (stop) return stop;
  if (view.shooting && !isShootingWell(bot, enemy)) return () => stopShooting(client);
  if (walk?.kind === 'station') return field.role === 'tank' && isLoose(field, enemy) && { type: 'halt' };
  if ((!walk || field.role === 'tank') && bot.nowMs >= post.stationAtMs && mayWalk(post, field)) {
    if (petOf(view) && view.petBar && isPetBarOutOfOrder(bot)) return () => arrangePetBar(bot);
    const goal = chooseStation(field, enemy, strikes);
    return goal ? go('station', goal) : { type: 'placed' };
  }
  return attack(post, field, enemy, strikes);
}
