import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import type { Hit } from '../../gateway/clock/breakpoints.ts';
import type { ClockState } from '../../gateway/topics/clock.ts';
import { BotLink } from '../ui/bot-link.tsx';
import { countOf } from '../ui/format.ts';
import { Icon } from '../ui/icon.tsx';
import { IconButton } from '../ui/icon-button.tsx';
import { refusal } from './clock-state.ts';

export function HitWords({ hit: { bot, text, others } }: { hit: Hit }): VNode {
  return (
    <span class="clock-hit-words">
      <BotLink name={bot} /> {text}
      {others > 0 && <span class="muted"> · and {countOf(others, 'other bot')}</span>}
    </span>
  );
}

/** Says why time stands still, or why a command was refused. */
export function ClockNotice({ state: { hit, paused, nowMs } }: { state: ClockState }): VNode {
  const dismissed = useSignal<Hit | undefined>(undefined);
  const isAtHit = paused && hit?.atMs === nowMs && hit !== dismissed.value;
  const dismiss = (): void => {
    if (refusal.value) refusal.value = undefined;
    else dismissed.value = hit;
  };
  return (
    <div class="clock-notices" role="status">
      {(refusal.value || isAtHit) && (
        <div class="clock-notice" data-tone={refusal.value ? 'bad' : 'live'}>
          <Icon name={refusal.value ? 'warning' : 'breakpoint'} />
          {refusal.value ? (
            <span class="clock-hit-words">{refusal.value}</span>
          ) : (
            <HitWords hit={hit as Hit} />
          )}
          <IconButton icon="close" label="Dismiss" onClick={dismiss} />
        </div>
      )}
    </div>
  );
}
