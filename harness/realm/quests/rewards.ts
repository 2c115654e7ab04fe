import type { Item, ItemCount, Quest } from '../../../src/atlas/content.ts';
import { questCopperAtTop, questExperience, questReputation } from '../../../src/atlas/quest-rules.ts';
import { Effect, EffectTarget, type SpellEffect } from '../../../src/atlas/spells.ts';
import { QuestFlag } from '../../../src/protocol/constants/quests.ts';
import { awardExperience, isAtTopLevel } from '../characters/experience.ts';
import {
  consumeEntry,
  copperOf,
  countOf,
  earn,
  type ItemError,
  spend,
  store,
  storeError,
} from '../characters/inventory.ts';
import { isSpecial, isStorage } from '../characters/slots.ts';
import { Creature } from '../entities/creature.ts';
import type { Entity } from '../entities/entity.ts';
import type { Player } from '../entities/player.ts';
import type { Rules } from '../rules.ts';
import { trigger } from '../spells/launching.ts';
import { remarkObjects, strikeOut } from './log.ts';
import { earnReputation } from './reputation.ts';
import { barTo } from './taking.ts';

export const itemsAskedBy = ({ objectives }: Quest): ItemCount[] =>
  objectives.filter((goal) => goal.kind === 'item');

export const copperAskedBy = ({ objectives }: Quest): number =>
  objectives.find((goal) => goal.kind === 'copper')?.count ?? 0;

/** What a quest pays, or below 0 what it takes. */
export const copperPaidBy = (quest: Quest): number => (quest.reward.copper ?? 0) - copperAskedBy(quest);

export const isDue = (player: Player, quest: Quest): boolean =>
  player.journal.log.get(quest.id)?.state === 'finished' || (!!quest.instant && !barTo(player, quest));

/** What lies in the bank finishes a quest, but cannot be handed in. */
export function obstacleTo(
  player: Player,
  quest: Quest,
): 'unfinished' | 'itemNotFound' | 'money' | undefined {
  if (!isDue(player, quest)) return 'unfinished';
  if (itemsAskedBy(quest).some(({ id, count }) => countOf(player, id) < count)) return 'itemNotFound';
  return copperOf(player) < copperAskedBy(quest) ? 'money' : undefined;
}

/** As on the servers, a choice that is not offered is a choice of nothing. */
function prizesOf({ world }: Player, { reward }: Quest, choice: number): { item: Item; count: number }[] {
  return [...(reward.choices?.slice(choice, choice + 1) ?? []), ...(reward.items ?? [])].flatMap(
    ({ id, count }) => {
      const item = world.atlas.find('items', id);
      return item ? { item, count } : [];
    },
  );
}

/** The servers want room before they take the quest's items; vMaNGOS, a free slot for each item, stacking or not. */
export function roomError(player: Player, quest: Quest, choice: number): ItemError | undefined {
  const prizes = prizesOf(player, quest, choice);
  const error = prizes.map(({ item, count }) => storeError(player, item, count)).find(Boolean);
  const slots = prizes.reduce((sum, { item, count }) => sum + Math.ceil(count / item.stackSize), 0);
  const free = player.slots.filter((slot) => isStorage(slot) && !slot.item && !isSpecial(slot));
  return error ?? (free.length < slots ? 'inventoryFull' : undefined);
}

const isBestowed = ({ kind, targets: [target] }: SpellEffect): boolean =>
  kind === Effect.learnSpell ||
  kind === Effect.createItem ||
  target === EffectTarget.any ||
  target === EffectTarget.friend;

function castReward(player: Player, id: number, ender: Entity | undefined): void {
  const isByEnder =
    ender instanceof Creature && player.world.atlas.find('spells', id)?.effects.some(isBestowed);
  trigger(isByEnder ? ender : player, id, player);
}

/** Hands a quest in, with no checks. */
export function reward(player: Player, quest: Quest, choice: number, ender?: Entity): void {
  const { journal } = player;
  const { items = [], reputation = [], spell } = quest.reward;
  const entry = journal.log.get(quest.id);
  if (entry) strikeOut(player, entry);
  journal.rewarded.add(quest.id);
  journal.history.done.push(quest.id);
  for (const { id, count } of itemsAskedBy(quest)) consumeEntry(player, id, count);
  for (const { item, count } of prizesOf(player, quest, choice)) store(player, item, count, 'awarded');
  for (const { faction, points } of reputation)
    earnReputation(player, faction, questReputation(quest, points, player.level));

  const experience = isAtTopLevel(player) ? 0 : questExperience(quest, player.level);
  const money = copperPaidBy(quest) + (isAtTopLevel(player) ? questCopperAtTop(quest) : 0);
  const item = quest.reward.choices?.[choice]?.id ?? 0;
  player.record({ kind: 'questDone', quest: quest.id, experience, copper: money, item });
  awardExperience(player, experience);
  if (money < 0) spend(player, -money);
  else earn(player, money);
  player.gained();
  const rewards = items.map(({ id, count }) => ({ item: id, count }));
  if (ender) player.send('SMSG_QUESTGIVER_QUEST_COMPLETE', { quest: quest.id, experience, money, rewards });
  if (spell) castReward(player, spell, ender);
  remarkObjects(player);
}

export const rewards: Rules = {
  events: {
    questFinished(player, quest) {
      if ((quest.flags ?? 0) & QuestFlag.autoRewarded) reward(player, quest, 0);
    },
  },
};
