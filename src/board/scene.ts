import { type WhatIf } from '../core/explain/what-if.ts';
import { type Box, cellAt } from '../core/model/geometry.ts';
import { type Maze } from '../core/model/maze.ts';
import { NO_STATE } from '../core/route/trace.ts';
import { type Recording } from '../state/recording.ts';
import { type Pointed } from '../state/session/session.ts';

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
  /** What a sweep has crossed. */
  readonly covered: readonly Box[];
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
    covered: [],
    pointed: null,
  };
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
