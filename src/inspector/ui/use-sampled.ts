import type { ReadonlySignal } from '@preact/signals';
import { useEffect, useState } from 'preact/hooks';

/** A signal's value, taken at most once in so long, for work that is too dear to redo at each change. */
export function useSampled<Value>(source: ReadonlySignal<Value>, everyMs: number): Value {
  const [sample, setSample] = useState(() => source.peek());
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    let taken: Value | undefined;
    const take = (): void => {
      timer = undefined;
      if (source.peek() === taken) return;
      taken = source.peek();
      setSample(source.peek());
      timer = setTimeout(take, everyMs);
    };
    const unsubscribe = source.subscribe(() => timer === undefined && take());
    return () => {
      unsubscribe();
      clearTimeout(timer);
    };
  }, [source, everyMs]);
  return sample;
}
