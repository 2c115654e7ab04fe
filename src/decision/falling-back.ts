import { bearing, flatDistance, type Point, pathLength, stepFrom } from '../atlas/space.ts';
import type { Client } from '../client/client.ts';
import { healthShare, yardsTo } from '../client/units.ts';
import type { Unit } from '../client/world-view.ts';
import { clearanceAt, crosses, passes, type Threat, threatsInView } from './danger.ts';

/** One that flees seeks help within 30 yards, and both stroll. */
const FETCHING_YARDS = 36;
/** Room for a neighbour to stroll nearer during a fight. */
const BERTH_YARDS = 4;
/** Nearer than this, an enemy would strike all the way. */
const HEAD_START_YARDS = 8;
const LEAST_HEALTH_LEFT = 0.6;
/** Short of where a creature gives up and goes home. */
const DISTANCES = [15, 25, 35];
const TURNS = [0, 1, -1, 2, -2, 3, -3].map((twelfths) => (twelfths * Math.PI) / 6);
const WORTH_MOVING_YARDS = 5;
const SPOTS_TO_VERIFY = 3;

/** Those that are out of the fight, each with the distance at which it would be drawn in. */
function bystandersOf(client: Client, enemy: Unit, withinYards: number): Threat[] {
  const { atlas, view } = client;
  const runs = !!atlas.find('creatureTactics', enemy.entry)?.fleesAtPercent;
  const bystanders = threatsInView(client, withinYards + (runs ? FETCHING_YARDS : BERTH_YARDS)).filter(
    ({ guid }) => guid !== enemy.guid && !view.attackers.has(guid),
  );
  for (const threat of bystanders) {
    const isFetched = runs && view.units.get(threat.guid)?.factionTemplate === enemy.factionTemplate;
    threat.aggroYards = isFetched ? FETCHING_YARDS : threat.aggroYards + BERTH_YARDS;
  }
  return bystanders;
}

/** Whether an enemy that is on its way would be fought within reach of others, with time left to do something about it. */
export const isAboutToFightAmongOthers = (client: Client, enemy: Unit): boolean =>
  enemy.entry !== 0 &&
  enemy.target === client.view.self.guid &&
  enemy.spline !== undefined &&
  healthShare(enemy) > LEAST_HEALTH_LEFT &&
  yardsTo(client, enemy) > HEAD_START_YARDS &&
  clearanceAt(client.view.self, bystandersOf(client, enemy, 0)) < 0;

/** The legs of a short run, away from the enemy, to a better place to fight it. */
export function wayToFallBack(client: Client, enemy: Unit): Point[] | undefined {
  const { view, navigation } = client;
  const { self } = view;
  const bystanders = bystandersOf(client, enemy, Number.POSITIVE_INFINITY);
  const unwoken = threatsInView(client).filter(
    (threat) => !view.attackers.has(threat.guid) && flatDistance(threat, self) > threat.aggroYards,
  );
  const least = clearanceAt(self, bystanders) + WORTH_MOVING_YARDS;
  const guesses = DISTANCES.flatMap((yards) =>
    TURNS.map((turn) => {
      const spot = stepFrom(self, bearing(enemy, self) + turn, yards);
      return { spot, yards, clearance: clearanceAt(spot, bystanders) };
    }),
  )
    .filter(({ spot, clearance }) => clearance >= least && !unwoken.some((each) => crosses(self, spot, each)))
    .sort((a, b) => b.clearance - a.clearance || a.yards - b.yards);
  for (const guess of guesses.slice(0, SPOTS_TO_VERIFY)) {
    const spot = navigation.nearestPoint(view.map, guess.spot, 8);
    const path = spot && navigation.findPath(view.map, self, spot);
    if (path?.status !== 'complete' || pathLength(path.points) > 1.3 * guess.yards) continue;
    if (!unwoken.some((threat) => passes(path.points, threat))) return path.points.slice(1);
  }
  return undefined;
}
