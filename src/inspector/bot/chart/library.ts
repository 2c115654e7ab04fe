import { effect, type Signal, signal } from '@preact/signals';
import workerUrl from 'elkjs/lib/elk-worker.min.js?url';
import type { ChartDefinition } from '../../../../machines/chart-definition.ts';
import { askForJson } from '../../ask.ts';
import { isConnected } from '../../connection.ts';
import { type Layout, layOut, type Tools } from './layout.ts';

/** Both are absent while it is on its way. */
export interface Drawing {
  chart?: ChartDefinition;
  layout?: Layout;
  error?: string;
}

const RETRY_MS = 2000;

const drawings = new Map<string, Signal<Drawing>>();
let tools: Promise<Tools> | undefined;

// A gateway that has started again gives out its keys afresh.
effect(() => {
  if (isConnected.value) drawings.clear();
});

async function loadTools(): Promise<Tools> {
  const worker = new Worker(workerUrl);
  const { default: Elk } = await import('elkjs/lib/elk-api.js');
  const canvas = new OffscreenCanvas(1, 1).getContext('2d') as OffscreenCanvasRenderingContext2D;
  const { fontFamily } = getComputedStyle(document.body);
  return {
    elk: new (Elk as unknown as new (options: object) => Tools['elk'])({ workerFactory: () => worker }),
    widthOf(text, pixels) {
      canvas.font = `500 ${pixels}px ${fontFamily}`;
      return canvas.measureText(text).width;
    },
  };
}

async function draw(key: string, withFailures: boolean): Promise<Drawing> {
  tools ??= loadTools();
  const chart = await askForJson<ChartDefinition>(`api/charts/${encodeURIComponent(key)}`);
  return { chart, layout: await layOut(chart, withFailures, await tools) };
}

/** A chart is fetched and laid out once, when it is first asked for. */
export function drawingOf(key: string, withFailures: boolean): Signal<Drawing> {
  const name = `${key} ${withFailures}`;
  const known = drawings.get(name);
  if (known) return known;
  const drawing = signal<Drawing>({});
  drawings.set(name, drawing);
  draw(key, withFailures)
    .catch((error: Error): Drawing => ({ error: error.message }))
    .then((drawn) => {
      drawing.value = drawn;
      if (!drawn.error) return;
      setTimeout(() => {
        drawings.delete(name);
        // Whatever shows it asks again, even while time is paused and nothing else would redraw it.
        drawing.value = {};
      }, RETRY_MS);
    });
  return drawing;
}
