import { lazy, type ReactNode, Suspense } from 'react';
import { Boundary } from './Boundary.tsx';
import { Fault } from './dialogs/Fault.tsx';
import { useSession } from './hooks.ts';
import { Panel } from './panel/Panel.tsx';

const Inspector = lazy(() => import('./inspector/Inspector.tsx'));

function failure(error: string): ReactNode {
  const message = `The step inspector could not be opened: ${error}. Your maze is safe: reload the page and try again.`;
  return (
    <div className="panel">
      <Fault message={message} />
    </div>
  );
}

/** What is beside the board: the step inspector while it is open, and otherwise the mode's panel. */
export function SidePanel(): ReactNode {
  const isInspecting = useSession(({ mode }) => mode.name === 'solve' && mode.run?.asked.withSteps);
  if (!isInspecting) return <Panel />;
  return (
    <Boundary fallback={failure}>
      <Suspense fallback={<div className="panel" />}>
        <Inspector />
      </Suspense>
    </Boundary>
  );
}
