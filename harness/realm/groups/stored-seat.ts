import type { Player } from '../entities/player.ts';
import { Group, showAsLeader } from './group.ts';

/** A character's place in its group. Each member carries the group's settings. */
export interface StoredSeat {
  group: number;
  isLeader: boolean;
  subgroup: number;
  isAssistant: boolean;
  isRaid: boolean;
  lootMethod: number;
  lootThreshold: number;
}

export function seatOf(player: Player): StoredSeat | undefined {
  const { group, subgroup, isAssistant } = player;
  if (!group) return undefined;
  const { id, leader, isRaid, lootMethod, lootThreshold } = group;
  return { group: id, isLeader: leader === player, subgroup, isAssistant, isRaid, lootMethod, lootThreshold };
}

export function restoreSeat(player: Player, seat: StoredSeat): void {
  const { world } = player;
  const { group: id, subgroup, isAssistant, isRaid, lootMethod, lootThreshold } = seat;
  const group =
    world.groups.get(id) ?? Object.assign(new Group(player), { id, isRaid, lootMethod, lootThreshold });
  world.groups.set(id, group);
  world.lastGroupId = Math.max(world.lastGroupId, id);
  group.members.push(player);
  Object.assign(player, { group, subgroup, isAssistant });
  if (seat.isLeader) group.leader = player;
  showAsLeader(player, seat.isLeader);
}
