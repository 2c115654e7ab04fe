import type { VNode } from 'preact';
import { isOpen, openConsole } from './drawer-state.ts';

export function ConsoleButton(): VNode {
  const toggle = (): void => {
    if (isOpen.value) isOpen.value = false;
    else openConsole();
  };
  return (
    <button type="button" class="console-button" aria-expanded={isOpen.value} onClick={toggle}>
      Console <kbd>`</kbd>
    </button>
  );
}
