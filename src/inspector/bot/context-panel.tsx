import type { VNode } from 'preact';
import { Pending } from '../ui/empty.tsx';
import { useTopic } from '../use-topic.ts';
import { tierAt } from './chart/lanes.ts';
import { Tree } from './tree.tsx';

export function ContextPanel({ name }: { name: string }): VNode {
  const { state, error } = useTopic('contexts', { bot: name });
  if (!state.value) return <Pending error={error.value} />;
  const levels = Object.values(state.value);
  return (
    <>
      {levels.map(({ id, context = {} }, depth) => (
        // The outer two seldom change, and would push the rest out of sight.
        <details key={`${depth} ${id}`} class="tree-root" open={depth > 1 || levels.length === 1}>
          <summary>
            <strong>{id}</strong> <span class="caption">{tierAt(depth)}</span>
          </summary>
          <Tree value={context} />
        </details>
      ))}
    </>
  );
}
