import '../ui/search-field.css';
import './find-bot.css';
import type { VNode } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Row } from '../../gateway/topics/rows.ts';
import { linkToBot } from '../route.ts';
import { classColour } from '../ui/bot-link.tsx';
import { Icon } from '../ui/icon.tsx';
import { useKeys } from '../ui/keys.ts';
import { useSampled } from '../ui/use-sampled.ts';
import { useTopic } from '../use-topic.ts';

const MOST_SHOWN = 8;
const REFRESH_MS = 1000;

/** Names that begin with the text, and then those that contain it. */
function matchesOf(rows: Record<string, Row>, text: string): Row[] {
  const wanted = text.trim().toLowerCase();
  const keys = Object.keys(rows)
    .filter((key) => key.includes(wanted))
    .sort();
  return [...keys.filter((key) => key.startsWith(wanted)), ...keys.filter((key) => !key.startsWith(wanted))]
    .slice(0, MOST_SHOWN)
    .map((key) => rows[key]);
}

interface MatchesProps {
  text: string;
  /** How far the arrows have moved. It wraps round. */
  steps: number;
  /** Enter has been pressed, perhaps before the names arrived. */
  isChosen: boolean;
  onActive(id: string | undefined): void;
  onPick(name: string | undefined): void;
}

/** A component of its own, so that the rows are followed only while the box has the focus. */
function Matches({ text, steps, isChosen, onActive, onPick }: MatchesProps): VNode {
  const rows = useSampled(useTopic('rows', {}).state, REFRESH_MS);
  const matches = useMemo(() => rows && matchesOf(rows, text), [rows, text]);
  const active = matches?.at(steps % matches.length)?.name;
  useEffect(() => onActive(active && `find-bot-${active}`), [active]);
  useEffect(() => {
    if (isChosen && matches) onPick(active);
  }, [isChosen, matches]);
  return (
    <div class="find-bot-list">
      <div id="find-bot-list" role="listbox" aria-label="Bots">
        {matches?.map(({ name, class: className, level, activity, zone }) => (
          <div
            key={name}
            id={`find-bot-${name}`}
            role="option"
            tabIndex={-1}
            aria-selected={name === active}
            onMouseDown={(event) => {
              event.preventDefault();
              onPick(name);
            }}
          >
            <strong style={{ color: classColour(className) }}>{name}</strong>
            <span class="muted">
              {level || ''} {className}
            </span>
            <span class="muted clipped push">{[activity, zone].filter(Boolean).join(' · ')}</span>
          </div>
        ))}
      </div>
      {!matches?.length && <p role="status">{matches ? 'No bot has such a name' : 'Loading…'}</p>}
    </div>
  );
}

export function FindBot(): VNode {
  const input = useRef<HTMLInputElement>(null);
  const [search, setSearch] = useState<{ text: string; steps: number; isChosen: boolean }>();
  const [activeId, setActiveId] = useState<string>();
  const begin = (text: string): void => setSearch({ text, steps: 0, isChosen: false });
  useKeys('Anywhere', [{ keys: ['/', 'Ctrl+k'], does: 'Find a bot', run: () => input.current?.focus() }]);

  const onKeyDown = (event: KeyboardEvent): void => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step) setSearch((last) => last && { ...last, steps: last.steps + step });
    else if (event.key === 'Enter') setSearch((last) => last && { ...last, isChosen: true });
    else if (event.key === 'Escape') input.current?.blur();
    else return;
    event.preventDefault();
  };
  const onPick = (name: string | undefined): void => {
    if (!name) {
      setSearch((last) => last && { ...last, isChosen: false });
      return;
    }
    location.hash = linkToBot(name);
    document.querySelector('main')?.focus();
  };
  return (
    <search class="find-bot search-field">
      <Icon name="search" />
      <input
        ref={input}
        role="combobox"
        aria-label="Find a bot"
        aria-autocomplete="list"
        aria-expanded={!!search}
        aria-controls={search && 'find-bot-list'}
        aria-activedescendant={search && activeId}
        placeholder="Find a bot"
        autocomplete="off"
        spellcheck={false}
        value={search?.text ?? ''}
        onFocus={() => begin('')}
        onBlur={() => setSearch(undefined)}
        onInput={({ currentTarget }) => begin(currentTarget.value)}
        onKeyDown={onKeyDown}
      />
      <kbd>/</kbd>
      {search && <Matches {...search} onActive={setActiveId} onPick={onPick} />}
    </search>
  );
}
