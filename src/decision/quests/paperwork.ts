import type { Quest } from '../../atlas/content.ts';
import { greyLevel } from '../../atlas/levels.ts';
import { usableSlots } from '../../client/inventory.ts';
import { type QuestInLog, questLogOf } from '../../client/quest-log.ts';
import { QUEST_LOG_SLOTS } from '../../protocol/update-fields.ts';
import { isAvoided, type Mind } from '../memory.ts';
import type { Objective } from '../objective.ts';
import { asideOf, type Setback, setAside } from './journal.ts';
import { isLesson } from './method.ts';
import { Prospects } from './prospects.ts';

// What a character sees to in its log and its bags, wherever it stands.

/** It keeps this many places free for the next town's quests. */
const SPARE_SLOTS = 3;
/** After these a quest can only be begun again. */
const FRESH_STARTS: Setback[] = ['failed', 'item_lost'];

/** What it is to use on its targets, or to carry to somebody, is gone. */
function hasLostItem(prospects: Prospects, { id, givenItem, objectives }: Quest): boolean {
  if (!givenItem || prospects.sheet.itemCount(givenItem.id, 'carriedOrBanked') > 0) return false;
  if (prospects.sheet.questState(id) === 'finished') return false;
  return objectives.some((goal) => goal.kind === 'item' && goal.id === givenItem.id);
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

/** Dropping a quest that has failed, is given up or is in the way; or reading an item that offers one. */
export function nextPaperwork(mind: Mind): Objective | undefined {
  const { atlas, view } = mind.client;
  const prospects = new Prospects(mind);
  const log = questLogOf(view);
  const droppable = log.filter(({ quest }) => !isAvoided(mind, 'settleQuest', quest));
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
  for (const { guid, item } of usableSlots(view)) {
    const starts = item && atlas.find('items', item.entry)?.startsQuest;
    const quest = starts ? atlas.find('quests', starts) : undefined;
    if (quest && !isAvoided(mind, 'parley', guid) && prospects.wouldTake(quest))
      return { type: 'parley', subject: guid, topic: { kind: 'item', quest: quest.id } };
  }
  return undefined;
}
