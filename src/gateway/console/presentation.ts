import { countsOf } from '../counting.ts';
import type { Row } from '../topics/rows.ts';
import { type Span, toned } from './result.ts';

const NAMES_SHOWN = 5;

export const linkTo = (bot: { name: string; class: string }): Span => ({ bot: bot.name, class: bot.class });

export const typing = (command: string, text = command): Span => ({ text, command });

export const joined = (spans: Span[], joint: string): Span[] =>
  spans.flatMap((span, index) => (index > 0 ? [joint, span] : [span]));

/** `Maren, Tobin, Ysa and 12 more` */
export function someOf(names: string[]): Span[] {
  const more = names.length - NAMES_SHOWN;
  const links = names.slice(0, NAMES_SHOWN).map((bot) => ({ bot }));
  return [...joined(links, ', '), ...(more > 0 ? [` and ${more} more`] : [])];
}

/** How many there are of each, the commonest first. */
export const tally = (values: string[]): Record<string, number> =>
  Object.fromEntries([...countsOf(values)].sort((a, b) => b[1] - a[1]));

export const doingOf = ({ objective, tasks }: Pick<Row, 'objective' | 'tasks'>): string =>
  [objective ?? [], tasks].flat().join(' > ');

export const healthOf = ({ life, health }: Row): Span =>
  life === 'alive' ? `${health}%` : toned('bad', life);

/** An Activity as it would be typed. */
export const assignmentText = ({ type, ...parameters }: { type: string }): string =>
  [type, ...Object.entries(parameters).map(([key, value]) => `${key}=${JSON.stringify(value)}`)].join(' ');
