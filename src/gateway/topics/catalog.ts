import type { z } from 'zod';
import { character } from './character.ts';
import { charts, contexts } from './charts.ts';
import { clock } from './clock.ts';
import { happenings } from './happenings.ts';
import { intent } from './intent.ts';
import { marks } from './marks.ts';
import { parties } from './parties.ts';
import { rows } from './rows.ts';
import { stately } from './stately.ts';
import { status } from './status.ts';
import { surroundings } from './surroundings.ts';
import { timeline } from './timeline.ts';
import { trends } from './trends.ts';
import { troubles } from './troubles.ts';
import { vicinity } from './vicinity.ts';
import { why } from './why.ts';

/** All that a client of /ws can open. */
export const topics = {
  status,
  rows,
  trends,
  troubles,
  parties,
  charts,
  contexts,
  timeline,
  stately,
  why,
  character,
  surroundings,
  happenings,
  vicinity,
  intent,
  clock,
  marks,
};

export type TopicName = keyof typeof topics;
export type ParametersOf<Name extends TopicName> = z.input<(typeof topics)[Name]['parameters']>;
export type StateOf<Name extends TopicName> = ReturnType<ReturnType<(typeof topics)[Name]['open']>['read']>;
