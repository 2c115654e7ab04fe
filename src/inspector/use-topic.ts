import { batch, computed, effect, type ReadonlySignal, signal } from '@preact/signals';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { patched } from '../gateway/merge-patch.ts';
import type { ParametersOf, StateOf, TopicName } from '../gateway/topics/catalog.ts';
import { type Answer, converse, isConnected } from './connection.ts';

const RETRY_MS = 2000;
/** Refusals that asking again cannot change. */
const FINAL = new Set<unknown>(['bad_request', 'not_live']);

interface Followed<State> {
  /** Undefined until it arrives, and while it is refused. A part that a patch leaves alone stays the same object. */
  state: ReadonlySignal<State | undefined>;
  /** The gateway's reason, if it refused. */
  error: ReadonlySignal<string | undefined>;
}

interface Shared extends Followed<unknown> {
  users: number;
  stop?: () => void;
  start(): () => void;
}

const shared = new Map<string, Shared>();

const isShown = signal(!document.hidden);
document.addEventListener('visibilitychange', () => {
  isShown.value = !document.hidden;
});
const mayListen = computed(() => isConnected.value && isShown.value);

function prepare(topic: TopicName, parameters: unknown): Shared {
  const state = signal<unknown>(undefined);
  const error = signal<string | undefined>(undefined);
  const listen = (): (() => void) => {
    let retry: ReturnType<typeof setTimeout> | undefined;
    let close: () => void;
    const open = (): void => {
      close = converse({ type: 'open', topic, parameters }, (answer) => batch(() => hear(answer)));
    };
    const hear = (answer: Answer): void => {
      error.value = answer.type === 'error' ? String(answer.message) : undefined;
      if (answer.type === 'state') state.value = patched(undefined, answer.state);
      else if (answer.type === 'patch') state.value = patched(state.peek(), answer.patch);
      else {
        // What it last held, such as a bot that has since left the fleet, would pass for live.
        state.value = undefined;
        if (!FINAL.has(answer.error)) retry = setTimeout(open, RETRY_MS);
      }
    };
    open();
    return () => {
      clearTimeout(retry);
      close();
    };
  };
  return { state, error, users: 0, start: () => effect(() => (mayListen.value ? listen() : undefined)) };
}

/**
 * Keeps a topic open while the component is shown and the tab is not hidden. Reading `state.value` in a render
 * follows it. While the topic is closed or the connection is down, the last state stays.
 */
export function useTopic<Name extends TopicName>(
  topic: Name,
  parameters: ParametersOf<Name>,
): Followed<StateOf<Name>> {
  const key = JSON.stringify([topic, parameters]);
  const followed = useMemo(() => {
    const found = shared.get(key) ?? prepare(topic, parameters);
    shared.set(key, found);
    return found;
  }, [key]);
  useLayoutEffect(() => {
    followed.users++;
    followed.stop ??= followed.start();
    return () => {
      followed.users--;
      // The view that takes this one's place may want the same topic.
      queueMicrotask(() => {
        if (followed.users > 0 || !followed.stop) return;
        followed.stop();
        followed.stop = undefined;
        if (shared.get(key) === followed) shared.delete(key);
      });
    };
  }, [followed]);
  return followed as Followed<StateOf<Name>>;
}
