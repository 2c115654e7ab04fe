import type { VNode } from 'preact';
import { Icon, type IconName } from './icon.tsx';

interface IconButtonProps {
  icon: IconName;
  label: string;
  /** Given, the button is a toggle. */
  isPressed?: boolean;
  disabled?: boolean;
  onClick(): void;
}

export function IconButton({ icon, label, isPressed, ...rest }: IconButtonProps): VNode {
  return (
    <button
      type="button"
      class="icon-button"
      aria-label={label}
      title={label}
      aria-pressed={isPressed}
      {...rest}
    >
      <Icon name={icon} />
    </button>
  );
}
