import { type ReactNode } from 'react';
import { describeEffort, warningAbout } from '../../core/explain/describe.ts';
import {
  defaultMethod,
  limitOf,
  METHOD_LABELS,
  METHOD_LIMITS,
} from '../../core/explain/methods/names.ts';
import { describeMissing } from '../../core/explain/missing-tiles.ts';
import { type WhatIf } from '../../core/explain/what-if.ts';
import { hasClassicTiles, isClassic } from '../../core/model/level.ts';
import { count, formatNumber } from '../../core/words.ts';
import { disagreementIn } from '../../state/result-words.ts';
import { type Session } from '../../state/session/session.ts';
import { shownOf } from '../../state/shown.ts';
import { ActionButton } from '../controls/ActionButton.tsx';
import { useApp, useSession } from '../hooks.ts';

function describeWhatIf({ best, bestWalls, cellsWithoutBreak }: WhatIf): string {
  if (best === null)
    return `No single wall ${cellsWithoutBreak ? 'shortens the' : 'opens a'} route.`;
  const walls =
    bestWalls === 1 ? 'The ringed wall' : `Each of the ${formatNumber(bestWalls)} ringed walls`;
  return cellsWithoutBreak
    ? `${walls} saves the most: ${count(cellsWithoutBreak - best, 'cell')} of ${formatNumber(cellsWithoutBreak)}.`
    : `${walls} gives the shortest way: ${count(best, 'cell')}.`;
}

/** The one thing most worth adding to the result, if there is any. */
function hintFor(session: Session): string | null {
  const shown = shownOf(session);
  if (shown.kind !== 'search' || !shown.run.solved) return null;
  const {
    solved: { job, answer, whatIf },
    recording,
    isWhole,
    isBusy,
  } = shown.run;
  if (!hasClassicTiles(job.puzzle.level)) {
    if (!answer.cut) return null;
    return describeMissing(job.puzzle.level).at(0) ?? 'The cross marks how far the walker got.';
  }
  const { showsWhatIf } = session.options;
  const standIn = defaultMethod(job.puzzle.level);
  const method = session.options.method ?? standIn;
  const limit = limitOf(method, job.puzzle);
  if (limit)
    return `${METHOD_LABELS[method]} ${limit}, so ${standIn === 'bfs' ? 'breadth-first search' : 'Dijkstra'} was used.`;
  // The result itself says so when a method has gone wrong.
  const warning = warningAbout(job.puzzle.level, answer);
  if (warning && !answer.effort?.mistake && !answer.effort?.better) return warning;
  if (showsWhatIf && whatIf) return describeWhatIf(whatIf);
  if (answer.effort) return `${METHOD_LABELS[method]}: ${describeEffort(answer.effort)}`;
  if (answer.route || !recording || !isWhole || isBusy) return null;
  return `The search reached the ${count(recording.cellsReached, 'open cell')} shown in colour.`;
}

/** The breaks that would give the answer that the user most likely came for. */
function breaksToOffer(session: Session): number | null {
  const { mode, options } = session;
  const solved = mode.name === 'solve' ? mode.run?.solved : null;
  if (!solved) return null;
  const { breaks, breaksNeeded } = solved.answer;
  if (breaksNeeded > breaks) return breaksNeeded === Infinity ? null : breaksNeeded;
  const mostBreaks =
    (options.method && isClassic(solved.job.puzzle.level)
      ? METHOD_LIMITS[options.method]?.mostBreaks
      : null) ?? Infinity;
  return (
    disagreementIn(session)?.against ??
    (breaks > mostBreaks && breaksNeeded <= mostBreaks ? mostBreaks : null)
  );
}

export function SolveOutcome(): ReactNode {
  const { dispatch } = useApp();
  const isShown = useSession(({ mode }) => mode.run !== null);
  const hint = useSession(hintFor);
  const breaks = useSession(breaksToOffer);
  const solveWith = (some: number): void => {
    dispatch({ type: 'setRules', rules: { breaks: some } });
    dispatch({ type: 'solve' });
  };
  return (
    <>
      {hint && <p className="hint">{hint}</p>}
      <div className="row buttons">
        {breaks !== null && (
          <button type="button" className="secondary" onClick={() => solveWith(breaks)}>
            Use {count(breaks, 'break')}
          </button>
        )}
        {isShown && (
          <ActionButton action={{ type: 'hideSearch' }} className="quiet spread">
            Hide the search
          </ActionButton>
        )}
      </div>
    </>
  );
}
