import {
  PartyOperation,
  PartyResult,
  VOTE_NOTICES,
  VOTES,
  type Vote,
} from '../../protocol/constants/group.ts';
import type { Guid } from '../../protocol/guid.ts';
import { Fact } from '../facts.ts';
import type { WorldView } from '../world-view.ts';
import type { Observations, Witness } from './witness.ts';

/** The servers give the inviter's name and no guid. */
export interface Invitation {
  from: string;
  atMs: number;
}

/** An item that the group is rolling for. */
export interface LootRoll {
  source: Guid;
  slot: number;
  item: number;
  atMs: number;
  endsAtMs: number;
  /** Those that are in, the character's own among them. */
  votes: { player: Guid; vote: Vote }[];
}

/** Somebody whom the character has invited, and who is not in its group. */
export interface Invitee {
  times: number;
  atMs: number;
  /** Of the last invitation. */
  refusal: Exclude<keyof typeof PartyResult, 'ok'> | 'declined' | undefined;
}

/** What waits for the character's answer, and the answers that it waits for. */
export interface Courtesies {
  /** By name. */
  invitees: Map<string, Invitee>;
  /** The last one. Only the leader hears others' answers. */
  readyCheck: { atMs: number; answers: Map<Guid, boolean> } | undefined;
  rolls: LootRoll[];
  /** An `event` is an escort or the like that a member has just begun. */
  sharedQuest: { from: Guid; quest: number; kind: 'quest' | 'event' } | undefined;
  duel: { from: Guid; flag: Guid; atMs: number } | undefined;
  guildInvitation: Invitation | undefined;
  /** Since it logged in. */
  hasAskedForMarks: boolean;
}

export const createCourtesies = (): Courtesies => ({
  invitees: new Map(),
  readyCheck: undefined,
  rolls: [],
  sharedQuest: undefined,
  duel: undefined,
  guildInvitation: undefined,
  hasAskedForMarks: false,
});

export function noteCourtesy(view: WorldView, change: Partial<Courtesies>): void {
  Object.assign(view.courtesies, change);
  view.changed |= Fact.courtesy;
}

/** Those in which the character has yet to choose. */
export const openRollsOf = ({ view, nowMs }: Witness): LootRoll[] =>
  view.courtesies.rolls.filter(
    ({ endsAtMs, votes }) => endsAtMs > nowMs && !votes.some(({ player }) => player === view.self.guid),
  );

type RolledSlot = Pick<LootRoll, 'source' | 'slot'>;

export const isSameRoll = (a: RolledSlot, b: RolledSlot): boolean =>
  a.source === b.source && a.slot === b.slot;

function endRoll({ view }: Witness, ended: RolledSlot): void {
  noteCourtesy(view, { rolls: view.courtesies.rolls.filter((roll) => !isSameRoll(roll, ended)) });
}

function noteRefusal(view: WorldView, name: string, refusal: Invitee['refusal']): void {
  const invitee = view.courtesies.invitees.get(name);
  if (invitee) invitee.refusal = refusal;
  view.changed |= Fact.courtesy;
}

const RESULTS = Object.keys(PartyResult) as (keyof typeof PartyResult)[];

export const courtesyObservations: Observations = {
  SMSG_GROUP_INVITE({ view, nowMs }, { name }) {
    view.invitation = { from: name, atMs: nowMs };
    view.changed |= Fact.courtesy;
  },
  SMSG_GROUP_DECLINE: ({ view }, { name }) => noteRefusal(view, name, 'declined'),
  SMSG_PARTY_COMMAND_RESULT({ view }, { operation, name, result }) {
    const refusal = RESULTS[result];
    if (operation === PartyOperation.invite && refusal !== 'ok') noteRefusal(view, name, refusal);
  },
  MSG_RAID_READY_CHECK({ view, nowMs }, { answer }) {
    if (answer) view.courtesies.readyCheck?.answers.set(answer.guid, answer.ready);
    noteCourtesy(view, answer ? {} : { readyCheck: { atMs: nowMs, answers: new Map() } });
  },
  SMSG_LOOT_START_ROLL({ view, nowMs }, { source, slot, item, countdownMs }) {
    const roll = { source, slot, item, atMs: nowMs, endsAtMs: nowMs + countdownMs, votes: [] };
    // A roll whose corpse decays is never heard of again.
    const open = view.courtesies.rolls.filter((other) => other.endsAtMs > nowMs && !isSameRoll(other, roll));
    noteCourtesy(view, { rolls: [...open, roll] });
  },
  SMSG_LOOT_ROLL({ view }, notice) {
    const { player } = notice;
    const votes = view.courtesies.rolls.find((roll) => isSameRoll(roll, notice))?.votes;
    const vote = VOTES.find(
      (each) => VOTE_NOTICES[each].roll === notice.roll && VOTE_NOTICES[each].vote === notice.vote,
    );
    if (!votes || !vote || votes.some((cast) => cast.player === player)) return;
    votes.push({ player, vote });
    view.changed |= Fact.courtesy;
  },
  SMSG_LOOT_ROLL_WON(witness, won) {
    const { self, units } = witness.view;
    const corpse = units.get(won.source);
    // What the winner has no room for stays there.
    if (corpse && won.winner === self.guid) corpse.looted = false;
    endRoll(witness, won);
  },
  SMSG_LOOT_ALL_PASSED: endRoll,
  SMSG_QUEST_CONFIRM_ACCEPT: ({ view }, { player, quest }) =>
    noteCourtesy(view, { sharedQuest: { from: player, quest, kind: 'event' } }),
  SMSG_DUEL_REQUESTED({ view, nowMs }, { flag, challenger }) {
    if (challenger !== view.self.guid) noteCourtesy(view, { duel: { from: challenger, flag, atMs: nowMs } });
  },
  SMSG_DUEL_COMPLETE: ({ view }) => noteCourtesy(view, { duel: undefined }),
  SMSG_GUILD_INVITE: ({ view, nowMs }, { name }) =>
    noteCourtesy(view, { guildInvitation: { from: name, atMs: nowMs } }),
};
