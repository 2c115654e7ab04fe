import { effect } from '@preact/signals';
import { createBrowserInspector } from '@statelyai/inspect';
import { type Answer, converse, isConnected } from '../connection.ts';

/** Those that wait for the viewer to load. The first of them announce the charts, and must not be dropped. */
const EVENTS_HELD = 5000;

/** Opens Stately's viewer in a window of its own, and posts a bot's events to it until the result is called. */
export function openViewer(bot: string, url: string): () => void {
  const listening = new AbortController();
  let opened: Window | null = null;
  // The library would answer any window, post to whatever the viewer's window has gone on to, and listen for ever.
  const guarded = {
    open(_: string, target: string) {
      opened = open(url, target);
      return { postMessage: (message: unknown) => opened?.postMessage(message, new URL(url).origin) };
    },
    addEventListener: (type: 'message', hear: (event: MessageEvent) => void) =>
      addEventListener(type, (event) => event.source === opened && hear(event), listening),
  };
  const inspector = createBrowserInspector({
    url,
    window: guarded as unknown as Window,
    maxDeferredEvents: EVENTS_HELD,
    // They are plain already, and the default keeps only ten fields of an object.
    serialize: (event) => event,
  });
  if (!opened) {
    listening.abort();
    throw new Error("The browser blocked the viewer's window.");
  }
  const parameters = { bot, window: String(Math.random()) };
  const forward = ({ state, patch }: Answer): void => {
    for (const text of Object.values(state ?? patch ?? {}))
      if (text) inspector.adapter.send(JSON.parse(text));
  };
  // Not `useTopic`, which rests while this tab is hidden, as it is behind the viewer's.
  const stop = effect(() =>
    isConnected.value ? converse({ type: 'open', topic: 'stately', parameters }, forward) : undefined,
  );
  return () => {
    stop();
    inspector.stop();
    listening.abort();
  };
}
