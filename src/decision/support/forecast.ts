import { distance } from '../../atlas/space.ts';
import { Effect } from '../../atlas/spells.ts';
import type { Client } from '../../client/client.ts';
import { woundRateOf } from '../../client/observe/wounds.ts';
import { healthShare, isStunned } from '../../client/units.ts';
import type { Unit } from '../../client/world-view.ts';
import type { Guid } from '../../protocol/guid.ts';
import { castOf, victimOf } from '../battle/foes.ts';
import type { Mind } from '../memory.ts';
import { sumOf } from '../upkeep/scores.ts';
import { type Companion, companionsOf } from './companions.ts';
import { pointsAt, remedyOf, ticksOf } from './remedies.ts';

/** What is left of a creature's blows after armour, misses and parries. */
const GETS_THROUGH = { tank: 0.5, others: 0.7 };
/** A foe that is nearer than this to its victim will strike before a heal could land. */
const STRIKING_YARDS = 15;
/** Late wounds show what the atlas does not, but some were luck, a blast, or a foe that has turned away. */
const TRUST_IN_WOUNDS = 0.4;
const PERCENT = 100;

/** Another's cast that is on its way: a heal, or with points below zero a blow. */
interface Arrival {
  caster: Guid;
  inMs: number;
  points: number;
}

/** How a companion's health is expected to go if the character does nothing. In points. */
export interface Forecast extends Companion {
  health: number;
  maxHealth: number;
  /** Net of its heals over time. */
  lossPerSecond: number;
  arrivals: Arrival[];
}

function blowsPerSecond({ atlas }: Client, foe: Unit): number {
  const creature = atlas.find('creatures', foe.entry);
  return creature ? (500 * (creature.damage[0] + creature.damage[1])) / (creature.swingMs || 2000) : 0;
}

/** A cast that will heal or hurt its target, and whoever is within `yards` of its caster. */
interface Flight extends Arrival {
  from: Unit;
  target: Guid;
  yards: number;
}

function flightOf(client: Client, from: Unit, isFoe: boolean): Flight | undefined {
  const cast = castOf(client, from);
  const spell = cast && !cast.isChannel ? client.atlas.find('spells', cast.spell) : undefined;
  if (!cast || !spell) return undefined;
  const blow = isFoe ? spell.effects.find(({ kind }) => kind === Effect.schoolDamage) : undefined;
  const remedy = isFoe ? undefined : remedyOf(spell, from.level);
  const points = blow ? -pointsAt(spell, blow, from.level) : remedy?.atOnce;
  if (!points) return undefined;
  return {
    caster: from.guid,
    inMs: cast.endsAtMs - client.nowMs,
    points,
    from,
    // A cast that names nobody is for its caster.
    target: cast.target || from.guid,
    yards: blow?.radiusYards ?? remedy?.partyYards ?? 0,
  };
}

function forecastOf(client: Client, companion: Companion, flights: Flight[], foes: Unit[]): Forecast {
  const { unit, role, isBot } = companion;
  // A server may tell another's health only in percent.
  const maxHealth = unit.maxHealth === PERCENT ? client.view.self.maxHealth : unit.maxHealth;
  const arrivals = flights.filter(
    ({ from, target, yards }) => target === unit.guid || distance(from, unit) < yards,
  );
  let expected = 0;
  for (const foe of foes)
    if (victimOf(client, foe) === unit.guid && !isStunned(foe) && distance(foe, unit) < STRIKING_YARDS)
      expected += blowsPerSecond(client, foe) * GETS_THROUGH[role === 'tank' ? 'tank' : 'others'];
  let mending = 0;
  for (const { spell: id } of unit.auras) {
    const aura = client.atlas.find('spells', id);
    if (!aura) continue;
    const { harms, heals } = ticksOf(aura);
    expected += harms;
    mending += heals;
  }
  const harm = (1 - TRUST_IN_WOUNDS) * expected + TRUST_IN_WOUNDS * woundRateOf(client, unit) * maxHealth;
  const health = healthShare(unit) * maxHealth;
  return { unit, role, isBot, health, maxHealth, lossPerSecond: harm - mending, arrivals };
}

/** Of each living member in view, and of each pet that a foe is after. */
export function forecastsOf(mind: Mind, foes: Unit[]): Forecast[] {
  const { client } = mind;
  const patients = companionsOf(mind);
  const flights: Flight[] = [];
  for (const { unit } of patients) {
    const flight = unit !== client.view.self && flightOf(client, unit, false);
    if (flight) flights.push(flight);
  }
  for (const foe of foes) {
    const flight = flightOf(client, foe, true);
    if (flight) flights.push(flight);
    const unit = client.view.units.get(victimOf(client, foe));
    if (unit?.owner && unit.entry === 0 && unit.health > 0 && !patients.some((other) => other.unit === unit))
      patients.push({ unit, role: 'pet', isBot: true });
  }
  return patients.map((patient) => forecastOf(client, patient, flights, foes));
}

/** Its health after so long. By default every cast counts that will have landed by then. */
export function healthIn(
  { health, maxHealth, lossPerSecond, arrivals }: Forecast,
  ms: number,
  counts = (arrival: Arrival): boolean => arrival.inMs <= ms,
): number {
  const landed = sumOf(arrivals, (arrival) => (counts(arrival) ? arrival.points : 0));
  return Math.min(maxHealth, health - (lossPerSecond * ms) / 1000 + landed);
}

/** What a heal that lands after so long could fill, without taking the work of one that is already being cast. */
export const roomIn = (forecast: Forecast, ms: number): number =>
  forecast.maxHealth - healthIn(forecast, ms, ({ inMs, points }) => points > 0 || inMs <= ms);
