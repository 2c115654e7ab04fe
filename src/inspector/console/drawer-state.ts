import { signal } from '@preact/signals';

export const isOpen = signal(false);
/** What stands in the console's input. */
export const typed = signal('');
/** Goes up whenever the input should take the focus. */
export const summons = signal(0);

let focusedBefore: Element | null = null;

export function openConsole(line?: string): void {
  if (!isOpen.peek()) focusedBefore = document.activeElement;
  if (line !== undefined) typed.value = line;
  isOpen.value = true;
  summons.value++;
}

export function closeConsole(): void {
  isOpen.value = false;
  if (focusedBefore instanceof HTMLElement) focusedBefore.focus();
}

export const toggleConsole = (): void => (isOpen.peek() ? closeConsole() : openConsole());
