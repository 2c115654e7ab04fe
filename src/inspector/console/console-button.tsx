import type { VNode } from 'preact';
import { Icon } from '../ui/icon.tsx';
import { isOpen, toggleConsole } from './drawer-state.ts';
import { running } from './transcript.ts';

export function ConsoleButton(): VNode {
  const isBusy = !isOpen.value && running.value.length > 0;
  return (
    <button
      type="button"
      class={isBusy ? 'console-button console-live' : 'console-button'}
      title={isBusy ? 'A command is still running' : 'Console (`)'}
      aria-expanded={isOpen.value}
      aria-keyshortcuts="`"
      onClick={toggleConsole}
    >
      <Icon name="terminal" />
      Console
    </button>
  );
}
