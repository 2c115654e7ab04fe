import type { VNode } from 'preact';

export function WhyPanel({ name }: { name: string }): VNode {
  return <section class="panel" aria-label={name} />;
}
