import { knownSpells } from '../../../profiles/engine.ts';
import { bearing, distance, type Point, turnBetween } from '../../atlas/space.ts';
import { hazardAt } from '../../client/hazards.ts';
import type { Goal } from '../../client/route.ts';
import { canShoot } from '../../client/spell-needs.ts';
import {
  canSee,
  hasAura,
  isInSight,
  isStunned,
  isWithinMelee,
  MELEE_YARDS,
  yardsTo,
} from '../../client/units.ts';
import type { Unit } from '../../client/world-view.ts';
import { keepsNear } from '../support/choose-support.ts';
import { abilitiesOf } from './abilities.ts';
import { type Field, isOnMe, msInFight, nearestTo, withGuid } from './field.ts';
import { castOf, victimOf } from './foes.ts';
import { betterSpot, isWithinBounds, landsBadly, ringsRound } from './ground.ts';
import { isRunner } from './kill-order.ts';
import { isNearlyDead } from './restraint.ts';
import { isLoose, reachOfRole } from './targets.ts';

/** A tank that has been drawn further than this from the camp takes its foes back. */
const CAMP_YARDS = 10;
/** Anybody else may stand this far out. */
const OUTSKIRTS_YARDS = 28;
const AT_FOE_YARDS = 3;
/** Outside melee, where a caster's threat counts for less and a bow can be used. */
const CLEAR_YARDS = 9.5;
const RANGED_RINGS = [12, 16, 22];
const HIDING_RINGS = [7, 14, 22];
/** Beyond the range of a creature's bolt. */
const OUT_OF_RANGE_YARDS = 42;
/** Half of the arc that a cone or a cleave covers, with a little to spare. */
const FRONT_RADIANS = 0.45 * Math.PI;
const BEHIND_RADIANS = 0.65 * Math.PI;
const BODY_YARDS = 2;
const HEALING_YARDS = 30;
/** A caster that stands further from the camp is hidden from, for so long. */
const DRAWING_YARDS = 20;
export const DRAWING_MS = 20_000;
const Fault = { slight: 1, harm: 3, fall: 10 };

export const goalAt = (spot: Point | undefined, rangeYards = 0.3): Goal | undefined =>
  spot && { to: { x: spot.x, y: spot.y, z: spot.z }, rangeYards, by: 'path' };

/** A creature faces its victim, and no packet says so. */
function frontOf({ client }: Field, foe: Unit): number {
  const victim = client.view.units.get(victimOf(client, foe));
  return victim ? bearing(foe, victim) : foe.facing;
}

function frontYardsOf({ client, encounter }: Field, foe: Unit): number {
  const isNamed = encounter?.faceAway && encounter.creature === foe.entry;
  return isNamed ? HEALING_YARDS : abilitiesOf(client, foe).frontYards;
}

function flightYardsOf({ client }: Field, foe: Unit): number {
  const { throwYards, panicYards } = abilitiesOf(client, foe);
  return Math.max(throwYards, panicYards);
}

const isInFront = (foe: Unit, facing: number, yards: number, point: Point): boolean =>
  yards > 0 &&
  distance(foe, point) < yards + BODY_YARDS &&
  turnBetween(facing, bearing(foe, point)) < FRONT_RADIANS;

/** What the operator's tactics say to keep clear of at this moment. */
function zonesOf(field: Field): { centre: Point; yards: number }[] {
  const { client, encounter, foes, allies, role } = field;
  const { self } = client.view;
  const zones = [];
  for (const { spell, yards } of encounter?.keepAway ?? [])
    for (const foe of foes)
      if (
        (castOf(client, foe)?.spell === spell || hasAura(client, foe, spell)) &&
        !(role === 'tank' && isOnMe(field, foe))
      )
        zones.push({ centre: foe, yards });
  for (const { spell, yards } of role === 'tank' ? [] : (encounter?.spread ?? [])) {
    const isApart = spell === undefined ? reachOfRole(field) > MELEE_YARDS : hasAura(client, self, spell);
    for (const ally of isApart ? allies : []) if (ally !== self) zones.push({ centre: ally, yards });
  }
  return zones;
}

const zoneFaultAt = (zones: ReturnType<typeof zonesOf>, spot: Point): number =>
  zones.reduce((sum, { centre, yards }) => sum + (distance(centre, spot) < yards ? Fault.harm : 0), 0);

/** Whether the operator's tactics keep the character from going up to a foe. */
export const isOffLimits = (field: Field, foe: Unit): boolean =>
  field.encounter !== undefined && zoneFaultAt(zonesOf(field), foe) > 0;

/** A move that is worth breaking off a cast for. */
export function wayOutOfZone(field: Field): Goal | undefined {
  const { self } = field.client.view;
  const zones = field.encounter ? zonesOf(field) : [];
  const zone = zones.find(({ centre, yards }) => distance(centre, self) < yards);
  if (!zone) return undefined;
  const spots = ringsRound(
    zone.centre,
    [zone.yards + BODY_YARDS, zone.yards + 3 * BODY_YARDS],
    bearing(zone.centre, self),
  );
  return goalAt(betterSpot(field, spots, (spot) => zoneFaultAt(zones, spot)));
}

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
function isToBeDrawnOut(field: Field, foe: Unit): boolean {
  const { camp } = field;
  const isAfar =
    camp !== undefined && distance(camp, foe) > DRAWING_YARDS && msInFight(field, foe) < DRAWING_MS;
  return isAfar || !isWithinBounds(field, foe, MELEE_YARDS);
}

function tankStation(field: Field, enemy: Unit): Goal | undefined {
  const { client, camp, open } = field;
  const { view } = client;
  if (isLoose(field, enemy)) return undefined;
  const own = open.filter((foe) => isOnMe(field, foe) && !isRunner(field, foe));
  const held = own.filter((foe) => isWithinMelee(client, foe));
  const isSettled = held.every((foe) => !foe.spline);
  const afar = own.filter((foe) => !foe.spline && !held.includes(foe) && !isStunned(foe));
  const caster = held.length === 0 && afar.find((foe) => isToBeDrawnOut(field, foe) && canSee(client, foe));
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

/** How badly a spot suits one that no foe is meant to strike. */
function exposureAt(field: Field, standing: readonly Unit[], spot: Point, isRanged: boolean): number {
  let fault = 0;
  for (const foe of standing) {
    const { blastYards } = abilitiesOf(field.client, foe);
    const flightYards = !isRanged && blastYards > 0 ? flightYardsOf(field, foe) : 0;
    const yards = distance(foe, spot);
    if (isInFront(foe, frontOf(field, foe), frontYardsOf(field, foe), spot)) fault += Fault.harm;
    if (isRanged && blastYards > 0 && yards < blastYards + BODY_YARDS) fault += Fault.harm;
    else if (flightYards > 0 && landsBadly(field, foe, spot, flightYards)) fault += Fault.fall;
  }
  return fault;
}

function meleeSpot(field: Field, enemy: Unit, standing: Unit[]): Point | undefined {
  if (!standing.includes(enemy) || !isWithinMelee(field.client, enemy) || isNearlyDead(field, enemy))
    return undefined;
  const front = frontOf(field, enemy);
  const faultAt = (spot: Point): number =>
    exposureAt(field, standing, spot, false) +
    (turnBetween(front, bearing(enemy, spot)) < BEHIND_RADIANS ? Fault.slight : 0);
  if (faultAt(field.client.view.self) === 0) return undefined;
  return betterSpot(field, ringsRound(enemy, [AT_FOE_YARDS], front + Math.PI), faultAt);
}

function rangedSpot(field: Field, enemy: Unit, standing: Unit[]): Point | undefined {
  const { client, camp, role, healers, tanks } = field;
  const { self } = client.view;
  const centre = withGuid(standing, enemy.guid) ?? standing[0];
  if (!centre) return undefined;
  const zones = field.encounter ? zonesOf(field) : [];
  // A healer that is near its tank is rescued sooner.
  const clearYards = role === 'healer' ? MELEE_YARDS + 1 : CLEAR_YARDS;
  const partner = role === 'healer' ? nearestTo(self, tanks) : nearestTo(self, healers);
  const isHidden = role !== 'healer' && partner !== undefined && !canSee(client, partner);
  const faultAt = (spot: Point): number =>
    exposureAt(field, standing, spot, true) +
    zoneFaultAt(zones, spot) +
    (distance(centre, spot) < clearYards ? Fault.slight : 0) +
    (partner && (distance(partner, spot) > HEALING_YARDS || (spot === self && isHidden)) ? Fault.slight : 0) +
    (camp && distance(camp, spot) > OUTSKIRTS_YARDS ? Fault.slight : 0);
  if (faultAt(self) === 0) return undefined;
  const rings = role === 'healer' ? [clearYards + BODY_YARDS, ...RANGED_RINGS] : RANGED_RINGS;
  const sees = (spot: Point): boolean =>
    isInSight(client, spot, centre) && (!partner || isInSight(client, spot, partner));
  return betterSpot(field, ringsRound(centre, rings, bearing(centre, self)), faultAt, sees);
}

const needsRoom = ({ mind, client }: Field): boolean =>
  canShoot(client) && knownSpells(mind.profile, 'rotation', client).some((spell) => spell.minRangeYards > 0);

/** To the tank, with a foe in tow that it can then take. */
function wayToTank(field: Field): Goal | undefined {
  const { client, open, tanks } = field;
  const tank = nearestTo(client.view.self, tanks);
  const drawn = open.find(
    (foe) => isOnMe(field, foe) && isWithinMelee(client, foe) && !isStunned(foe) && !isNearlyDead(field, foe),
  );
  if (!tank || !drawn || distance(tank, drawn) <= MELEE_YARDS || yardsTo(client, tank) <= MELEE_YARDS)
    return undefined;
  return { to: tank.guid, rangeYards: AT_FOE_YARDS, by: 'path' };
}

/** Where the character had better be than where it is, reaching its enemy aside. */
export function chooseStation(field: Field, enemy: Unit, strikes: boolean): Goal | undefined {
  const { mind, client, role, camp, open, isTeam } = field;
  const patient = keepsNear(mind);
  if (patient && (yardsTo(client, patient.unit) > patient.yards || !canSee(client, patient.unit)))
    return { to: patient.unit.guid, rangeYards: patient.yards - BODY_YARDS, by: 'sight' };
  if (!isTeam) return undefined;
  if (role === 'tank') return tankStation(field, enemy);
  if (open.some((foe) => isOnMe(field, foe) && isWithinMelee(client, foe))) return wayToTank(field);
  const standing = open.filter((foe) => !foe.spline && !isOnMe(field, foe));
  if (camp && !strikes && !patient && distance(camp, client.view.self) > OUTSKIRTS_YARDS)
    return goalAt(camp, CAMP_YARDS);
  // A caster that has run dry, and taken to its weapon, stays with that until the next foe.
  const isSwinging = client.view.swingingAt === enemy.guid && !needsRoom(field);
  const isRanged = role === 'healer' || (role === 'ranged' && !isSwinging);
  return goalAt(isRanged ? rangedSpot(field, enemy, standing) : meleeSpot(field, enemy, standing));
}
