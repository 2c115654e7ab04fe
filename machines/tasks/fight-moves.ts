import type { Choice } from '../../profiles/engine.ts';
import { isBehind } from '../../profiles/targets.ts';
import { bearing, type Point, turnBetween } from '../../src/atlas/space.ts';
import { hasAttribute, SpellAttribute } from '../../src/atlas/spells.ts';
import { cancelCast, startSwinging, stopShooting } from '../../src/client/actions.ts';
import type { Client } from '../../src/client/client.ts';
import { propose } from '../../src/client/deals.ts';
import { hazardAt } from '../../src/client/hazards.ts';
import { isPetIdle, sendPet } from '../../src/client/pet.ts';
import type { Goal } from '../../src/client/route.ts';
import { isStealthed } from '../../src/client/spell-needs.ts';
import {
  canSee,
  isEngaged,
  isFleeing,
  isStillArriving,
  isStunned,
  locate,
  MELEE_YARDS,
  yardsTo,
} from '../../src/client/units.ts';
import type { OwnCast, Unit } from '../../src/client/world-view.ts';
import { isAboutToFightAmongOthers, wayToFallBack } from '../../src/decision/falling-back.ts';
import {
  chooseAttack,
  isComing,
  leadsIntoTrouble,
  spotAwayFrom,
  spotOutOfHazard,
  wayBehind,
} from '../../src/decision/footwork.ts';
import { isAvoided } from '../../src/decision/memory.ts';
import { stepToWeapon } from '../../src/decision/professions/angling.ts';
import { openSpotNear } from '../../src/decision/way-round.ts';
import type { Guid } from '../../src/protocol/guid.ts';
import type { Bot } from '../bot.ts';
import type { Reflex, Signal } from '../chart.ts';
import { follow } from './cast.ts';

/** Servers want the target within 60 degrees of straight ahead. */
const TURN_BEYOND = Math.PI / 4;
/** How often the range to a moving enemy is judged. */
export const TRACKING_MS = 250;
export const ARRIVAL_MS = 100;
const SWING_RETRY_MS = 1000;
const SLOWEST_SHOT_MS = 5000;
/** From inside an enemy there is no telling which way the server thinks it lies. */
const OVERLAP_YARDS = 0.4;
export const STEP_BACK_YARDS = 2;
/** Keeps footwork from taking the place of fighting. */
const BETWEEN_STEPS_MS = 5000;
/** A pet that is sent sooner at a guarded enemy would run in among the guards. */
const PET_MEETS_YARDS = 15;
/** Stops this far inside the range, so that a small shuffle of the enemy's does not start another chase. */
const CLOSING_SHARE = 0.8;

/** Beyond any reach, until the server says otherwise. */
export const TRUSTED_YARDS = 100;

/** What the server has said of range and sight. */
export interface Trust {
  /** Shrinks each time that the server finds the enemy out of range or sight when the atlas did not. */
  trustedYards: number;
  heededAtMs: number;
}

export interface Stand extends Trust {
  bot: Bot;
  enemy: Guid;
  /** Fighting the enemy where it stood would have brought others. */
  isGuarded: boolean;
  steppedAtMs: number;
}

export type Move =
  | { type: 'outOfReach'; rangeYards: number }
  | { type: 'step'; legs: Point[]; choice?: Choice }
  | Signal<'contradicted' | 'hemmedIn' | 'letRun' | 'sheltered'>;

function wantsPetSent({ bot: { client }, enemy, isGuarded }: Stand, unit: Unit): boolean {
  if (!isPetIdle(client, enemy)) return false;
  const { spline, target } = unit;
  // One that casts from afar has to be fetched after all.
  return !isGuarded || (target !== 0 && (!spline || yardsTo(client, unit) < PET_MEETS_YARDS));
}

/** A fisher's pole is no weapon. */
export function takeUpWeapon(bot: Bot): void {
  const step = stepToWeapon(bot);
  if (!step) return;
  // The servers let nothing be put on during a cast.
  cancelCast(bot.client);
  propose(bot.client, step);
}

export const closingGoal = (enemy: Guid, rangeYards: number, trustedYards: number): Goal => ({
  to: enemy,
  rangeYards: Math.max(rangeYards * CLOSING_SHARE, rangeYards - 2),
  by: rangeYards > MELEE_YARDS && rangeYards < trustedYards ? 'sight' : 'path',
});

/** After the server has found the enemy out of range or sight. */
export function halfAsFar({ bot, enemy }: Pick<Stand, 'bot' | 'enemy'>) {
  const unit = locate(bot.client, enemy);
  const yards = unit ? yardsTo(bot.client, unit) / 2 : 0;
  return {
    rangeYards: Math.max(yards, 2),
    trustedYards: Math.max(yards, MELEE_YARDS),
    heededAtMs: bot.nowMs,
  };
}

export const isOverlapping = (client: Client, unit: Unit): boolean =>
  yardsTo(client, unit) < OVERLAP_YARDS && !unit.spline && client.mover.canMove;

export function turnFor({ client, view }: Bot, towards: Guid): Reflex | false {
  const unit = towards === view.self.guid ? undefined : locate(client, towards);
  const isAskew = unit && turnBetween(view.self.facing, bearing(view.self, unit)) > TURN_BEYOND;
  return !!isAskew && (() => client.mover.face(towards));
}

/** In place of following an enemy in among others: a runner comes back, and a caster is best left. */
function holdBack({ bot }: Stand, unit: Unit, rangeYards: number): Move | 'wait' | undefined {
  const { client, view } = bot;
  if (!view.attackers.has(unit.guid) || !leadsIntoTrouble(client, unit, rangeYards)) return undefined;
  if (isFleeing(unit)) return view.attackers.size > 1 ? { type: 'letRun' } : 'wait';
  return unit.target === view.self.guid && !isAvoided(bot, 'escape', unit.guid)
    ? { type: 'sheltered' }
    : undefined;
}

/** What it takes to bring the enemy within reach of a choice, or of the weapon. `'wait'` if it comes by itself. */
function approach(stand: Stand, unit: Unit, choice: Choice | undefined): Move | Reflex | 'wait' | false {
  const { client, view } = stand.bot;
  if (view.outOfReachAtMs > stand.heededAtMs) return { type: 'contradicted' };
  const yards = yardsTo(client, unit);
  const wantedYards = choice ? choice.reachYards : view.shooting?.reachYards;
  const rangeYards = Math.min(wantedYards ?? MELEE_YARDS, stand.trustedYards);
  if (yards > rangeYards || (yards > MELEE_YARDS / 2 && !canSee(client, unit))) {
    const isBarred =
      !client.mover.canMove || (rangeYards <= MELEE_YARDS && hazardAt(view, unit, -MELEE_YARDS / 2));
    if (isBarred || isComing(client, unit)) return 'wait';
    return holdBack(stand, unit, rangeYards) ?? { type: 'outOfReach', rangeYards };
  }
  if (isOverlapping(client, unit)) return { type: 'step', legs: [openSpotNear(client, STEP_BACK_YARDS)] };
  return turnFor(stand.bot, unit.guid);
}

export function wantsToSwing(bot: Bot, unit: Unit, choice: Choice | undefined): boolean {
  const { client, view } = bot;
  if (view.swingingAt === unit.guid || view.shooting || yardsTo(client, unit) > MELEE_YARDS) return false;
  // A swing would give away an opener.
  return !(choice && isStealthed(client)) && bot.reached(view.swingAskedAtMs + SWING_RETRY_MS);
}

/** Moving would break a cast, and turning a channel. But a cast fails if it ends with its target behind. */
export function turnWhileCasting(bot: Bot, { spell: id, target }: OwnCast): Reflex | false {
  const spell = bot.client.atlas.find('spells', id);
  return !!spell?.facesTarget && !hasAttribute(spell, SpellAttribute.channelled) && turnFor(bot, target);
}

function whileCasting(stand: Stand, unit: Unit, cast: OwnCast): Reflex | false {
  const { client } = stand.bot;
  if (isEngaged(client, unit) && wantsPetSent(stand, unit)) return () => sendPet(client, unit.guid);
  return turnWhileCasting(stand.bot, cast);
}

/** The one thing that a fight asks for at this moment, if any. */
export function nextMove(stand: Stand): Move | Reflex | false {
  const { bot, enemy, isGuarded } = stand;
  const { client, view } = bot;
  const unit = locate(client, enemy);
  if (!unit || client.mover.isAirborne || isStunned(view.self) || client.mover.isCarried) return false;
  const refuge = client.mover.canMove && spotOutOfHazard(client);
  if (refuge) return { type: 'step', legs: [refuge] };
  if (unit.spline) bot.reached(bot.nowMs + TRACKING_MS);
  const hasStepped = Number.isFinite(stand.steppedAtMs);
  if (!hasStepped && client.mover.canMove && isAboutToFightAmongOthers(client, unit)) {
    const legs = wayToFallBack(client, unit);
    return legs ? { type: 'step', legs } : { type: 'hemmedIn' };
  }
  if (view.cast && !bot.reached(view.cast.overdueAtMs)) return whileCasting(stand, unit, view.cast);
  if (view.shooting && !isShootingWell(bot, unit)) return () => stopShooting(client);

  const mayStep = client.mover.canMove && bot.nowMs >= stand.steppedAtMs + BETWEEN_STEPS_MS;
  const choice = chooseAttack(bot, unit, isGuarded, mayStep);
  if (choice?.by === 'backingOff') {
    const spot = spotAwayFrom(client, unit);
    return spot ? { type: 'step', legs: [spot], choice } : { type: 'hemmedIn' };
  }
  // To ask again for a wand that is firing would put off its shot.
  const isNew = choice !== undefined && choice.spell !== view.shooting?.spell;
  const act = isNew && bot.reached(choice.readyAtMs) && (() => follow(bot, choice));
  // A heal or a shield needs no enemy in reach.
  if (choice && choice.reachYards === undefined) {
    if (act) return (view.attackers.has(choice.target) && turnFor(bot, choice.target)) || act;
    if (yardsTo(client, unit) > MELEE_YARDS) return false;
  }
  if (choice?.fromBehind && !isBehind(view.self, unit))
    return { type: 'step', legs: wayBehind(client, unit) };
  const move = approach(stand, unit, choice);
  if (move && move !== 'wait') return move;
  if (wantsPetSent(stand, unit)) return () => sendPet(client, enemy);
  if (move) {
    // A missile that never lands must not leave it waiting.
    bot.reached(view.provoked?.untilMs ?? 0);
    return false;
  }
  if (wantsToSwing(bot, unit, choice)) return () => startSwinging(client, enemy);
  if (choice?.reachYards !== MELEE_YARDS || !isStillArriving(client, unit)) return act;
  bot.reached(bot.nowMs + ARRIVAL_MS);
  return false;
}

/** Servers stop a bow or a wand without a word when they cannot fire it. */
export function isShootingWell(bot: Bot, unit: Unit): boolean {
  const { shooting } = bot.view;
  return (
    !!shooting &&
    yardsTo(bot.client, unit) >= shooting.leastYards &&
    !bot.reached(shooting.firedAtMs + SLOWEST_SHOT_MS)
  );
}
