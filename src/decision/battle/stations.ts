import { knownSpells } from '../../../profiles/engine.ts';
import { bearing, distance, type Point, turnBetween } from '../../atlas/space.ts';
import type { Goal } from '../../client/route.ts';
import { canShoot } from '../../client/spell-needs.ts';
import { canSee, isInSight, isStunned, isWithinMelee, MELEE_YARDS, yardsTo } from '../../client/units.ts';
import type { Unit } from '../../client/world-view.ts';
import { isHuman } from '../party/briefing.ts';
import { keepsNear } from '../support/choose-support.ts';
import { type Field, isOnMe, nearestTo, steadyTanksOf, withGuid } from './field.ts';
import { victimOf } from './foes.ts';
import { betterSpot, goalAt, ringsRound } from './ground.ts';
import { AT_FOE_YARDS, BODY_YARDS, exposureAt, Fault, frontOf, zoneFaultAt, zonesOf } from './perils.ts';
import { isNearlyDead } from './restraint.ts';
import { CAMP_YARDS, tankStation } from './tank-station.ts';

/** Anybody but a tank may stand this far from the camp. */
const OUTSKIRTS_YARDS = 28;
/** Outside melee, where a caster's threat counts for less and a bow can be used. */
const CLEAR_YARDS = 9.5;
const RANGED_RINGS = [12, 16, 22];
const BEHIND_RADIANS = 0.65 * Math.PI;
const HEALING_YARDS = 30;
const LEFT_BEHIND_YARDS = 35;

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
  const { client, open } = field;
  const tank = nearestTo(client.view.self, steadyTanksOf(field));
  const drawn = open.find(
    (foe) => isOnMe(field, foe) && isWithinMelee(client, foe) && !isStunned(foe) && !isNearlyDead(field, foe),
  );
  if (!tank || !drawn || distance(tank, drawn) <= MELEE_YARDS || yardsTo(client, tank) <= MELEE_YARDS)
    return undefined;
  return { to: tank.guid, rangeYards: AT_FOE_YARDS, by: 'path' };
}

/** After a human who has run ahead into a fight, whether or not the character may strike yet. */
function wayToHuman({ mind, client, camp }: Field, enemy: Unit): Goal | undefined {
  const human = client.view.units.get(victimOf(client, enemy));
  const isAhead = !camp && human && isHuman(mind, human.guid) && yardsTo(client, human) > LEFT_BEHIND_YARDS;
  return isAhead ? { to: human.guid, rangeYards: OUTSKIRTS_YARDS, by: 'path' } : undefined;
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
  const catchingUp = wayToHuman(field, enemy);
  if (catchingUp) return catchingUp;
  const standing = open.filter((foe) => !foe.spline && !isOnMe(field, foe));
  if (camp && !strikes && !patient && distance(camp, client.view.self) > OUTSKIRTS_YARDS)
    return goalAt(camp, CAMP_YARDS);
  // A caster that has run dry, and taken to its weapon, stays with that until the next foe.
  const isSwinging = client.view.swingingAt === enemy.guid && !needsRoom(field);
  const isRanged = role === 'healer' || (role === 'ranged' && !isSwinging);
  return goalAt(isRanged ? rangedSpot(field, enemy, standing) : meleeSpot(field, enemy, standing));
}
