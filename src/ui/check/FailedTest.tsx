import { lazy, type ReactNode, Suspense } from 'react';
import { Boundary } from '../Boundary.tsx';
import { useSession } from '../hooks.ts';

const CounterexampleCard = lazy(() => import('./CounterexampleCard.tsx'));

/** The latest failure of Test my code, if there is one. Its code is loaded only then. */
export function FailedTest(): ReactNode {
  const counterexample = useSession((session) => session.counterexample);
  if (!counterexample) return null;
  return (
    <Boundary fallback={() => <p>{counterexample.failure.diagnosis}</p>}>
      <Suspense>
        <CounterexampleCard counterexample={counterexample} />
      </Suspense>
    </Boundary>
  );
}
