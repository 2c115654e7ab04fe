import type { VNode } from 'preact';

export function ConsoleDrawer(): VNode {
  return <section class="panel" aria-label="Console" />;
}
