import { type LucideIcon } from 'lucide-react';
import { type ReactNode } from 'react';
import { type CommandName, COMMANDS } from '../../state/commands.ts';
import { useApp } from '../hooks.ts';
import { keyName } from '../shortcuts.ts';

interface CommandButtonProps {
  readonly name: CommandName;
  readonly icon: LucideIcon;
  /** In place of the command's own. */
  readonly label?: string;
  readonly className?: string;
  readonly iconOnly?: boolean;
  readonly pressed?: boolean;
  readonly disabled?: boolean;
}

export function CommandButton(props: CommandButtonProps): ReactNode {
  const app = useApp();
  const command = COMMANDS[props.name];
  const { icon: Icon, label = command.label, className, iconOnly, pressed, disabled } = props;
  const run = (): void => (disabled ? undefined : command.run(app));
  return (
    <button
      type="button"
      className={className}
      title={`${label} (${keyName(command.keys[0])})`}
      aria-pressed={pressed}
      // A natively disabled button would drop the focus, as Undo does at its last step.
      aria-disabled={disabled || undefined}
      onClick={run}
    >
      <Icon aria-hidden />
      <span className={iconOnly ? 'unseen' : undefined}>{label}</span>
    </button>
  );
}
