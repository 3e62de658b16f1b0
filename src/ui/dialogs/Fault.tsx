import { type ReactNode } from 'react';
import { withControlNames } from '../../state/option-names.ts';

/** An error inside a dialog, which covers the page's own messages. */
export function Fault({ message }: { message: string | null | undefined }): ReactNode {
  if (!message) return null;
  return (
    <p role="alert" className="fault">
      {withControlNames(message)}
    </p>
  );
}
