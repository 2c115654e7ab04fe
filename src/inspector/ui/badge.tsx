import './badge.css';
import type { ComponentChildren, VNode } from 'preact';

export type Tone = 'muted' | 'live' | 'good' | 'bad' | 'mana' | 'link';

interface BadgeProps {
  tone?: Tone;
  title?: string;
  children: ComponentChildren;
}

export function Badge({ tone = 'muted', title, children }: BadgeProps): VNode {
  return (
    <span class="badge" style={{ color: `var(--${tone})` }} title={title}>
      {children}
    </span>
  );
}
