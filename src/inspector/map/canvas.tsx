import { type ReadonlySignal, type Signal, useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { capitalised } from '../ui/format.ts';
import { useKeys } from '../ui/keys.ts';
import { Meter } from '../ui/meter.tsx';
import { type Drawing, Surface } from './surface.ts';
import { describe, type Thing } from './things.ts';

const REACH_PIXELS = 13;
/** A bot wins over anything else that is up to this much nearer to the pointer. */
const BOT_FAVOUR_PIXELS = 5;
const PAN_PIXELS = 80;
const ARROWS: Record<string, [across: number, down: number]> = {
  ArrowLeft: [-PAN_PIXELS, 0],
  ArrowRight: [PAN_PIXELS, 0],
  ArrowUp: [0, -PAN_PIXELS],
  ArrowDown: [0, PAN_PIXELS],
};

interface Pointer {
  offsetX: number;
  offsetY: number;
}

function thingAt({ view, things }: Drawing, { offsetX, offsetY }: Pointer): Thing | undefined {
  let [nearest, least]: [Thing | undefined, number] = [undefined, REACH_PIXELS];
  for (const thing of things) {
    const pixels =
      Math.hypot(view.across(thing.at.y) - offsetX, view.down(thing.at.x) - offsetY) +
      (thing.is === 'bot' ? 0 : BOT_FAVOUR_PIXELS);
    if (pixels <= least) [nearest, least] = [thing, pixels];
  }
  return nearest;
}

function HoverCard({ thing, drawing: { view } }: { thing: Thing; drawing: Drawing }): VNode {
  const { title, token, notes, health } = describe(thing);
  const [left, top] = [view.across(thing.at.y), view.down(thing.at.x)];
  const translate = `${left > view.width - 260 ? 'calc(-100% - 18px)' : '18px'} ${top > view.height - 130 ? '-100%' : '-14px'}`;
  return (
    <div class="map-float map-hover" role="tooltip" style={{ left: `${left}px`, top: `${top}px`, translate }}>
      <strong style={{ color: `var(--${token})` }}>{title}</strong>
      {!!health && <Meter label="Health" value={health} />}
      {notes.map((note) => (
        <span key={note} class="muted">
          {capitalised(note)}
        </span>
      ))}
    </div>
  );
}

interface ReadoutProps {
  surface: Surface;
  pointer: ReadonlySignal<Pointer | undefined>;
  pointedAt: ReadonlySignal<string | undefined>;
}

/** The coordinates under the pointer, and the card of what it or the list points at. */
function Readout({ surface, pointer, pointedAt }: ReadoutProps): VNode | null {
  const drawing = (pointer.value || pointedAt.value) && surface.drawing.value;
  if (!drawing) return null;
  const thing = pointedAt.value && drawing.things.find(({ key }) => key === pointedAt.value);
  const spot = pointer.value && drawing.view.spotAt(pointer.value.offsetX, pointer.value.offsetY);
  return (
    <>
      {thing && <HoverCard thing={thing} drawing={drawing} />}
      {spot && (
        <span class="map-coordinates mono">
          x {spot.x.toFixed(0)} y {spot.y.toFixed(0)}
        </span>
      )}
    </>
  );
}

interface CanvasProps {
  name: string;
  pointedAt: Signal<string | undefined>;
  onSurface(surface: Surface): void;
  onChoose(thing: Thing): void;
}

export function Canvas({ name, pointedAt, onSurface, onChoose }: CanvasProps): VNode {
  const element = useRef<HTMLDivElement>(null);
  const [surface, setSurface] = useState<Surface>();
  const pointer = useSignal<Pointer | undefined>(undefined);
  useLayoutEffect(() => {
    const made = new Surface(element.current as HTMLElement);
    setSurface(made);
    onSurface(made);
    return () => made.close();
  }, []);
  useKeys('Map', [{ keys: ['←', '↑', '↓', '→'], does: 'Pan, while the map has the focus' }]);

  const under = (at: Pointer | undefined): Thing | undefined => {
    const drawing = surface?.drawing.peek();
    return drawing && at && thingAt(drawing, at);
  };
  const point = (event?: PointerEvent): void => {
    pointer.value = event && { offsetX: event.offsetX, offsetY: event.offsetY };
    pointedAt.value = event?.buttons ? undefined : under(event)?.key;
    element.current?.classList.toggle('map-pointing', pointedAt.peek() !== undefined);
  };
  return (
    <>
      <div
        ref={element}
        class="map-canvas"
        role="application"
        aria-label={`Map of ${name}`}
        aria-busy={surface?.sheets.isBusy}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the arrow keys pan it.
        tabIndex={0}
        onPointerMove={point}
        onPointerLeave={() => point()}
        onClick={(event) => {
          const thing = under(event);
          if (thing && thing.is !== 'unit' && thing.is !== 'object') onChoose(thing);
        }}
        onKeyDown={(event) => {
          if (!Object.hasOwn(ARROWS, event.key)) return;
          event.preventDefault();
          surface?.panBy(...ARROWS[event.key]);
        }}
      >
        <canvas />
        <canvas />
      </div>
      {surface && <Readout surface={surface} pointer={pointer} pointedAt={pointedAt} />}
    </>
  );
}
