import { signal } from '@preact/signals';

export const isOpen = signal(false);
/** What stands in the console's input. */
export const typed = signal('');
/** Goes up whenever the input should take the focus. */
export const summons = signal(0);

export function openConsole(line?: string): void {
  if (line !== undefined) typed.value = line;
  isOpen.value = true;
  summons.value++;
}
