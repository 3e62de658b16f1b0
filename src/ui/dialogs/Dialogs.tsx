import { lazy, type ReactNode, Suspense } from 'react';
import { Boundary } from '../Boundary.tsx';
import { useSession } from '../hooks.ts';
import { Dialog } from './Dialog.tsx';
import { Fault } from './Fault.tsx';

// The dialogs bring the readers, the writers and the examples, which a first visit does not need.
const NamedDialog = lazy(() => import('./NamedDialog.tsx'));

function failure(error: string): ReactNode {
  return (
    <Dialog title="This could not be opened">
      <Fault message={`${error}. Your maze is safe: reload the page and try again.`} />
    </Dialog>
  );
}

export function Dialogs(): ReactNode {
  const name = useSession(({ dialog }) => dialog?.name);
  // Without the key, a dialog that leads to another would be hidden while that loads, which closes both.
  return (
    <Suspense key={name}>
      {name && (
        <Boundary fallback={failure}>
          <NamedDialog name={name} />
        </Boundary>
      )}
    </Suspense>
  );
}
