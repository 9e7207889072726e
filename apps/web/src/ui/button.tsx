import type { ComponentChildren, VNode } from 'preact';
import { Icon, type IconName } from './icon.tsx';
import './button.css';

interface ButtonProps {
  /** `primary` is the one thing to do next on a screen. */
  tone?: 'primary' | 'plain' | 'danger' | 'ghost';
  size?: 'small' | 'large';
  icon?: IconName;
  /** The name of a button that shows only its icon. */
  label?: string;
  type?: 'button' | 'submit';
  disabled?: boolean;
  pressed?: boolean;
  onClick?(): void;
  children?: ComponentChildren;
}

export function Button({ tone = 'plain', type = 'button', size, icon, label, ...rest }: ButtonProps): VNode {
  return (
    <button
      type={type}
      class="button"
      data-tone={tone}
      data-size={size}
      data-square={rest.children === undefined || undefined}
      aria-label={label}
      aria-pressed={rest.pressed}
      title={label}
      disabled={rest.disabled}
      onClick={() => rest.onClick?.()}
    >
      {icon && <Icon name={icon} />}
      {rest.children}
    </button>
  );
}
