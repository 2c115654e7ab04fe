import './bot-table.css';
import type { ReadonlySignal } from '@preact/signals';
import type { RefObject, VNode } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { Row } from '../../gateway/topics/rows.ts';
import { amend, linkToBot } from '../route.ts';
import { Icon } from '../ui/icon.tsx';
import { useKeys } from '../ui/keys.ts';
import { useSize } from '../ui/use-size.ts';
import { COLUMNS, type Sorting } from './columns.tsx';

/** Of each row and of the head, as bot-table.css has it. */
const ROW_PIXELS = 28;
const SPARE_ROWS = 6;

/** Where the table was left, so that coming back from a bot finds it so. */
const left: { cursor?: string; scrollTop: number } = { scrollTop: 0 };

interface BotRowProps {
  row: Row;
  index: number;
  isTabStop: boolean;
}

function BotRow({ row, index, isTabStop }: BotRowProps): VNode {
  const open = ({ target }: MouseEvent): void => {
    left.cursor = row.name.toLowerCase();
    const isSelecting = getSelection()?.type === 'Range';
    if (!isSelecting && !(target as Element).closest('a')) location.assign(linkToBot(row.name));
  };
  // A bot that is out of the world has no Objective or Task, and the reason needs their room.
  const spare = row.session === 'inWorld' ? [] : ['objective', 'task'];
  // A row that did not change is the same object, and is not drawn again.
  return useMemo(
    () => (
      <tr aria-rowindex={index + 2} data-index={index} onClick={open}>
        {COLUMNS.filter(({ id }) => !spare.includes(id)).map(({ id, cell }) => (
          <td key={id} colSpan={id === 'trouble' && spare.length > 0 ? spare.length + 1 : undefined}>
            {cell(row, isTabStop)}
          </td>
        ))}
      </tr>
    ),
    [row, index, isTabStop],
  );
}

function Head({ column, isDescending }: Sorting): VNode {
  return (
    <thead>
      <tr aria-rowindex={1}>
        {COLUMNS.map(({ id, label, share }) => {
          const isSorted = id === column.id;
          const direction = isDescending ? 'descending' : 'ascending';
          return (
            <th
              key={id}
              scope="col"
              style={{ width: `${share}%` }}
              aria-sort={isSorted ? direction : undefined}
            >
              <button
                type="button"
                onClick={() => amend({ sort: isSorted && !isDescending ? `-${id}` : id })}
              >
                {label}
                {isSorted && <Icon name={isDescending ? 'down' : 'up'} size={11} />}
              </button>
            </th>
          );
        })}
      </tr>
    </thead>
  );
}

interface BotTableProps {
  rows: ReadonlySignal<Record<string, Row> | undefined>;
  /** The keys of the rows to show. */
  order: string[];
  sorting: Sorting;
  /** It is given the element that scrolls. */
  box: RefObject<HTMLDivElement | null>;
}

/** Draws only the rows in sight. Its names are one stop of the Tab key, and the arrows move among them. */
export function BotTable({ rows, order, sorting, box }: BotTableProps): VNode {
  const { height } = useSize(box);
  const [scrollTop, setScrollTop] = useState(left.scrollTop);
  const [moved, setMoved] = useState<{ to: string }>();
  const rowsInSight = Math.max(1, Math.floor(height / ROW_PIXELS) - 1);
  const top = Math.max(0, Math.min(Math.ceil(scrollTop / ROW_PIXELS), order.length - rowsInSight));
  const from = Math.max(0, top - SPARE_ROWS);
  const shown = order.slice(from, top + rowsInSight + SPARE_ROWS);
  const tabStop = shown.find((key) => key === left.cursor) ?? order[top];

  useLayoutEffect(() => {
    box.current?.scrollTo(0, left.scrollTop);
  }, []);
  useLayoutEffect(
    () => moved && box.current?.querySelector<HTMLElement>('a[tabindex="0"]')?.focus(),
    [moved],
  );
  useKeys('Fleet', [
    { keys: ['ArrowUp', 'ArrowDown'], does: 'Move through the table' },
    { keys: ['PageUp', 'PageDown', 'Home', 'End'], does: 'Leap' },
    { keys: ['Enter'], does: 'Open the bot' },
  ]);

  const noteScroll = (): void => {
    left.scrollTop = box.current?.scrollTop ?? 0;
    setScrollTop(left.scrollTop);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const at = Number((event.target as Element).closest('tr')?.dataset.index);
    const steps = { ArrowDown: 1, ArrowUp: -1, PageDown: rowsInSight, PageUp: -rowsInSight };
    const step = { Home: -order.length, End: order.length, ...steps }[event.key];
    if (step === undefined) return;
    event.preventDefault();
    const to = Math.max(0, Math.min(order.length - 1, at + step));
    if (to < top) box.current?.scrollTo(0, to * ROW_PIXELS);
    else if (to >= top + rowsInSight) box.current?.scrollTo(0, (to + 2) * ROW_PIXELS - height);
    left.cursor = order[to];
    noteScroll();
    setMoved({ to: order[to] });
  };

  const gaps = {
    '--above': `${from * ROW_PIXELS}px`,
    '--below': `${(order.length - from - shown.length) * ROW_PIXELS}px`,
  };
  const live = rows.value ?? {};
  return (
    <div class="bot-table panel-body" ref={box} onScroll={noteScroll}>
      <table aria-label="Bots" aria-rowcount={order.length + 1} style={gaps}>
        <Head {...sorting} />
        <tbody onKeyDown={onKeyDown}>
          {shown.map(
            (key, at) =>
              Object.hasOwn(live, key) && (
                <BotRow key={key} row={live[key]} index={from + at} isTabStop={key === tabStop} />
              ),
          )}
        </tbody>
      </table>
    </div>
  );
}
