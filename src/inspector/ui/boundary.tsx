import type { ComponentChildren, VNode } from 'preact';
import { useErrorBoundary } from 'preact/hooks';
import { Empty } from './empty.tsx';

/** Keeps an error in one part from blanking the page. */
export function Boundary({ name, children }: { name: string; children: ComponentChildren }): VNode {
  const [error, retry] = useErrorBoundary((thrown) => console.error(thrown));
  if (!error) return <>{children}</>;
  return (
    <section class="panel" role="alert">
      <Empty icon="warning" title={`${name} could not be shown`}>
        <p>{String(error)}</p>
        <button type="button" onClick={retry}>
          Try again
        </button>
      </Empty>
    </section>
  );
}
