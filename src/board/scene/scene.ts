import type { LoggedStep } from '../../core/explain/step-log.ts';
import type { Gains } from '../../core/explain/tower-gains.ts';
import type { WhatIf } from '../../core/explain/what-if.ts';
import { type Box, cellAt } from '../../core/model/geometry.ts';
import { type Maze, mazeOf } from '../../core/model/maze.ts';
import type { Puzzle } from '../../core/model/puzzle.ts';
import type { Route } from '../../core/route/route.ts';
import { NO_STATE } from '../../core/route/trace.ts';
import type { CutLeg } from '../../core/route/walk.ts';
import type { Recording } from '../../state/recording.ts';
import type { Inspection } from '../../state/session/inspection.ts';
import type { Pointed, ProofMarks } from '../../state/session/session.ts';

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

/** What a click would do with a tower. */
export interface TowerPreview {
  /** Its top left cell. */
  readonly tower: number;
  readonly outcome: 'fits' | 'blocked' | 'removes';
}

/** Everything that is drawn, with no word of pixels. */
export interface Scene {
  readonly puzzle: Puzzle;
  /** Its walls and rocks together. */
  readonly maze: Maze;
  /** The user's walls and the rocks, when the maze also has added ones. */
  readonly ownWalls: Uint8Array | null;
  readonly wave: Wave | null;
  /** The step that the inspector is on. */
  readonly inspected: (Inspection & { readonly priorityOf: (entry: LoggedStep) => number }) | null;
  readonly planes: number;
  readonly route: Route | null;
  /** While a level's walk is played, how many stretches of the route have been walked. */
  readonly stretchesWalked: number;
  /** The leg that stands out from the others, by its position in `legsOf`. */
  readonly pickedLeg: number | null;
  /** Where a level's walk ends early. The route is then how far the walkers got. */
  readonly cut: CutLeg | null;
  /** The top left cells of towers, which are numbered from 1 in this order. */
  readonly buildOrder: readonly number[] | null;
  /** By cell, 1 where a wall of the user's was taken away. */
  readonly removed: Uint8Array | null;
  readonly preview: TowerPreview | null;
  readonly whatIf: WhatIf | null;
  /** By cell, what one more wall would gain. */
  readonly gains: Gains | null;
  /** A route that is not taken: the one after a wall under the pointer, or the one a wrong method lost. */
  readonly otherRoute: Route | null;
  /** The cell at which a wrong method went wrong. */
  readonly mistake: number | null;
  /** Whether the pointer tries out a wall. */
  readonly isPlanning: boolean;
  readonly showDistances: boolean;
  /** Where a search is at work. */
  readonly boxes: readonly Box[];
  /** What a sweep has crossed. */
  readonly covered: readonly Box[];
  readonly proof: ProofMarks | null;
  readonly pointed: Pointed | null;
}

export function bareScene(puzzle: Puzzle): Scene {
  return {
    puzzle,
    maze: mazeOf(puzzle),
    ownWalls: null,
    wave: null,
    inspected: null,
    planes: 1,
    route: null,
    stretchesWalked: Infinity,
    pickedLeg: null,
    cut: null,
    buildOrder: null,
    removed: null,
    preview: null,
    whatIf: null,
    gains: null,
    otherRoute: null,
    mistake: null,
    isPlanning: false,
    showDistances: false,
    boxes: [],
    covered: [],
    proof: null,
    pointed: null,
  };
}

/** The plane of a state. The last one stands for all higher numbers of breaks too. */
export function planeOf({ planes }: Pick<Scene, 'planes'>, breaks: number): number {
  return Math.min(planes - 1, breaks);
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
