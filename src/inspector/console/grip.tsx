import { signal } from '@preact/signals';
import type { VNode } from 'preact';

const HEIGHT_KEY = 'botsys.console.height';
const LOWEST = 150;
/** Left for the top bar and a strip of the view. */
const HEADROOM = 140;
const STEPS: Record<string, number> = { ArrowUp: 40, ArrowDown: -40 };

export const height = signal(
  Number(localStorage.getItem(HEIGHT_KEY)) || Math.min(320, Math.round(innerHeight / 3)),
);

function resize(to: number): void {
  height.value = Math.round(Math.max(LOWEST, Math.min(to, innerHeight - HEADROOM)));
  localStorage.setItem(HEIGHT_KEY, String(height.value));
}

/** The drawer's top edge, for the pointer and the arrow keys. */
export function Grip(): VNode {
  return (
    <hr
      class="console-grip"
      tabIndex={0}
      aria-label="Height of the console"
      aria-valuemin={LOWEST}
      aria-valuemax={innerHeight - HEADROOM}
      aria-valuenow={height.value}
      onPointerDown={(event) => {
        event.preventDefault();
        event.currentTarget.setPointerCapture(event.pointerId);
      }}
      onPointerMove={({ currentTarget, pointerId, clientY }) => {
        const drawer = currentTarget.parentElement as HTMLElement;
        if (currentTarget.hasPointerCapture(pointerId))
          resize(drawer.getBoundingClientRect().bottom - clientY - 5);
      }}
      onKeyDown={(event) => {
        if (!STEPS[event.key]) return;
        event.preventDefault();
        resize(height.value + STEPS[event.key]);
      }}
    />
  );
}
