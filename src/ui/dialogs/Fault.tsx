import { type ReactNode } from 'react';

/** An error inside a dialog, which covers the page's own messages. */
export function Fault({ message }: { message: string | null | undefined }): ReactNode {
  if (!message) return null;
  return (
    <p role="alert" className="fault">
      {message}
    </p>
  );
}
