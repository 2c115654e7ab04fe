import { clamp } from '../ui/clamp.ts';
import './scrubber.css';
import { useComputed, useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import type { RecordingState } from '../../gateway/topics/clock.ts';
import { formatClock } from '../ui/format.ts';
import { useKeys } from '../ui/keys.ts';
import { clock } from './clock-state.ts';
import { RecordingNotes } from './recording-notes.tsx';
import { MarkLegend, Marks } from './scrubber-marks.tsx';
import { seekBy, seekTo, wantedMs } from './seeking.ts';

const LEAP_MS = 10_000;
const SPAN_OF_KEY: Record<string, number> = {
  ArrowLeft: -1000,
  ArrowDown: -1000,
  ArrowRight: 1000,
  ArrowUp: 1000,
  PageDown: -60_000,
  PageUp: 60_000,
  Home: Number.NEGATIVE_INFINITY,
  End: Number.POSITIVE_INFINITY,
};

function Slider({ fromMs, toMs }: { fromMs: number; toMs: number }): VNode {
  const pointedMs = useSignal<number | undefined>(undefined);
  const heldMs = useSignal<number | undefined>(undefined);
  const nowMs = heldMs.value ?? wantedMs.value ?? clock.value?.nowMs ?? fromMs;
  const along = (atMs: number): string => `${(100 * (atMs - fromMs)) / Math.max(1, toMs - fromMs)}%`;
  const follow = ({ currentTarget, clientX, pointerId }: PointerEvent): void => {
    const slider = currentTarget as HTMLElement;
    const { left, width } = slider.getBoundingClientRect();
    pointedMs.value = fromMs + (toMs - fromMs) * clamp((clientX - left) / width);
    if (!slider.hasPointerCapture(pointerId)) return;
    heldMs.value = pointedMs.value;
    seekTo(pointedMs.value);
  };
  return (
    <div
      class="scrubber-slider"
      role="slider"
      tabIndex={0}
      aria-label="Time in the recording"
      aria-valuemin={fromMs / 1000}
      aria-valuemax={toMs / 1000}
      aria-valuenow={nowMs / 1000}
      aria-valuetext={formatClock(nowMs, 2)}
      style={{ '--along': along(nowMs) }}
      onPointerDown={(event) => {
        if (event.button !== 0) return;
        event.currentTarget.setPointerCapture(event.pointerId);
        follow(event);
      }}
      onPointerMove={follow}
      onLostPointerCapture={() => {
        heldMs.value = undefined;
      }}
      onPointerLeave={() => {
        pointedMs.value = undefined;
      }}
      onKeyDown={(event) => {
        if (!(event.key in SPAN_OF_KEY) || event.altKey) return;
        event.preventDefault();
        seekBy(SPAN_OF_KEY[event.key] * (event.shiftKey ? 10 : 1));
      }}
    >
      <span class="scrubber-thumb" />
      {pointedMs.value !== undefined && (
        <span class="scrubber-tip" style={{ left: along(pointedMs.value) }}>
          {formatClock(pointedMs.value)}
        </span>
      )}
    </div>
  );
}

function Strip({ recording }: { recording: RecordingState }): VNode {
  const { fromMs, toMs } = recording;
  useKeys('Replay', [
    { keys: ['j'], does: 'Ten seconds back', run: () => seekBy(-LEAP_MS) },
    { keys: ['l'], does: 'Ten seconds on', run: () => seekBy(LEAP_MS) },
    { keys: ['ArrowLeft', 'ArrowRight'], does: 'On the scrubber: a second, or ten with Shift' },
  ]);
  return (
    <section class="scrubber panel" aria-label="Replay">
      <span class="scrubber-end">{formatClock(fromMs)}</span>
      <div class="scrubber-line">
        <Marks recording={recording} />
        <Slider fromMs={fromMs} toMs={toMs} />
      </div>
      <span class="scrubber-end">{formatClock(toMs)}</span>
      <div class="scrubber-notes">
        <RecordingNotes recording={recording} />
        <MarkLegend />
      </div>
    </section>
  );
}

/** The whole of a recording, across the page. Nothing unless this is a replay. */
export function Scrubber(): VNode | null {
  const recording = useComputed(() => clock.value?.recording).value;
  return recording ? <Strip recording={recording} /> : null;
}
