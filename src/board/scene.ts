import { type Box } from '../core/maximize/field.ts';
import { cellAt, contains, type Maze } from '../core/maze/maze.ts';
import { NO_STATE } from '../core/solve/trace.ts';
import { type WhatIf } from '../core/solve/what-if.ts';
import { stepShown } from '../state/playback.ts';
import { type Recording } from '../state/recording.ts';
import { expectedLastStep, type SolveRun } from '../state/run.ts';
import { standingAt, type Stores } from '../state/stores.ts';
import { type Pointed, type ViewState } from '../state/view.ts';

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
  readonly showDistances: boolean;
  /** Where the maximizer is at work. */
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
    showDistances: false,
    boxes: [],
    pointed: null,
  };
}

export function sceneOf(stores: Stores, position = stores.playback.getState().position): Scene {
  const { run } = stores.runs.getState();
  const view = stores.view.getState();
  const { maze } = stores.editor.getState().puzzle;
  const pointed = view.pointed && contains(maze, view.pointed.point) ? view.pointed : null;
  const bare = { ...bareScene(maze), showDistances: view.showDistances, pointed };
  if (run.kind === 'solve') return { ...bare, ...solveParts(run, maze, view, position) };
  const standing = standingAt(run, position);
  if (run.kind !== 'maximize' || !standing) return bare;
  const boxes = run.activities.flatMap((activity) => activity?.box ?? []);
  return { ...bare, maze: standing.maze, ownWalls: run.board.walls, route: standing.route, boxes };
}

function solveParts(run: SolveRun, maze: Maze, view: ViewState, position: number): Partial<Scene> {
  const { recording, answer } = run;
  const isOver = position === Infinity;
  const route = isOver ? (answer?.route ?? null) : null;
  if (view.showWhatIf) return { route: answer?.route ?? null, whatIf: run.whatIf };
  const mostPlanes = Math.min(MOST_PLANES, Math.floor(MOST_PLANE_CELLS / maze.walls.length));
  const planes = view.showPlanes ? Math.min((answer?.breaks ?? 0) + 1, mostPlanes) : 1;
  if (!recording) return { route, planes };
  const [from, reached] = recording.span(stepShown(run, position));
  const wave = {
    recording,
    first: 0,
    reached,
    frontier: isOver ? reached : from,
    farthest: expectedLastStep(run),
  };
  return { route, planes, wave };
}

/** By cell, the first state to reach it in a plane, or in the whole search if there is one plane. */
export function statesOfPlane({ recording }: Wave, planes: number, plane: number): Int32Array {
  return planes > 1 ? recording.planes(planes)[plane] : recording.first;
}

/** The state by which the search has so far best reached the cell pointed at. */
export function pointedState({ wave, pointed, planes, maze }: Scene): number {
  if (!wave || !pointed || pointed.plane >= planes) return NO_STATE;
  const state = statesOfPlane(wave, planes, pointed.plane)[cellAt(maze, pointed.point)];
  return state < wave.reached ? state : NO_STATE;
}
