import type { Pose } from '../../../src/atlas/timetable.ts';
import { TransferAbort } from '../../../src/protocol/constants/instances.ts';
import { revive } from '../characters/death.ts';
import type { Player } from '../entities/player.ts';
import { entryRefusal, isInstanced } from './binding.ts';
import { liesWithin, wayInto } from './entrances.ts';

/**
 * Where a portal takes one who may be dead. Only a ghost whose corpse lies within may enter a dungeon, and it
 * comes to life at the portal, even if it is then turned away.
 */
export function destinationOf(player: Player, to: Pose): Pose | undefined {
  const { corpse, world } = player;
  if (player.alive || !isInstanced(world.atlas, to.map)) return to;
  if (!corpse || !liesWithin(world.atlas, corpse.map, to.map)) return undefined;
  player.record({ kind: 'reclaimed', place: player.place });
  revive(player);
  return corpse.map === to.map ? to : (wayInto(world.atlas, corpse.map) ?? to);
}

/** Tells a character that an instance is closed to it, if it is. */
export function turnsAway(player: Player, map: number): boolean {
  const refusal = entryRefusal(player, map);
  if (refusal) player.send('SMSG_TRANSFER_ABORTED', { reason: TransferAbort[refusal] });
  return refusal !== undefined;
}
