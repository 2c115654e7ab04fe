import { type Point, pointOf } from '../../../src/atlas/space.ts';
import { Aura } from '../../../src/atlas/spells.ts';
import type { Pose } from '../../../src/atlas/timetable.ts';
import { BASE_SPEEDS } from '../../../src/protocol/movement-constants.ts';
import { Player } from '../entities/player.ts';
import { admit, vacate } from '../instances/binding.ts';
import type { Rules } from '../rules.ts';
import { reveal } from '../sight/visibility.ts';
import { restingAt } from './mover.ts';
import { leaveMap } from './presence.ts';

const STATE_ORDERS = {
  featherFall: ['SMSG_MOVE_FEATHER_FALL', 'SMSG_MOVE_NORMAL_FALL'],
  waterWalk: ['SMSG_MOVE_WATER_WALK', 'SMSG_MOVE_LAND_WALK'],
  hover: ['SMSG_MOVE_SET_HOVER', 'SMSG_MOVE_UNSET_HOVER'],
  root: ['SMSG_FORCE_MOVE_ROOT', 'SMSG_FORCE_MOVE_UNROOT'],
} as const;

const SPEED_ORDERS = {
  run: 'SMSG_FORCE_RUN_SPEED_CHANGE',
  runBack: 'SMSG_FORCE_RUN_BACK_SPEED_CHANGE',
  swim: 'SMSG_FORCE_SWIM_SPEED_CHANGE',
} as const;

function orderState(player: Player, kind: keyof typeof STATE_ORDERS, on: boolean): void {
  const { mover, guid, world } = player;
  if (!mover || mover.states[kind] === on) return;
  mover.states[kind] = on;
  player.send(STATE_ORDERS[kind][on ? 0 : 1], {
    guid,
    counter: mover.referee.order({ kind, on }, world.nowMs),
  });
}

function orderSpeed(player: Player, gait: keyof typeof SPEED_ORDERS, boostKind?: number): void {
  const { mover, guid, world } = player;
  const speed = BASE_SPEEDS[gait] * player.speedFactor(boostKind);
  if (!mover || mover.speeds[gait] === speed) return;
  mover.speeds[gait] = speed;
  const counter = mover.referee.order({ kind: 'speed', gait, speed }, world.nowMs);
  player.send(SPEED_ORDERS[gait], { guid, counter, speed });
}

/** Orders whatever differs between how a character may now move and what its client was last told. */
export function updateOrders(player: Player): void {
  if (!player.cell) return;
  orderState(player, 'featherFall', player.hasAura(Aura.featherFall));
  orderState(player, 'waterWalk', player.isGhost || player.hasAura(Aura.waterWalk));
  orderState(player, 'hover', player.hasAura(Aura.hover));
  orderSpeed(player, 'run', player.hasAura(Aura.mounted) ? Aura.mountedSpeed : Aura.increaseSpeed);
  orderSpeed(player, 'runBack');
  orderSpeed(player, 'swim', Aura.swimSpeed);
  const liesDead = !player.alive && !player.isGhost;
  orderState(player, 'root', liesDead || player.isHeld || player.logoutTimer !== undefined);
}

export function knockBack(player: Player, facing: number, xySpeed: number, upSpeed: number): void {
  const { mover, guid, world } = player;
  if (!mover || !player.cell || mover.states.root) return;
  const launch = { cos: Math.cos(facing), sin: Math.sin(facing), xySpeed, zSpeed: -upSpeed };
  const counter = mover.referee.order({ kind: 'knockBack', ...launch }, world.nowMs);
  player.send('SMSG_MOVE_KNOCK_BACK', { guid, counter, ...launch });
}

/** A teleport within the map that leaves the character's fight, pet and totems as they are. */
export function displace(player: Player, to: Pose): void {
  const { mover, guid, world } = player;
  if (!mover) return;
  world.events.emit('teleporting', player);
  player.destination = to;
  const counter = mover.referee.order({ kind: 'teleport', to }, world.nowMs);
  const movement = restingAt(to, world.nowMs, mover.report.flags);
  player.send('MSG_MOVE_TELEPORT_ACK', { guid, counter, movement });
}

/** The character stays where it is until its client answers; one without a client moves at once. */
export function teleport(player: Player, to: Pose): void {
  player.world.events.emit('teleporting', player);
  transfer(player, to);
}

/** The same for a passenger, who stays aboard. It is told its place on the deck, and not in the world. */
export function transfer(
  player: Player,
  to: Pose,
  deck?: { entry: number; position: Point; facing: number },
): void {
  const { mover, world } = player;
  if (!mover) {
    if (to.map !== player.map) {
      vacate(player);
      player.instance = undefined;
    }
    player.putAt(to);
    return;
  }
  world.events.emit('departing', player);
  if (!player.session) {
    admit(player, to.map);
    player.putAt(to);
    mover.report = restingAt(to, world.nowMs, 0);
    reveal(player);
    return;
  }
  if (to.map === player.map && player.cell) {
    displace(player, to);
    return;
  }
  player.destination = to;
  mover.referee.order({ kind: 'transfer', to }, world.nowMs);
  player.send('SMSG_TRANSFER_PENDING', {
    map: to.map,
    transport: deck && { entry: deck.entry, fromMap: player.map },
  });
  leaveMap(player);
  admit(player, to.map);
  player.send('SMSG_NEW_WORLD', {
    map: to.map,
    position: deck?.position ?? pointOf(to),
    facing: (deck ?? to).facing,
  });
}

export const orders: Rules = {
  events: {
    arrived: updateOrders,
    aurasChanged(unit) {
      if (unit instanceof Player) updateOrders(unit);
    },
  },
};
