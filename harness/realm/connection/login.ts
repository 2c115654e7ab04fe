import { pointOf } from '../../../src/atlas/space.ts';
import { MovementFlag } from '../../../src/protocol/constants/movement.ts';
import { StandState } from '../../../src/protocol/constants/objects.ts';
import { StallClock } from '../books/stall-clock.ts';
import type { Player } from '../entities/player.ts';
import { Mover } from '../movement/mover.ts';
import { updateOrders } from '../movement/orders.ts';
import { enterMap, leaveMap } from '../movement/presence.ts';
import { reachDestination } from '../movement/reports.ts';
import { PULSE_MS, type Rules } from '../rules.ts';
import type { Session } from './session.ts';

const LOGOUT_MS = 20_000;
const LogoutRefusal = { none: 0, busy: 1 };
const ACCOUNT_DATA_BYTES = 128;

function startPulse(player: Player, { referee }: Mover): void {
  const { clock, events } = player.world;
  const pulse = (): void => {
    player.pulseTimer = clock.after(PULSE_MS, pulse);
    referee.tick(clock.nowMs);
    player.stalls?.wasAt(player, clock.nowMs);
    if (player.cell) events.emit('pulse', player);
  };
  player.pulseTimer = clock.after(PULSE_MS, pulse);
}

export function logIn(session: Session, player: Player): void {
  const { nowMs } = player.world;
  session.player = player;
  session.hasPlayed = true;
  player.session = session;
  player.mover = new Mover(player);
  player.stalls ??= new StallClock(player, nowMs);
  player.stalls.wasAt(player, nowMs);
  player.send('SMSG_LOGIN_VERIFY_WORLD', {
    map: player.map,
    position: pointOf(player),
    facing: player.facing,
  });
  player.send('SMSG_ACCOUNT_DATA_TIMES', { hashes: new Uint8Array(ACCOUNT_DATA_BYTES) });
  enterMap(player);
  startPulse(player, player.mover);
}

function stopLoggingOut(player: Player): void {
  player.logoutTimer?.cancel();
  player.logoutTimer = undefined;
  player.setStandState(StandState.stand);
}

/** Takes the session's character out of the world, if it has one there. */
export function logOut(session: Session): void {
  const { player, world } = session;
  if (!player) return;
  session.player = undefined;
  session.outsideSinceMs = world.nowMs;
  player.session = undefined;
  stopLoggingOut(player);
  world.events.emit('departing', player);
  leaveMap(player);
  reachDestination(player);
  player.pulseTimer?.cancel();
  player.mover = undefined;
}

export const logout: Rules = {
  requests: {
    CMSG_LOGOUT_REQUEST(player) {
      const { session, mover } = player;
      const isFalling = (mover?.report.flags ?? 0) & (MovementFlag.jumping | MovementFlag.fallingFar);
      const refusal = player.inCombat || isFalling ? LogoutRefusal.busy : LogoutRefusal.none;
      player.send('SMSG_LOGOUT_RESPONSE', { refusal, instant: false });
      if (refusal !== LogoutRefusal.none || !session || player.logoutTimer) return;
      player.logoutTimer = player.world.clock.after(LOGOUT_MS, () => {
        logOut(session);
        session.send('SMSG_LOGOUT_COMPLETE', {});
      });
      updateOrders(player);
      if (player.alive) player.setStandState(StandState.sit);
    },
    CMSG_LOGOUT_CANCEL(player) {
      player.send('SMSG_LOGOUT_CANCEL_ACK', {});
      stopLoggingOut(player);
      updateOrders(player);
    },
  },
};
