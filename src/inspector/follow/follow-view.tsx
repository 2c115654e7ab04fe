import './follow.css';
import { computed } from '@preact/signals';
import type { VNode } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import { Empty, Pending } from '../ui/empty.tsx';
import { lazy } from '../ui/lazy.tsx';
import { useTopic } from '../use-topic.ts';

const Viewport = lazy(async () => (await import('./viewport.tsx')).Viewport);

/** One bot and all that it sees, in three dimensions. It fills the box that it is put in. */
export function FollowView({ name }: { name: string }): VNode {
  const { state, error } = useTopic('surroundings', { bot: name });
  const isInWorld = useMemo(
    () => computed(() => state.value && state.value.self !== undefined),
    [state],
  ).value;
  // A bot leaves the world at each portal, which is no reason to start WebGL again.
  const hasAppeared = useRef(false);
  hasAppeared.current ||= isInWorld === true;
  return (
    <section class="panel follow" aria-label={`3D view of ${name}`}>
      {hasAppeared.current && <Viewport name={name} seen={state} />}
      {(!isInWorld || error.value) && (
        <div class="follow-cover">
          {isInWorld === false && !error.value ? (
            <Empty icon="cube" title={`${name} is not in the world`}>
              It appears here when it logs in.
            </Empty>
          ) : (
            <Pending error={error.value} />
          )}
        </div>
      )}
    </section>
  );
}
