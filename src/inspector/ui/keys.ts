import { signal } from '@preact/signals';
import { useLayoutEffect, useRef } from 'preact/hooks';

interface KeyBinding {
  /** As `KeyboardEvent.key` spells them; `Ctrl+k` also answers to Command, and works while typing. */
  keys: string[];
  /** The heading in the sheet of keys. */
  group: string;
  does: string;
  /** Without it the keys are only listed, for a widget that handles them itself. */
  run?(event: KeyboardEvent): void;
}

/** Those of the components now shown. */
export const bindings = signal<KeyBinding[]>([]);

const TYPED_IN = 'input:not([type=radio], [type=checkbox], [type=range]), textarea, select, dialog';

/** Whether the focused control has its own use for the key. */
function isTaken({ key, target }: KeyboardEvent): boolean {
  const isIn = (selector: string): boolean => !!(target as Element).closest(selector);
  if (key === ' ' || key === 'Enter')
    return isIn(`${TYPED_IN}, input, button, summary${key === ' ' ? '' : ', a'}`);
  return isIn(key.length > 1 ? `${TYPED_IN}, input` : TYPED_IN);
}

addEventListener('keydown', (event) => {
  if (event.defaultPrevented || event.altKey) return;
  const hasControl = event.ctrlKey || event.metaKey;
  if (!hasControl && isTaken(event)) return;
  const pressed = hasControl ? `Ctrl+${event.key}` : event.key;
  const binding = bindings.peek().findLast(({ keys, run }) => run && keys.includes(pressed));
  if (!binding) return;
  event.preventDefault();
  binding.run?.(event);
});

/** Binds keys across the page while the component is shown, and lists them under `?`. */
export function useKeys(group: string, given: Omit<KeyBinding, 'group'>[]): void {
  const latest = useRef(given);
  latest.current = given;
  useLayoutEffect(() => {
    const own = given.map(({ keys, does, run }, at): KeyBinding => {
      return { group, keys, does, run: run && ((event) => latest.current[at].run?.(event)) };
    });
    bindings.value = [...bindings.peek(), ...own];
    return () => {
      bindings.value = bindings.peek().filter((binding) => !own.includes(binding));
    };
  }, [group, JSON.stringify(given)]);
}
