import type { RefObject } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { clamp } from '../../ui/clamp.ts';

const ZOOM = { least: 0.5, most: 2.5, step: 1.2 };
const STATE = '.diagram-state';
const DIRECTIONS: Record<string, [x: number, y: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

function centreOf(element: Element): [number, number] {
  const { left, top, width, height } = element.getBoundingClientRect();
  return [left + width / 2, top + height / 2];
}

function nextFrom(from: Element, states: HTMLElement[], [x, y]: [number, number]): HTMLElement | undefined {
  const [fromX, fromY] = centreOf(from);
  const costs = states.map((state) => {
    const [toX, toY] = centreOf(state);
    const ahead = (toX - fromX) * x + (toY - fromY) * y;
    const aside = Math.abs((toX - fromX) * y + (toY - fromY) * x);
    return { state, cost: ahead > 1 ? ahead + aside * (x ? 6 : 1.5) : Number.POSITIVE_INFINITY };
  });
  return costs.filter(({ cost }) => Number.isFinite(cost)).sort((a, b) => a.cost - b.cost)[0]?.state;
}

export const liveStateIn = (element: Element | null): HTMLElement | undefined =>
  [...(element?.querySelectorAll<HTMLElement>(`${STATE}[aria-current]`) ?? [])].at(-1);

interface Viewport {
  zoom: number;
  /** By so many steps; 0 puts it back. */
  zoomBy(steps: number): void;
}

/** Makes a scrolling element pan by drag, zoom by pinch or key, and pass the focus among its states by arrow. */
export function useViewport(ref: RefObject<HTMLElement | null>): Viewport {
  const [zoom, setZoom] = useState(1);
  const focused = useRef<Element | null>(null);
  const shownZoom = useRef(zoom);
  const zoomBy = (steps: number): void =>
    setZoom((now) => (steps === 0 ? 1 : clamp(now * ZOOM.step ** steps, ZOOM.least, ZOOM.most)));

  useLayoutEffect(() => {
    const element = ref.current as HTMLElement;
    const growth = zoom / shownZoom.current;
    shownZoom.current = zoom;
    element.scrollLeft = (element.scrollLeft + element.clientWidth / 2) * growth - element.clientWidth / 2;
    element.scrollTop = (element.scrollTop + element.clientHeight / 2) * growth - element.clientHeight / 2;
  }, [zoom]);

  // A Task may end while one of its states has the focus.
  useLayoutEffect(() => {
    if (!focused.current || focused.current.isConnected) return;
    focused.current = null;
    if (document.activeElement === document.body) ref.current?.focus({ preventScroll: true });
  });

  useEffect(() => {
    const element = ref.current as HTMLElement;
    const listening = new AbortController();
    const on = <Type extends keyof HTMLElementEventMap>(
      type: Type,
      hear: (event: HTMLElementEventMap[Type]) => void,
    ): void => element.addEventListener(type, hear, { signal: listening.signal, passive: false });
    on('focusin', ({ target }) => {
      focused.current = target as Element;
    });
    on('wheel', (event) => {
      if (!event.ctrlKey || event.deltaY === 0) return;
      event.preventDefault();
      zoomBy(-event.deltaY / 100);
    });
    on('pointerdown', ({ target, pointerId, pointerType }) => {
      if (pointerType === 'mouse' && !(target as Element).closest('button'))
        element.setPointerCapture(pointerId);
    });
    on('pointermove', ({ pointerId, pointerType, movementX, movementY }) => {
      if (pointerType === 'mouse' && element.hasPointerCapture(pointerId))
        element.scrollBy(-movementX, -movementY);
    });
    on('keydown', (event) => {
      const steps = { '+': 1, '=': 1, '-': -1, '0': 0 }[event.key];
      const direction = DIRECTIONS[event.key];
      if (event.ctrlKey || event.metaKey || event.altKey || (steps === undefined && !direction)) return;
      event.preventDefault();
      if (steps !== undefined) return zoomBy(steps);
      const from = (event.target as Element).closest(STATE);
      const states = [...element.querySelectorAll<HTMLElement>(STATE)];
      (from ? nextFrom(from, states, direction) : (liveStateIn(element) ?? states[0]))?.focus();
    });
    return () => listening.abort();
  }, []);

  return { zoom, zoomBy };
}
