import { type Choice, choose } from '../../profiles/engine.ts';
import type { ListName } from '../../profiles/profile.ts';
import { isBehind } from '../../profiles/targets.ts';
import type { Situation } from '../../profiles/vocabulary.ts';
import { bearing, distance, flatDistance, type Point, stepFrom, turnBetween } from '../atlas/space.ts';
import type { Client } from '../client/client.ts';
import { hazardAt, LAVA } from '../client/hazards.ts';
import { canSee, isEnemy, isEngaged, isFleeing, isStunned, locate, MELEE_YARDS } from '../client/units.ts';
import type { Unit } from '../client/world-view.ts';
import type { Guid } from '../protocol/guid.ts';
import { clearanceAt, crosses, isGuarded, threatsInView } from './danger.ts';
import { neediestFriend } from './friends.ts';
import type { Mind } from './memory.ts';

const PULLING: readonly ListName[] = ['pull', 'rotation'];
const FIGHTING: readonly ListName[] = ['defence', 'interrupts', 'heals', 'control', 'area', 'rotation'];
/** A mark can be set from much further than a fight can be opened. */
const LONGEST_OPENING_YARDS = 30;
/** How far from a burn to look for ground, in turn, and how steeply above it that may lie. */
const SHORE = { ringsYards: [2, 5, 8, 12, 18, 26], withinYards: 4, slope: 0.4 };
/** Outside a bow's dead zone, with a little to spare. */
const BACK_OFF_YARDS = 13.5;
/** Beyond what a creature of the character's level sees of someone in stealth. */
const FLANK_YARDS = 6;
const BEHIND_YARDS = 3;
/** Room for a creature to wander nearer. */
const BERTH_YARDS = 3;
const TURNS = [0, 1, -1, 2, -2].map((eighths) => (eighths * Math.PI) / 4);

export function situationOf(client: Client, enemy?: Unit, isGuarded = false, mayStep = false): Situation {
  return { client, enemy, friend: neediestFriend(client), isGuarded, mayStep };
}

/** What the profile says to do about an enemy now. */
export function chooseAttack(
  { profile, client }: Mind,
  enemy: Unit,
  guarded: boolean,
  mayStep: boolean,
): Choice | undefined {
  return choose(
    profile,
    isEngaged(client, enemy) ? FIGHTING : PULLING,
    situationOf(client, enemy, guarded, mayStep),
  );
}

/** What the profile says to do at once, in running from an enemy. */
export function chooseParting({ profile, client }: Mind, pursuer: Guid): Choice | undefined {
  const enemy = locate(client, pursuer);
  if (!enemy || isStunned(client.view.self) || client.mover.isAirborne) return undefined;
  return choose(
    profile,
    ['escape'],
    situationOf(client, enemy),
    ({ by, readyAtMs }) => !by && readyAtMs <= client.nowMs,
  );
}

/** How near the character goes to a creature before the fight takes over. */
export function openingYards({ profile, client }: Mind, prey: Guid): number {
  const situation = situationOf(client, locate(client, prey), isGuarded(client, prey));
  const opener = choose(profile, PULLING, situation, (choice) => !!choice.reachYards);
  return Math.min(opener?.reachYards ?? MELEE_YARDS, LONGEST_OPENING_YARDS);
}

/** Whether an enemy is on its way to the character, which then need not leave its place. */
export const isComing = (client: Client, enemy: Unit): boolean =>
  enemy.target === client.view.self.guid
    ? enemy.spline !== undefined && !isFleeing(enemy)
    : !client.view.attackers.has(enemy.guid) && isEngaged(client, enemy);

/** The first of some spots that can be run to in a straight line, and is clear of hazards and of other creatures. */
function firstClear(client: Client, spots: Point[], mindsThreats: boolean): Point | undefined {
  const { view, navigation } = client;
  const threats = mindsThreats ? threatsInView(client).filter(({ guid }) => !isEnemy(view, guid)) : [];
  for (const wanted of spots) {
    const spot = navigation.nearestPoint(view.map, wanted, 3);
    if (!spot || hazardAt(view, spot, 0.5) || clearanceAt(spot, threats) < 0) continue;
    const { status, points } = navigation.findPath(view.map, view.self, spot);
    if (status === 'complete' && points.length <= 2) return spot;
  }
  return undefined;
}

/** Points on a circle, the nearest to the character first. */
function ringRound({ view: { self } }: Client, centre: Point, yards: number): Point[] {
  const away = flatDistance(centre, self) < 0.5 ? self.facing + Math.PI : bearing(centre, self);
  return TURNS.map((turn) => stepFrom(centre, away + turn, yards));
}

export const spotAwayFrom = (client: Client, enemy: Unit): Point | undefined =>
  firstClear(client, ringRound(client, enemy, BACK_OFF_YARDS), true);

/** Whether going within some yards of an enemy would bring the character to the notice of others. */
export function leadsIntoTrouble(client: Client, enemy: Unit, rangeYards: number): boolean {
  const { self, attackers } = client.view;
  const stand = stepFrom(enemy, bearing(enemy, self), Math.min(rangeYards, flatDistance(enemy, self)));
  return threatsInView(client, flatDistance(self, stand) + BERTH_YARDS).some(
    (threat) =>
      !attackers.has(threat.guid) &&
      distance(threat, stand) < distance(threat, self) &&
      crosses(self, stand, threat, threat.aggroYards + BERTH_YARDS),
  );
}

/** The nearest ground may be the top of a ledge. */
function shoreNear(client: Client, burn: Point): Point | undefined {
  for (const yards of SHORE.ringsYards) {
    for (let turn = 0; turn < 16; turn++) {
      const wanted = stepFrom(burn, (turn * Math.PI) / 8, yards);
      const spot = client.navigation.nearestPoint(client.view.map, wanted, SHORE.withinYards);
      if (spot && spot.z - burn.z <= SHORE.slope * flatDistance(spot, burn) && canSee(client, spot))
        return spot;
    }
  }
  return undefined;
}

/** Where to stand instead, if the ground under the character harms it. */
export function spotOutOfHazard(client: Client): Point | undefined {
  const hazard = hazardAt(client.view, client.view.self);
  if (!hazard) return undefined;
  if (hazard.guid === LAVA) return shoreNear(client, hazard);
  const spots = ringRound(client, hazard, hazard.yards + 1.5);
  return firstClear(client, spots, true) ?? firstClear(client, spots, false) ?? spots[0];
}

/** The legs that lead to an enemy's back: round its side, if it has yet to notice. */
export function wayBehind({ view: { self } }: Client, enemy: Unit): Point[] {
  const back = stepFrom(enemy, enemy.facing, -BEHIND_YARDS);
  if (enemy.target === self.guid || isBehind(self, enemy)) return [back];
  const left = enemy.facing + Math.PI / 2;
  const side = turnBetween(left, bearing(enemy, self)) < Math.PI / 2 ? left : left + Math.PI;
  return [stepFrom(enemy, side, FLANK_YARDS), back];
}
