import { type ReactNode } from 'react';
import { describeEffort } from '../../core/explain/describe.ts';
import { METHOD_LABELS } from '../../core/explain/methods/names.ts';
import { type WhatIf } from '../../core/explain/what-if.ts';
import { count, formatNumber } from '../../core/words.ts';
import { useApp, useRun, useView } from '../hooks.ts';

function describeWhatIf({ best, bestWalls, cellsWithoutBreak }: WhatIf): string {
  if (best === null)
    return `No single wall ${cellsWithoutBreak ? 'shortens the' : 'opens a'} route.`;
  const walls =
    bestWalls === 1 ? 'The ringed wall' : `Each of ${formatNumber(bestWalls)} ringed walls`;
  return cellsWithoutBreak
    ? `${walls} saves the most: ${formatNumber(cellsWithoutBreak - best)}.`
    : `${walls} gives the shortest route: ${formatNumber(best)}.`;
}

export function SolveDetails(): ReactNode {
  const app = useApp();
  const answer = useRun((run) => (run.kind === 'solve' ? run.answer : null));
  const whatIf = useRun((run) => (run.kind === 'solve' ? run.whatIf : null));
  const reached = useRun((run) =>
    run.kind === 'solve' && !run.busy && !run.recording?.searches.length
      ? run.recording?.cellsReached
      : 0,
  );
  const showWhatIf = useView((view) => view.showWhatIf);
  const needed = answer && answer.breaksNeeded > answer.breaks ? answer.breaksNeeded : null;
  const allow = (breaks: number): void => {
    app.editor.getState().changeRules({ breaks });
    app.solve();
  };
  return (
    <>
      {answer?.effort && (
        <p className="hint">
          {METHOD_LABELS[answer.effort.method]}: {describeEffort(answer.effort)}
        </p>
      )}
      {showWhatIf && whatIf && <p className="hint">{describeWhatIf(whatIf)}</p>}
      {needed !== null && !!reached && (
        <p className="hint">
          The search got to {count(reached, 'square')} of the board, shown in colour.
        </p>
      )}
      <div className="row">
        {needed !== null && (
          <button type="button" className="secondary" onClick={() => allow(needed)}>
            Use {count(needed, 'break')}
          </button>
        )}
        <button type="button" onClick={app.dismissRun}>
          Hide the search
        </button>
      </div>
    </>
  );
}
