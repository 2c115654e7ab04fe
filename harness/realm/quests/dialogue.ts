import { GameObjectType, type Quest } from '../../../src/atlas/content.ts';
import { NpcFlag } from '../../../src/protocol/constants/objects.ts';
import { GiverStatus } from '../../../src/protocol/constants/quests.ts';
import { type Guid, guidKind } from '../../../src/protocol/guid.ts';
import { QUEST_LOG_SLOTS, UnitField } from '../../../src/protocol/update-fields.ts';
import { itemNamed, refuseItem } from '../characters/inventory.ts';
import { isWithinReach } from '../characters/reach.ts';
import { breakAurasOn } from '../classes/breaking.ts';
import { attitudeOf } from '../combat/sides.ts';
import { Creature } from '../entities/creature.ts';
import { GameObject } from '../entities/game-object.ts';
import { Item } from '../entities/item.ts';
import type { Player } from '../entities/player.ts';
import { acceptSharedQuest } from '../groups/quest-sharing.ts';
import type { Rules } from '../rules.ts';
import { canDeal, willDeal } from '../town/dealings.ts';
import type { Business } from './contacts.ts';
import { entryAt, reviewLog, writeSlot } from './log.ts';
import { businessWith, type Giver, statusOf } from './offers.ts';
import { describe, showDetails, showProgress, showReward } from './pages.ts';
import { isDue, obstacleTo, reward, roomError } from './rewards.ts';
import { abandon, objectTo, refuseQuest, take } from './taking.ts';

const MOST_CHOICES = 6;

type Request = { giver: Guid; quest: number };

function giverNamed(player: Player, guid: Guid): Giver | undefined {
  const named = itemNamed(player, guid) ?? (guidKind(guid) === 'item' ? undefined : player.bodyNamed(guid));
  return named instanceof Creature || named instanceof GameObject || named instanceof Item
    ? named
    : undefined;
}

/** A giver loses its flag while it is escorted, so asking one that has none is a race and no violation. */
function willTalk(player: Player, giver: Giver): boolean {
  breakAurasOn(player, 'talking');
  if (giver instanceof Creature)
    return (giver.get(UnitField.npcFlags) & NpcFlag.questGiver) !== 0 && willDeal(player, giver);
  if (!(giver instanceof GameObject)) return player.alive;
  return giver.template.type === GameObjectType.questGiver && isWithinReach(player, giver) && canDeal(player);
}

/** The giver and the quest that a packet names, if the two belong together and the giver will talk now. */
function dealOf(
  player: Player,
  request: Request,
  role: keyof Business,
): { giver: Giver; quest: Quest } | undefined {
  reviewLog(player);
  const giver = giverNamed(player, request.giver);
  const quest = giver && businessWith(giver)[role].find(({ id }) => id === request.quest);
  if (quest && willTalk(player, giver)) return { giver, quest };
  refuseQuest(player, request.quest, giver && !quest ? 'wrongGiver' : 'noGiver');
  return undefined;
}

export function closeGossip(player: Player): void {
  player.menu = [];
  player.send('SMSG_GOSSIP_COMPLETE', {});
}

function handIn(player: Player, giver: Giver, quest: Quest, choice: number): void {
  const obstacle = obstacleTo(player, quest);
  const error = obstacle === 'itemNotFound' ? obstacle : !obstacle && roomError(player, quest, choice);
  if (error) refuseItem(player, error);
  const reason = obstacle ?? error;
  if (reason) {
    refuseQuest(player, quest.id, reason);
    showReward(player, giver.guid, quest);
    return;
  }
  reward(player, quest, choice, giver);
  const next = businessWith(giver).gives.find(({ id }) => id === quest.next);
  if (next) showDetails(player, giver.guid, next);
}

/** What a client asks of quest givers, and does with its log. */
export const dialogue: Rules = {
  requests: {
    CMSG_QUEST_QUERY(player, { quest: id }) {
      const quest = player.world.atlas.find('quests', id);
      if (quest) player.send('SMSG_QUEST_QUERY_RESPONSE', describe(quest));
    },
    CMSG_QUESTGIVER_STATUS_QUERY(player, { giver: guid }) {
      const giver = player.bodyNamed(guid);
      if (!(giver instanceof Creature || giver instanceof GameObject)) return;
      const isHostile = giver instanceof Creature && attitudeOf(giver, player) === 'hostile';
      const status = isHostile ? GiverStatus.none : statusOf(player, giver);
      player.send('SMSG_QUESTGIVER_STATUS', { giver: guid, status });
    },
    // CMaNGOS shows any of a giver's quests to anyone who can see it.
    CMSG_QUESTGIVER_QUERY_QUEST(player, { giver: guid, quest: id }) {
      const giver = giverNamed(player, guid);
      const { gives = [], takes = [] } = giver ? businessWith(giver) : {};
      const quest = [...gives, ...takes].find((each) => each.id === id);
      if (quest) showDetails(player, guid, quest);
      else closeGossip(player);
    },
    CMSG_QUESTGIVER_ACCEPT_QUEST(player, request) {
      if (guidKind(request.giver) === 'player')
        return acceptSharedQuest(player, request.giver, request.quest);
      const deal = dealOf(player, request, 'gives');
      if (!deal) return;
      const reason = objectTo(player, deal.quest);
      if (reason) refuseQuest(player, request.quest, reason);
      else take(player, deal.quest, deal.giver);
      closeGossip(player);
    },
    CMSG_QUESTGIVER_COMPLETE_QUEST(player, request) {
      const deal = dealOf(player, request, 'takes');
      if (deal) showProgress(player, request.giver, deal.quest, false);
    },
    CMSG_QUESTGIVER_REQUEST_REWARD(player, request) {
      const deal = dealOf(player, request, 'takes');
      if (deal && isDue(player, deal.quest)) showReward(player, request.giver, deal.quest);
      else if (deal) refuseQuest(player, request.quest, 'unfinished');
    },
    CMSG_QUESTGIVER_CHOOSE_REWARD(player, request) {
      const deal = request.choice < MOST_CHOICES && dealOf(player, request, 'takes');
      if (deal) handIn(player, deal.giver, deal.quest, request.choice);
    },
    CMSG_QUESTGIVER_CANCEL: closeGossip,
    CMSG_QUESTLOG_REMOVE_QUEST(player, { slot }) {
      const entry = entryAt(player, slot);
      if (entry) abandon(player, entry);
    },
    CMSG_QUESTLOG_SWAP_QUEST(player, { slot, toSlot }) {
      if (Math.max(slot, toSlot) >= QUEST_LOG_SLOTS) return;
      const [first, second] = [entryAt(player, slot), entryAt(player, toSlot)];
      if (first) first.slot = toSlot;
      if (second) second.slot = slot;
      writeSlot(player, slot);
      writeSlot(player, toSlot);
    },
  },
};
