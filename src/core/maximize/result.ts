import { artRows } from '../formats/write.ts';
import { type Point, pointOf } from '../maze/maze.ts';
import { areWallsProved, isLengthProved, type Standing } from './standing.ts';

/** A standing as the library returns it and the command line prints it. */
export interface MaximizeResult {
  width: number;
  height: number;
  cells: number;
  moves: number;
  /** Walls added. */
  walls: number;
  /** In cells. */
  upperBound: number;
  lengthProved: boolean;
  wallsProved: boolean;
  /** Rows of `#`, `.`, `S` and `F`. */
  maze: string[];
  path: Point[];
  ms: number;
}

export function maximizeResult(standing: Standing, ms: number): MaximizeResult {
  const { maze, route, walls, upperBound } = standing;
  return {
    width: maze.width,
    height: maze.height,
    cells: route.length,
    moves: route.length - 1,
    walls,
    upperBound,
    lengthProved: isLengthProved(standing),
    wallsProved: areWallsProved(standing),
    maze: artRows(maze),
    path: Array.from(route, (cell) => pointOf(maze, cell)),
    ms,
  };
}
