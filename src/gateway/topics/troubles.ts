import { z } from 'zod';
import {
  mishapOfDeath,
  mishapOfFailure,
  type Spot,
  TroubleBook,
} from '../../../actors/chronicle/trouble-book.ts';
import { zoneAt } from '../../travel/zones.ts';
import type { Subject } from '../subject.ts';
import { defineTopic } from './topic.ts';

const MOST_SHOWN = 100;
/** Of a replay's, so that one look stays within a few milliseconds. */
const MOST_RECALLED = 1000;

/** Failures, deaths, stalls or crashes with one reason, within about 100 yards of one another. */
export interface Trouble extends Omit<Spot, 'id' | 'bots'> {
  /** The last 25 to whom it happened, the latest first. */
  bots: string[];
  zone?: string;
}

/** A replay has no chronicle, but each of its bots remembers its last failures and deaths. */
function recalled({ atlas, bots }: Subject): TroubleBook {
  const mishaps = [];
  for (const { name, mind } of bots.values()) {
    if (mishaps.length >= MOST_RECALLED) break;
    for (const failure of mind.memory.failures) mishaps.push({ name, mishap: mishapOfFailure(failure) });
    for (const death of mind.memory.deaths) mishaps.push({ name, mishap: mishapOfDeath(atlas, death) });
  }
  const book = new TroubleBook();
  for (const { name, mishap } of mishaps.sort((a, b) => a.mishap.atMs - b.mishap.atMs))
    book.note(name, mishap);
  return book;
}

function troublesOf(subject: Subject): Record<string, Trouble> {
  const book = subject.live?.fleet.chronicle.troubles ?? recalled(subject);
  const troubles: Record<string, Trouble> = {};
  for (const { id, bots, ...spot } of book.ranked().slice(0, MOST_SHOWN)) {
    const zone = spot.place && zoneAt(subject.atlas, spot.place)?.name;
    troubles[id] = { bots: [...bots].reverse(), zone, ...spot };
  }
  return troubles;
}

/** Failures, deaths, stalls and crashes by reason and place: the groups of highest pressure. */
export const troubles = defineTopic({
  parameters: z.strictObject({}),
  everyMs: 1000,
  open: (subject) => ({ read: () => troublesOf(subject) }),
});
