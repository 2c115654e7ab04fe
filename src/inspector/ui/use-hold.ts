import { useState } from 'preact/hooks';

interface Hold {
  isHeld: boolean;
  /** For the list's box. */
  handlers: {
    onPointerEnter(): void;
    onPointerLeave(): void;
    onFocusIn(event: FocusEvent): void;
    onFocusOut(event: FocusEvent): void;
  };
}

/** Whether the pointer or the keyboard is in a live list, which must then keep its order. */
export function useHold(): Hold {
  const [hasPointer, setHasPointer] = useState(false);
  const [hasKeyboard, setHasKeyboard] = useState(false);
  return {
    isHeld: hasPointer || hasKeyboard,
    handlers: {
      onPointerEnter: () => setHasPointer(true),
      onPointerLeave: () => setHasPointer(false),
      onFocusIn: ({ target }) => setHasKeyboard((target as Element).matches(':focus-visible')),
      onFocusOut: ({ currentTarget, relatedTarget }) =>
        setHasKeyboard((had) => had && (currentTarget as Element).contains(relatedTarget as Node | null)),
    },
  };
}
