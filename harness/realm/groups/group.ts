import { LootMethod, MARKS, PARTY_SIZE, RAID_SIZE } from '../../../src/protocol/constants/group.ts';
import { PlayerFlag } from '../../../src/protocol/constants/objects.ts';
import type { Guid } from '../../../src/protocol/guid.ts';
import type { ServerMessage, ServerMessageName } from '../../../src/protocol/messages.ts';
import { PlayerField } from '../../../src/protocol/update-fields.ts';
import type { Player } from '../entities/player.ts';

const UNCOMMON = 2;

/** A party or a raid. Until somebody accepts, it has no members, and its leader is one of its `invitees`. */
export class Group {
  /** Lasts through a restart. 0 until it has members. */
  id = 0;
  leader: Player;
  /** In the order of joining, online or not. */
  readonly members: Player[] = [];
  readonly invitees = new Set<Player>();
  isRaid = false;
  lootMethod: number = LootMethod.group;
  /** Items of this quality and better are rolled for. */
  lootThreshold = UNCOMMON;
  /** Whose turn it is to loot. */
  nextLooter: Player;
  readonly marks: Guid[] = MARKS.map(() => 0);
  leaderSeenAtMs: number;

  constructor(leader: Player) {
    this.leader = this.nextLooter = leader;
    this.leaderSeenAtMs = leader.world.nowMs;
  }

  get isFull(): boolean {
    return this.members.length >= (this.isRaid ? RAID_SIZE : PARTY_SIZE);
  }

  get online(): Player[] {
    return this.members.filter(({ mover }) => mover);
  }

  hasRoomIn(subgroup: number): boolean {
    return this.members.filter((member) => member.subgroup === subgroup).length < PARTY_SIZE;
  }

  isDirectedBy(player: Player): boolean {
    return player === this.leader || player.isAssistant;
  }

  tell<Name extends ServerMessageName>(name: Name, message: ServerMessage<Name>): void {
    for (const member of this.members) member.send(name, message);
  }
}

export const areGrouped = (a: Player, b: Player): boolean => a.group !== undefined && a.group === b.group;

export const showAsLeader = (player: Player, on: boolean): void =>
  player.setFlag(PlayerField.flags, PlayerFlag.groupLeader, on);
