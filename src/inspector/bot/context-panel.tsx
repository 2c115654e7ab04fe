import type { VNode } from 'preact';
import { Pending } from '../ui/empty.tsx';
import { useTopic } from '../use-topic.ts';
import { tierAt } from './chart/lanes.ts';
import { Section } from './section.tsx';
import { Tree } from './tree.tsx';

export function ContextPanel({ name }: { name: string }): VNode {
  const { state, error } = useTopic('contexts', { bot: name });
  if (!state.value) return <Pending error={error.value} />;
  return (
    <div class="sections">
      {Object.values(state.value).map(({ id, context = {} }, depth) => (
        <Section key={`${depth} ${id}`} title={id} note={tierAt(depth)}>
          <li>
            <Tree value={context} />
          </li>
        </Section>
      ))}
    </div>
  );
}
