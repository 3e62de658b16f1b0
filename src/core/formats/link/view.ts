import type { MethodName } from '../../model/methods.ts';
import type { Puzzle } from '../../model/puzzle.ts';

/** The switches of the page that a link carries. In a plain link they are all off. */
export const VIEW_SWITCHES = [
  'isMaximizing',
  'isSearchHidden',
  'hidesDistances',
  'showsPlanes',
  'showsWhatIf',
  'showsGains',
  'isDepthFirst',
  'isResultKept',
  'showsBuildOrder',
  'showsSteps',
  'solvesResult',
  'claimsLongest',
  'claimsFewestWalls',
  'countsMoves',
] as const;

/** The step that stands for the end of any timeline. */
export const LAST_STEP = 2 ** 28 - 1;

/** How a puzzle is shown. A challenge always opens in Play. */
export interface LinkView extends Readonly<Record<(typeof VIEW_SWITCHES)[number], boolean>> {
  /** With none, the level's default method is shown. */
  readonly method: MethodName | null;
  /** The step of Solve's search, or of a build order, that playback is paused on. With none, the search plays. */
  readonly step: number | null;
  /** A maze from Maximize: all its walls, which include the puzzle's own unless it improved them. It comes with no score, and what the link claims of it is only a claim. */
  readonly result: Uint8Array | null;
}

export const PLAIN_VIEW: LinkView = {
  isMaximizing: false,
  isSearchHidden: false,
  hidesDistances: false,
  showsPlanes: false,
  showsWhatIf: false,
  showsGains: false,
  isDepthFirst: false,
  isResultKept: false,
  showsBuildOrder: false,
  showsSteps: false,
  solvesResult: false,
  claimsLongest: false,
  claimsFewestWalls: false,
  countsMoves: false,
  method: null,
  step: null,
  result: null,
};

/** All that a link holds. */
export interface LinkContent {
  readonly puzzle: Puzzle;
  readonly view: LinkView;
}

export function linkContentOf(puzzle: Puzzle, view: Partial<LinkView> = {}): LinkContent {
  return { puzzle, view: { ...PLAIN_VIEW, ...view } };
}

/** The puzzle that is on the board when the link is opened, with any added walls. */
export function puzzleOnShow({ puzzle, view }: LinkContent): Puzzle {
  return view.result ? { ...puzzle, walls: view.result } : puzzle;
}
