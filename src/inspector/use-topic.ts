import { type ReadonlySignal, signal } from '@preact/signals';
import { useEffect, useMemo } from 'preact/hooks';
import { patched } from '../gateway/merge-patch.ts';
import type { ParametersOf, StateOf, TopicName } from '../gateway/topics/catalog.ts';
import { converse } from './connection.ts';

export interface Followed<State> {
  /** Undefined until it arrives. A part that did not change stays the same object. */
  state: ReadonlySignal<State | undefined>;
  /** The gateway's reason, if it refused. */
  error: ReadonlySignal<string | undefined>;
}

interface Shared extends Followed<unknown> {
  users: number;
  stop(): void;
}

const shared = new Map<string, Shared>();

function follow(topic: TopicName, parameters: unknown): Shared {
  const state = signal<unknown>(undefined);
  const error = signal<string | undefined>(undefined);
  const stop = converse({ type: 'open', topic, parameters }, (answer) => {
    error.value = answer.type === 'error' ? String(answer.message) : undefined;
    if (answer.type === 'state') state.value = patched(undefined, answer.state);
    else if (answer.type === 'patch') state.value = patched(state.peek(), answer.patch);
  });
  return { state, error, users: 0, stop };
}

/** Keeps a topic open while the component is shown. Reading `state.value` in a render follows it. */
export function useTopic<Name extends TopicName>(
  topic: Name,
  parameters: ParametersOf<Name>,
): Followed<StateOf<Name>> {
  const key = JSON.stringify([topic, parameters]);
  const followed = useMemo(() => {
    const found = shared.get(key) ?? follow(topic, parameters);
    shared.set(key, found);
    found.users++;
    return found;
  }, [key]);
  useEffect(
    () => () => {
      if (--followed.users > 0) return;
      shared.delete(key);
      followed.stop();
    },
    [followed],
  );
  return followed as Followed<StateOf<Name>>;
}
