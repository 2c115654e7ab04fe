import '../ui/search-field.css';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { FIELDS } from '../../gateway/console/selector.ts';
import type { Row } from '../../gateway/topics/rows.ts';
import { amend, linkToBot, route } from '../route.ts';
import { Empty, Pending } from '../ui/empty.tsx';
import { countOf, formatCount } from '../ui/format.ts';
import { Icon } from '../ui/icon.tsx';
import { IconButton } from '../ui/icon-button.tsx';
import { useKeys } from '../ui/keys.ts';
import { useHold } from '../ui/use-hold.ts';
import { useTopic } from '../use-topic.ts';
import { BotTable } from './bot-table.tsx';
import { sorted, sortingOf } from './columns.tsx';

interface BotsPanelProps {
  /** Those that pass the filter, as they stood within the last second. */
  matching: [key: string, row: Row][] | undefined;
  total: number;
  /** What is wrong with the filter. */
  error: string | undefined;
}

export function BotsPanel({ matching, total, error }: BotsPanelProps): VNode {
  const { q: query = '', sort } = route.value;
  const rows = useTopic('rows', {});
  const input = useRef<HTMLInputElement>(null);
  const box = useRef<HTMLDivElement>(null);
  const { isHeld, handlers } = useHold();
  const sorting = sortingOf(sort);
  const isEmpty = !matching?.length;
  const heldAt = useRef(matching);
  if (!isHeld || !heldAt.current?.length) heldAt.current = matching;
  const order = useMemo(() => sorted(matching ?? [], sorting), [heldAt.current, query, sort]);

  useLayoutEffect(() => () => void box.current?.scrollTo(0, 0), [query, sort]);
  useKeys('Fleet', [{ keys: ['f'], does: 'Filter the table', run: () => input.current?.select() }]);
  const onKeyDown = (event: KeyboardEvent): void => {
    const only = order.length === 1 && matching?.[0]?.[1];
    if (event.key === 'Enter' && only) location.assign(linkToBot(only.name));
    else if (event.key === 'ArrowDown' || event.key === 'Enter')
      box.current?.querySelector<HTMLElement>('a[tabindex="0"]')?.focus();
    else if (event.key === 'Escape' && query) amend({ q: undefined });
    else if (event.key === 'Escape') input.current?.blur();
    else return;
    event.preventDefault();
  };

  return (
    <section class="panel" aria-label="Bots">
      <div class="panel-head">
        <h2>Bots</h2>
        <div class="search-field fleet-filter">
          <Icon name="filter" />
          <input
            ref={input}
            aria-label="Filter"
            aria-invalid={!!error}
            aria-describedby="fleet-filter-note"
            placeholder="Any text, or class=mage level>=10 activity!=idle"
            autocomplete="off"
            spellcheck={false}
            value={query}
            onInput={({ currentTarget }) => amend({ q: currentTarget.value })}
            onKeyDown={onKeyDown}
          />
          {query ? (
            <IconButton icon="close" label="Clear the filter" onClick={() => amend({ q: undefined })} />
          ) : (
            <kbd>f</kbd>
          )}
        </div>
        <span id="fleet-filter-note" class="fleet-filter-note clipped" title={error}>
          {error}
        </span>
        {matching && (
          <span class="muted">
            {query && `${formatCount(order.length)} of `}
            {countOf(total, 'bot')}
          </span>
        )}
      </div>
      <div class="fleet-rows" {...handlers}>
        {!matching ? (
          <Pending error={rows.error.value} />
        ) : isEmpty && order.length === 0 ? (
          <Empty icon="search" title={query ? 'No bot fits the filter' : 'There are no bots yet'}>
            {query && `Select by ${Object.keys(FIELDS).join(', ')}.`}
          </Empty>
        ) : (
          <BotTable rows={rows.state} order={order} sorting={sorting} box={box} />
        )}
      </div>
    </section>
  );
}
