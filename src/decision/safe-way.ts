import { bearing, distance, flatDistance, type Point, pathLength, stepFrom } from '../atlas/space.ts';
import { crosses, type Threat, threatsInAtlas, threatsInView } from './danger.ts';
import type { Mind } from './memory.ts';
import { gaugeRisk } from './strength.ts';

/** Of the character's health, for one creature alone: a guard, an elite, or something far above its level. */
const DEADLY_RISK = 1;
/** How far ahead a way is checked, at its start and after each detour. */
const LOOK_AHEAD_YARDS = 300;
const SEARCH_MARGIN_YARDS = 100;
/** Beyond the aggro range, so that the legs to and from the spot clear it too. */
const BERTHS_YARDS = [10, 25, 50];

/** Tells which threats would kill the character alone. */
export function gaugeDeadliness(mind: Mind): (threat: Threat) => boolean {
  const risk = gaugeRisk(mind);
  return ({ entry, level }) => {
    const creature = mind.client.atlas.find('creatures', entry);
    return creature !== undefined && risk(creature, level) > DEADLY_RISK;
  };
}

function deadlyThreats(mind: Mind, to: Point): Threat[] {
  const { client } = mind;
  const { view } = client;
  const isDeadly = gaugeDeadliness(mind);
  const yards = Math.min(flatDistance(view.self, to), LOOK_AHEAD_YARDS) + SEARCH_MARGIN_YARDS;
  return [...threatsInView(client), ...threatsInAtlas(client, view.self, yards)].filter((threat) => {
    // There is no going round what stands over either end.
    const isAvoidable = Math.min(distance(threat, view.self), distance(threat, to)) > threat.aggroYards;
    return isAvoidable && isDeadly(threat);
  });
}

function firstMet(points: Point[], threats: Threat[]): Threat | undefined {
  for (let leg = 1; leg < points.length; leg++) {
    const met = threats.filter((threat) => crosses(points[leg - 1], points[leg], threat));
    if (met.length > 0)
      return met.sort((a, b) => distance(a, points[leg - 1]) - distance(b, points[leg - 1]))[0];
  }
  return undefined;
}

/** A spot to go to first, where the way to a place leads past something that would kill the character. */
export function detourFor(mind: Mind, to: Point): Point | undefined {
  const { view, navigation } = mind.client;
  const threats = deadlyThreats(mind, to);
  const threat = threats.length > 0 && firstMet(navigation.findPath(view.map, view.self, to).points, threats);
  if (!threat) return undefined;
  const ahead = bearing(view.self, threat);
  const sides = [1, -1].map((side) => ahead + (side * Math.PI) / 2);
  let best: { spot: Point; yards: number } | undefined;
  for (const berth of BERTHS_YARDS) {
    for (const side of sides) {
      const spot = navigation.nearestPoint(view.map, stepFrom(threat, side, threat.aggroYards + berth), 15);
      const way = spot && navigation.findPath(view.map, view.self, spot);
      if (way?.status !== 'complete' || firstMet(way.points, threats)) continue;
      const yards = pathLength(way.points) + flatDistance(spot as Point, to);
      if (!best || yards < best.yards) best = { spot: spot as Point, yards };
    }
    if (best) break;
  }
  return best?.spot;
}
