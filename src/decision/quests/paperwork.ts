import { allows, type Item, ItemClass, type Quest } from '../../atlas/content.ts';
import { isForQuests } from '../../atlas/item-rules.ts';
import { greyLevel } from '../../atlas/levels.ts';
import { usableSlots } from '../../client/inventory.ts';
import { type QuestInLog, questLogOf } from '../../client/quest-log.ts';
import { QUEST_LOG_SLOTS } from '../../protocol/update-fields.ts';
import { isAvoided, type Mind } from '../memory.ts';
import type { Objective } from '../objective.ts';
import { isTool, Quality } from '../upkeep/goods.ts';
import { wasRefused } from '../upkeep/refusals.ts';
import { asideOf, type Setback, setAside } from './journal.ts';
import { isForGroup, isLesson } from './method.ts';
import { Prospects } from './prospects.ts';
import { questsNaming } from './whereabouts.ts';

// What a character sees to in its log and its bags, wherever it stands.

/** It keeps this many places free for the next town's quests. */
const SPARE_SLOTS = 3;
/** After these a quest can only be begun again. */
const FRESH_STARTS: Setback[] = ['failed', 'item_lost'];

/** What it is to use on its targets, or to carry to somebody, is gone. */
const hasLostItem = ({ sheet }: Prospects, { id, givenItem, objectives }: Quest): boolean =>
  !!givenItem &&
  objectives.some((goal) => goal.kind === 'item' && goal.id === givenItem.id) &&
  sheet.questState(id) !== 'finished' &&
  sheet.itemCount(givenItem.id, 'carriedOrBanked') === 0;

/**
 * A dungeon's or a raid's quest was taken by a person or shared by a party, and dropping it would destroy its items.
 * A bot that is nobody's own character may let one go that it has outgrown.
 */
function isPlayersWork({ client, memory }: Mind, { quest: id, failed }: QuestInLog): boolean {
  const quest = client.atlas.find('quests', id);
  if (failed || !quest || !isForGroup(quest)) return false;
  return memory.allegiance?.isOwn !== false || quest.level > greyLevel(client.view.self.level);
}

function isDeadWeight(mind: Mind, prospects: Prospects, quest: Quest | undefined): boolean {
  if (!quest) return true;
  const prospect = prospects.of(quest);
  if (typeof prospect === 'string') return prospect === 'cannot_be_done';
  const isOutgrown = quest.level > 0 && quest.level <= greyLevel(prospects.sheet.level) && !isLesson(quest);
  return isOutgrown && prospect.stops.some(({ zone }) => zone !== mind.memory.journal.zone);
}

function isToDrop(mind: Mind, prospects: Prospects, { quest: id, failed }: QuestInLog): boolean {
  const quest = mind.client.atlas.find('quests', id);
  if (!asideOf(mind, id)) {
    if (failed) setAside(mind, id, 'failed');
    else if (quest && hasLostItem(prospects, quest)) setAside(mind, id, 'item_lost');
  }
  const aside = asideOf(mind, id);
  return (
    failed || (!!aside && (aside.untilMs === Number.POSITIVE_INFINITY || FRESH_STARTS.includes(aside.reason)))
  );
}

/** The servers leave a quest's tools and surplus in the bags, and no vendor takes them. */
function isLeftOver(mind: Mind, { sheet }: Prospects, item: Item): boolean {
  if (!isForQuests(item) || item.sellCopper > 0 || item.inventoryType !== 0) return false;
  // That a quest is over may be a guess, which is not enough for a boss's trophy or a key.
  if (item.quality >= Quality.rare || item.class === ItemClass.key) return false;
  const isOver = ({ id, repeatable }: Quest): boolean =>
    !repeatable &&
    !sheet.questState(id) &&
    (sheet.wasRewarded(id) || asideOf(mind, id)?.untilMs === Number.POSITIVE_INFINITY);
  const quests = questsNaming(mind.client.atlas, item.id).filter(
    ({ races, classes }) => allows(races, sheet.race) && allows(classes, sheet.class),
  );
  return quests.length > 0 && quests.every(isOver) && !isTool(mind.client.atlas, item);
}

/**
 * Dropping a quest that has failed, is given up or is in the way; reading an item that offers one; or throwing away
 * what is left of one that is over.
 */
export function nextPaperwork(mind: Mind): Objective | undefined {
  const { atlas, view } = mind.client;
  const prospects = new Prospects(mind);
  const log = questLogOf(view);
  const droppable = log.filter(
    (entry) => !isAvoided(mind, 'settleQuest', entry.quest) && !isPlayersWork(mind, entry),
  );
  let dropped = droppable.find((entry) => isToDrop(mind, prospects, entry));
  if (!dropped && log.length > QUEST_LOG_SLOTS - SPARE_SLOTS) {
    dropped = droppable.find(({ quest }) => isDeadWeight(mind, prospects, atlas.find('quests', quest)));
    if (dropped) setAside(mind, dropped.quest, 'crowded_out');
  }
  if (dropped)
    return {
      type: 'settleQuest',
      subject: dropped.quest,
      deal: { kind: 'abandonQuest', quest: dropped.quest },
    };
  for (const { guid, item: owned } of usableSlots(view)) {
    const item = owned && atlas.find('items', owned.entry);
    const quest = item?.startsQuest ? atlas.find('quests', item.startsQuest) : undefined;
    if (quest && !isAvoided(mind, 'parley', guid) && prospects.wouldTake(quest))
      return { type: 'parley', subject: guid, topic: { kind: 'item', quest: quest.id } };
    if (item && isLeftOver(mind, prospects, item) && !wasRefused(mind, 'destroy', guid))
      return { type: 'settleQuest', subject: guid, deal: { kind: 'destroy', item: guid } };
  }
  return undefined;
}
