// What the panel adds to the result of Solve.
import { sameBytes } from '../../core/arrays.ts';
import { describeEffort, warningAbout } from '../../core/explain/describe.ts';
import {
  defaultMethod,
  limitOf,
  METHOD_LABELS,
  METHOD_LIMITS,
} from '../../core/explain/methods/names.ts';
import type { WhatIf } from '../../core/explain/what-if.ts';
import { kindOf } from '../../core/model/kind.ts';
import { count, formatNumber } from '../../core/words.ts';
import type { Answer } from '../../state/session/answers.ts';
import type { Session } from '../../state/session/session.ts';
import { shownOf } from '../../state/session/shown.ts';

function describeWhatIf({ best, bestWalls, cellsWithoutBreak }: WhatIf): string {
  if (best === null)
    return `No single wall ${cellsWithoutBreak ? 'shortens the' : 'opens a'} route.`;
  const walls =
    bestWalls === 1 ? 'The ringed wall' : `Each of the ${formatNumber(bestWalls)} ringed walls`;
  return cellsWithoutBreak
    ? `${walls} saves the most: ${count(cellsWithoutBreak - best, 'cell')} of ${formatNumber(cellsWithoutBreak)}.`
    : `${walls} gives the shortest route: ${count(best, 'cell')}.`;
}

/** Maximize's answer for the maze that was solved, if it has another length because its walker may break other walls. */
export function answerThatDiffers(session: Session): Answer | null {
  const solved = session.solve?.solved;
  const answer = shownOf(session).result?.answer;
  const differs =
    solved &&
    answer &&
    answer.board.rules.against !== solved.answer.breaks &&
    answer.best.route.score !== solved.answer.route?.score;
  return differs && sameBytes(answer.best.walls, solved.job.puzzle.walls) ? answer : null;
}

/** Why Planes shows one board only, if it does. */
export function noteOnPlanes({ solve, view }: Session): string | null {
  const answer = view.showsPlanes ? solve?.solved?.answer : null;
  if (answer?.breaks === 0) return 'With no breaks there is one plane.';
  return (answer?.effort?.searches ?? 1) > 1
    ? 'This method has no planes: its searches visit each cell once.'
    : null;
}

/** The one thing most worth adding to the result, if there is any. */
export function noteOn(session: Session): string | null {
  const { solve, view } = session;
  if (!solve?.solved) return null;
  const { recording, isWhole, isBusy } = solve;
  const { job, answer, whatIf } = solve.solved;
  const { level } = job.puzzle;
  if (answer.cut) return 'The cross marks how far the walker got.';
  if (!kindOf({ level }).hasClassicTiles) return null;
  const standIn = defaultMethod(level);
  const method = view.method ?? standIn;
  const limit = limitOf(method, job.puzzle);
  if (limit)
    return `${METHOD_LABELS[method]} ${limit}, so ${standIn === 'bfs' ? 'breadth-first search' : 'Dijkstra'} was used.`;
  // The result itself says so when a method has gone wrong.
  const warning = warningAbout(level, answer);
  if (warning && !answer.effort?.mistake && !answer.effort?.better) return warning;
  if (view.showsWhatIf && whatIf) return describeWhatIf(whatIf);
  const planes = noteOnPlanes(session);
  if (planes) return planes;
  if (answer.effort) return `${METHOD_LABELS[method]}: ${describeEffort(answer.effort)}`;
  if (answer.route || !recording || !isWhole || isBusy) return null;
  return `The search reached the ${count(recording.cellsReached, 'open cell')} shown in colour.`;
}

/** The breaks that would give the answer that the user most likely came for. */
export function breaksToOffer(session: Session): number | null {
  const { solve, view } = session;
  if (!solve?.solved) return null;
  const { breaks, breaksNeeded } = solve.solved.answer;
  if (breaksNeeded > breaks) return breaksNeeded === Infinity ? null : breaksNeeded;
  const limits =
    view.method && kindOf(solve.solved.job.puzzle).isClassic ? METHOD_LIMITS[view.method] : null;
  const mostBreaks = limits?.mostBreaks ?? Infinity;
  return (
    answerThatDiffers(session)?.board.rules.against ??
    (breaks > mostBreaks && breaksNeeded <= mostBreaks ? mostBreaks : null)
  );
}
