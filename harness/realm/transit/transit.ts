import { flatDistance } from '../../../src/atlas/space.ts';
import type { Player } from '../entities/player.ts';
import { PULSE_MS, type Rules } from '../rules.ts';
import { flights } from './flights.ts';
import { sailing } from './sailing.ts';
import { triggers } from './triggers.ts';

/** From the middle of a deck to the far side of its pier. */
const PIER_YARDS = 40;

/** The round of the line that a character is aboard of, or stands at a stop of; 0 for none. */
function roundMsFor(player: Player): number {
  if (player.passage) return player.passage.vessel.line.periodMs;
  if (player.isMoving) return 0;
  let roundMs = 0;
  for (const { line } of player.vesselsShown) {
    if (line.stops.some((stop) => stop.map === player.map && flatDistance(stop, player) <= PIER_YARDS))
      roundMs = Math.max(roundMs, line.periodMs);
  }
  return roundMs;
}

/** Being carried is no stall, and nor is waiting at a stop: each for one round of the line at most. */
const patience: Rules = {
  events: {
    pulse(player) {
      const roundMs = roundMsFor(player);
      const isAboard = player.passage !== undefined;
      if (isAboard !== player.waited.isAboard) player.waited = { isAboard, ms: 0 };
      if (roundMs > 0) player.waited.ms += PULSE_MS;
      else if (player.waited.ms > 0) player.waited.ms -= PULSE_MS;
      if (player.flight || (roundMs > 0 && player.waited.ms <= roundMs)) player.stalls?.excuse(PULSE_MS);
    },
  },
};

/** Flights, ships, lifts and portals. */
export const TRANSIT: Rules[] = [flights, sailing, triggers, patience];
