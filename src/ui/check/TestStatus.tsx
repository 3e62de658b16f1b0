import { Grid3x3 } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import { describeVerdict, OUTCOME_TITLES, type Verdict } from '../../core/check/verdict.ts';
import { count } from '../../core/words.ts';
import { type Counterexample } from '../../state/session/session.ts';
import { type TestProgress } from '../../worker/check/client.ts';
import { PYTHON_BYTES } from '../../worker/check/download-python.ts';
import { ActionButton } from '../controls/ActionButton.tsx';
import { Fault } from '../dialogs/Fault.tsx';
import { GrowthPlot } from './GrowthPlot.tsx';
import { type TaskState } from './use-task.ts';

export interface TestResult {
  readonly verdict: Verdict;
  readonly counterexample: Counterexample | null;
}

export const STAGES: Record<TestProgress['stage'], string> = {
  downloading: `Loading Python (${Math.round(PYTHON_BYTES / 1e6)} MB)…`,
  'starting-python': 'Starting Python…',
  starting: 'Starting…',
  edge: 'Trying small mazes and edge cases…',
  traps: 'Trying mazes that trap known mistakes…',
  random: 'Trying random mazes…',
  growth: 'Measuring how the time grows…',
  largest: 'Trying the largest mazes…',
  shrinking: 'The code failed. Making the maze smaller…',
  diagnosing: 'The code failed. Comparing it with known mistakes…',
};

const casesIn = (progress: TestProgress): number => ('cases' in progress ? progress.cases : 0);

function VerdictWords({ verdict }: { verdict: Verdict }): ReactNode {
  const { outcome, notes } = verdict;
  return (
    <>
      <strong className={outcome === 'wrong' || outcome === 'slow' ? 'fault' : undefined}>
        {OUTCOME_TITLES[outcome]}{' '}
      </strong>
      {outcome === 'undecided' && (
        <p>This is a limit of Mazebreak, and says nothing against your code. </p>
      )}
      <p>{describeVerdict(verdict)} </p>
      {notes.map((note) => (
        <p key={note}>{note} </p>
      ))}
    </>
  );
}

/** How a test is going, or how it ended. A wrong answer is not seen here, since it opens on the board. */
export function TestStatus({ state }: { state: TaskState<TestProgress, TestResult> }): ReactNode {
  const result = state.status === 'done' ? state.result : null;
  const status = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (result) status.current?.scrollIntoView({ block: 'nearest' });
  }, [result]);
  return (
    <div ref={status} className="test-status">
      {state.status === 'running' && (
        <progress aria-label="Progress of the test" value={state.progress.share} />
      )}
      <div className="verdict">
        <div>
          <div role="status" aria-label="Verdict">
            {state.status === 'running' && <p>{STAGES[state.progress.stage]}</p>}
            {state.status === 'stopped' && (
              <p>Stopped after {count(casesIn(state.progress), 'case')}, with no verdict.</p>
            )}
            {result && <VerdictWords verdict={result.verdict} />}
          </div>
          {result?.counterexample && (
            <ActionButton
              action={{ type: 'showCounterexample', counterexample: result.counterexample }}
              className="secondary"
            >
              <Grid3x3 aria-hidden />
              Show the worst maze
            </ActionButton>
          )}
        </div>
        {result?.verdict.growth && <GrowthPlot growth={result.verdict.growth} />}
      </div>
      {/* The count is outside the status, or a screen reader would read out every change of it. */}
      {state.status === 'running' && casesIn(state.progress) > 0 && (
        <p className="hint">{count(casesIn(state.progress), 'case')} so far</p>
      )}
      <Fault message={state.status === 'failed' ? state.message : null} />
    </div>
  );
}
