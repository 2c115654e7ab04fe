import { askForJson } from '../ask.ts';
import './timeline-panel.css';
import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Moment } from '../../gateway/bot/journal.ts';
import { MOMENT_KINDS, type MomentKind, USUAL_KINDS } from '../../gateway/bot/moment-kinds.ts';
import type { Readable } from '../../gateway/bot/readable.ts';
import { Empty, Pending } from '../ui/empty.tsx';
import { formatClock } from '../ui/format.ts';
import { IconButton } from '../ui/icon-button.tsx';
import { useTopic } from '../use-topic.ts';
import { Tree } from './tree.tsx';

/** It holds from one bot to the next. */
const shownKinds = signal(USUAL_KINDS);

const GLYPHS: Partial<Record<MomentKind | 'C' | 'S', string>> = {
  C: '↑',
  S: '↓',
  chart: '◆',
  order: '▸',
  profile: '≡',
};

function Fields({ name, id }: { name: string; id: number }): VNode {
  const [answer, setAnswer] = useState<{ fields?: Readable; message?: string }>();
  useEffect(() => {
    askForJson<typeof answer>(`api/bots/${encodeURIComponent(name)}/timeline/${id}`).then(
      setAnswer,
      setAnswer,
    );
  }, [name, id]);
  return (
    <div class="timeline-fields">
      {answer?.fields ? (
        <Tree value={answer.fields} />
      ) : (
        answer && (answer.message ?? 'Its fields are no longer kept.')
      )}
    </div>
  );
}

function Line({ name, moment, onOpen }: { name: string; moment: Moment; onOpen(): void }): VNode {
  const [isOpen, setIsOpen] = useState(false);
  const { id, atMs, kind, from, title, text, isBad } = moment;
  const toggle = (): void => {
    if (!isOpen) onOpen();
    setIsOpen(!isOpen);
  };
  return (
    <li data-kind={kind} data-bad={isBad}>
      <button type="button" class="timeline-line" aria-expanded={isOpen} onClick={toggle}>
        <time>{formatClock(atMs, 2)}</time>
        <i title={MOMENT_KINDS[kind]}>{GLYPHS[from ?? kind] ?? '•'}</i>
        <span class="clipped">
          <b class={from && 'mono'}>{title}</b> <span class="muted">{text}</span>
        </span>
      </button>
      {isOpen && <Fields name={name} id={id} />}
    </li>
  );
}

export function TimelinePanel({ name }: { name: string }): VNode {
  const kinds = shownKinds.value;
  const { state, error } = useTopic('timeline', { bot: name, kinds });
  const [search, setSearch] = useState('');
  const [isPaused, setIsPaused] = useState(false);
  const held = useRef(state.value);
  if (!isPaused) held.current = state.value ?? held.current;

  // A line that is the same node as last time is not drawn again.
  const drawn = useMemo(() => new WeakMap<Moment, VNode>(), [name]);
  const lineOf = (moment: Moment): VNode => {
    const line = drawn.get(moment) ?? (
      <Line key={moment.id} name={name} moment={moment} onOpen={() => setIsPaused(true)} />
    );
    drawn.set(moment, line);
    return line;
  };
  const wanted = search.trim().toLowerCase();
  const moments = Object.values(held.current ?? {})
    .filter(
      ({ kind, title, text = '' }) =>
        kinds.includes(kind) && `${title} ${text}`.toLowerCase().includes(wanted),
    )
    .reverse();
  const toggle = (kind: MomentKind): void => {
    shownKinds.value = kinds.includes(kind) ? kinds.filter((other) => other !== kind) : [...kinds, kind];
    if (!kinds.includes(kind)) setIsPaused(false);
  };

  return (
    <div class="timeline">
      <div class="timeline-tools">
        <input
          type="search"
          aria-label="Filter the timeline"
          placeholder="Filter"
          value={search}
          onInput={({ currentTarget }) => setSearch(currentTarget.value)}
        />
        {isPaused && <span class="caption">Held</span>}
        <IconButton
          icon={isPaused ? 'play' : 'pause'}
          label="Hold the timeline"
          isPressed={isPaused}
          onClick={() => setIsPaused(!isPaused)}
        />
        <div>
          {(Object.keys(MOMENT_KINDS) as MomentKind[]).map((kind) => (
            <button key={kind} type="button" aria-pressed={kinds.includes(kind)} onClick={() => toggle(kind)}>
              {MOMENT_KINDS[kind]}
            </button>
          ))}
        </div>
      </div>
      {!held.current ? (
        <Pending error={error.value} />
      ) : moments.length === 0 ? (
        <Empty icon="clock" title={wanted ? 'Nothing matches' : 'Nothing yet'}>
          The timeline begins when a bot is opened.
        </Empty>
      ) : (
        <ol aria-label="Timeline, latest first">{moments.map(lineOf)}</ol>
      )}
    </div>
  );
}
