import './link-state.css';
import type { VNode } from 'preact';
import { link } from '../connection.ts';
import { Icon } from '../ui/icon.tsx';
import { useTopic } from '../use-topic.ts';

const SUBJECTS = { embedded: 'Embedded realm', emulator: 'Emulator', replay: 'Replay' };
const FAULTS = { connecting: 'Connecting', lost: 'Not connected', refused: 'Not connected' };
const ADVICE: Partial<Record<typeof link.value, string>> = {
  lost: 'The gateway does not answer, so this is how things last stood. The page keeps trying.',
  refused: 'The token is missing or has changed. Open the link that botsys printed when it started.',
};

/** What is being shown, and whether the gateway is connected. */
export function LinkState(): VNode {
  const kind = useTopic('status', {}).state.value?.kind;
  const state = link.value;
  return (
    <span class="link-state" data-state={state} role="status">
      {state === 'open' && kind ? SUBJECTS[kind] : FAULTS[state === 'open' ? 'connecting' : state]}
    </span>
  );
}

export function LinkAdvice(): VNode | null {
  const advice = ADVICE[link.value];
  return advice ? (
    <p class="link-advice" role="alert">
      <Icon name="warning" /> {advice}
    </p>
  ) : null;
}
