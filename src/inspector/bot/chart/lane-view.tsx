import './lane.css';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Level } from '../../../gateway/bot/trail.ts';
import { Badge } from '../../ui/badge.tsx';
import { formatSpan, words } from '../../ui/format.ts';
import { Icon } from '../../ui/icon.tsx';
import { Diagram } from './diagram.tsx';
import { heightOf, type Lane, tierAt } from './lanes.ts';
import type { Box, Layout } from './layout.ts';

const URGENT_MS = 3000;

const inSeconds = (ms: number): string => (ms < 1000 ? '0 s' : formatSpan(ms - (ms % 1000)));

function Standing({ level, nowMs }: { level: Level; nowMs: number }): VNode {
  const { states, sinceMs, waitsFor, deadlineMs, ending } = level;
  if (ending)
    return (
      <Badge tone={ending === 'done' ? 'good' : ending === 'stopped' ? 'muted' : 'bad'}>
        {words(ending)}
      </Badge>
    );
  const facts = waitsFor.length > 0 ? `waits on ${waitsFor.join(', ')}` : '';
  return (
    <>
      <span class="lane-state">{states.at(-1)?.replaceAll('.', ' › ')}</span>
      {sinceMs !== undefined && <span class="lane-note">{inSeconds(nowMs - sinceMs)}</span>}
      <span class="lane-note lane-waits clipped" title={facts}>
        {facts}
      </span>
      <span
        class="lane-note lane-deadline"
        title="Until its deadline"
        data-urgent={(deadlineMs ?? Infinity) - nowMs < URGENT_MS}
      >
        {deadlineMs !== undefined && (
          <>
            <Icon name="clock" size={12} /> <span class="unseen">deadline in</span>{' '}
            {inSeconds(deadlineMs - nowMs)}
          </>
        )}
      </span>
    </>
  );
}

/** Where the line to the chart below begins, and how far it first goes aside so as to touch no other state. */
function threadFrom(hook: Layout['states'][number], { states }: Layout): Omit<Box, 'height'> {
  const middle = hook.x + hook.width / 2;
  const blockerAt = (x: number): Box | undefined =>
    states.find((other) => other.y > hook.y && x > other.x - 4 && x < other.x + other.width + 4);
  let x = middle;
  for (let box = blockerAt(x); box && !hook.isBanked; box = blockerAt(x)) x = box.x + box.width + 7;
  if (x < hook.x + hook.width - 4) return { x, y: hook.y + hook.height, width: 0 };
  return { x: middle, y: hook.y + hook.height - 6, width: Math.max(x, hook.x + hook.width + 7) - middle };
}

interface LaneProps {
  bot: string;
  lane: Lane;
  /** The key of the chart below, which hangs from the state that invokes it. */
  below?: string;
  nowMs: number;
  width: number;
  selected?: string;
  onSelect(path: string): void;
  onToggle(): void;
}

/** One level of the task stack, with its chart. */
export function LaneView({ bot, lane, below, nowMs, width, selected, onSelect, onToggle }: LaneProps): VNode {
  const { id, depth, level, chart, layout, error, isOpen, scale } = lane;
  // Time passes ten times a second, and need not redraw it.
  const diagram = useMemo(
    () => chart && layout && <Diagram {...{ bot, chart, layout, level, selected, onSelect }} />,
    [bot, chart, layout, level, selected, onSelect],
  );
  const left = Math.max(0, Math.round((width - (layout?.width ?? 0) * scale) / 2));
  const invokers = layout?.states.filter(({ state }) => state.invokes.some(({ key }) => key === below)) ?? [];
  const hook =
    invokers.find(({ state }) => state.path === selected) ??
    invokers.find(({ state }) => level?.states.includes(state.path));
  const thread = layout && hook && threadFrom(hook, layout);
  return (
    <li class="lane" data-ended={level?.ending ? true : undefined} aria-label={`${tierAt(depth)} ${id}`}>
      <button type="button" class="lane-head" aria-expanded={isOpen} onClick={onToggle}>
        <Icon name={isOpen ? 'down' : 'right'} size={12} />
        <span class="caption">{tierAt(depth)}</span>
        <strong>{id}</strong>
        {level ? <Standing level={level} nowMs={nowMs} /> : <span class="lane-note">not running</span>}
      </button>
      <div class="lane-body" style={{ height: `${heightOf(lane)}px` }}>
        {isOpen && error && <p role="alert">{error}</p>}
        {isOpen && thread && (
          <i
            class="lane-thread"
            data-live={(level?.states.includes(hook.state.path) && !level.ending) || undefined}
            style={{
              left: `${left + thread.x * scale}px`,
              top: `${thread.y * scale}px`,
              width: `${thread.width * scale}px`,
            }}
          />
        )}
        {isOpen && (
          <div class="lane-canvas" style={{ transform: `translateX(${left}px) scale(${scale})` }}>
            {diagram}
          </div>
        )}
      </div>
    </li>
  );
}
