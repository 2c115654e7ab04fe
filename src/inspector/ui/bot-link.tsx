import type { VNode } from 'preact';
import { linkToBot } from '../route.ts';

export const classColour = (className: string | undefined): string => `var(--${className ?? 'link'})`;

interface BotLinkProps {
  name: string;
  /** The character's class, such as `mage`. */
  of?: string;
  tabIndex?: number;
}

export function BotLink({ name, of, tabIndex }: BotLinkProps): VNode {
  return (
    <a href={linkToBot(name)} style={{ color: classColour(of), fontWeight: 550 }} tabIndex={tabIndex}>
      {name}
    </a>
  );
}
