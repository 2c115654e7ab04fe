import { z } from 'zod';
import { counted } from '../../counting.ts';
import { type Row, rowOf } from '../../topics/rows.ts';
import { selector } from '../arguments.ts';
import { defineCommand } from '../command.ts';
import { doingOf, healthOf, linkTo } from '../presentation.ts';
import { line, type Text, table, toned } from '../result.ts';
import { botsOf } from '../selection.ts';
import { inSlices } from '../slices.ts';

const ROWS_SHOWN = 50;
const MOST_ROWS_SHOWN = 1000;
const COLUMNS = ['Name', 'Class', 'Spec', 'Level', 'Health', 'Zone', 'Activity', 'Doing'];
const ORDERS = [
  'name',
  'class',
  'spec',
  'level',
  'health',
  'zone',
  'activity',
  'objective',
  'session',
] as const;

function cellsOf(row: Row): Text[] {
  const isPlaying = row.session === 'inWorld';
  return [
    linkTo(row),
    row.class,
    row.spec,
    row.level || '',
    isPlaying ? healthOf(row) : '',
    row.zone ?? '',
    row.activity,
    isPlaying ? doingOf(row) : toned('muted', `(${row.session})`),
  ];
}

const inOrderOf =
  (field: (typeof ORDERS)[number]) =>
  (one: Row, other: Row): number => {
    const [a, b] = [one[field] ?? '', other[field] ?? ''];
    if (a !== b) return a < b ? -1 : 1;
    return field === 'level' ? one.xp - other.xp : 0;
  };

export const bots = defineCommand({
  name: 'bots',
  summary: 'Lists bots',
  details: `The table stops at ${ROWS_SHOWN} rows unless a limit is given; --json has them all.`,
  examples: ['bots class=mage level>=10', 'bots session!=inWorld', 'bots sort=level reverse limit=10'],
  arguments: { which: { ...selector(), isOptional: true } },
  options: {
    sort: z.enum(ORDERS).optional().describe("the order; by default the roster's"),
    reverse: z.boolean().optional().describe('last first'),
    limit: z.int().min(1).optional().describe('at most so many'),
  },
  async run({ subject }, { which, sort, reverse, limit }) {
    const rows = await inSlices(await botsOf(subject, which), (bot) => rowOf(subject, bot));
    if (rows.length === 0)
      return { data: [], blocks: [line(toned('muted', `No bot matches ${which.text}.`))] };
    if (sort) rows.sort(inOrderOf(sort));
    if (reverse) rows.reverse();
    const shown = rows.slice(0, Math.min(limit ?? ROWS_SHOWN, MOST_ROWS_SHOWN));
    const hint = limit === undefined ? '; limit=N shows more' : '';
    const total = counted(rows.length, 'bot');
    return {
      data: rows.slice(0, limit),
      blocks: [
        table(COLUMNS, shown.map(cellsOf)),
        line(toned('muted', shown.length < rows.length ? `${shown.length} of ${total}${hint}` : total)),
      ],
    };
  },
});
