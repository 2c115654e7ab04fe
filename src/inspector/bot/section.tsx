import './section.css';
import type { ComponentChildren, VNode } from 'preact';

interface SectionProps {
  title: string;
  note?: string;
  /** List items. */
  children: ComponentChildren;
}

/** A titled list in a side panel, whose root has the class `sections`. */
export function Section({ title, note, children }: SectionProps): VNode {
  return (
    <section class="section">
      <header class="caption">
        <h3>{title}</h3>
        <span class="clipped" title={note}>
          {note}
        </span>
      </header>
      <ul>{children}</ul>
    </section>
  );
}
