import type { Signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { Empty } from '../ui/empty.tsx';
import { formatCount } from '../ui/format.ts';
import { useHold } from '../ui/use-hold.ts';
import type { Drawing } from './surface.ts';
import { describe, type Thing } from './things.ts';

const GROUPS: Record<Thing['is'], { title: string; most: number }> = {
  bot: { title: 'Bots', most: 30 },
  unit: { title: 'Creatures and players', most: 20 },
  trouble: { title: 'Trouble spots', most: 10 },
  landmark: { title: 'Landmarks', most: 15 },
  object: { title: 'Objects', most: 10 },
};

/** Things that would read alike are one line, which stands for the nearest of them. */
interface Line {
  thing: Thing;
  times: number;
}

interface Group {
  title: string;
  count: number;
  lines: Line[];
}

function linesOf(nearestFirst: Thing[], most: number): Line[] {
  const lines = new Map<string, Line>();
  for (const thing of nearestFirst) {
    const { title, notes } = describe(thing);
    const text = `${title} ${notes[0]}`;
    const line = lines.get(text) ?? { thing, times: 0 };
    if (line.times === 0 && lines.size === most) break;
    line.times++;
    lines.set(text, line);
  }
  return [...lines].sort(([a], [b]) => a.localeCompare(b)).map(([, line]) => line);
}

/** Of each kind, those nearest to the middle, by name. */
function groupsOf({ view, things }: Drawing): Group[] {
  const offCentre = ({ at }: Thing): number => (at.x - view.x) ** 2 + (at.y - view.y) ** 2;
  return Object.entries(GROUPS).flatMap(([is, { title, most }]) => {
    const all = things.filter((thing) => thing.is === is).sort((a, b) => offCentre(a) - offCentre(b));
    return all.length > 0 ? { title, count: all.length, lines: linesOf(all, most) } : [];
  });
}

function refreshed(groups: Group[], { things }: Drawing): Group[] {
  const latest = new Map(things.map((thing) => [thing.key, thing]));
  return groups.map(({ title, count, lines }) => ({
    title,
    count,
    lines: lines.map(({ thing, times }) => ({ thing: latest.get(thing.key) ?? thing, times })),
  }));
}

function tallyOf({ count, lines }: Group): string {
  const listed = lines.reduce((sum, { times }) => sum + times, 0);
  return listed < count ? `nearest ${listed} of ${formatCount(count)}` : formatCount(count);
}

/** The list is one stop for Tab, and the arrows move within it. */
function step(event: KeyboardEvent): void {
  const by = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!by) return;
  event.preventDefault();
  const buttons = [...((event.target as Element).closest('.panel-body')?.querySelectorAll('button') ?? [])];
  buttons[buttons.indexOf(event.target as HTMLButtonElement) + by]?.focus();
}

interface InViewProps {
  drawing?: Drawing;
  selected?: string;
  pointedAt: Signal<string | undefined>;
  onChoose(thing: Thing): void;
}

/** What the canvas shows, in words. */
export function InView({ drawing, selected, pointedAt, onChoose }: InViewProps): VNode {
  const { isHeld, handlers } = useHold();
  const shown = useRef<Group[]>([]);
  if (drawing)
    shown.current =
      isHeld && shown.current.length > 0 ? refreshed(shown.current, drawing) : groupsOf(drawing);
  const groups = shown.current;
  const pointAt = (key?: string) => (): void => {
    pointedAt.value = key;
  };
  return (
    <section class="panel map-list" aria-label="In view">
      <header class="panel-head">
        <h2>In view</h2>
      </header>
      <div class="panel-body" {...handlers}>
        {drawing && groups.length === 0 && (
          <Empty icon="map" title="Nothing here">
            Zoom out, or choose another map.
          </Empty>
        )}
        {groups.map((group) => (
          <section key={group.title} aria-label={group.title}>
            <h3 class="caption">
              {group.title} <span class="push">{tallyOf(group)}</span>
            </h3>
            <ul>
              {group.lines.map(({ thing, times }) => {
                const { title: name, token, notes } = describe(thing);
                return (
                  <li key={thing.key}>
                    <button
                      type="button"
                      tabIndex={thing === groups[0].lines[0].thing ? 0 : -1}
                      aria-current={thing.is === 'bot' && name === selected}
                      onClick={() => onChoose(thing)}
                      onKeyDown={step}
                      onPointerEnter={pointAt(thing.key)}
                      onPointerLeave={pointAt()}
                      onFocus={pointAt(thing.key)}
                      onBlur={pointAt()}
                    >
                      <i class={`map-dot map-dot-${thing.is}`} style={{ color: `var(--${token})` }} />
                      <span class="clipped">{name}</span>
                      {times > 1 && <span class="caption">×{times}</span>}{' '}
                      <span class="muted clipped push">{notes[0]}</span>
                    </button>
                  </li>
                );
              })}
            </ul>
          </section>
        ))}
      </div>
    </section>
  );
}
