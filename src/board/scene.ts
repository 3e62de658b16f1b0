import { type WhatIf } from '../core/explain/what-if.ts';
import { mazeOf, rocksOf } from '../core/model/classic.ts';
import { type Box, cellAt, contains, pointOf } from '../core/model/geometry.ts';
import { type Maze } from '../core/model/maze.ts';
import { pathOf } from '../core/route/route.ts';
import { NO_STATE } from '../core/route/trace.ts';
import { stepShown } from '../state/playback.ts';
import { type Recording } from '../state/recording.ts';
import { expectedLastStep, type SolveRun } from '../state/run.ts';
import { incumbentAt, type Stores } from '../state/stores.ts';
import { type Pointed, type ViewState } from '../state/view.ts';
import { walkersRoute } from '../state/walk.ts';

const MOST_PLANES = 6;
const MOST_PLANE_CELLS = 8_400_000;

/** A search at one moment. */
export interface Wave {
  readonly recording: Recording;
  /** States from `first` up to below `reached` are on show. */
  readonly first: number;
  readonly reached: number;
  /** Reached states from this number on are the frontier. */
  readonly frontier: number;
  /** The distance at the far end of the colour ramp. */
  readonly farthest: number;
}

/** Everything that is drawn, with no word of pixels. */
export interface Scene {
  readonly maze: Maze;
  /** The user's walls, when the maze also has added ones. */
  readonly ownWalls: Uint8Array | null;
  readonly wave: Wave | null;
  readonly planes: number;
  readonly route: Int32Array | null;
  readonly whatIf: WhatIf | null;
  /** By cell, what one more wall would gain. */
  readonly gains: Int32Array | null;
  /** A route that is not taken: the one after a wall under the pointer, or the one a wrong method lost. */
  readonly otherRoute: Int32Array | null;
  /** The cell at which a wrong method went wrong. */
  readonly mistake: number | null;
  /** Whether the pointer tries out a wall. */
  readonly isPlanning: boolean;
  readonly showDistances: boolean;
  /** Where a search is at work. */
  readonly boxes: readonly Box[];
  readonly pointed: Pointed | null;
}

export function bareScene(maze: Maze): Scene {
  return {
    maze,
    ownWalls: null,
    wave: null,
    planes: 1,
    route: null,
    whatIf: null,
    gains: null,
    otherRoute: null,
    mistake: null,
    isPlanning: false,
    showDistances: false,
    boxes: [],
    pointed: null,
  };
}

export function sceneOf(stores: Stores, position = stores.playback.getState().position): Scene {
  const { run } = stores.runs.getState();
  const view = stores.view.getState();
  const { puzzle } = stores.editor.getState();
  const maze = mazeOf(puzzle);
  const pointed = view.pointed && contains(maze, view.pointed.point) ? view.pointed : null;
  const bare = { ...bareScene(maze), showDistances: view.showDistances, pointed };
  if (run.kind === 'solve') return { ...bare, ...solveParts(run, maze, view, position) };
  if (run.kind === 'none' && (view.showGains || puzzle.rules.isChallenge))
    return { ...bare, ...planningParts(stores, pointed) };
  const incumbent = incumbentAt(run, position);
  if (run.kind !== 'maximize' || !incumbent) return bare;
  const trial = run.activities[0]?.trial;
  if (trial)
    return { ...bare, maze: mazeOf(run.board), route: trial, otherRoute: pathOf(incumbent.route) };
  const boxes = run.activities.flatMap((activity) => activity?.box ?? []);
  return {
    ...bare,
    maze: mazeOf({ ...run.board, walls: incumbent.walls }),
    ownWalls: mazeOf(run.board).walls,
    route: pathOf(incumbent.route),
    boxes,
  };
}

function planningParts({ editor, gains }: Stores, pointed: Pointed | null): Partial<Scene> {
  const { puzzle } = editor.getState();
  const [maze, { against }, rocks] = [mazeOf(puzzle), puzzle.rules, rocksOf(puzzle.level)];
  const route = walkersRoute(maze, against);
  const known = gains.getState();
  const cell = pointed ? cellAt(maze, pointed.point) : maze.start;
  const isPlanning = !maze.walls[cell] && cell !== maze.start && cell !== maze.goal;
  return {
    ownWalls: rocks,
    route,
    // Gains that are a stroke behind flicker less than none.
    gains:
      known.maze?.width === maze.width && known.maze.height === maze.height ? known.byCell : null,
    otherRoute: isPlanning ? walkersRoute(maze, against, cell) : null,
    isPlanning,
  };
}

function solveParts(run: SolveRun, maze: Maze, view: ViewState, position: number): Partial<Scene> {
  const { recording, answer } = run;
  const isOver = position === Infinity;
  const path = answer?.route ? pathOf(answer.route) : null;
  const route = isOver ? path : null;
  if (view.showWhatIf) return { route: path, whatIf: run.whatIf };
  const isRepeated = (answer?.effort?.searches ?? 1) > 1;
  const mostPlanes = Math.min(MOST_PLANES, Math.floor(MOST_PLANE_CELLS / maze.walls.length));
  const planes =
    view.showPlanes && !isRepeated ? Math.min((answer?.breaks ?? 0) + 1, mostPlanes) : 1;
  const mistake = isOver ? answer?.effort?.mistake : null;
  const parts = {
    route,
    planes,
    mistake: mistake?.cell ?? null,
    otherRoute: mistake?.path ?? null,
  };
  // Of many searches, the last has no more to tell than the others.
  if (!recording || (isOver && isRepeated)) return parts;

  const [from, reached] = recording.span(stepShown(run, position));
  const search = recording.searchOf(from);
  const farthest = answer?.effort ? recording.farthest : expectedLastStep(run);
  const wave = {
    recording,
    first: search?.first ?? 0,
    reached,
    frontier: isOver ? reached : from,
    farthest,
  };
  const [x, y] = pointOf(maze, search?.subject ?? 0);
  return { ...parts, wave, boxes: search ? [{ x, y, width: 1, height: 1 }] : [] };
}

/** By cell, the first state to reach it in a plane, or in the whole search if there is one plane. */
export function statesOfPlane(
  { recording, first }: Wave,
  planes: number,
  plane: number,
): Int32Array {
  recording.focus(first);
  return planes > 1 ? recording.planes(planes)[plane] : recording.first;
}

/** The state by which the search has so far best reached the cell pointed at. */
export function pointedState({ wave, pointed, planes, maze }: Scene): number {
  if (!wave || !pointed || pointed.plane >= planes) return NO_STATE;
  const state = statesOfPlane(wave, planes, pointed.plane)[cellAt(maze, pointed.point)];
  return state < wave.reached ? state : NO_STATE;
}
