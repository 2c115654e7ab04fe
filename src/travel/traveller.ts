import type { Condition, Team } from '../atlas/content.ts';
import type { Place } from '../atlas/space.ts';
import { BASE_SPEEDS } from '../protocol/movement-constants.ts';

/** All that a route depends on, besides its ends. */
export interface Traveller {
  team: Team;
  level: number;
  /** Yards a second on dry land. */
  speed: number;
  copper: number;
  knowsFlightPoint(node: number): boolean;
  /** Undefined where only the server can tell. */
  meets(condition: Condition): boolean | undefined;
  /** Where its hearthstone leads, if that is ready. */
  home?: Place;
  /** It goes past what would kill it, where there is no better way. */
  isDaring?: boolean;
  /** A further cost in milliseconds, by link and by region, of what has let it down. */
  shunnedLinks?: ReadonlyMap<number, number>;
  shunnedRegions?: ReadonlyMap<number, number>;
}

/** Any character of a team and level, on foot, with every flight point and the fare. */
export const plainTraveller = (team: Team, level: number): Traveller => ({
  team,
  level,
  speed: BASE_SPEEDS.run,
  copper: Number.POSITIVE_INFINITY,
  knowsFlightPoint: () => true,
  meets: (condition) => byTeamAndLevel(condition, team, level),
});

function byTeamAndLevel(condition: Condition, team: Team, level: number): boolean | undefined {
  if (condition.kind === 'level') return level >= condition.range[0] && level <= condition.range[1];
  if (condition.kind === 'team') return condition.team === team;
  if (condition.kind !== 'all') return undefined;
  const verdicts = condition.of.map((part) => byTeamAndLevel(part, team, level));
  return verdicts.includes(false) ? false : verdicts.every(Boolean) || undefined;
}
