import { Printer } from 'lucide-react';
import { type ReactNode } from 'react';

interface PrintButtonProps {
  readonly label: string;
  readonly disabled: boolean;
  readonly className?: string;
}

export function PrintButton({ label, disabled, className }: PrintButtonProps): ReactNode {
  return (
    <button
      type="button"
      className={className}
      aria-disabled={disabled || undefined}
      onClick={() => disabled || window.print()}
    >
      <Printer aria-hidden />
      {label}
    </button>
  );
}
