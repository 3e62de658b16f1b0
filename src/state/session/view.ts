import type { Unit } from '../../core/explain/describe.ts';
import type { LinkContent } from '../../core/formats/link/view.ts';
import type { MethodName } from '../../core/model/methods.ts';
import type { Puzzle } from '../../core/model/puzzle.ts';

export type Mode = 'solve' | 'maximize' | 'play';

/** Which question the page asks, and how it shows the answer. It goes into links, and never changes a result. */
export interface View {
  readonly mode: Mode;
  /** Null until the user chooses one, so that painting a cost never makes the answer wrong. */
  readonly method: MethodName | null;
  readonly isDepthFirst: boolean;
  /** Whether Solve or Play has the maximizer's walls on the board. Maximize always has. */
  readonly showsAnswer: boolean;
  /** What the timeline of an answer steps through: its search, its build order, or the best mazes of smaller budgets. */
  readonly timeline: 'search' | 'build' | 'budgets';
  readonly hidesDistances: boolean;
  readonly showsPlanes: boolean;
  readonly showsWhatIf: boolean;
  /** Whether the step inspector is open. */
  readonly showsSteps: boolean;
  /** What one more wall would gain on each cell. */
  readonly showsGains: boolean;
  /** Whether the maze comes from a source that counts moves, and not cells. */
  readonly countsMoves: boolean;
}

export function viewOf({ puzzle, view }: LinkContent): View {
  const { method, isDepthFirst, hidesDistances, showsPlanes, showsWhatIf, showsSteps, showsGains } =
    view;
  const isMaximizing = view.isMaximizing || (view.result !== null && !view.solvesResult);
  return {
    mode: puzzle.rules.isChallenge ? 'play' : isMaximizing ? 'maximize' : 'solve',
    method,
    isDepthFirst,
    showsAnswer: view.solvesResult,
    timeline: view.showsBuildOrder ? 'build' : 'search',
    hidesDistances,
    showsPlanes,
    showsWhatIf,
    showsSteps,
    showsGains,
    countsMoves: view.countsMoves,
  };
}

/** The unit of a result's headline. Pathery counts moves, and a challenge is scored in cells. */
export function unitOf(
  { mapCode, rules }: Puzzle,
  { countsMoves }: Pick<View, 'countsMoves'>,
): Unit {
  return !rules.isChallenge && (countsMoves || mapCode !== undefined) ? 'move' : 'cell';
}
