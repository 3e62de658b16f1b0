import { lazy, type ReactNode, Suspense, useEffect, useRef } from 'react';
import { describeMissing } from '../../core/explain/describe.ts';
import { kindOf } from '../../core/model/kind.ts';
import { isInspected } from '../../state/session/solve-run.ts';
import { Boundary } from '../Boundary.tsx';
import { FailedTest } from '../check/FailedTest.tsx';
import { Fault } from '../dialogs/Fault.tsx';
import { useEdited, useSession } from '../hooks.ts';
import { OnDemand } from '../on-demand/OnDemand.tsx';
import { ResultCard } from '../result/ResultCard.tsx';
import { SolvePanel, SolveStep } from '../solve/SolvePanel.tsx';

const Inspector = lazy(() => import('../inspector/Inspector.tsx'));

function failure(error: string): ReactNode {
  const message = `The steps could not be shown: ${error}. Your maze is safe: reload the page and try again.`;
  return (
    <div className="panel">
      <Fault message={message} />
    </div>
  );
}

export function InspectorPanel(): ReactNode {
  return (
    <Boundary fallback={failure}>
      <Suspense fallback={<div className="panel" />}>
        <Inspector />
      </Suspense>
    </Boundary>
  );
}

/** What is beside the board: the step inspector while it is open, and otherwise the mode's result and settings. */
export function Panel(): ReactNode {
  const mode = useSession(({ view }) => view.mode);
  const isInspecting = useSession(isInspected);
  const missing = useEdited(({ level }) => describeMissing(level).join(' '));
  const isLevel = useEdited((puzzle) => !kindOf(puzzle).hasClassicTiles);
  const panel = useRef<HTMLDivElement>(null);
  // Another mode has another result, which is at the top.
  useEffect(() => {
    panel.current?.scrollTo({ top: 0 });
  }, [mode]);
  if (isInspecting) return <InspectorPanel />;
  return (
    <div ref={panel} className={`panel ${mode}`}>
      {mode === 'solve' && <FailedTest />}
      <ResultCard>
        {mode === 'solve' ? (
          <SolveStep />
        ) : (
          <OnDemand name={mode === 'play' ? 'Scores' : 'MaximizeStep'} isQuiet />
        )}
      </ResultCard>
      {mode === 'solve' ? (
        <SolvePanel />
      ) : (
        <OnDemand name={mode === 'play' ? 'PlayPanel' : 'MaximizePanel'} />
      )}
      {isLevel && <OnDemand name="Legs" isQuiet={mode !== 'solve'} />}
      <p className="hint fault" aria-live="polite">
        {missing}
      </p>
    </div>
  );
}
