import './chart-panel.css';
import type { VNode } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Moment } from '../../../gateway/bot/journal.ts';
import type { Charts } from '../../../gateway/topics/charts.ts';
import { formatAgo } from '../../ui/format.ts';
import { IconButton } from '../../ui/icon-button.tsx';
import { useKeys } from '../../ui/keys.ts';
import { useSize } from '../../ui/use-size.ts';
import { LaneView } from './lane-view.tsx';
import { type ChartName, fitted } from './lanes.ts';
import { drawingOf } from './library.ts';
import { StateCard } from './state-card.tsx';
import { liveStateIn, useViewport } from './use-viewport.ts';

const FRESH_MS = 1500;
const PADDING = 12;
const HEAD_AND_FOOT = 88;

const actionName = (packet: string): string =>
  packet
    .replace(/^C?MSG_(MOVE_)?/, '')
    .replaceAll('_', ' ')
    .toLowerCase();

function Actions({ actions, nowMs }: { actions: Moment[]; nowMs: number }): VNode {
  return (
    <div class="chart-actions">
      <span class="caption">Actions</span>
      <ol aria-label="Actions, latest first">
        {[...actions].reverse().map(({ id, atMs, title, text }) => (
          <li key={id} title={`${title}, ${formatAgo(atMs, nowMs)}`} data-fresh={nowMs - atMs < FRESH_MS}>
            {actionName(title)} {text && <span>{text}</span>}
          </li>
        ))}
      </ol>
      {actions.length === 0 && <span class="muted">No packet sent since this was opened</span>}
    </div>
  );
}

/** A state that the operator has picked. Its charts stay in view, whatever the bot goes on to do. */
interface Pick {
  charts: ChartName[];
  depth: number;
  path: string;
}

export function ChartPanel({ charts, onSwap }: { charts: Charts; onSwap(): void }): VNode {
  const { bot, nowMs, actions } = charts;
  const scroller = useRef<HTMLElement>(null);
  const panel = useRef<HTMLElement>(null);
  // Not the scroller's own height: what was clicked would move as the card of a state opens.
  const room = { width: useSize(scroller).width, height: useSize(panel).height - HEAD_AND_FOOT };
  const { zoom, zoomBy } = useViewport(scroller);
  const [withFailures, setWithFailures] = useState(false);
  const [chosen, setChosen] = useState<Record<number, boolean>>({});
  const [pick, setPick] = useState<Pick>();

  const levels = Object.values(charts.levels);
  const isOnStack = (shown: ChartName[]): boolean =>
    shown.every(({ key }, depth) => levels[depth]?.key === key);
  const shown: ChartName[] = pick && !isOnStack(pick.charts) ? pick.charts : levels;
  // Its chart takes the longest to lay out, and is mostly folded.
  const showsSession = chosen[0] || pick?.depth === 0 || !levels[1] || levels[1].ending;
  const lanes = fitted(
    shown.map(({ id, key }, depth) => ({
      id,
      key,
      depth,
      level: isOnStack(shown.slice(0, depth + 1)) ? levels[depth] : undefined,
      ...(depth > 0 || showsSession ? drawingOf(key, withFailures).value : {}),
    })),
    room,
    pick ? { [pick.depth]: true, ...chosen } : chosen,
  );
  const picked = pick && lanes[pick.depth].chart;

  const selectors = useMemo(
    () =>
      shown.map((_, depth) => (path: string) => {
        const upToHere = shown.slice(0, depth + 1);
        setPick((now) =>
          now?.depth === depth && now.path === path ? undefined : { charts: upToHere, depth, path },
        );
      }),
    [shown.map(({ key }) => key).join()],
  );

  const innermost = lanes.findLast(({ level }) => level && !level.ending);
  useEffect(() => {
    const states = lanes.slice(2).flatMap(({ chart }) => chart?.states ?? []);
    // What an Objective or a Task may invoke next is laid out ahead. An Activity's many wait until they run.
    for (const { key } of states.flatMap(({ invokes }) => invokes)) drawingOf(key, withFailures);
  }, [lanes.map(({ chart }) => chart?.key).join()]);

  // Only a chart taller than the panel needs this, and an operator who has taken over is left alone.
  const isUntouched = zoom === 1 && !pick && !Object.values(chosen).includes(true);
  useEffect(() => {
    if (isUntouched) liveStateIn(scroller.current)?.scrollIntoView({ block: 'nearest' });
  }, [isUntouched, room.height, innermost?.layout, innermost?.level?.states.at(-1)]);

  const isBrowsing = shown !== levels;
  useEffect(() => {
    const selector = isBrowsing ? '.lane:last-child' : '[aria-pressed="true"]';
    if (pick) scroller.current?.querySelector(selector)?.scrollIntoView({ block: 'nearest' });
  }, [pick, pick && isBrowsing && lanes.at(-1)?.layout]);

  const unpick = (): void => {
    setPick(undefined);
    if (!scroller.current?.contains(document.activeElement)) scroller.current?.focus({ preventScroll: true });
  };
  const reset = (): void => {
    zoomBy(0);
    setChosen({});
    setPick(undefined);
  };
  useKeys('Chart', [
    { keys: ['←', '↑', '↓', '→'], does: 'Move among the states' },
    { keys: ['+', '-', '0'], does: 'Zoom' },
  ]);

  return (
    <section ref={panel} class="panel chart-panel" aria-label="Statechart">
      <header class="panel-head">
        <h2>Statechart</h2>
        {isBrowsing && (
          <button type="button" class="chart-return" onClick={unpick}>
            Back to what it is doing
          </button>
        )}
        <label class="push chart-option">
          <input type="checkbox" checked={withFailures} onChange={() => setWithFailures(!withFailures)} />
          Ways to fail
        </label>
        <span>
          <IconButton icon="minus" label="Zoom out" onClick={() => zoomBy(-1)} />
          <IconButton icon="plus" label="Zoom in" onClick={() => zoomBy(1)} />
          <IconButton icon="fit" label="Fit, and fold as needed" onClick={reset} />
          <IconButton icon="swap" label="Swap the chart and the 3D view" onClick={onSwap} />
        </span>
      </header>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and its arrows lead to the states. */}
      <section class="panel-body chart-scroller" ref={scroller} tabIndex={0} aria-label="Task stack">
        <ol style={{ zoom, width: `${room.width}px`, padding: `0 ${PADDING}px` }}>
          {lanes.map((lane, depth) => (
            <LaneView
              key={depth}
              bot={bot.name}
              lane={lane}
              below={lanes[depth + 1]?.level?.ending ? undefined : lanes[depth + 1]?.key}
              nowMs={nowMs}
              width={room.width - 2 * PADDING}
              selected={pick?.depth === depth ? pick.path : undefined}
              onSelect={selectors[depth]}
              onToggle={() => setChosen({ ...chosen, [depth]: !lane.isOpen })}
            />
          ))}
        </ol>
      </section>
      {pick && picked ? (
        <StateCard
          bot={bot.name}
          chart={picked}
          path={pick.path}
          onOpen={(child) => setPick({ ...pick, charts: [...pick.charts.slice(0, pick.depth + 1), child] })}
          onClose={unpick}
        />
      ) : (
        <Actions actions={actions} nowMs={nowMs} />
      )}
    </section>
  );
}
