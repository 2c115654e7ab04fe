import { ASSISTANT_FLAG } from '../../../src/protocol/constants/group.ts';
import { UnitField } from '../../../src/protocol/update-fields.ts';
import type { Player } from '../entities/player.ts';
import { save } from '../saving/saving.ts';
import { reveal } from '../sight/visibility.ts';
import { Group, showAsLeader } from './group.ts';
import { announceStats, statusOf } from './member-stats.ts';

const FEWEST_MEMBERS = 2;

const flagsOf = ({ subgroup, isAssistant }: Player): number => subgroup | (isAssistant ? ASSISTANT_FLAG : 0);

export function sendRoster(player: Player): void {
  const { group } = player;
  const others = group?.members.filter((member) => member !== player) ?? [];
  const loot = group && { method: group.lootMethod, master: 0, threshold: group.lootThreshold };
  player.send('SMSG_GROUP_LIST', {
    raid: group?.isRaid ?? false,
    ownFlags: flagsOf(player),
    members: others.map((member) => {
      return { name: member.name, guid: member.guid, status: statusOf(member), flags: flagsOf(member) };
    }),
    leader: group?.leader.guid ?? 0,
    ...(others.length > 0 && { loot, difficulty: 0 }),
  });
}

/** Tells every member how the group stands now, and stores it. */
export function publish({ members }: Group): void {
  for (const member of members) {
    sendRoster(member);
    save(member);
  }
}

/** Members see each other's true health, and each other as ghosts and in stealth. */
function showAfresh(players: Player[]): void {
  for (const player of players) {
    if (!player.cell) continue;
    for (const unit of player.pet ? [player, player.pet] : [player]) {
      unit.touch(UnitField.health);
      unit.touch(UnitField.maxHealth);
    }
    reveal(player);
  }
}

export function addInvitee(group: Group, player: Player): void {
  group.invitees.add(player);
  player.invitedTo = group;
}

function dropInvitee(player: Player): void {
  player.invitedTo?.invitees.delete(player);
  player.invitedTo = undefined;
}

/** Nobody is told. As on vMaNGOS, a group that has no members yet ends with any one of its invitations. */
export function withdrawInvitation(player: Player): void {
  const group = player.invitedTo;
  dropInvitee(player);
  if (group?.id === 0) disband(group);
}

function seat(group: Group, player: Player): void {
  dropInvitee(player);
  player.subgroup = 0;
  while (!group.hasRoomIn(player.subgroup)) player.subgroup++;
  player.group = group;
  group.members.push(player);
  if (!group.isRaid) group.marks.fill(0);
  publish(group);
  showAfresh(group.members);
  announceStats(player);
  player.record({ kind: 'joinedGroup', leader: group.leader.name });
}

/** The first to join founds the group, and its leader is seated before it. */
export function join(group: Group, player: Player): void {
  const { world } = player;
  if (group.id === 0) {
    group.id = ++world.lastGroupId;
    world.groups.set(group.id, group);
    showAsLeader(group.leader, true);
    seat(group, group.leader);
  }
  seat(group, player);
}

function unseat(group: Group, player: Player): void {
  group.members.splice(group.members.indexOf(player), 1);
  player.group = undefined;
  player.subgroup = 0;
  player.isAssistant = false;
  showAsLeader(player, false);
  sendRoster(player);
  showAfresh([player, ...group.members]);
  save(player);
  player.record({ kind: 'leftGroup' });
}

function disband(group: Group): void {
  for (const player of [...group.invitees]) dropInvitee(player);
  for (const player of [...group.members]) unseat(group, player);
  group.leader.world.groups.delete(group.id);
}

export function setLeader(group: Group, leader: Player): void {
  showAsLeader(group.leader, false);
  showAsLeader(leader, true);
  group.leader = leader;
  group.leaderSeenAtMs = leader.world.nowMs;
  group.tell('SMSG_GROUP_SET_LEADER', { name: leader.name });
  publish(group);
  leader.record({ kind: 'tookLead' });
}

/** The longest-standing of those online; in a raid, an assistant comes first. */
export function heirOf({ online, leader, isRaid }: Group): Player | undefined {
  const others = online.filter((member) => member !== leader);
  return others.find((member) => isRaid && member.isAssistant) ?? others[0];
}

export function leave(player: Player, how: 'left' | 'removed' = 'left'): void {
  const { group } = player;
  if (!group) return;
  if (group.members.length <= FEWEST_MEMBERS) {
    disband(group);
    return;
  }
  if (how === 'removed') player.send('SMSG_GROUP_UNINVITE', {});
  unseat(group, player);
  if (player === group.leader) setLeader(group, heirOf(group) ?? group.members[0]);
  else publish(group);
}

/** For the stage: the first leads, and more than a party's number make a raid. */
export function formGroup([leader, ...others]: Player[]): void {
  for (const player of [leader, ...others]) {
    withdrawInvitation(player);
    leave(player);
  }
  const group = new Group(leader);
  for (const player of others) {
    group.isRaid ||= group.isFull;
    if (group.isFull) throw new RangeError(`a raid has no room for ${player.name}`);
    join(group, player);
  }
}
