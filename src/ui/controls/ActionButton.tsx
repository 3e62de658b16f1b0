import { type ReactNode } from 'react';
import { type UserAction } from '../../state/session/actions.ts';
import { useApp } from '../hooks.ts';

interface ActionButtonProps {
  readonly action: UserAction;
  readonly className?: string;
  /** For a button that switches something on and off. */
  readonly pressed?: boolean;
  readonly disabled?: boolean;
  readonly children: ReactNode;
}

/** A button for an action that has no shortcut. */
export function ActionButton({
  action,
  className,
  pressed,
  disabled,
  children,
}: ActionButtonProps): ReactNode {
  const { dispatch } = useApp();
  return (
    <button
      type="button"
      className={className}
      aria-pressed={pressed}
      aria-disabled={disabled || undefined}
      onClick={() => disabled || dispatch(action)}
    >
      {children}
    </button>
  );
}
