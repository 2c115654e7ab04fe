import { z } from 'zod';
import type { Mark } from '../../recording/player/marks.ts';
import type { RecordingIndex } from '../../recording/player/recording-index.ts';
import { playerOf } from '../clock/clock.ts';
import { botNamed } from '../subject.ts';
import { defineTopic } from './topic.ts';

/** Across the recording, for each kind: about as many as a scrubber can tell apart. */
const SLOTS = 150;

/** The earliest of those of its kind that lie close together. */
export interface MarkGroup extends Mark {
  count: number;
}

function grouped({ marks, fromMs, toMs }: RecordingIndex, bot: string | undefined): MarkGroup[] {
  const slotMs = Math.max(1, toMs - fromMs) / SLOTS;
  const groups = new Map<string, MarkGroup>();
  for (const mark of marks) {
    if (mark.atMs > toMs || (bot !== undefined && mark.bot !== bot)) continue;
    const key = `${mark.kind}${Math.floor((mark.atMs - fromMs) / slotMs)}`;
    const group = groups.get(key);
    if (!group) groups.set(key, { count: 1, ...mark });
    else Object.assign(group, mark.atMs < group.atMs && mark).count++;
  }
  return [...groups.values()].sort((one, other) => one.atMs - other.atMs);
}

/** A recording's deaths, levels, orders and crashes, of every bot or of one. */
export const marks = defineTopic({
  parameters: z.strictObject({ bot: z.string().optional() }),
  everyMs: 1000,
  open(subject, { bot }) {
    const { index } = playerOf(subject);
    const name = bot === undefined ? undefined : botNamed(subject, bot).name;
    let state: { marks: MarkGroup[] } = { marks: [] };
    let groupedAt: number | undefined;
    return {
      read() {
        if (groupedAt !== index.share) state = { marks: grouped(index, name) };
        groupedAt = index.share;
        return state;
      },
    };
  },
});
