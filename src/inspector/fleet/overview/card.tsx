import type { ComponentChildren, VNode } from 'preact';

interface CardProps {
  title: string;
  /** Absent if it cannot be known yet. */
  figure: string | undefined;
  note: ComponentChildren;
  control?: ComponentChildren;
  children: ComponentChildren;
}

export function Card({ title, figure = '–', note, control, children }: CardProps): VNode {
  return (
    <section class="overview-card" aria-label={title}>
      <h2 class="caption">{title}</h2>
      {control}
      <p class="clipped">
        <strong>{figure}</strong> {note}
      </p>
      {children}
    </section>
  );
}
