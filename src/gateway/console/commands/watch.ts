import { setTimeout } from 'node:timers/promises';
import { z } from 'zod';
import { formatClock } from '../../../runtime/duration.ts';
import { counted } from '../../counting.ts';
import { selector } from '../arguments.ts';
import { defineCommand } from '../command.ts';
import { type Block, line, type Span, toned } from '../result.ts';
import { type Change, Watcher } from '../watcher.ts';

const EVERY_MS = 200;
/** The share of the time that looking may take, however many bots there are. */
const DUTY = 0.03;
const LINES_SHOWN = 100;

function wordsFor({ field, from, to }: Change): Span[] {
  if (field === 'failure') return [toned('bad', `failed to ${to}`)];
  if (field === 'selected') return [toned('muted', to ? 'now matches' : 'no longer matches')];
  return [
    toned('muted', `${field} ${from ?? 'none'} > `),
    toned(to === 'dead' ? 'bad' : 'live', `${to ?? 'none'}`),
  ];
}

function blocksOf(changes: Change[], missed: number): Block[] {
  const unseen = missed + Math.max(0, changes.length - LINES_SHOWN);
  return [
    ...changes
      .slice(0, LINES_SHOWN)
      .map((change) =>
        line(toned('muted', formatClock(change.atMs, 2)), ' ', { bot: change.bot }, ' ', ...wordsFor(change)),
      ),
    ...(unseen > 0 ? [line(toned('muted', `and ${unseen} more`))] : []),
  ];
}

export const watch = defineCommand({
  name: 'watch',
  summary: 'Reports what changes in bots, until you stop it',
  details: 'Ctrl-C stops it. The selector is asked again and again, so bots come into it and leave it.',
  examples: ['watch class=priest', 'watch life=dead', 'watch level>=10 count=1'],
  arguments: { which: selector() },
  options: {
    tasks: z.boolean().optional().describe('report Tasks too'),
    count: z.int().min(1).optional().describe('stop after so many changes'),
  },
  async run({ subject, signal, emit }, { which, tasks = false, count = Number.POSITIVE_INFINITY }) {
    const watcher = new Watcher(subject, which, tasks);
    let [told, missed, missedInAll] = [0, 0, 0];
    try {
      let spentMs = await watcher.lookAtAll();
      emit({
        data: [],
        blocks: [line(toned('muted', `Watching ${which.text}: ${counted(watcher.size, 'bot')} now.`))],
      });
      while (told < count) {
        await setTimeout(Math.max(EVERY_MS, spentMs / DUTY), null, { signal }).catch(() => {});
        if (signal.aborted) break;
        spentMs = await watcher.lookAtAll();
        const changes = watcher.take().slice(0, count - told);
        if (changes.length === 0) continue;
        const isSent = emit({ data: changes, blocks: blocksOf(changes, missed) });
        missed = isSent ? 0 : missed + changes.length;
        if (isSent) told += changes.length;
        else missedInAll += changes.length;
      }
    } finally {
      watcher.close();
    }
    return {
      data: { changes: told, missed: missedInAll },
      blocks: [line(toned('muted', `${counted(told, 'change')}.`))],
    };
  },
});
