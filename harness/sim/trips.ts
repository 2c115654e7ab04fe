import type { RosterEntry } from '../../actors/roster.ts';
import { profileOf } from '../../profiles/catalog.ts';
import type { Atlas } from '../../src/atlas/atlas.ts';
import { RaceId, teamOf } from '../../src/atlas/classes.ts';
import { flightMastersOf } from '../../src/atlas/flights.ts';
import type { Place } from '../../src/atlas/space.ts';
import type { Mind } from '../../src/decision/memory.ts';
import { ARRIVAL_YARDS } from '../../src/decision/travel.ts';
import { usualKit } from '../../src/decision/upkeep/kit.ts';
import { chance, integerBetween, type Random, seededRandom } from '../../src/runtime/random.ts';
import { travellerOf } from '../../src/travel/own-means.ts';
import { isWithin, type Leg, type NoRoute, planRoute, type Route } from '../../src/travel/plan.ts';
import type { Book } from '../realm/books/books.ts';
import { randomPlace } from './bench/routes.ts';
import type { Breach } from './checkers/checker.ts';
import { cpuSecondsSince } from './report.ts';
import { Simulation, type SimulationOptions } from './simulation.ts';

const LOGIN_SECONDS = 300;
const SETTLING_SECONDS = 3;
/** The realm's books may be a step behind the bot. */
const SLACK_YARDS = 3;
const PATIENCE = { timesPlanned: 4, seconds: 1200 };
const MOST_DRAWS = 300;
const LEAST_YARDS = 100;
/** The share of its team's flight points that a character knows at first. */
const KNOWN_SHARE = 0.5;

interface TripsOptions extends Pick<SimulationOptions, 'atlas' | 'roster' | 'seed'> {
  trips: number;
  levels: { from: number; to: number };
}

export interface Trip {
  bot: string;
  level: number;
  from: Place;
  to: Place;
  /** The means of the legs that were planned. */
  by: Leg['by'][];
  beganAtSeconds: number;
  plannedSeconds: number;
  seconds: number;
  kills: number;
  deaths: number;
  /** Why it did not arrive. */
  miss?: string;
}

export interface TripsReport {
  trips: Trip[];
  /** The places that were drawn and not gone to, by what the planner said of them. */
  passedOver: Record<NoRoute, number>;
  /** How often a bot stood where no route was open to it, and was put back at its home. */
  marooned: number;
  /** Of each trip's first plan, by the wall clock. */
  planningMs: number[];
  violations: Breach[];
  simulatedSeconds: number;
  cpuSeconds: number;
}

function outfit(
  simulation: Simulation,
  atlas: Atlas,
  entry: RosterEntry,
  level: number,
  random: Random,
): void {
  const { stage } = simulation.realm;
  const race = RaceId[entry.race];
  stage.setLevel(entry.name, level);
  stage.giveKit(entry.name, usualKit(atlas, profileOf(entry), race, level));
  const nodes = atlas
    .table('taxiNodes')
    .filter(({ id }) => flightMastersOf(atlas, id, teamOf(race)).length > 0);
  stage.teachFlightPoints(
    entry.name,
    nodes.flatMap(({ id }) => (chance(random, KNOWN_SHARE) ? id : [])),
  );
}

function drawTrip(mind: Mind, random: Random, report: TripsReport): { to: Place; route: Route } | undefined {
  const { client } = mind;
  const from = client.mover.place();
  for (let draw = 0; draw < MOST_DRAWS; draw++) {
    const to = randomPlace(client, random);
    if (isWithin(from, to, LEAST_YARDS)) continue;
    const startMs = performance.now();
    const route = planRoute(client, travellerOf(mind), from, to);
    if (typeof route === 'string') report.passedOver[route]++;
    else {
      report.planningMs.push(performance.now() - startMs);
      return { to, route };
    }
  }
  return undefined;
}

/** Sends each bot from wherever it is to one random place after another. Arrival is read from the realm's books. */
export async function runTrips(options: TripsOptions): Promise<TripsReport> {
  const { atlas, roster, seed, levels } = options;
  const start = process.cpuUsage();
  const random = seededRandom(seed, 'trips');
  const lastWords = new Map<string, string>();
  const simulation = await Simulation.start({
    ...options,
    onNotice: ({ bot, text }) => text.startsWith('finished travel') && lastWords.set(bot, text),
  });
  const report: TripsReport = {
    trips: [],
    passedOver: { unreachable: 0, too_dangerous: 0 },
    marooned: 0,
    planningMs: [],
    violations: [],
    simulatedSeconds: 0,
    cpuSeconds: 0,
  };
  const underWay = new Map<string, Trip>();
  const retired = new Set<string>();
  const botOf = (name: string) => simulation.fleet.bots.get(name.toLowerCase());
  const bookOf = (name: string) => simulation.realm.books().find((book) => book.name === name) as Book;

  function begin(bot: string): void {
    const mind = botOf(bot)?.mind;
    const { level, place: from, kills, deaths, alive, carriedBy } = bookOf(bot);
    if (!mind?.client.view.inWorld || !alive || carriedBy) return;
    const { to, route } = drawTrip(mind, random, report) ?? {};
    if (!to || !route) {
      if (++report.marooned > options.trips) throw new Error('the bots can reach no place from their homes');
      simulation.realm.stage.teleport(bot, bookOf(bot).home);
      return;
    }
    const by = route.legs.map((leg) => leg.by);
    const times = { beganAtSeconds: simulation.seconds, plannedSeconds: route.ms / 1000, seconds: 0 };
    const trip = { bot, level, from, to, by, kills, deaths, ...times };
    report.trips.push(trip);
    underWay.set(bot, trip);
    lastWords.delete(bot);
    simulation.fleet.control({ bot, command: 'replace', activity: { type: 'travel', to } });
  }

  function follow(trip: Trip): void {
    const { bot, to, plannedSeconds } = trip;
    trip.seconds = simulation.seconds - trip.beganAtSeconds;
    const isOverdue = trip.seconds > PATIENCE.seconds + PATIENCE.timesPlanned * plannedSeconds;
    if (simulation.fleet.assignedTo(bot).type === 'travel' && !isOverdue) return;
    const { place, alive, kills, deaths } = bookOf(bot);
    Object.assign(trip, { kills: kills - trip.kills, deaths: deaths - trip.deaths });
    underWay.delete(bot);
    if (alive && isWithin(place, to, ARRIVAL_YARDS + SLACK_YARDS)) return;
    const { objective, tasks = [] } = botOf(bot)?.summary() ?? {};
    const cause = isOverdue
      ? `out of time in ${[objective, ...tasks].join(' > ')}`
      : (lastWords.get(bot) ?? 'it finished elsewhere');
    trip.miss = `${cause}, at ${[place.map, place.x, place.y, place.z].map(Math.round)}`;
    simulation.fleet.control({ bot, command: 'cancel' });
  }

  try {
    const areAllIn = (): boolean => roster.every(({ name }) => botOf(name)?.client.view.inWorld);
    if (!(await simulation.run(LOGIN_SECONDS, areAllIn))) throw new Error('the bots did not all log in');
    for (const entry of roster)
      outfit(simulation, atlas, entry, integerBetween(random, levels.from, levels.to), random);
    simulation.fleet.prepare();
    await simulation.run(SETTLING_SECONDS);
    while (report.trips.length < options.trips || underWay.size > 0) {
      for (const { name } of roster) {
        const trip = underWay.get(name);
        if (trip) follow(trip);
        else if (report.trips.length < options.trips) begin(name);
        // Left where it is, it would fight for the rest of the run.
        else if (!retired.has(name) && botOf(name)?.client.view.inWorld) {
          retired.add(name);
          simulation.realm.stage.teleport(name, bookOf(name).home);
        }
      }
      await simulation.run(1);
    }
    const { violations, seconds: simulatedSeconds } = simulation;
    return { ...report, violations, simulatedSeconds, cpuSeconds: cpuSecondsSince(start) };
  } finally {
    simulation.close();
  }
}
