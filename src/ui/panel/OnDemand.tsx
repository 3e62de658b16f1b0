import { type ReactNode, Suspense } from 'react';
import { Boundary } from '../Boundary.tsx';

/** Holds a part of the panel that is loaded when it is first shown, and says so if that fails. */
export function OnDemand({ name, children }: { name: string; children: ReactNode }): ReactNode {
  const failure = (): ReactNode => (
    <p className="fault">The {name} could not be loaded. Reload the page to try again.</p>
  );
  return (
    <Boundary fallback={failure}>
      <Suspense>{children}</Suspense>
    </Boundary>
  );
}
