import { signal } from '@preact/signals';
import type { FunctionComponent } from 'preact';
import { Pending } from './empty.tsx';

/**
 * A component whose code is fetched when it is first shown.
 *
 * @example
 * const MapView = lazy(async () => (await import('./map/map-view.tsx')).MapView);
 */
export function lazy<Props extends object>(
  load: () => Promise<FunctionComponent<Props>>,
): FunctionComponent<Props> {
  const outcome = signal<{ Loaded?: FunctionComponent<Props>; error?: string }>({});
  const settle = (settled: typeof outcome.value): void => {
    outcome.value = settled;
  };
  let isAskedFor = false;
  return (props) => {
    // A browser remembers an import that failed, so only a reload can try again.
    if (!isAskedFor)
      load().then(
        (Loaded) => settle({ Loaded }),
        (error) => settle({ error: `${error}. Reload the page.` }),
      );
    isAskedFor = true;
    const { Loaded, error } = outcome.value;
    return Loaded ? <Loaded {...props} /> : <Pending error={error} />;
  };
}
