import { z } from 'zod';
import type { Assignment } from '../../../machines/activities/catalog.ts';
import type { Bot } from '../../../machines/bot.ts';
import { assignmentOf } from '../../../machines/session/in-world.ts';
import type { Session } from '../../../machines/session/session-chart.ts';
import { Attention } from '../bot/attention.ts';
import type { Moment } from '../bot/journal.ts';
import { type Readable, readable } from '../bot/readable.ts';
import { statelyChoices } from '../bot/stately.ts';
import type { Level } from '../bot/trail.ts';
import { type Row, rowOf } from './rows.ts';
import { defineTopic } from './topic.ts';

export interface Standing extends Row {
  assignment: Assignment;
  /** The Activity that takes over at the next safe point. */
  next?: Assignment['type'];
  /** The address of the viewer, while Stately's inspector is attached to this bot. */
  stately?: string;
}

export interface Charts {
  nowMs: number;
  bot: Standing;
  /** By depth, from the session at 0. */
  levels: Record<number, Level>;
  /** The last packets that it sent, oldest first. */
  actions: Moment[];
}

/** One bot's task stack: where each of its charts is, how it got there, and its last Actions. */
export const charts = defineTopic({
  parameters: z.strictObject({ bot: z.string() }),
  everyMs: 100,
  open(subject, { bot: name }) {
    const attention = Attention.pay(subject, name);
    return {
      read(): Charts {
        const bot = attention.look();
        const { nowMs } = subject;
        const session: Session & { bot: Bot } = bot.layers[0].snapshot.context;
        const choice = statelyChoices.get(subject);
        return {
          nowMs,
          bot: {
            assignment: assignmentOf(session),
            next: session.next?.assignment.type,
            stately: choice?.bot === bot.name ? choice.viewer : undefined,
            ...rowOf(subject, bot),
          },
          levels: { ...attention.trail.levels(bot.layers, nowMs) },
          actions: attention.journal.actions,
        };
      },
      close: () => attention.release(),
    };
  },
});

/** The context of each of one bot's running charts, by depth. */
export const contexts = defineTopic({
  parameters: z.strictObject({ bot: z.string() }),
  everyMs: 200,
  open(subject, { bot }) {
    const attention = Attention.pay(subject, bot);
    return {
      read: (): Record<number, { id: string; context?: Readable }> => ({
        ...attention.look().layers.map(({ snapshot, context }) => ({
          id: snapshot.machine.id,
          context: readable(context, attention.namer),
        })),
      }),
      close: () => attention.release(),
    };
  },
});
