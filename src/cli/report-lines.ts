import type { Breach } from '../../harness/sim/checkers/checker.ts';
import { spaced } from '../runtime/spaced.ts';
import { printable, table } from './table.ts';

export const VIOLATIONS_SHOWN = 10;

export const violationLine = ({ bot, rule, atSeconds, detail }: Breach): string =>
  printable(`violation at ${atSeconds} s by ${bot || 'the fleet'}: ${rule}${detail ? ` (${detail})` : ''}`);

/** The last lines of a measurement's report. */
export const closingLines = (violations: Breach[], cpuSeconds: number): string[] => [
  ...violations.slice(0, VIOLATIONS_SHOWN).map(violationLine),
  `${violations.length} violations, in ${Math.round(cpuSeconds)} s of CPU`,
];

/** What was taken from an emulator's files, and what was not. */
export const haulTable = ({
  found,
  leftOut,
}: Record<'found' | 'leftOut', Record<string, number>>): string[] =>
  table([
    ...Object.entries(found).map(([what, count]) => [count, spaced(what)]),
    ...Object.entries(leftOut).map(([what, count]) => [count, `left out: ${what}`]),
  ]);

export const percent = (share = 0): string => `${(100 * share).toFixed(1)}%`;
