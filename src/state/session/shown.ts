// What is on show is derived: the user's puzzle, with the answer to its question if there is one.
import { sameBytes } from '../../core/arrays.ts';
import type { Unit } from '../../core/explain/describe.ts';
import type { BuildOrder } from '../../core/maximize/build-order/build-order.ts';
import { type Incumbent, withMaze } from '../../core/maximize/incumbent.ts';
import type { Activity, Moment } from '../../core/maximize/recorder.ts';
import { sameSize } from '../../core/model/geometry.ts';
import { MAX_MAXIMIZE_CELLS } from '../../core/model/limits.ts';
import type { Puzzle } from '../../core/model/puzzle.ts';
import { cellsUnder } from '../../core/model/towers.ts';
import { scoredRoute } from '../../core/route/find-route.ts';
import type { Route } from '../../core/route/route.ts';
import { finish } from '../../core/steps.ts';
import { memoized } from '../memoized.ts';
import { type Answer, answerFor, questionKey, smallerAnswers } from './answers.ts';
import { keptPuzzle } from './budget.ts';
import { settledPuzzle } from './history.ts';
import { replayTimeline, solveTimeline, stagesTimeline, type Timeline } from './playback.ts';
import { activitiesAt, type Search } from './search.ts';
import { editedHistory, type Session } from './session.ts';
import { unitOf } from './view.ts';

/** The board, the legend, the result, Share and Export all read it. */
export interface Shown {
  /** With the walls that are on the board, whoever placed them. */
  readonly puzzle: Puzzle;
  readonly result: Result | null;
}

/** An answer of Maximize, at one position of its timeline. */
export interface Result {
  readonly answer: Answer;
  /** The maze of that position, and the board under the rules that its bounds hold for. */
  readonly incumbent: Incumbent;
  readonly board: Puzzle;
  /** The moment of the search that is on show, or null at the end of the timeline. */
  readonly moment: Moment | null;
  /** How many of the maze's towers stand so far, or null if all do. */
  readonly built: number | null;
  /** What the search was doing then, or is doing now. */
  readonly activities: readonly Activity[];
  /** The path that it was trying, which is drawn in place of the added walls. */
  readonly trial: Int32Array | null;
}

/** The search for the question on the board, if the latest one was for that. */
export function currentSearch(session: Session): Search | null {
  const { search } = session;
  const puzzle = settledPuzzle(editedHistory(session));
  const isComparable = search && sameSize(search.found.board.level, puzzle.level);
  return isComparable && search.found.key === questionKey(puzzle) ? search : null;
}

export function currentAnswer(session: Session): Answer | null {
  return answerFor(session.answers, settledPuzzle(editedHistory(session)));
}

/** The unit in which lengths are given. */
export function unitShown(session: Session): Unit {
  return unitOf(editedHistory(session).puzzle, session.view);
}

/** The position that is drawn. A stroke is always drawn on the end of the timeline. */
export function drawnPosition(session: Session): number {
  return editedHistory(session).gestureFrom ? Infinity : session.playback.position;
}

/** The position that the words, links and exports hold: a step counts only if playback is paused on it. */
export function pausedPosition(session: Session): number {
  return session.playback.isPlaying ? Infinity : drawnPosition(session);
}

const withWalls = memoized((walls: Uint8Array, puzzle: Puzzle): Puzzle =>
  sameBytes(walls, puzzle.walls) ? puzzle : { ...puzzle, walls },
);

const wallsBuilt = memoized(({ steps }: BuildOrder, board: Puzzle, built: number): Uint8Array => {
  const walls = board.walls.slice();
  for (const { tower } of steps.slice(0, built))
    for (const cell of cellsUnder(board.level, tower, board.rules.footprint) ?? []) walls[cell] = 1;
  return walls;
});

export function shownOf(session: Session, position = pausedPosition(session)): Shown {
  const { view, build } = session;
  const { puzzle, gestureFrom } = editedHistory(session);
  const search = currentSearch(session);
  const mayShow = !gestureFrom && (view.mode === 'maximize' || view.showsAnswer);
  const answer = mayShow && (search?.job ? search.found : currentAnswer(session));
  if (!answer) return { puzzle, result: null };
  // In Solve, the timeline is that of its own search.
  const result = resultAt(session, answer, view.mode === 'solve' ? Infinity : Math.floor(position));
  const { built, board, incumbent } = result;
  const walls =
    build?.found && built !== null ? wallsBuilt(build.found, board, built) : incumbent.walls;
  return { puzzle: withWalls(walls, puzzle), result };
}

function resultAt(session: Session, answer: Answer, step: number): Result {
  const { best, board } = answer;
  const whole = {
    answer,
    incumbent: best,
    board,
    moment: null,
    built: null,
    activities: [],
    trial: null,
  };
  if (session.view.timeline === 'build')
    return step < (session.build?.found?.steps.length ?? 0) ? { ...whole, built: step } : whole;
  if (session.view.timeline === 'budgets') {
    const smaller = smallerAnswers(answer, session.answers)[step] ?? answer;
    return { ...whole, incumbent: smaller.best, board: smaller.board };
  }
  const search = currentSearch(session);
  if (!search) return whole;
  const moment: Moment | null = search.moments[step] ?? null;
  const activities = moment ? activitiesAt(search.moments, step) : search.activities;
  // A first path has grown by the time the page hears of it, and must not hide the maze made of it.
  const trying = activities.find(({ task }) => task === 'backtrack' || (moment && task === 'grow'));
  // Bounds hold for the board, so an earlier maze is judged by the latest.
  const incumbent = moment ? withMaze(best, moment.incumbent) : best;
  return { ...whole, incumbent, moment, activities, trial: trying?.trial ?? null };
}

export function timelineOf(session: Session): Timeline | null {
  const { view, solve, build, curveJob, answers } = session;
  if (view.mode === 'solve') return solve && solveTimeline(solve);
  const { result } = shownOf(session, Infinity);
  if (!result) return null;
  if (view.timeline === 'build')
    return stagesTimeline(build?.found?.steps.length ?? 0, !build?.found);
  if (view.timeline === 'budgets')
    return stagesTimeline(smallerAnswers(result.answer, answers).length, curveJob !== null);
  const search = currentSearch(session);
  return search && replayTimeline(search);
}

/** A maze's route as Maximize scores it. Null where the goal is cut off, or the board is too large to follow. */
export const routeScored = memoized((puzzle: Puzzle): Route | null =>
  puzzle.walls.length > MAX_MAXIMIZE_CELLS ? null : finish(scoredRoute(puzzle)),
);

/** The route on the board in Maximize and Play. */
export function routeShown({ puzzle, result }: Shown): Route | null {
  return result?.built === null ? result.incumbent.route : routeScored(puzzle);
}

/** The maze that One more wall measures, or null while it is changing too fast, or is not in the mode. */
export function plannedPuzzle(session: Session): Puzzle | null {
  const { puzzle, result } = shownOf(session);
  if (session.view.mode === 'solve' || puzzle.walls.length > MAX_MAXIMIZE_CELLS) return null;
  const isChanging = session.playback.isPlaying || currentSearch(session)?.job;
  return result && isChanging ? null : puzzle;
}

/** The maze on show as a puzzle of its own, which is what a stroke draws on and what Export writes. */
export function puzzleShown(session: Session): Puzzle {
  const { puzzle, result } = shownOf(session);
  return result && puzzle !== editedHistory(session).puzzle
    ? keptPuzzle(puzzle, result.answer.board, puzzle.walls)
    : puzzle;
}
