import type { ComponentChildren } from 'preact';
import type { Row } from '../../gateway/topics/rows.ts';
import { isPlaying } from '../map/whereabouts.ts';
import { BotLink } from '../ui/bot-link.tsx';
import { capitalised, formatCount, words } from '../ui/format.ts';
import { Meter } from '../ui/meter.tsx';
import { troubleOf } from './search.ts';

export interface Column {
  id: string;
  label: string;
  /** Its share of the table's width, in percent. */
  share: number;
  /** What it is sorted by. Rows that have nothing come last either way. */
  rank(row: Row): string | number | undefined;
  cell(row: Row, isTabStop: boolean): ComponentChildren;
}

const textColumn = (id: string, share: number, textOf: (row: Row) => string | undefined): Column => ({
  id,
  label: capitalised(id),
  share,
  rank: textOf,
  cell: (row) => <span title={textOf(row)}>{textOf(row)}</span>,
});

export const COLUMNS: Column[] = [
  {
    id: 'name',
    label: 'Name',
    share: 11.5,
    rank: ({ name }) => name,
    cell: (row, isTabStop) => <BotLink name={row.name} of={row.class} tabIndex={isTabStop ? 0 : -1} />,
  },
  {
    id: 'class',
    label: 'Class',
    share: 16,
    rank: (row) => `${row.class} ${row.spec}`,
    cell: (row) => (
      <>
        {capitalised(row.class)} <span class="muted">{words(row.spec)}</span>
      </>
    ),
  },
  {
    id: 'level',
    label: 'Level',
    share: 8.6,
    rank: ({ level, xp, nextLevelXp }) => (level ? level + xp / (nextLevelXp + 1) : undefined),
    cell: ({ level, xp, nextLevelXp }) =>
      level > 0 && (
        <span class="bot-table-gauge" title={`${formatCount(xp)} of ${formatCount(nextLevelXp)} experience`}>
          <span style={{ width: '2ch' }}>{level}</span>
          <Meter label="Experience" tone="experience" value={xp} max={nextLevelXp} />
        </span>
      ),
  },
  {
    id: 'health',
    label: 'Health',
    share: 7.4,
    rank: (row) => (isPlaying(row) ? (row.life === 'alive' ? row.health : 0) : undefined),
    cell: (row) =>
      isPlaying(row) && (
        <span class="bot-table-vitals" title={`${row.health}% health`}>
          <Meter label="Health" value={row.life === 'alive' ? row.health : 0} />
          {row.mana !== undefined && <Meter label="Mana" tone="mana" value={row.mana} />}
        </span>
      ),
  },
  textColumn('zone', 17, ({ zone }) => zone),
  textColumn('activity', 9, ({ activity }) => activity),
  textColumn('objective', 10.5, ({ objective }) => objective),
  {
    id: 'task',
    label: 'Task',
    share: 10,
    rank: ({ tasks }) => tasks.at(-1),
    cell: ({ tasks }) => (
      <span class="muted" title={tasks.join(' › ')}>
        {tasks.at(-1)}
      </span>
    ),
  },
  {
    id: 'trouble',
    label: 'Trouble',
    share: 10,
    rank: troubleOf,
    cell: (row) => (
      <span class={row.trouble || isPlaying(row) ? 'bot-table-trouble' : 'muted'} title={troubleOf(row)}>
        {troubleOf(row)}
      </span>
    ),
  },
];

export interface Sorting {
  column: Column;
  isDescending: boolean;
}

/** As the address has it: `level`, or `-level` for the highest first. */
export const sortingOf = (text = ''): Sorting => ({
  column: COLUMNS.find(({ id }) => id === text.replace(/^-/, '')) ?? COLUMNS[0],
  isDescending: text.startsWith('-'),
});

/** The keys of the rows, sorted. Equals go by name, so that they keep their places. */
export function sorted(rows: [key: string, row: Row][], { column, isDescending }: Sorting): string[] {
  const sign = isDescending ? -1 : 1;
  return rows
    .map(([key, row]) => ({ key, rank: column.rank(row) }))
    .sort((a, b) => {
      if (a.rank === b.rank) return a.key < b.key ? -1 : 1;
      if (a.rank === undefined || b.rank === undefined) return a.rank === undefined ? 1 : -1;
      return a.rank < b.rank ? -sign : sign;
    })
    .map(({ key }) => key);
}
