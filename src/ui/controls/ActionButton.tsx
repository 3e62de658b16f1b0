import { type ReactNode } from 'react';
import { type UserAction } from '../../state/session/actions.ts';
import { useApp } from '../hooks.ts';

interface ActionButtonProps {
  readonly action: UserAction;
  readonly className?: string;
  readonly children: ReactNode;
}

/** A button for an action that has no shortcut. */
export function ActionButton({ action, className, children }: ActionButtonProps): ReactNode {
  const { dispatch } = useApp();
  return (
    <button type="button" className={className} onClick={() => dispatch(action)}>
      {children}
    </button>
  );
}
