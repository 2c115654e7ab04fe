import { pointOf } from '../../../src/atlas/space.ts';
import { MovementFlag } from '../../../src/protocol/constants/movement.ts';
import { StandState, UnitFlag } from '../../../src/protocol/constants/objects.ts';
import { UnitField } from '../../../src/protocol/update-fields.ts';
import { StallClock } from '../books/stall-clock.ts';
import type { Player } from '../entities/player.ts';
import { Mover, restingAt } from '../movement/mover.ts';
import { updateOrders } from '../movement/orders.ts';
import { enterMap, forgetView, leaveMap } from '../movement/presence.ts';
import { reachDestination } from '../movement/reports.ts';
import { PULSE_MS, type Rules } from '../rules.ts';
import { save } from '../saving/saving.ts';
import type { Session } from './session.ts';

const LOGOUT_MS = 20_000;
/** CMaNGOS's. vMaNGOS waits only with `ForceLogoutDelay`, and then twice as long. */
const LINGER_MS = 60_000;
const LogoutRefusal = { none: 0, busy: 1 };
const ACCOUNT_DATA_BYTES = 128;

function awaitPulse(player: Player): void {
  player.pulseTimer = player.world.clock.after(PULSE_MS, pulse, player);
}

function pulse(player: Player): void {
  const { nowMs, events } = player.world;
  awaitPulse(player);
  if (player.session) player.mover?.referee.tick(nowMs);
  player.stalls?.wasAt(player, nowMs);
  if (player.cell) events.emit('pulse', player);
}

function stopLoggingOut(player: Player): void {
  if (!player.logoutTimer) return;
  player.logoutTimer.cancel();
  player.logoutTimer = undefined;
  player.setFlag(UnitField.flags, UnitFlag.stunned, player.isStunned);
  player.setStandState(StandState.stand);
}

/** A character that a lost connection left in the world is taken over as it stands, fight and all. */
export function logIn(session: Session, player: Player): void {
  const { world } = player;
  for (const other of world.charactersOf(player.account)) if (other !== player) logOut(other);
  stopLoggingOut(player);
  forgetView(player);
  session.player = player;
  session.hasPlayed = player.hasPlayed = true;
  player.session = session;
  world.events.emit('loggingIn', player);
  player.mover = new Mover(player);
  player.stalls ??= new StallClock(player, world.nowMs);
  player.stalls.wasAt(player, world.nowMs);
  player.send('SMSG_LOGIN_VERIFY_WORLD', {
    map: player.map,
    position: pointOf(player),
    facing: player.facing,
  });
  player.send('SMSG_ACCOUNT_DATA_TIMES', { hashes: new Uint8Array(ACCOUNT_DATA_BYTES) });
  enterMap(player);
  player.pulseTimer?.cancel();
  awaitPulse(player);
  world.events.emit('loggedIn', player);
}

function detach(player: Player): void {
  const { session, world } = player;
  if (!session) return;
  session.player = undefined;
  session.outsideSinceMs = world.nowMs;
  player.session = undefined;
}

/** Takes a character out of the world, if it is there, and stores it. */
export function logOut(player: Player): void {
  const { mover, world } = player;
  if (!mover) return;
  detach(player);
  stopLoggingOut(player);
  world.events.emit('departing', player);
  leaveMap(player);
  reachDestination(player);
  player.pulseTimer?.cancel();
  player.mover = undefined;
  world.events.emit('loggingOut', player);
  save(player);
}

/** Its character stays where it was for a while, so that pulling the plug is no way out of a fight. */
export function loseConnection({ player, world }: Session): void {
  if (!player?.mover) return;
  if (player.destination) {
    logOut(player);
    return;
  }
  detach(player);
  stopLoggingOut(player);
  player.mover.report = restingAt(player, world.nowMs, 0);
  player.logoutTimer = world.clock.after(LINGER_MS, () => logOut(player));
  save(player);
}

export const logout: Rules = {
  requests: {
    CMSG_LOGOUT_REQUEST(player) {
      const isFalling = (player.mover?.report.flags ?? 0) & (MovementFlag.jumping | MovementFlag.fallingFar);
      const refusal = player.inCombat || isFalling ? LogoutRefusal.busy : LogoutRefusal.none;
      const instant = player.flight !== undefined;
      player.send('SMSG_LOGOUT_RESPONSE', { refusal, instant });
      if (refusal !== LogoutRefusal.none) return;
      // Asking again starts the wait again.
      player.logoutTimer?.cancel();
      player.logoutTimer = player.world.clock.after(instant ? 0 : LOGOUT_MS, () => {
        const { session } = player;
        player.world.events.emit('quitting', player);
        logOut(player);
        session?.send('SMSG_LOGOUT_COMPLETE', {});
      });
      if (instant) return;
      player.setFlag(UnitField.flags, UnitFlag.stunned, true);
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
