import type { VNode } from 'preact';

export function MapView(): VNode {
  return <section class="panel" aria-label="Map" />;
}
