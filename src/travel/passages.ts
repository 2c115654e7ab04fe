import type { Condition, Team } from '../atlas/content.ts';
import { flightBetween, flightMastersOf, flightMs, flightsFrom } from '../atlas/flights.ts';
import { linesOf } from '../atlas/lines.ts';
import { TEAMS } from '../atlas/regions/foes.ts';
import { type Place, pathLength, pointOf } from '../atlas/space.ts';
import { crossingMs } from '../atlas/timetable.ts';
import { pierOf } from '../client/gangway.ts';
import type { Surroundings } from '../client/surroundings.ts';
import { BASE_SPEEDS } from '../protocol/movement-constants.ts';

/** Speaking to a flight master, or stepping on to a deck and off it. */
const BOARDING_MS = 4000;
const PORTAL_MS = 3000;

export type Ground = Pick<Surroundings, 'atlas' | 'navigation' | 'physics'>;

/** How a character gets on other than over the navmesh. */
export type Means =
  | { by: 'flight'; nodes: number[] }
  | { by: 'ship' | 'lift'; line: number; stops: [from: number, to: number] }
  | { by: 'portal'; trigger: number }
  | { by: 'link'; footpath: number }
  | { by: 'hearthstone' };

/** One way from one place to another, by some means. */
export interface Passage {
  means: Means;
  from: Place;
  to: Place;
  /** With the mean wait. */
  ms: number;
  copper: number;
  team?: Team;
  condition?: Condition;
  entersInstance?: boolean;
}

export const placeOf = (place: Place): Place => ({ map: place.map, ...pointOf(place) });

/** One for each hop and team. A point with no flight master, as a script's has none, is no stop. */
const flights = ({ atlas }: Ground): Passage[] =>
  atlas.table('taxiNodes').flatMap(({ id }) =>
    TEAMS.flatMap((team) =>
      flightsFrom(atlas, id).flatMap((path): Passage | [] => {
        const [from, to] = [id, path.to].map((node) => flightMastersOf(atlas, node, team)[0]);
        if (!from || !to || flightBetween(atlas, id, path.to) !== path) return [];
        const means: Means = { by: 'flight', nodes: [id, path.to] };
        const ms = BOARDING_MS + flightMs(path);
        return { means, from: placeOf(from), to: placeOf(to), ms, copper: path.copper, team };
      }),
    ),
  );

const crossings = (ground: Ground): Passage[] =>
  linesOf(ground.atlas).flatMap((line) => {
    const piers = line.stops.map((_, stop) => pierOf(ground, line, stop));
    return piers.flatMap((from, fromStop) =>
      piers.flatMap((to, toStop): Passage | [] => {
        if (!from || !to || fromStop === toStop) return [];
        const ms =
          line.periodMs / 2 + crossingMs(line, line.stops[fromStop], line.stops[toStop]) + BOARDING_MS;
        return {
          means: { by: line.kind, line: line.id, stops: [fromStop, toStop] },
          from,
          to,
          ms,
          copper: 0,
        };
      }),
    );
  });

const portals = ({ atlas }: Ground): Passage[] =>
  atlas.table('areaTriggers').flatMap((trigger): Passage | [] => {
    const { id, teleport } = trigger;
    if (!teleport) return [];
    const [from, to] = [placeOf(trigger), placeOf(teleport)];
    const { condition } = teleport;
    const entersInstance =
      to.map !== from.map && (atlas.find('maps', to.map)?.kind ?? 'continent') !== 'continent';
    return {
      means: { by: 'portal', trigger: id },
      from,
      to,
      ms: PORTAL_MS,
      copper: 0,
      condition,
      entersInstance,
    };
  });

const footpaths = ({ atlas }: Ground): Passage[] =>
  atlas.footpaths.map(({ map, points, team }, footpath) => ({
    means: { by: 'link', footpath },
    from: { map, ...points[0] },
    to: { map, ...points[points.length - 1] },
    ms: (1000 * pathLength(points)) / BASE_SPEEDS.run,
    copper: 0,
    team,
  }));

/** All but the hearthstone, which is each character's own. */
export const passagesOf = (ground: Ground): Passage[] =>
  [flights, crossings, portals, footpaths].flatMap((list) => list(ground));
