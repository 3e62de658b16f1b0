import { type ReactNode } from 'react';
import { describeVerdict, type Verdict } from '../../core/check/verdict.ts';
import { count } from '../../core/words.ts';
import { type TestProgress } from '../../worker/check/client.ts';
import { PYTHON_BYTES } from '../../worker/check/download-python.ts';
import { Fault } from '../dialogs/Fault.tsx';
import { type TaskState } from './use-task.ts';

const STAGES: Record<TestProgress['stage'], string> = {
  downloading: `Loading Python (${Math.round(PYTHON_BYTES / 1e6)} MB)…`,
  'starting-python': 'Starting Python…',
  starting: 'Starting…',
  edge: 'Trying small mazes and edge cases…',
  traps: 'Trying mazes that trap known mistakes…',
  growth: 'Measuring how the time grows…',
  random: 'Trying random mazes…',
  largest: 'Trying the largest mazes…',
  shrinking: 'Your code failed. Making the maze smaller…',
  diagnosing: 'Your code failed. Comparing it with known mistakes…',
};

const casesIn = (progress: TestProgress): number => ('cases' in progress ? progress.cases : 0);

/** How a test is going, or how it ended. A failure is not here, since it opens on the board. */
export function TestStatus({ state }: { state: TaskState<TestProgress, Verdict> }): ReactNode {
  const verdict = state.status === 'done' && state.result.passed ? state.result : null;
  return (
    <div className="test-status">
      {state.status === 'running' && (
        <progress aria-label="Progress of the test" value={state.progress.share} />
      )}
      <div role="status" aria-label="Verdict">
        {state.status === 'running' && <p>{STAGES[state.progress.stage]}</p>}
        {state.status === 'stopped' && (
          <p>Stopped after {count(casesIn(state.progress), 'case')}, with no verdict.</p>
        )}
        {verdict && (
          <>
            <strong>No mistake found </strong>
            <p>{describeVerdict(verdict)} </p>
            {verdict.notes.map((note) => (
              <p key={note}>{note} </p>
            ))}
          </>
        )}
      </div>
      {/* The count is outside the status, or a screen reader would read out every change of it. */}
      {state.status === 'running' && casesIn(state.progress) > 0 && (
        <p className="hint">{count(casesIn(state.progress), 'case')} so far</p>
      )}
      <Fault message={state.status === 'failed' ? state.message : null} />
    </div>
  );
}
