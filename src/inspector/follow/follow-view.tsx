import type { VNode } from 'preact';

export function FollowView({ name }: { name: string }): VNode {
  return <section class="panel" aria-label={name} />;
}
