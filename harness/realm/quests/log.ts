import type { Quest, QuestObjective } from '../../../src/atlas/content.ts';
import { QuestRefusal, QuestSlotState, questProgressWord } from '../../../src/protocol/constants/quests.ts';
import {
  GameObjectField,
  maskWordsFor,
  PlayerField,
  QUEST_LOG_SLOT_WORDS,
  QUEST_LOG_SLOTS,
} from '../../../src/protocol/update-fields.ts';
import { copperOf, countOf } from '../characters/inventory.ts';
import { GameObject } from '../entities/game-object.ts';
import type { Player } from '../entities/player.ts';
import { sendBlocks } from '../sight/updates.ts';
import type { Entry } from './journal.ts';
import { questObjects } from './needs.ts';
import { reputationOf } from './standing.ts';

/** The deadline that the servers show for a failed quest. */
const LONG_PAST = 1;

export const entryAt = ({ journal }: Player, slot: number): Entry | undefined =>
  [...journal.log.values()].find((entry) => entry.slot === slot);

export function freeSlot(player: Player): number | undefined {
  for (let slot = 0; slot < QUEST_LOG_SLOTS; slot++) if (!entryAt(player, slot)) return slot;
  return undefined;
}

function deadlineOf({ state, clock }: Entry): number {
  if (state === 'failed') return LONG_PAST;
  return clock?.running ? Math.floor((clock.running.sinceMs + clock.leftMs) / 1000) : 0;
}

function progressOf({ state, counters, hasHappened }: Entry): number {
  const complete = state === 'finished' || hasHappened ? QuestSlotState.complete : 0;
  return questProgressWord(counters, complete | (state === 'failed' ? QuestSlotState.failed : 0));
}

export function writeSlot(player: Player, slot: number): void {
  const entry = entryAt(player, slot);
  const words = entry ? [entry.quest.id, progressOf(entry), deadlineOf(entry)] : [0, 0, 0];
  for (const [index, word] of words.entries())
    player.set(PlayerField.questLog + QUEST_LOG_SLOT_WORDS * slot + index, word);
}

/** Tells a character again which of the objects in its view stand out. */
export function remarkObjects(player: Player): void {
  const marked = questObjects(player.world.atlas);
  const { dynamicFlags } = GameObjectField;
  const objects = player.sight.bodies.filter(
    (body) => body instanceof GameObject && marked.has(body.template.id),
  );
  sendBlocks(
    player,
    objects.map((object) => ({
      kind: 'values',
      guid: object.guid,
      maskWords: maskWordsFor(object.objectType),
      values: [dynamicFlags, object.valueFor(dynamicFlags, player) ?? 0],
    })),
  );
}

export function leftMsOf({ world }: Player, clock: NonNullable<Entry['clock']>): number {
  return clock.leftMs - (world.nowMs - (clock.running?.sinceMs ?? world.nowMs));
}

export function stopClock(player: Player, { clock }: Entry): void {
  if (!clock) return;
  clock.leftMs = leftMsOf(player, clock);
  clock.running?.timer.cancel();
  clock.running = undefined;
}

/** It runs until the quest is handed in, finished or not. */
export function runClock(player: Player, entry: Entry): void {
  const { clock } = entry;
  if (!clock || clock.running || entry.state === 'failed') return;
  const { world } = player;
  clock.running = { sinceMs: world.nowMs, timer: world.clock.after(clock.leftMs, () => fail(player, entry)) };
  writeSlot(player, entry.slot);
}

export function newEntry(quest: Quest, slot: number): Entry {
  const clock = quest.limitSeconds ? { leftMs: 1000 * quest.limitSeconds } : undefined;
  return {
    quest,
    slot,
    state: 'unfinished',
    counters: [0, 0, 0, 0],
    items: new Map(),
    hasHappened: false,
    clock,
  };
}

export function strikeOut(player: Player, entry: Entry): void {
  stopClock(player, entry);
  player.journal.log.delete(entry.quest.id);
  writeSlot(player, entry.slot);
}

/** It stays in the log, and must be abandoned before it can be taken again. */
export function fail(player: Player, entry: Entry): void {
  const quest = entry.quest.id;
  entry.state = 'failed';
  stopClock(player, entry);
  writeSlot(player, entry.slot);
  player.journal.history.failed.push(quest);
  player.record({ kind: 'questFailed', quest });
  if (entry.clock) player.send('SMSG_QUESTUPDATE_FAILEDTIMER', { quest });
  else player.send('SMSG_QUESTGIVER_QUEST_FAILED', { quest, reason: QuestRefusal.requirements });
  remarkObjects(player);
}

function isMet(player: Player, entry: Entry, goal: QuestObjective): boolean {
  switch (goal.kind) {
    case 'creature':
    case 'gameObject':
      return entry.counters[goal.slot] >= goal.count;
    case 'item':
      return (entry.items.get(goal.id) ?? 0) >= goal.count;
    case 'reputation':
      return reputationOf(player, goal.faction) >= goal.points;
    case 'copper':
      return copperOf(player) >= goal.count;
    default:
      return entry.hasHappened;
  }
}

/** Says whether an item has come to be needed, or ceased to be. */
function recountItems(player: Player, { quest, items }: Entry): boolean {
  let hasTurned = false;
  for (const goal of quest.objectives) {
    if (goal.kind !== 'item') continue;
    const [before, count] = [items.get(goal.id), Math.min(goal.count, countOf(player, goal.id, true))];
    if (count === before) continue;
    items.set(goal.id, count);
    if (before === undefined) continue;
    if (count > before) player.send('SMSG_QUESTUPDATE_ADD_ITEM', { item: goal.id, count: count - before });
    hasTurned ||= count === goal.count || before === goal.count;
  }
  return hasTurned;
}

/** Brings a quest's state in line with what the character has done and owns. `hasMoved`: a counter has changed. */
export function review(player: Player, entry: Entry, hasMoved = false): void {
  if (entry.state === 'failed') return;
  const hasTurned = recountItems(player, entry);
  const state = entry.quest.objectives.every((goal) => isMet(player, entry, goal))
    ? 'finished'
    : 'unfinished';
  const isNew = state !== entry.state;
  if (!(isNew || hasTurned || hasMoved)) return;
  entry.state = state;
  writeSlot(player, entry.slot);
  remarkObjects(player);
  if (isNew && state === 'finished') player.world.events.emit('questFinished', player, entry.quest);
}

/** For what items, money and standing do to quests. It costs nothing while they and the log are as they were. */
export function reviewLog(player: Player): void {
  const { journal } = player;
  const copper = copperOf(player);
  if (journal.isReviewed && journal.reviewedCopper === copper) return;
  journal.isReviewed = true;
  journal.reviewedCopper = copper;
  for (const entry of journal.log.values()) review(player, entry);
}
