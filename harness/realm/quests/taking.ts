import type { ItemCount, Quest } from '../../../src/atlas/content.ts';
import { type QuestBar, questBar } from '../../../src/atlas/quest-rules.ts';
import { QuestRefusal } from '../../../src/protocol/constants/quests.ts';
import { sheetOf } from '../characters/conditions.ts';
import { consume, countOf, itemsOf, refuseItem, store, storeError } from '../characters/inventory.ts';
import type { Entity } from '../entities/entity.ts';
import { Item } from '../entities/item.ts';
import type { Player } from '../entities/player.ts';
import { trigger } from '../spells/launching.ts';
import type { Entry } from './journal.ts';
import { freeSlot, newEntry, remarkObjects, review, runClock, strikeOut } from './log.ts';
import { showFaction } from './reputation.ts';

const REFUSALS: Partial<Record<QuestBar, number>> = {
  taken: QuestRefusal.alreadyOn,
  done: QuestRefusal.alreadyOn,
  race: QuestRefusal.wrongRace,
  timed: QuestRefusal.onlyOneTimed,
};

export const barTo = (player: Player, quest: Quest): QuestBar | undefined =>
  questBar(player.world.atlas, quest, sheetOf(player));

export function refuseQuest(player: Player, quest: number, reason: string): void {
  player.record({ kind: 'questRefused', quest, reason });
}

/** What it still lacks of the item that comes with a quest. */
function giftOf(
  player: Player,
  { givenItem }: Quest,
): { template: Item['template']; count: number } | undefined {
  const template = givenItem && player.world.atlas.find('items', givenItem.id);
  const count = template ? givenItem.count - countOf(player, template.id, true) : 0;
  return template && count > 0 ? { template, count } : undefined;
}

/** Tells a character why it cannot take a quest, and gives that reason; nothing if it can. */
export function objectTo(player: Player, quest: Quest): string | undefined {
  const bar = barTo(player, quest);
  if (bar) {
    player.send('SMSG_QUESTGIVER_QUEST_INVALID', { reason: REFUSALS[bar] ?? QuestRefusal.requirements });
    return bar;
  }
  if (freeSlot(player) === undefined) {
    player.send('SMSG_QUESTLOG_FULL', {});
    return 'logFull';
  }
  const gift = giftOf(player, quest);
  const error = gift && storeError(player, gift.template, gift.count);
  if (error) refuseItem(player, error);
  return error;
}

const keeps = ({ objectives, givenItem }: Quest, item: number): boolean =>
  givenItem?.id === item || objectives.some((goal) => goal.kind === 'item' && goal.id === item);

/** Enters a quest in the log, with no check but for a free slot. */
export function take(player: Player, quest: Quest, giver?: Entity): void {
  const { journal, world } = player;
  const slot = freeSlot(player);
  if (slot === undefined || journal.log.has(quest.id)) return;
  // Taking a quest again after giving it up gets nowhere.
  if (!journal.history.accepted.includes(quest.id)) player.gained();
  journal.history.accepted.push(quest.id);
  player.record({ kind: 'questAccepted', quest: quest.id });
  if (giver instanceof Item && !keeps(quest, giver.template.id)) consume(player, giver, giver.count);
  const entry = newEntry(quest, slot);
  journal.enter(entry);
  if (player.mover) runClock(player, entry);
  for (const goal of quest.objectives) if (goal.kind === 'reputation') showFaction(player, goal.faction);
  review(player, entry, true);
  const gift = giftOf(player, quest);
  if (gift) store(player, gift.template, gift.count, 'given');
  world.events.emit('questTaken', player, quest, giver);
  if (quest.givenSpell) trigger(player, quest.givenSpell, player);
}

/** From the bank too. */
function takeBack(player: Player, { id, count }: ItemCount): void {
  let left = count;
  for (const item of itemsOf(player).filter(({ template }) => template.id === id)) {
    const taken = Math.min(left, item.count);
    consume(player, item, taken);
    left -= taken;
  }
}

/** Only the item that came with the quest goes with it. */
export function abandon(player: Player, entry: Entry): void {
  const { id, givenItem } = entry.quest;
  strikeOut(player, entry);
  if (givenItem) takeBack(player, givenItem);
  player.journal.history.abandoned.push(id);
  player.record({ kind: 'questAbandoned', quest: id });
  remarkObjects(player);
}
