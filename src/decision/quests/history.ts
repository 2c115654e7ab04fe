import type { Quest } from '../../atlas/content.ts';
import { questBar } from '../../atlas/quest-rules.ts';
import { Effect } from '../../atlas/spells.ts';
import { questLogOf } from '../../client/quest-log.ts';
import { GiverStatus } from '../../protocol/constants/quests.ts';
import type { Mind } from '../memory.ts';
import { sheetOf } from '../sheet.ts';
import { forgetEfforts } from './journal.ts';
import { type Holder, offersOf, sequelsOf } from './whereabouts.ts';

// No packet lists the quests that a character has done, so after a restart it reads them off its log and its givers.

/** The servers' default: a quest that is more levels than this below the character puts no mark over its giver. */
const MARKED_LEVELS_BELOW = 4;

/** What is in the log or on offer shows that all that must come before it is done. */
function noteEarlier(mind: Mind, id: number): void {
  const { done } = mind.memory.journal;
  const [first = [], ...others] = mind.client.atlas.find('quests', id)?.after ?? [];
  for (const earlier of first) {
    if (earlier < 0 || done.has(earlier) || !others.every((way) => way.includes(earlier))) continue;
    done.add(earlier);
    noteEarlier(mind, earlier);
  }
}

/** A quest that is not on offer, though nothing known bars it, has been done. That may show the next to be done too. */
function settle(mind: Mind): void {
  const { atlas } = mind.client;
  const { done, unlisted } = mind.memory.journal;
  const sheet = sheetOf(mind);
  for (let before = -1; before !== done.size; ) {
    before = done.size;
    for (const id of unlisted) {
      const bar = questBar(atlas, atlas.find('quests', id) as Quest, sheet);
      if (bar === 'prerequisite') continue;
      unlisted.delete(id);
      if (!bar) done.add(id);
    }
  }
}

/** Books what it has handed in, and what its log implies. */
export function catchUp(mind: Mind): void {
  const { atlas, view } = mind.client;
  const { journal } = mind.memory;
  const { done, unlisted } = journal;
  for (const id of view.dialogue.rewarded) {
    if (done.has(id)) continue;
    done.add(id);
    journal.aside.delete(id);
    forgetEfforts(journal, id);
    for (const sequel of sequelsOf(atlas, id)) unlisted.delete(sequel);
  }
  const known = done.size;
  for (const { quest } of questLogOf(view)) noteEarlier(mind, quest);
  if (done.size > known) settle(mind);
}

function noteUnlisted(mind: Mind, ids: number[]): void {
  const { atlas } = mind.client;
  for (const id of ids) {
    // One that waits for another to be in the log may be on offer tomorrow with nothing more handed in.
    const quest = atlas.find('quests', id) as Quest;
    const isWaiting = quest.after?.some((way) => way.some((earlier) => earlier < 0));
    if (!isWaiting || !questBar(atlas, quest, sheetOf(mind))) mind.memory.journal.unlisted.add(id);
  }
  settle(mind);
}

/** `listed` is all that a giver would talk about. */
export function learnFromList(mind: Mind, kind: Holder, entry: number, listed: number[]): void {
  const { atlas, view } = mind.client;
  const { done, unlisted } = mind.memory.journal;
  catchUp(mind);
  for (const id of listed) {
    if (!view.dialogue.rewarded.includes(id)) done.delete(id);
    unlisted.delete(id);
    noteEarlier(mind, id);
  }
  noteUnlisted(
    mind,
    offersOf(atlas, kind, entry).filter((id) => !listed.includes(id)),
  );
}

/** The marks over givers' heads, which can be asked for from as far as they are seen. */
export function learnFromMarks(mind: Mind): void {
  const { atlas, view } = mind.client;
  for (const [guid, mark] of view.dialogue.marks) {
    const entry = view.units.get(guid)?.entry;
    if (!entry || mark > GiverStatus.incomplete) continue;
    const wouldShow = (id: number): boolean =>
      mark < GiverStatus.chat ||
      (atlas.find('quests', id)?.level ?? 0) + MARKED_LEVELS_BELOW >= view.self.level;
    noteUnlisted(mind, offersOf(atlas, 'creature', entry).filter(wouldShow));
  }
  view.dialogue.marks.clear();
}

/** Whether it knows all that a quest's reward would teach, as it does once that quest is done. */
export function hasLearnt({ client: { atlas, view } }: Mind, { reward }: Quest): boolean {
  const taught = (atlas.find('spells', reward.spell ?? 0)?.effects ?? []).filter(
    ({ kind }) => kind === Effect.learnSpell,
  );
  return taught.length > 0 && taught.every(({ triggerSpell }) => view.spells.has(triggerSpell));
}
