import type { VNode } from 'preact';

export function CharacterPanel({ name }: { name: string }): VNode {
  return <section class="panel" aria-label={name} />;
}
