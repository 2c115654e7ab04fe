import type { VNode } from 'preact';

export function TimelinePanel({ name }: { name: string }): VNode {
  return <section class="panel" aria-label={name} />;
}
