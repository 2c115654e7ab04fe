import { type Point, pointOf } from '../../../src/atlas/space.ts';
import { Aura } from '../../../src/atlas/spells.ts';
import { between } from '../../../src/runtime/random.ts';
import type { Timer } from '../clock.ts';
import { draped } from '../creatures/steering.ts';
import { Player } from '../entities/player.ts';
import type { Unit } from '../entities/unit.ts';
import { isBarredAlong } from '../objects/doors.ts';
import type { Rules } from '../rules.ts';
import { carry, isUnderWay, stopCarrying } from './carrying.ts';
import type { Mover } from './mover.ts';
import { fleeingSpot, PANIC_PAUSE_MS, stumblingSpot } from './panic-spots.ts';

/** A character's fear or confusion, during which the realm steers it. */
export interface Panic {
  /** What it runs from, or stumbles around. */
  centre: Point;
  timer: Timer | undefined;
}

function runOn(player: Player, mover: Mover, panic: Panic): void {
  const { clock, navigation, random } = player.world;
  if (player.mover !== mover) return;
  let legMs = 0;
  if (!player.isHeld) {
    const spot = (player.isConfused ? stumblingSpot : fleeingSpot)(player, panic.centre);
    const { points } = navigation.findPath(player.map, player, spot);
    if (!isBarredAlong(player, points))
      legMs = carry(player, draped(player, points), mover.speeds[player.isConfused ? 'walk' : 'run']);
  }
  panic.timer = clock.after(legMs + between(random, ...PANIC_PAUSE_MS), () => runOn(player, mover, panic));
}

function beginPanic(player: Player, mover: Mover): void {
  const cause = player.isConfused ? player : (player.partsOf(Aura.fear)[0]?.aura.caster ?? player);
  mover.panic = { centre: pointOf(cause), timer: undefined };
  player.send('SMSG_CLIENT_CONTROL_UPDATE', { guid: player.guid, mayMove: false });
  stopCarrying(player);
  runOn(player, mover, mover.panic);
}

function endPanic(player: Player, mover: Mover): void {
  mover.panic?.timer?.cancel();
  mover.panic = undefined;
  if (player.destination) mover.referee.handBack(player.place);
  else stopCarrying(player);
  player.send('SMSG_CLIENT_CONTROL_UPDATE', { guid: player.guid, mayMove: true });
}

function followControl(player: Unit): void {
  if (!(player instanceof Player && player.mover && player.cell)) return;
  const { mover } = player;
  const panics = player.alive && (player.isAfraid || player.isConfused);
  if (panics && !mover.panic) beginPanic(player, mover);
  else if (!panics && mover.panic) endPanic(player, mover);
  else if ((player.isHeld || !player.alive) && isUnderWay(player)) stopCarrying(player);
}

export const panic: Rules = {
  events: { controlChanged: followControl, arrived: followControl, died: followControl },
};
