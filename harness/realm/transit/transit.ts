import type { Atlas } from '../../../src/atlas/atlas.ts';
import { GridIndex } from '../../../src/atlas/grid-index.ts';
import { linesOf } from '../../../src/atlas/lines.ts';
import { remembered } from '../../../src/runtime/remembered.ts';
import type { Player } from '../entities/player.ts';
import { waitsForMember } from '../instances/waiting.ts';
import { PULSE_MS, type Rules } from '../rules.ts';
import { flights } from './flights.ts';
import { sailing } from './sailing.ts';
import { triggers } from './triggers.ts';

/** From the middle of a deck to the far side of its pier. */
const PIER_YARDS = 40;

const stopsOf = remembered(
  (atlas: Atlas) =>
    new GridIndex(
      linesOf(atlas).flatMap(({ stops, periodMs }) => stops.map((stop) => ({ periodMs, ...stop }))),
    ),
);

/** The round of the line that a character is aboard of, or stands at a stop of; 0 for none. */
function roundMsFor(player: Player): number {
  if (player.passage) return player.passage.vessel.line.periodMs;
  if (player.isMoving) return 0;
  const stops = stopsOf(player.world.atlas).near(player, PIER_YARDS);
  return stops.reduce((longest, { periodMs }) => Math.max(longest, periodMs), 0);
}

/** Being carried is no stall, and nor is waiting at a stop: each for one round of the line at most. Nor is waiting for a member of the group. */
const patience: Rules = {
  events: {
    pulse(player) {
      const roundMs = roundMsFor(player);
      const isAboard = player.passage !== undefined;
      if (isAboard !== player.waited.isAboard) player.waited = { isAboard, ms: 0 };
      if (roundMs > 0) player.waited.ms += PULSE_MS;
      else if (player.waited.ms > 0) player.waited.ms -= PULSE_MS;
      if (player.flight || (roundMs > 0 && player.waited.ms <= roundMs) || waitsForMember(player))
        player.stalls?.excuse(PULSE_MS);
    },
  },
};

/** Flights, ships, lifts and portals. */
export const TRANSIT: Rules[] = [flights, sailing, triggers, patience];
