import type { RefObject } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';

/** The content box of an element in CSS pixels; zero until it has been laid out. */
export function useSize(ref: RefObject<Element | null>): { width: number; height: number } {
  const [size, setSize] = useState({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) =>
      setSize({ width: contentRect.width, height: contentRect.height }),
    );
    observer.observe(ref.current as Element);
    return () => observer.disconnect();
  }, []);
  return size;
}
