import { distance } from '../../atlas/space.ts';
import { Aura, Effect } from '../../atlas/spells.ts';
import type { Client } from '../../client/client.ts';
import { woundRateOf } from '../../client/observe/wounds.ts';
import { aurasOf, healthShare, isStunned } from '../../client/units.ts';
import type { Unit } from '../../client/world-view.ts';
import type { Guid } from '../../protocol/guid.ts';
import { castOf, victimOf } from '../battle/foes.ts';
import type { Mind } from '../memory.ts';
import { sumOf } from '../upkeep/scores.ts';
import { type Companion, companionsOf } from './companions.ts';
import { pointsAt, remedyOf, ticksPerSecond } from './remedies.ts';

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

function arrivalOf(client: Client, caster: Unit, unit: Unit, isFoe: boolean): Arrival | undefined {
  const cast = castOf(client, caster);
  const spell = cast && !cast.isChannel ? client.atlas.find('spells', cast.spell) : undefined;
  if (!cast || !spell) return undefined;
  const inMs = cast.endsAtMs - client.nowMs;
  if (isFoe) {
    const blow = spell.effects.find(({ kind }) => kind === Effect.schoolDamage);
    const isStruck = cast.target === unit.guid || distance(caster, unit) < (blow?.radiusYards ?? 0);
    return blow && isStruck
      ? { caster: caster.guid, inMs, points: -pointsAt(spell, blow, caster.level) }
      : undefined;
  }
  const { atOnce, partyYards } = remedyOf(spell, caster.level);
  // A cast that names nobody is for its caster.
  const isReached = (cast.target || caster.guid) === unit.guid || distance(caster, unit) < partyYards;
  return atOnce > 0 && isReached ? { caster: caster.guid, inMs, points: atOnce } : undefined;
}

function forecastOf(client: Client, companion: Companion, friends: Companion[], foes: Unit[]): Forecast {
  const { unit, role, isBot } = companion;
  const { self } = client.view;
  // A server may tell another's health only in percent.
  const maxHealth = unit.maxHealth === PERCENT ? self.maxHealth : unit.maxHealth;
  const arrivals: Arrival[] = [];
  let blows = 0;
  for (const foe of foes) {
    const arrival = arrivalOf(client, foe, unit, true);
    if (arrival) arrivals.push(arrival);
    if (victimOf(client, foe) === unit.guid && !isStunned(foe) && distance(foe, unit) < STRIKING_YARDS)
      blows += blowsPerSecond(client, foe);
  }
  for (const friend of friends) {
    const arrival = friend.unit !== self && arrivalOf(client, friend.unit, unit, false);
    if (arrival) arrivals.push(arrival);
  }
  const seen = woundRateOf(client, unit) * maxHealth;
  const expected = blows * GETS_THROUGH[role === 'tank' ? 'tank' : 'others'];
  const auras = aurasOf(client, unit);
  const festering = sumOf(auras, (aura) => ticksPerSecond(aura, Aura.periodicDamage));
  const mending = sumOf(auras, (aura) => ticksPerSecond(aura, Aura.periodicHeal));
  const harm = (1 - TRUST_IN_WOUNDS) * (expected + festering) + TRUST_IN_WOUNDS * seen;
  const health = healthShare(unit) * maxHealth;
  return { unit, role, isBot, health, maxHealth, lossPerSecond: harm - mending, arrivals };
}

/** Of each living member in view, and of each pet that a foe is after. */
export function forecastsOf(mind: Mind, foes: Unit[]): Forecast[] {
  const { client } = mind;
  const members = companionsOf(mind);
  const patients = [...members];
  for (const foe of foes) {
    const unit = client.view.units.get(victimOf(client, foe));
    if (unit?.owner && unit.entry === 0 && unit.health > 0 && !patients.some((other) => other.unit === unit))
      patients.push({ unit, role: 'pet', isBot: true });
  }
  return patients.map((patient) => forecastOf(client, patient, members, foes));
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
