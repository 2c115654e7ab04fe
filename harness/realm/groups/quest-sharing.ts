import type { Quest } from '../../../src/atlas/content.ts';
import { SHARE_QUEST_YARDS, ShareResult } from '../../../src/protocol/constants/group.ts';
import { QuestFlag } from '../../../src/protocol/constants/quests.ts';
import type { Guid } from '../../../src/protocol/guid.ts';
import { Player } from '../entities/player.ts';
import { freeSlot } from '../quests/log.ts';
import { showDetails } from '../quests/pages.ts';
import { barTo, objectTo, refuseQuest, take } from '../quests/taking.ts';
import type { Rules } from '../rules.ts';
import { areGrouped } from './group.ts';

type Result = keyof typeof ShareResult;

const hasFlag = ({ flags = 0 }: Quest, flag: number): boolean => (flags & flag) !== 0;

function sharableOf({ journal }: Player, id: number): Quest | undefined {
  const entry = journal.log.get(id);
  return entry && entry.state !== 'failed' && hasFlag(entry.quest, QuestFlag.sharable)
    ? entry.quest
    : undefined;
}

const othersOf = (player: Player): Player[] =>
  player.group?.members.filter((member) => member !== player && member.cell) ?? [];

const report = (sharer: Player, { guid }: Player, result: Result): void =>
  sharer.send('MSG_QUEST_PUSH_RESULT', { player: guid, result: ShareResult[result] });

function obstacleTo(member: Player, sharer: Player, quest: Quest): Result | undefined {
  if (member.yardsTo(sharer) > SHARE_QUEST_YARDS) return 'tooFar';
  const bar = barTo(member, quest);
  if (bar) return bar === 'taken' || bar === 'done' ? 'hasQuest' : 'cannotTake';
  if (freeSlot(member) === undefined) return 'logFull';
  return member.questSharer ? 'busy' : undefined;
}

function takeShared(player: Player, quest: Quest, sharer: Player): void {
  const reason = objectTo(player, quest);
  if (reason) refuseQuest(player, quest.id, reason);
  else {
    report(sharer, player, 'accepted');
    take(player, quest, sharer);
  }
}

/** The answer to a quest's page whose giver is a member. */
export function acceptSharedQuest(player: Player, giver: Guid, id: number): void {
  const sharer = player.questSharer;
  const quest = sharer?.guid === giver && sharableOf(sharer, id);
  player.questSharer = undefined;
  if (quest) takeShared(player, quest, sharer);
  else refuseQuest(player, id, 'noGiver');
}

export const questSharing: Rules = {
  requests: {
    CMSG_PUSHQUESTTOPARTY(sharer, { quest: id }) {
      const quest = sharableOf(sharer, id);
      if (!quest) return;
      sharer.record({ kind: 'questShared', quest: id });
      for (const member of othersOf(sharer)) {
        report(sharer, member, 'sharing');
        const obstacle = obstacleTo(member, sharer, quest);
        if (obstacle) report(sharer, member, obstacle);
        else {
          member.questSharer = sharer;
          showDetails(member, sharer.guid, quest);
        }
      }
    },
    MSG_QUEST_PUSH_RESULT(player, { result }) {
      player.questSharer?.send('MSG_QUEST_PUSH_RESULT', { player: player.guid, result });
      player.questSharer = undefined;
    },
    CMSG_QUEST_CONFIRM_ACCEPT(player, { quest: id }) {
      const sharer = player.questSharer;
      const quest = sharer && areGrouped(player, sharer) && sharer.journal.log.get(id)?.quest;
      player.questSharer = undefined;
      if (quest && hasFlag(quest, QuestFlag.partyAccept)) takeShared(player, quest, sharer);
    },
  },
  events: {
    questTaken(taker, quest, giver) {
      if (!giver || giver instanceof Player || !hasFlag(quest, QuestFlag.partyAccept)) return;
      for (const member of othersOf(taker).filter((each) => !barTo(each, quest))) {
        member.questSharer = taker;
        member.send('SMSG_QUEST_CONFIRM_ACCEPT', { quest: quest.id, title: quest.name, player: taker.guid });
      }
    },
    loggingOut(player) {
      player.questSharer = undefined;
    },
  },
};
