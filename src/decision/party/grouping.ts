import {
  answerInvitation,
  convertToRaid,
  giveLead,
  invite,
  leadsGroup,
  leaveGroup,
  uninvite,
  voidInvitations,
} from '../../client/group-actions.ts';
import type { Invitee } from '../../client/observe/courtesies.ts';
import { type Group, memberOf } from '../../client/observe/group.ts';
import { PARTY_SIZE, RAID_SIZE } from '../../protocol/constants/group.ts';
import type { Guid } from '../../protocol/guid.ts';
import { isNamedMaster } from '../commands/standing-orders.ts';
import type { Briefing, Member } from './briefing.ts';
import { type Attentive, etiquetteOf, type Gesture, inDueCourse } from './etiquette.ts';

// Making the game's group what the briefing says that it is to be.

/** The party has this long to take up a stranger's invitation. */
const DECLINE_MS = 3000;
/** Each invitation to the same guest waits twice as long as the last, up to `mostMs`: twenty minutes in all. */
const INVITING = { firstMs: 2000, mostMs: 8000, mostTimes: 150 };
/** A player's client declines by itself after this long. */
const PONDERING_MS = 60_000;
const AT_ONCE = { afterMs: 0, againMs: 5000 };
/** The roster and the briefing arrive separately, and may disagree for a moment. */
const ONCE_CERTAIN = { afterMs: 5000, againMs: 5000 };
const WHILE_UNINVITED = { afterMs: 10_000, againMs: 20_000 };
/** Whoever is still inside when the group ends is thrown out. */
const WAY_OUT_MS = 5 * 60_000;

const listed = ({ members }: Briefing, guid: Guid): Member | undefined =>
  members.find((member) => member.guid === guid);

/** A member who holds the lead for the time being may invite as well as the briefing's leader. */
export function answerToInvitation(mind: Attentive): Gesture | undefined {
  const { client, memory } = mind;
  const { invitation } = client.view;
  if (!invitation) return undefined;
  const { from, atMs } = invitation;
  const isOfParty = memory.party?.phase !== 'over' && memory.party?.members.some(({ name }) => name === from);
  if (isOfParty || isNamedMaster(mind, from)) {
    return () => {
      // Clearing the slate before the roster has come would take it out of the group again.
      etiquetteOf(mind).dueAtMs.slate = undefined;
      answerInvitation(client, true);
    };
  }
  return mind.reached(atMs + DECLINE_MS) ? () => answerInvitation(client, false) : undefined;
}

function inviteAgainAtMs({ isBot }: Member, { times, atMs, refusal }: Invitee): number {
  if (times === 0) return 0;
  if (times >= INVITING.mostTimes || (!isBot && refusal === 'declined')) return Number.POSITIVE_INFINITY;
  if (!isBot && !refusal) return atMs + PONDERING_MS;
  return atMs + Math.min(INVITING.mostMs, INVITING.firstMs * 2 ** (times - 1));
}

function nextInvitation(mind: Attentive, { members }: Briefing): Gesture | undefined {
  const { client } = mind;
  const { self, group, courtesies } = client.view;
  if (group && group.members.length + 1 >= (group.isRaid ? RAID_SIZE : PARTY_SIZE)) return undefined;
  const guest = members.find((member) => {
    if (member.guid === self.guid || group?.members.some(({ name }) => name === member.name)) return false;
    const invitee = courtesies.invitees.get(member.name);
    return !invitee || mind.reached(inviteAgainAtMs(member, invitee));
  });
  return guest && (() => invite(client, guest.name));
}

/** No human who is there to be asked is ever removed. */
function nextRemoval(mind: Attentive, briefing: Briefing, { members }: Group): Gesture | undefined {
  const { bots } = etiquetteOf(mind);
  const stray = members.find(
    ({ guid, name, isOnline }) =>
      !listed(briefing, guid) && (!isOnline || bots.includes(guid)) && !isNamedMaster(mind, name),
  );
  return stray && (() => uninvite(mind.client, stray.guid));
}

function nextAsLeader(mind: Attentive, briefing: Briefing, group: Group): Gesture | undefined {
  const { client } = mind;
  const leads = leadsGroup(client.view);
  const needsRaid = leads && !group.isRaid && briefing.members.length > PARTY_SIZE;
  const heir = leads ? memberOf(client.view, briefing.leader) : undefined;
  return (
    inDueCourse(mind, 'raid', AT_ONCE, needsRaid && (() => convertToRaid(client))) ??
    inDueCourse(mind, 'removal', ONCE_CERTAIN, leads && nextRemoval(mind, briefing, group)) ??
    inDueCourse(mind, 'lead', AT_ONCE, heir?.isOnline && (() => giveLead(client, heir.guid))) ??
    (leads ? nextInvitation(mind, briefing) : undefined)
  );
}

/** A human leader who has logged out is invited back, unless it turns out to have a group of its own. */
function isAstray({ client: { view } }: Attentive, briefing: Briefing): boolean {
  const { leader } = briefing;
  if (leader === view.self.guid) return !leadsGroup(view) && !listed(briefing, view.group?.leader ?? 0);
  if (memberOf(view, leader)) return false;
  const member = listed(briefing, leader);
  if (!member || member.isBot || !listed(briefing, view.group?.leader ?? 0)) return true;
  const invitee = view.courtesies.invitees.get(member.name);
  return invitee?.refusal === 'alreadyInGroup' && view.map !== briefing.dungeon;
}

/** The last two end the group by leaving it, so they wait for each other. */
function isClearOfDungeon(
  { client: { view } }: Attentive,
  { dungeon }: Briefing,
  { members }: Group,
): boolean {
  if (dungeon === undefined) return true;
  const [other] = members;
  return view.map !== dungeon && (members.length > 1 || !other.isOnline || view.units.has(other.guid));
}

function nextInGroup(mind: Attentive, briefing: Briefing, group: Group): Gesture | undefined {
  const leave = (): void => leaveGroup(mind.client);
  if (briefing.phase === 'over') {
    const isDue = inDueCourse(mind, 'wayOut', { afterMs: WAY_OUT_MS, againMs: 0 }, leave) !== undefined;
    return inDueCourse(mind, 'parting', AT_ONCE, (isDue || isClearOfDungeon(mind, briefing, group)) && leave);
  }
  if (briefing.awaitsCall && !memberOf(mind.client.view, briefing.leader))
    return inDueCourse(mind, 'parting', AT_ONCE, leave);
  const isMasters = isNamedMaster(mind, memberOf(mind.client.view, group.leader)?.name ?? '');
  return (
    inDueCourse(mind, 'leaving', ONCE_CERTAIN, !isMasters && isAstray(mind, briefing) && leave) ??
    nextAsLeader(mind, briefing, group)
  );
}

/** The servers drop the invitations of one who has yet to answer another's, and say nothing. A bot would have answered. */
const isIgnored = ({ client: { view } }: Attentive, { members }: Briefing): boolean =>
  members.some(({ name, isBot }) => {
    const invitee = view.courtesies.invitees.get(name);
    return isBot && invitee !== undefined && !invitee.refusal;
  });

export function nextGrouping(mind: Attentive): Gesture | undefined {
  const { client, memory } = mind;
  const { group, self, courtesies } = client.view;
  const briefing = memory.party;
  const isToLead = briefing?.phase !== 'over' && briefing?.leader === self.guid;
  // Nobody can invite one who has an invitation open, and a server keeps those over a lost connection.
  const clearSlate = (): void => voidInvitations(client);
  if (!group && !isToLead && courtesies.invitees.size > 0) return clearSlate;
  if (!briefing) {
    if (!group) memory.etiquette = undefined;
    return undefined;
  }
  const { bots } = etiquetteOf(mind);
  for (const { guid, isBot } of briefing.members) if (isBot && !bots.includes(guid)) bots.push(guid);
  const isWaiting = !group && briefing.phase !== 'over' && (!isToLead || isIgnored(mind, briefing));
  const slate = inDueCourse(
    mind,
    'slate',
    WHILE_UNINVITED,
    isWaiting && !client.view.invitation && clearSlate,
  );
  if (group) return nextInGroup(mind, briefing, group);
  return slate ?? (isToLead ? nextInvitation(mind, briefing) : undefined);
}
