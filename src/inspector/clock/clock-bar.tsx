import type { VNode } from 'preact';

export function ClockBar(): VNode {
  return <section class="panel" aria-label="Clock" />;
}
