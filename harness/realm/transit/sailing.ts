import { flatDistance } from '../../../src/atlas/space.ts';
import { type Pose, toWorld, turned } from '../../../src/atlas/timetable.ts';
import { MovementFlag } from '../../../src/protocol/constants/movement.ts';
import { FRAME_MS } from '../../../src/runtime/frame-loop.ts';
import { remembered } from '../../../src/runtime/remembered.ts';
import { revive } from '../characters/death.ts';
import type { Player } from '../entities/player.ts';
import { transfer } from '../movement/orders.ts';
import { PULSE_MS, type Rules } from '../rules.ts';
import { createBlock, sendBlocks } from '../sight/updates.ts';
import type { World } from '../world.ts';
import { type Passage, type Vessel, vesselsOf } from './vessel.ts';

/** A lift is described to whoever comes this near one of its stops; a ship, to its whole map. */
const LIFT_SIGHT_YARDS = 100;

export function poseOf({ vessel, position, facing }: Passage, at: Pose = vessel.pose): Pose {
  return { map: at.map, facing: turned(facing, at.facing), ...toWorld(at, position) };
}

function show(vessel: Vessel, viewer: Player): void {
  if (viewer.vesselsShown.has(vessel)) return;
  viewer.vesselsShown.add(vessel);
  sendBlocks(viewer, [createBlock(vessel, viewer)]);
}

/** Puts a passenger where its deck now has it. */
function carryAlong(player: Player, passage: Passage, at?: Pose): void {
  const { mover, world } = player;
  const { vessel, position, facing } = passage;
  player.putAt(poseOf(passage, at));
  if (!mover) return;
  mover.fallFromZ = player.z;
  mover.report = {
    ...mover.report,
    flags: mover.report.flags | MovementFlag.onTransport,
    position: player.place,
    facing: player.facing,
    transport: { guid: vessel.guid, position, facing },
  };
  if (player.cell) world.grid.file(player);
}

function changeMap(vessel: Vessel, at: Pose): void {
  for (const player of vessel.world.characters.values()) {
    if (!player.cell || vessel.passengers.has(player)) continue;
    if (player.map === at.map) show(vessel, player);
    else if (player.vesselsShown.delete(vessel))
      sendBlocks(player, [{ kind: 'outOfRange', guids: [vessel.guid] }]);
  }
}

/** Every frame while it has passengers. Otherwise only a ship has anything to do, when it changes its map. */
function sail(vessel: Vessel): void {
  const { pose, lastPose, passengers, world } = vessel;
  vessel.lastPose = pose;
  if (pose.map !== lastPose.map) changeMap(vessel, pose);
  for (const player of passengers) {
    const { passage } = player;
    if (!passage || player.destination) continue;
    if (player.map === pose.map) carryAlong(player, passage, pose);
    else {
      if (!player.alive && !player.isGhost) revive(player);
      transfer(player, poseOf(passage, pose), { entry: vessel.line.entry, ...passage });
    }
  }
  vessel.timer?.cancel();
  if (passengers.size > 0 || vessel.line.kind === 'ship')
    vessel.timer = world.clock.after(passengers.size > 0 ? FRAME_MS : PULSE_MS, () => sail(vessel));
}

/** Nothing sails until somebody is there to see it. */
const launch = remembered((world: World) => {
  const vessels = [...vesselsOf(world).values()];
  const ofKind = (kind: string): Vessel[] => vessels.filter(({ line }) => line.kind === kind);
  for (const ship of ofKind('ship')) sail(ship);
  return { ships: ofKind('ship'), lifts: ofKind('lift') };
});

function takeOn(player: Player, vessel: Vessel): void {
  if (vessel.passengers.has(player)) return;
  vessel.passengers.add(player);
  vessel.timer?.cancel();
  vessel.timer = player.world.clock.after(0, () => sail(vessel));
}

function putOff(player: Player): void {
  const vessel = player.passage?.vessel;
  if (!vessel) return;
  vessel.passengers.delete(player);
  player.passage = undefined;
  player.record({ kind: 'disembarked', entry: vessel.line.entry, place: player.place });
}

export const sailing: Rules = {
  events: {
    loggingIn(player) {
      if (player.passage) player.putAt(poseOf(player.passage));
    },
    entering(player) {
      const { passage, world, mover } = player;
      player.vesselsShown.clear();
      for (const ship of launch(world).ships) if (ship.lastPose.map === player.map) show(ship, player);
      if (!passage) return;
      show(passage.vessel, player);
      takeOn(player, passage.vessel);
      // It may have sailed on to yet another map while the client was loading this one.
      const { pose } = passage.vessel;
      carryAlong(player, passage, pose.map === player.map ? pose : { ...pose, map: player.map });
      mover?.referee.putAboard(passage.vessel, passage.position);
    },
    looked(player) {
      for (const lift of launch(player.world).lifts) {
        if (lift.lastPose.map !== player.map) continue;
        if (lift.line.stops.some((stop) => flatDistance(stop, player) <= LIFT_SIGHT_YARDS))
          show(lift, player);
      }
    },
    moved(player) {
      const transport = player.mover?.report.transport;
      if (!transport && !player.passage) return;
      const vessel = transport && vesselsOf(player.world).get(transport.guid);
      if (vessel !== player.passage?.vessel) putOff(player);
      if (!transport || !vessel) return;
      if (!player.passage) player.record({ kind: 'boarded', entry: vessel.line.entry, place: player.place });
      player.passage = { vessel, position: transport.position, facing: transport.facing };
      takeOn(player, vessel);
      if (vessel.pose.map === player.map) carryAlong(player, player.passage);
    },
    teleporting: putOff,
    loggingOut: (player) => player.passage?.vessel.passengers.delete(player),
  },
};
