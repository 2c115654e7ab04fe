import { bearing, distance, type Point, turnBetween } from '../../atlas/space.ts';
import type { Goal } from '../../client/route.ts';
import { hasAura, MELEE_YARDS } from '../../client/units.ts';
import type { Unit } from '../../client/world-view.ts';
import { abilitiesOf } from './abilities.ts';
import { type Field, isOnMe } from './field.ts';
import { castOf, victimOf } from './foes.ts';
import { betterSpot, goalAt, landsBadly, ringsRound } from './ground.ts';
import { reachOfRole } from './targets.ts';

/** Half of the arc that a cone or a cleave covers, with a little to spare. */
const FRONT_RADIANS = 0.45 * Math.PI;
/** How far the front of a foe is kept clear when the operator's tactics say to face it away. */
const NAMED_FRONT_YARDS = 30;
export const BODY_YARDS = 2;
export const AT_FOE_YARDS = 3;
/** What counts against a spot. */
export const Fault = { slight: 1, harm: 3, fall: 10 };

/** A creature faces its victim, and no packet says so. */
export function frontOf({ client }: Field, foe: Unit): number {
  const victim = client.view.units.get(victimOf(client, foe));
  return victim ? bearing(foe, victim) : foe.facing;
}

export function frontYardsOf({ client, encounter }: Field, foe: Unit): number {
  const isNamed = encounter?.faceAway && encounter.creature === foe.entry;
  return isNamed ? NAMED_FRONT_YARDS : abilitiesOf(client, foe).frontYards;
}

export function flightYardsOf({ client }: Field, foe: Unit): number {
  const { throwYards, panicYards } = abilitiesOf(client, foe);
  return Math.max(throwYards, panicYards);
}

export const isInFront = (foe: Unit, facing: number, yards: number, point: Point): boolean =>
  yards > 0 &&
  distance(foe, point) < yards + BODY_YARDS &&
  turnBetween(facing, bearing(foe, point)) < FRONT_RADIANS;

/** What the operator's tactics say to keep clear of at this moment. */
export function zonesOf(field: Field): { centre: Point; yards: number }[] {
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

export const zoneFaultAt = (zones: ReturnType<typeof zonesOf>, spot: Point): number =>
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

/** How badly a spot suits one that no foe is meant to strike. */
export function exposureAt(field: Field, standing: readonly Unit[], spot: Point, isRanged: boolean): number {
  let fault = 0;
  for (const foe of standing) {
    const { blastYards } = abilitiesOf(field.client, foe);
    const flightYards = !isRanged && blastYards > 0 ? flightYardsOf(field, foe) : 0;
    const frontYards = frontYardsOf(field, foe);
    if (frontYards > 0 && isInFront(foe, frontOf(field, foe), frontYards, spot)) fault += Fault.harm;
    if (isRanged && blastYards > 0 && distance(foe, spot) < blastYards + BODY_YARDS) fault += Fault.harm;
    else if (flightYards > 0 && landsBadly(field, foe, spot, flightYards)) fault += Fault.fall;
  }
  return fault;
}
