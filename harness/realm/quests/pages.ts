import type { ItemCount, Quest } from '../../../src/atlas/content.ts';
import { questCopperAtTop } from '../../../src/atlas/quest-rules.ts';
import { GAME_OBJECT_TARGET, QuestFlag } from '../../../src/protocol/constants/quests.ts';
import type { Guid } from '../../../src/protocol/guid.ts';
import type { ServerMessage } from '../../../src/protocol/messages.ts';
import type { Player } from '../entities/player.ts';
import { copperAskedBy, copperPaidBy, itemsAskedBy, obstacleTo } from './rewards.ts';

// What a client is shown of a quest. An atlas has no text of one but its name.

const Method = { instant: 0, usual: 2 };
const OBJECTIVES = [0, 1, 2, 3];
const CHOICES = [0, 1, 2, 3, 4, 5];
/** What the servers put in `conditions`: the first is 0 until the quest can be handed in. */
const READY = [3, 4, 8];

const isSecret = ({ flags = 0 }: Quest): boolean => (flags & QuestFlag.hiddenRewards) !== 0;

const shown = ({ world }: Player, items: ItemCount[] = []) =>
  items.map(({ id, count }) => ({
    item: id,
    count,
    displayId: world.atlas.find('items', id)?.displayId ?? 0,
  }));

const shownRewards = (player: Player, quest: Quest) => ({
  choices: shown(player, quest.reward.choices),
  rewards: shown(player, quest.reward.items),
  money: copperPaidBy(quest),
});

const headOf = (giver: Guid, { id, name, reward }: Quest) => ({
  giver,
  quest: id,
  title: name,
  rewardSpell: reward.spell ?? 0,
});

export function showDetails(player: Player, giver: Guid, quest: Quest): void {
  player.send('SMSG_QUESTGIVER_QUEST_DETAILS', {
    details: '',
    summary: '',
    acceptable: true,
    emotes: [],
    ...headOf(giver, quest),
    ...(isSecret(quest) ? { choices: [], rewards: [], money: 0 } : shownRewards(player, quest)),
  });
}

export function showReward(player: Player, giver: Guid, quest: Quest): void {
  player.send('SMSG_QUESTGIVER_OFFER_REWARD', {
    text: '',
    completable: true,
    emotes: [],
    castSpell: 0,
    ...headOf(giver, quest),
    ...shownRewards(player, quest),
  });
}

/** A quest that is ready and asks for no item goes straight to its reward. */
export function showProgress(player: Player, giver: Guid, quest: Quest, closeOnCancel: boolean): void {
  const [isReady, items] = [!obstacleTo(player, quest), itemsAskedBy(quest)];
  if (isReady && items.length === 0) {
    showReward(player, giver, quest);
    return;
  }
  player.send('SMSG_QUESTGIVER_REQUEST_ITEMS', {
    text: '',
    emoteDelayMs: 0,
    emote: 0,
    closeOnCancel,
    money: copperAskedBy(quest),
    items: shown(player, items),
    conditions: isReady ? READY : READY.with(0, 0),
    ...headOf(giver, quest),
  });
}

const counted = (item: ItemCount | undefined) => ({ item: item?.id ?? 0, count: item?.count ?? 0 });

function objectiveAt(quest: Quest, slot: number) {
  const goal = quest.objectives.find((each) => 'slot' in each && each.slot === slot);
  const target = goal && 'slot' in goal ? goal : undefined;
  const { item, count } = counted(itemsAskedBy(quest)[slot]);
  return {
    target: (target?.id ?? 0) + (target?.kind === 'gameObject' ? GAME_OBJECT_TARGET : 0),
    targetCount: target?.count ?? 0,
    item,
    itemCount: count,
  };
}

export function describe(quest: Quest): ServerMessage<'SMSG_QUEST_QUERY_RESPONSE'> {
  const { items = [], choices = [] } = isSecret(quest) ? {} : quest.reward;
  const standing = quest.objectives.find((goal) => goal.kind === 'reputation');
  return {
    quest: quest.id,
    method: quest.instant ? Method.instant : Method.usual,
    level: quest.level,
    zoneOrSort: quest.zone,
    type: quest.type ?? 0,
    reputation: { faction: standing?.faction ?? 0, value: standing?.points ?? 0 },
    oppositeReputation: { faction: 0, value: 0 },
    nextQuest: quest.next ?? 0,
    money: isSecret(quest) ? 0 : copperPaidBy(quest),
    moneyAtMaxLevel: questCopperAtTop(quest),
    rewardSpell: quest.reward.spell ?? 0,
    sourceItem: quest.givenItem?.id ?? 0,
    flags: quest.flags ?? 0,
    rewards: OBJECTIVES.map((index) => counted(items[index])),
    choices: CHOICES.map((index) => counted(choices[index])),
    marker: { map: 0, x: 0, y: 0, option: 0 },
    title: quest.name,
    summary: '',
    details: '',
    endText: '',
    objectives: OBJECTIVES.map((slot) => objectiveAt(quest, slot)),
    objectiveTexts: OBJECTIVES.map(() => ''),
  };
}
