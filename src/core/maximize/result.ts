import { artRows } from '../formats/write.ts';
import { mazeOf } from '../model/classic.ts';
import { type Point, pointsOf } from '../model/geometry.ts';
import { type Puzzle } from '../model/puzzle.ts';
import { pathOf } from '../route/route.ts';
import { areWallsProved, type Incumbent, isLengthProved } from './incumbent.ts';

/** An incumbent as the library returns it and the command line prints it. */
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

export function maximizeResult(
  { level }: Puzzle,
  incumbent: Incumbent,
  ms: number,
): MaximizeResult {
  const { walls, route, added, upperBound } = incumbent;
  const maze = mazeOf({ level, walls });
  return {
    width: maze.width,
    height: maze.height,
    cells: route.cells,
    moves: route.moves,
    walls: added,
    upperBound,
    lengthProved: isLengthProved(incumbent),
    wallsProved: areWallsProved(incumbent),
    maze: artRows(maze),
    path: pointsOf(maze, pathOf(route)),
    ms,
  };
}
