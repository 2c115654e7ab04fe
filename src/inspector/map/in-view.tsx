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

interface Group {
  title: string;
  count: number;
  things: Thing[];
}

/** Of each kind, those nearest to the middle, by name. */
function groupsOf({ view, things }: Drawing): Group[] {
  const offCentre = ({ at }: Thing): number => (at.x - view.x) ** 2 + (at.y - view.y) ** 2;
  return Object.entries(GROUPS).flatMap(([is, { title, most }]) => {
    const all = things.filter((thing) => thing.is === is).sort((a, b) => offCentre(a) - offCentre(b));
    const nameOf = (thing: Thing): string => `${describe(thing).title} ${thing.key}`;
    const nearest = all.slice(0, most).sort((a, b) => nameOf(a).localeCompare(nameOf(b)));
    return all.length > 0 ? { title, count: all.length, things: nearest } : [];
  });
}

function refreshed(groups: Group[], { things }: Drawing): Group[] {
  const latest = new Map(things.map((thing) => [thing.key, thing]));
  return groups.map((group) => ({
    ...group,
    things: group.things.map((thing) => latest.get(thing.key) ?? thing),
  }));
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
        {groups.map(({ title, count, things }) => (
          <section key={title} aria-label={title}>
            <h3 class="caption">
              {title}{' '}
              <span class="push">
                {count > things.length ? `nearest ${things.length} of ${formatCount(count)}` : count}
              </span>
            </h3>
            <ul>
              {things.map((thing) => {
                const { title: name, token, notes } = describe(thing);
                return (
                  <li key={thing.key}>
                    <button
                      type="button"
                      tabIndex={thing === groups[0].things[0] ? 0 : -1}
                      aria-current={thing.is === 'bot' && name === selected}
                      onClick={() => onChoose(thing)}
                      onKeyDown={step}
                      onPointerEnter={pointAt(thing.key)}
                      onPointerLeave={pointAt()}
                      onFocus={pointAt(thing.key)}
                      onBlur={pointAt()}
                    >
                      <i class={`map-dot map-dot-${thing.is}`} style={{ color: `var(--${token})` }} />
                      <span class="clipped">{name}</span> <span class="muted clipped push">{notes[0]}</span>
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
