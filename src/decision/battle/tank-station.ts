import { bearing, distance, type Point } from '../../atlas/space.ts';
import { hazardAt } from '../../client/hazards.ts';
import type { Goal } from '../../client/route.ts';
import {
  canSee,
  isEnemy,
  isInSight,
  isStunned,
  isWithinMelee,
  MELEE_YARDS,
  yardsTo,
} from '../../client/units.ts';
import type { Unit } from '../../client/world-view.ts';
import { type Field, holderOf, isOnMe, msAfter, standsAfar } from './field.ts';
import { castOf } from './foes.ts';
import { betterSpot, goalAt, isWithinBounds, landsBadly, ringsRound } from './ground.ts';
import { isRunner } from './kill-order.ts';
import { AT_FOE_YARDS, Fault, flightYardsOf, frontYardsOf, isInFront } from './perils.ts';
import { isNearlyDead } from './restraint.ts';
import { isLoose } from './targets.ts';

/** A tank that has been drawn further than this from the camp takes its foes back. */
export const CAMP_YARDS = 10;
const HIDING_RINGS = [7, 14, 22];
/** Beyond the range of a creature's bolt. */
const OUT_OF_RANGE_YARDS = 42;
/** How long a caster is given to come to the camp. */
const DRAWING_MS = 15_000;
/** With no camp, a foe that is running in is met no further out than this. */
const MEETING_YARDS = 10;

/** Round a corner from a caster that cannot be gone to, so that it has to come. */
function hidingPlace(field: Field, caster: Unit): Point | undefined {
  const { client, camp } = field;
  const { self } = client.view;
  const isExposed = (spot: Point): boolean =>
    distance(caster, spot) < OUT_OF_RANGE_YARDS && isInSight(client, caster, spot);
  const spots = ringsRound(camp ?? self, HIDING_RINGS, bearing(caster, self));
  return betterSpot(field, spots, (spot) =>
    Number(isExposed(spot) || distance(caster, spot) < distance(caster, self)),
  );
}

/** With its foes turned away from the party, its back to no drop, and room for the others to strike out of any fire. */
function tankingSpot(field: Field, held: Unit[]): Point | undefined {
  const { client, allies } = field;
  const { view } = client;
  const hazard = held.map((foe) => hazardAt(view, foe, 1)).find(Boolean);
  if (hazard) {
    const spots = ringsRound(
      hazard,
      [hazard.yards + 2 * MELEE_YARDS],
      bearing(hazard, field.camp ?? view.self),
    );
    return betterSpot(field, spots, (spot) => (hazardAt(view, spot, 1.5 * MELEE_YARDS) ? Fault.harm : 0));
  }
  const foe = held.find((each) => frontYardsOf(field, each) > 0 || flightYardsOf(field, each) > 0);
  if (!foe) return undefined;
  const flightYards = flightYardsOf(field, foe);
  const frontYards = frontYardsOf(field, foe);
  // Those in melee go round to its back by themselves.
  const others = allies.filter((ally) => ally !== view.self && distance(ally, foe) > MELEE_YARDS);
  const faultAt = (spot: Point): number =>
    (flightYards > 0 && landsBadly(field, foe, spot, flightYards) ? Fault.fall : 0) +
    Fault.harm * others.filter((ally) => isInFront(foe, bearing(foe, spot), frontYards, ally)).length;
  if (faultAt(view.self) === 0) return undefined;
  return betterSpot(field, ringsRound(foe, [AT_FOE_YARDS], bearing(foe, view.self)), faultAt);
}

/** A caster is fought at the camp if it can be made to come, since one that runs would fetch others. */
const isBeingDrawnOut = (field: Field, foe: Unit): boolean =>
  field.camp !== undefined && standsAfar(field, foe) && msAfter(field, foe) < DRAWING_MS;

/** Whether a foe will be in reach soon enough where the character stands. */
export function isComingHere(field: Field, enemy: Unit): boolean {
  const { client, role, camp, isTeam } = field;
  if (isStunned(enemy) || !isEnemy(client.view, enemy.guid)) return false;
  if (!enemy.spline) {
    // A caster that has lost sight of its victim first ends its cast, and tries for another.
    const tank = isBeingDrawnOut(field, enemy) && holderOf(field, enemy);
    return !!tank && (tank !== client.view.self || !canSee(client, enemy));
  }
  if (isOnMe(field, enemy)) return true;
  return (
    isTeam &&
    !(role === 'tank' && isLoose(field, enemy)) &&
    (!!camp || yardsTo(client, enemy) > MEETING_YARDS)
  );
}

export function tankStation(field: Field, enemy: Unit): Goal | undefined {
  const { client, camp, open } = field;
  const { view } = client;
  if (isLoose(field, enemy)) return undefined;
  const own = open.filter((foe) => isOnMe(field, foe) && !isRunner(field, foe));
  const held = own.filter((foe) => isWithinMelee(client, foe));
  const isSettled = held.every((foe) => !foe.spline);
  const afar = own.filter((foe) => !foe.spline && !held.includes(foe) && !isStunned(foe));
  const caster =
    held.length === 0 &&
    afar.find(
      (foe) =>
        (isBeingDrawnOut(field, foe) || !isWithinBounds(field, foe, MELEE_YARDS)) && canSee(client, foe),
    );
  const hide = caster && hidingPlace(field, caster);
  if (hide) return goalAt(hide);
  const isAstray = camp && distance(camp, view.self) > CAMP_YARDS && !hazardAt(view, camp, CAMP_YARDS / 2);
  // A caster would not follow.
  const follows =
    own.includes(enemy) && !afar.includes(enemy) && !castOf(client, enemy) && !isNearlyDead(field, enemy);
  if (isAstray && follows && !keepsRange(field, enemy)) return goalAt(camp, 2);
  return isSettled ? goalAt(tankingSpot(field, held)) : undefined;
}

const keepsRange = ({ client }: Field, { entry }: Unit): boolean =>
  client.atlas.find('creatureTactics', entry)?.casts.some((cast) => cast.keepsRange) ?? false;
