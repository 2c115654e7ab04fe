import './empty.css';
import type { ComponentChildren, VNode } from 'preact';
import { capitalised } from './format.ts';
import { Icon, type IconName } from './icon.tsx';

interface EmptyProps {
  icon?: IconName;
  title: string;
  /** What would fill it, or what to do next. */
  children?: ComponentChildren;
}

export function Empty({ icon, title, children }: EmptyProps): VNode {
  return (
    <div class="empty">
      {icon && <Icon name={icon} size={22} />}
      <strong>{title}</strong>
      {children && <div>{children}</div>}
    </div>
  );
}

/** Stands in for what has not arrived, or gives the reason why it will not. A short wait shows nothing. */
export function Pending({ error }: { error?: string }): VNode {
  return error ? (
    <div class="empty" role="alert">
      <Icon name="warning" size={22} />
      <div>{capitalised(error)}</div>
    </div>
  ) : (
    <div class="empty empty-loading" role="status">
      Loading…
    </div>
  );
}
