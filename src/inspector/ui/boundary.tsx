import type { ComponentChildren, VNode } from 'preact';
import { useErrorBoundary } from 'preact/hooks';
import { Empty } from './empty.tsx';
import { IconButton } from './icon-button.tsx';

interface BoundaryProps {
  name: string;
  /** It stands in a bar, which has room for no more than a button. */
  isSmall?: boolean;
  children: ComponentChildren;
}

/** Keeps an error in one part from blanking the page. */
export function Boundary({ name, isSmall, children }: BoundaryProps): VNode {
  const [error, retry] = useErrorBoundary((thrown) => console.error(thrown));
  if (!error) return <>{children}</>;
  if (isSmall)
    return <IconButton icon="warning" label={`${name} could not be shown. Try again`} onClick={retry} />;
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
