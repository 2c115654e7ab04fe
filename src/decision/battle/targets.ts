import { distance } from '../../atlas/space.ts';
import { OVERTAKE } from '../../client/observe/threat.ts';
import { healthShare, isStunned, isWithinMelee, MELEE_YARDS, yardsTo } from '../../client/units.ts';
import type { Unit } from '../../client/world-view.ts';
import { isHuman } from '../party/briefing.ts';
import {
  type Field,
  hasHumanTank,
  holderOf,
  isOnMe,
  leastBy,
  msAfter,
  nearestTo,
  orderedFoe,
  standsAfar,
  steadyTanksOf,
  withGuid,
} from './field.ts';
import { threatOn, victimOf } from './foes.ts';
import { isWithinBounds } from './ground.ts';
import { firstToDie, isIgnored, isRunner, markedFoe } from './kill-order.ts';
import { isNearlyDead, usualHitAt } from './restraint.ts';

/** Time for a swing and an ability, before a tank turns to the next foe. */
const DWELL_MS = 2500;
/** A foe that is still running in is met where the tank stands, not on its way. */
const MEETING_YARDS = 20;
/** What a healer, and a pet, count for in yards when a tank chooses whom to rescue. */
const RESCUE_YARDS = { healer: -40, pet: 20, begun: -6 };
const RANGED_YARDS = 29;
/** By then a caster that has not come out is not going to. */
const STANDOFF_MS = 25_000;
const PURSUIT_YARDS = 20;
const HURT_HEALTH = 0.6;

export const reachOfRole = ({ role, mind }: Field): number =>
  role === 'ranged' || (role === 'healer' && mind.profile.wields !== 'shield') ? RANGED_YARDS : MELEE_YARDS;

/** Whether the character may go within some yards of a foe. */
export function mayGoTo(field: Field, foe: Unit, rangeYards: number): boolean {
  const { mind, camp, isTeam } = field;
  if (!isTeam || foe === orderedFoe(mind)) return true;
  // A runner comes back, and whatever it fetches is better met at the camp.
  if (camp && isRunner(field, foe) && distance(camp, foe) > PURSUIT_YARDS + rangeYards) return false;
  if (isWithinBounds(field, foe, rangeYards)) return true;
  const leads = field.role === 'tank' || field.tanks.length === 0;
  return leads && !isRunner(field, foe) && msAfter(field, foe) > STANDOFF_MS;
}

/** After somebody who is no tank, and this tank's to take. */
export function isLoose(field: Field, foe: Unit): boolean {
  const { client, allies, healers } = field;
  const victim = victimOf(client, foe);
  if (victim === 0 || foe.entry === 0 || holderOf(field, foe) || isStunned(foe)) return false;
  const member = withGuid(allies, victim);
  const canWait = !member || (!healers.includes(member) && healthShare(member) > HURT_HEALTH);
  return !(canWait && isNearlyDead(field, foe)) && nearestTo(foe, steadyTanksOf(field)) === client.view.self;
}

function isAtVictim({ client, allies }: Field, foe: Unit): boolean {
  const victim = withGuid(allies, victimOf(client, foe));
  return victim !== undefined && distance(victim, foe) <= 2 * MELEE_YARDS;
}

function foeToPickUp(field: Field): Unit | undefined {
  const { client, open, allies, healers, aim } = field;
  // To run to a caster would let go of those that it holds, which do more harm.
  const isTiedDown = open.some(
    (foe) => isOnMe(field, foe) && isWithinMelee(client, foe) && !isNearlyDead(field, foe),
  );
  const loose = open.filter(
    (foe) =>
      isLoose(field, foe) &&
      !(foe.spline && yardsTo(client, foe) > MEETING_YARDS) &&
      !(isTiedDown && standsAfar(field, foe) && !isAtVictim(field, foe)) &&
      mayGoTo(field, foe, MELEE_YARDS),
  );
  return leastBy(loose, (foe) => {
    const victim = victimOf(client, foe);
    const whose = withGuid(healers, victim)
      ? RESCUE_YARDS.healer
      : withGuid(allies, victim)
        ? 0
        : RESCUE_YARDS.pet;
    return yardsTo(client, foe) + whose + (foe.guid === aim.enemy ? RESCUE_YARDS.begun : 0);
  });
}

/** How much more threat anybody else would need to draw a foe off this tank. */
function leadOn({ client, allies, tanks }: Field, { guid }: Unit): number {
  let rival = 0;
  for (const ally of allies)
    if (!tanks.includes(ally)) rival = Math.max(rival, threatOn(client, guid, ally.guid));
  return threatOn(client, guid, client.view.self.guid) * OVERTAKE.inMelee - rival;
}

function tankTarget(field: Field, main: Unit): Unit {
  const { client, open, aim } = field;
  const loose = foeToPickUp(field);
  if (loose) return loose;
  const atHand = open.filter((foe) => isWithinMelee(client, foe) && !isRunner(field, foe));
  const current = withGuid(atHand, aim.enemy);
  // To turn away would lose an ability that waits for the next swing.
  const dwellMs = client.view.queuedSwing ? 2 * DWELL_MS : DWELL_MS;
  if (current && client.nowMs < aim.aimedAtMs + dwellMs) return current;
  if (!atHand.includes(main)) {
    const isFetched = !main.spline && !isRunner(field, main) && mayGoTo(field, main, MELEE_YARDS);
    const isTheirs = !isOnMe(field, main) && holderOf(field, main) !== undefined;
    if ((isFetched && !isTheirs) || atHand.length === 0) return main;
  }
  // The foe that all are striking needs a wide lead; the others only enough to outweigh a heal or two.
  const hit = usualHitAt(client.view.self.level);
  const own = atHand.filter((foe) => isOnMe(field, foe));
  const neediest = leastBy(own, (foe) => {
    const lead = leadOn(field, foe);
    return foe === main ? (isNearlyDead(field, foe) ? Number.MAX_VALUE : Math.min(lead / 2, hit / 2)) : lead;
  });
  return neediest ?? (atHand.includes(main) ? main : atHand[0]);
}

/** With no mark. A bot that tanks turns from foe to foe, so only a human's target is followed about. */
function unmarkedTarget(field: Field, foes: Unit[]): Unit | undefined {
  const { mind, client, tanks, role, aim } = field;
  const current = withGuid(foes, aim.enemy);
  const tank = role === 'tank' ? undefined : nearestTo(client.view.self, tanks);
  const its = tank && withGuid(foes, tank.target);
  if (its && (!current || (isHuman(mind, tank.guid) && client.nowMs >= aim.aimedAtMs + DWELL_MS))) return its;
  return current && role !== 'tank' ? current : firstToDie(field, foes);
}

/** As a character alone would choose: what it has begun, or else what attacks it, or else the nearest. */
function ownTarget(field: Field, foes: Unit[]): Unit | undefined {
  const { self } = field.client.view;
  return (
    withGuid(foes, field.aim.enemy) ?? leastBy(foes, (foe) => (isOnMe(field, foe) ? 0 : distance(foe, self)))
  );
}

/** A human tank may never come for it. */
function foeOnHealer(field: Field, foes: Unit[]): Unit | undefined {
  const { client, healers, role, aim } = field;
  if (role === 'healer' || !hasHumanTank(field)) return undefined;
  const loose = foes.filter(
    (foe) =>
      field.open.includes(foe) &&
      withGuid(healers, victimOf(client, foe)) &&
      mayGoTo(field, foe, reachOfRole(field)),
  );
  return withGuid(loose, aim.enemy) ?? leastBy(loose, healthShare);
}

/** The foe that the character is to fight now, whether or not it may strike yet. */
export function chooseTarget(field: Field): Unit | undefined {
  const { mind, role, foes, open } = field;
  const ordered = orderedFoe(mind);
  if (ordered) return ordered;
  const pool = open.length > 0 ? open : foes;
  if (!field.isTeam) return ownTarget(field, pool);

  const wanted = field.encounter ? pool.filter((foe) => !isIgnored(field, foe)) : pool;
  const marked = markedFoe(field);
  const main =
    marked && pool.includes(marked) ? marked : unmarkedTarget(field, wanted.length > 0 ? wanted : pool);
  if (!main) return undefined;
  if (role === 'tank') return tankTarget(field, main);
  const reachYards = reachOfRole(field);
  const isAtHand = (foe: Unit): boolean => mayGoTo(field, foe, reachYards);
  const runner = wanted.find((foe) => isRunner(field, foe) && isAtHand(foe));
  const pressing = runner ?? foeOnHealer(field, wanted);
  if (pressing) return pressing;
  if (pool.length === 1 || (main.spline && !isRunner(field, main)) || isAtHand(main)) return main;
  return unmarkedTarget(field, wanted.filter(isAtHand)) ?? main;
}
