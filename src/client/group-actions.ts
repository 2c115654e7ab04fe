import { LIST_MARKS, MARKS, type Mark, ShareResult, VOTES, type Vote } from '../protocol/constants/group.ts';
import type { Guid } from '../protocol/guid.ts';
import type { Client } from './client.ts';
import type { LootRoll } from './observe/courtesies.ts';
import type { WorldView } from './world-view.ts';

export const leadsGroup = ({ group, self }: WorldView): boolean => group?.leader === self.guid;

/** The servers take marks, ready checks and removals from the leader and its assistants alone. */
export const mayDirectGroup = (view: WorldView): boolean =>
  leadsGroup(view) || view.group?.isAssistant === true;

/** Who bears a mark; 0 for nobody. The servers leave a mark on a corpse. */
export const bearerOf = ({ marks }: WorldView, mark: Mark): Guid => marks[MARKS.indexOf(mark)];

export function invite(client: Client, name: string): void {
  const { invitees } = client.view.courtesies;
  invitees.set(name, { times: (invitees.get(name)?.times ?? 0) + 1, atMs: client.nowMs, refusal: undefined });
  client.send('CMSG_GROUP_INVITE', { name });
}

export function answerInvitation(client: Client, accepts: boolean): void {
  client.view.invitation = undefined;
  // The servers let nobody invite one whose own invitations are open.
  if (accepts) client.view.courtesies.invitees.clear();
  client.send(accepts ? 'CMSG_GROUP_ACCEPT' : 'CMSG_GROUP_DECLINE', {});
}

export function leaveGroup(client: Client): void {
  client.view.courtesies.invitees.clear();
  client.send('CMSG_GROUP_DISBAND', {});
}

/**
 * Outside a group: ends any invitation that is open, made or received. CMaNGOS takes leaving for a withdrawal, and
 * vMaNGOS declining.
 */
export function voidInvitations(client: Client): void {
  leaveGroup(client);
  answerInvitation(client, false);
}

export const uninvite = (client: Client, guid: Guid): void =>
  client.send('CMSG_GROUP_UNINVITE_GUID', { guid });

export const giveLead = (client: Client, guid: Guid): void => client.send('CMSG_GROUP_SET_LEADER', { guid });

export const convertToRaid = (client: Client): void => client.send('CMSG_GROUP_RAID_CONVERT', {});

/** A `target` of 0 takes the mark off. The view shows it at once, so that a reflex sends it only once. */
export function setMark(client: Client, mark: Mark, target: Guid): void {
  const { view } = client;
  if (!mayDirectGroup(view) || bearerOf(view, mark) === target) return;
  const icon = MARKS.indexOf(mark);
  view.marks = view.marks.map((bearer) => (bearer === target ? 0 : bearer));
  view.marks[icon] = target;
  client.send('MSG_RAID_TARGET_UPDATE', { icon, target });
}

export function askForMarks(client: Client): void {
  client.view.courtesies.hasAskedForMarks = true;
  client.send('MSG_RAID_TARGET_UPDATE', { icon: LIST_MARKS });
}

/** The servers volunteer only what changes while a member is out of sight. */
export const askAfterMember = (client: Client, guid: Guid): void =>
  client.send('CMSG_REQUEST_PARTY_MEMBER_STATS', { guid });

export const resetInstances = (client: Client): void => client.send('CMSG_RESET_INSTANCES', {});

export const startReadyCheck = (client: Client): void => client.send('MSG_RAID_READY_CHECK', {});

export function answerReadyCheck(client: Client, ready: boolean): void {
  const { courtesies, self } = client.view;
  courtesies.readyCheck?.answers.set(self.guid, ready);
  client.send('MSG_RAID_READY_CHECK', { ready });
}

export function rollFor(client: Client, { source, slot, votes }: LootRoll, vote: Vote): void {
  votes.push({ player: client.view.self.guid, vote });
  client.send('CMSG_LOOT_ROLL', { source, slot, vote: VOTES.indexOf(vote) });
}

export const shareQuest = (client: Client, quest: number): void =>
  client.send('CMSG_PUSHQUESTTOPARTY', { quest });

/** Until it has answered, the server shares no other quest with it. */
export function answerSharedQuest(client: Client, accepts: boolean): void {
  const { courtesies, self } = client.view;
  if (!courtesies.sharedQuest) return;
  const { from, quest, kind } = courtesies.sharedQuest;
  courtesies.sharedQuest = undefined;
  if (!accepts) client.send('MSG_QUEST_PUSH_RESULT', { player: self.guid, result: ShareResult.declined });
  else if (kind === 'event') client.send('CMSG_QUEST_CONFIRM_ACCEPT', { quest });
  else client.send('CMSG_QUESTGIVER_ACCEPT_QUEST', { giver: from, quest });
}

export function declineDuel(client: Client): void {
  const { courtesies } = client.view;
  client.send('CMSG_DUEL_CANCELLED', { flag: courtesies.duel?.flag ?? 0 });
  courtesies.duel = undefined;
}

export function answerGuildInvitation(client: Client, accepts: boolean): void {
  client.view.courtesies.guildInvitation = undefined;
  client.send(accepts ? 'CMSG_GUILD_ACCEPT' : 'CMSG_GUILD_DECLINE', {});
}
