import { greyLevel } from '../../atlas/levels.ts';
import { distance, flatDistance, type Point, pointOf } from '../../atlas/space.ts';
import { Aura } from '../../atlas/spells.ts';
import type { Cast } from '../../client/actions.ts';
import type { Client } from '../../client/client.ts';
import { hazardAt } from '../../client/hazards.ts';
import { isMounted } from '../../client/riding.ts';
import { enemyCountOf, isInCombat, isUnder } from '../../client/units.ts';
import type { Unit } from '../../client/world-view.ts';
import { keepsOutOfFight } from '../battle/lost-fight.ts';
import { amendOrders, ordersOf } from '../commands/standing-orders.ts';
import { crosses, passes, type Threat, threatsInView } from '../danger.ts';
import { isInSight } from '../dungeon/footing.ts';
import type { Mind } from '../memory.ts';
import { roleOf } from '../party/briefing.ts';
import type { Player } from '../party/requests.ts';
import { mountToCall } from '../upkeep/mounts.ts';
import { bestOf } from '../upkeep/scores.ts';
import { placesBehind } from './formation.ts';
import { isPausing, type Trail } from './trail.ts';
import { type Whereabouts, whereaboutsOf } from './whereabouts.ts';

/** It does not shuffle for less. */
const IN_PLACE_YARDS = 1.5;
const ON_MESH_YARDS = 2;
const BERTH_YARDS = 2;
const STEPS_AHEAD = 6;
/** Further off, the way to a guide in the open is a journey. */
const NEAR_YARDS = 70;
/** How long after the order, and after its guide's last step, a bot that was called out of a fight keeps out. */
const RECALL_MS = { healer: 3000, struck: 10_000 };

/**
 * Those that have yet to notice anybody, each with how far it is to be kept off: its aggro range, or as near as the
 * guide has come, since a wall may stand between.
 */
function bystanders(client: Client, steps: Point[]): Threat[] {
  const { self, units } = client.view;
  const threats = threatsInView(client).filter(
    ({ guid, level }) => level > greyLevel(self.level) && !isInCombat(units.get(guid) as Unit),
  );
  for (const threat of threats) {
    threat.aggroYards += BERTH_YARDS;
    for (const step of [self, ...steps])
      threat.aggroYards = Math.min(threat.aggroYards, flatDistance(step, threat) - 1);
  }
  return threats;
}

function placeBeside(mind: Mind, guide: Unit, trail: Trail, threats: Threat[]): Point {
  const { view, navigation, mover } = mind.client;
  const [wanted, inSteps] = placesBehind(mind, guide, trail);
  if (distance(wanted, inSteps) < 0.1 || mover.isSwimming) return inSteps;
  const spot = navigation.nearestPoint(view.map, wanted, ON_MESH_YARDS + distance(wanted, inSteps) / 4);
  const isFit =
    spot &&
    !hazardAt(view, spot) &&
    !threats.some((threat) => flatDistance(threat, spot) < threat.aggroYards) &&
    isInSight(mind.client, view.map, inSteps, spot);
  return isFit ? spot : inSteps;
}

/** `to`, if the shortest way there is clear; or else a little further along the way that the guide took. */
function clearWayTo(
  { view, navigation }: Client,
  to: Point,
  steps: Point[],
  threats: Threat[],
): Point | undefined {
  const isClear = (point: Point): boolean => {
    const { points } = navigation.findPath(view.map, view.self, point);
    return !threats.some((threat) => passes(points, threat));
  };
  if (threats.length === 0 || isClear(to)) return to;
  const nearest = steps.indexOf(bestOf(steps, (step) => -distance(step, view.self)) as Point);
  const ahead = steps.slice(nearest, nearest + STEPS_AHEAD);
  const step = ahead.findLast((each) => !threats.some((threat) => crosses(view.self, each, threat)));
  return step && isClear(step) ? step : undefined;
}

/** In a dungeon the atlas cannot tell which packs are dead, so there it goes by what it sees, however far. */
export function isWithinStride({ atlas, view }: Client, where: Whereabouts): boolean {
  const isIndoors = atlas.find('maps', view.map)?.kind !== 'continent';
  if (where.is === 'inSight') return isIndoors || distance(where.unit, view.self) <= NEAR_YARDS;
  return where.is === 'away' && where.place.map === view.map && isIndoors;
}

function postOf(mind: Mind): Point | undefined {
  const { post } = ordersOf(mind);
  return post?.map === mind.client.view.map ? post : undefined;
}

/** Where to walk now. `lost` is for the Activity to think about. */
export function nextStride(mind: Mind, guide: Player): Point | 'stand' | 'lost' {
  const { client, memory } = mind;
  const { self, map } = client.view;
  const unlessThere = (to: Point | undefined) =>
    to && distance(to, self) > IN_PLACE_YARDS ? pointOf(to) : 'stand';
  if (ordersOf(mind).stance === 'stay') return unlessThere(postOf(mind));
  const where = whereaboutsOf(mind, guide);
  if (!isWithinStride(client, where) || keepsOutOfFight(mind)) return 'lost';
  const trail = memory.trail as Trail;
  const steps = trail.map === map && !trail.wasDead ? trail.steps : [];
  const threats = bystanders(client, steps);
  const to =
    where.is === 'inSight'
      ? placeBeside(mind, where.unit, trail, threats)
      : (where as { place: Point }).place;
  return unlessThere(to) === 'stand' ? 'stand' : unlessThere(clearWayTo(client, to, steps, threats));
}

/** It mounts when its guide has. */
export function mountToMatch(mind: Mind, { guid }: Player): (Cast & { readyAtMs: number }) | undefined {
  const { client } = mind;
  const guide = client.view.units.get(guid);
  const isLeftOnFoot = guide && !isMounted(client.view) && isUnder(client, guide, Aura.mounted);
  return isLeftOnFoot && ordersOf(mind).stance === 'follow' ? mountToCall(mind) : undefined;
}

/** A bot that was called out of a fight stays out until that is over, unless that would be the death of somebody. */
export function reviewRecall(mind: Mind): void {
  const { client, memory } = mind;
  const { view, nowMs } = client;
  const { recalledAtMs, guide } = ordersOf(mind);
  if (recalledAtMs === undefined) return;
  const { trail } = memory;
  const stillMs = trail && isPausing(client, trail) ? nowMs - Math.max(recalledAtMs, trail.movedAtMs) : 0;
  const isNeeded =
    (roleOf(mind) === 'healer' && stillMs >= RECALL_MS.healer) ||
    (view.attackers.size > 0 && stillMs >= RECALL_MS.struck);
  const isOver = enemyCountOf(view) === 0 && !isInCombat(view.self);
  if (isNeeded || isOver || !view.units.has(guide?.guid ?? 0)) amendOrders(mind, { recalledAtMs: undefined });
}
