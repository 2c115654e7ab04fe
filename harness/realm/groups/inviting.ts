import { PartyOperation, PartyResult } from '../../../src/protocol/constants/group.ts';
import { type Player, properName } from '../entities/player.ts';
import type { Rules } from '../rules.ts';
import { Group } from './group.ts';
import { announceStats } from './member-stats.ts';
import {
  addInvitee,
  heirOf,
  join,
  leave,
  publish,
  sendRoster,
  setLeader,
  withdrawInvitation,
} from './membership.ts';

/** The emulators' `Group.OfflineLeaderDelay`. */
const ABSENT_LEADER_MS = 300_000;

type Result = keyof typeof PartyResult;

export function answer(
  player: Player,
  operation: keyof typeof PartyOperation,
  result: Result,
  name = '',
): void {
  if (result !== 'ok') player.record({ kind: 'groupRefused', reason: result });
  player.send('SMSG_PARTY_COMMAND_RESULT', {
    operation: PartyOperation[operation],
    name,
    result: PartyResult[result],
  });
}

/** Of two invitations that cross, the second is refused: its guest is waiting for an answer. */
function objectionTo(guest: Player, host: Player): Result | undefined {
  if (guest.team !== host.team) return 'otherTeam';
  const isInAnotherCopy = guest.map === host.map && guest.instance !== host.instance;
  return isInAnotherCopy || guest.group || guest.invitedTo ? 'alreadyInGroup' : undefined;
}

function extendInvitation(host: Player, guest: Player): void {
  const group = host.group ?? host.invitedTo ?? new Group(host);
  if (!group.isDirectedBy(host)) {
    if (group.id !== 0) answer(host, 'invite', 'notLeader');
  } else if (group.isFull) answer(host, 'invite', 'groupFull');
  else {
    if (group.id === 0) addInvitee(group, host);
    addInvitee(group, guest);
    host.record({ kind: 'invited', to: guest.name });
    guest.send('SMSG_GROUP_INVITE', { name: host.name });
    answer(host, 'invite', 'ok', guest.name);
  }
}

function uninvite(player: Player, target: Player | undefined, name = ''): void {
  const { group } = player;
  if (target === player) return;
  if (!group) answer(player, 'leave', 'notInGroup');
  else if (!group.isDirectedBy(player) || target === group.leader) answer(player, 'leave', 'notLeader');
  else if (target?.group === group) leave(target, 'removed');
  else if (target?.invitedTo === group) withdrawInvitation(target);
  else answer(player, 'leave', 'notInYourGroup', name);
}

/** Coming into a group, and going out of it. */
export const inviting: Rules = {
  requests: {
    CMSG_GROUP_INVITE(host, typed) {
      const name = properName(typed.name);
      const guest = host.world.characterNamed(name);
      const objection = guest?.cell && guest !== host ? objectionTo(guest, host) : 'notFound';
      if (objection) answer(host, 'invite', objection, name);
      else if (guest) extendInvitation(host, guest);
    },
    CMSG_GROUP_ACCEPT(player) {
      const group = player.invitedTo;
      if (!group || group.leader === player) return;
      if (group.isFull) {
        withdrawInvitation(player);
        answer(player, 'invite', 'groupFull');
      } else join(group, player);
    },
    CMSG_GROUP_DECLINE(player) {
      const leader = player.invitedTo?.leader;
      if (!leader) return;
      withdrawInvitation(player);
      player.record({ kind: 'declined', what: 'group', from: leader.name });
      leader.send('SMSG_GROUP_DECLINE', { name: player.name });
    },
    CMSG_GROUP_DISBAND(player) {
      if (!player.group) return;
      answer(player, 'leave', 'ok', player.name);
      leave(player);
    },
    CMSG_GROUP_UNINVITE: (player, { name }) =>
      uninvite(player, player.world.characterNamed(properName(name)), properName(name)),
    CMSG_GROUP_UNINVITE_GUID: (player, { guid }) => uninvite(player, player.world.characters.get(guid)),
  },
  events: {
    // As on CMaNGOS. On vMaNGOS it keeps its place, as it does on both if its connection is lost.
    quitting(player) {
      if (!player.group?.isRaid) leave(player);
    },
    loggingOut(player) {
      withdrawInvitation(player);
      for (const member of player.group?.members ?? []) sendRoster(member);
    },
    loggedIn(player) {
      if (!player.group) return;
      publish(player.group);
      announceStats(player);
    },
    pulse({ group, world }) {
      if (!group) return;
      if (group.leader.mover) group.leaderSeenAtMs = world.nowMs;
      const heir = world.nowMs - group.leaderSeenAtMs >= ABSENT_LEADER_MS && heirOf(group);
      if (heir) setLeader(group, heir);
    },
  },
};
