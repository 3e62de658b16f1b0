import { mazeOf, withMaze } from './classic.ts';
import { cellAt, contains, type Point, pointOf } from './geometry.ts';
import { tileAt } from './level.ts';
import { emptyMaze, type Ends, type Maze } from './maze.ts';
import { type Puzzle } from './puzzle.ts';

/** The cells of a line, each beside the last, so that a wall drawn along it has no gap. */
export function linePoints([fromX, fromY]: Point, [toX, toY]: Point): Point[] {
  const [across, down] = [Math.abs(toX - fromX), Math.abs(toY - fromY)];
  const points: Point[] = [[fromX, fromY]];
  for (let x = 0, y = 0; x < across || y < down;) {
    // Step over whichever cell edge the line crosses next.
    if ((2 * x + 1) * down < (2 * y + 1) * across) x++;
    else y++;
    points.push([fromX + x * Math.sign(toX - fromX), fromY + y * Math.sign(toY - fromY)]);
  }
  return points;
}

export function outlinePoints(from: Point, to: Point): Point[] {
  const corners: Point[] = [from, [to[0], from[1]], to, [from[0], to[1]]];
  return corners.flatMap((corner, index) => linePoints(corner, corners[(index + 1) % 4]));
}

/** Puts up or takes down walls, where the level allows any. Returns the same puzzle if nothing changes. */
export function paint(puzzle: Puzzle, points: readonly Point[], wall: 0 | 1): Puzzle {
  const { level } = puzzle;
  const cells = points
    .filter((point) => contains(level, point))
    .map((point) => cellAt(level, point))
    .filter((cell) => puzzle.walls[cell] !== wall && tileAt(level, cell).isBuildable);
  if (cells.length === 0) return puzzle;
  const walls = puzzle.walls.slice();
  for (const cell of cells) walls[cell] = wall;
  return { ...puzzle, walls };
}

/** Moves an end of a classic maze, unless that would put it on a wall or off the board. */
export function moveEnd(puzzle: Puzzle, end: keyof Ends, point: Point): Puzzle {
  const maze = mazeOf(puzzle);
  const cell = cellAt(maze, point);
  if (!contains(maze, point) || maze.walls[cell] || maze[end] === cell) return puzzle;
  return withMaze(puzzle, { ...maze, [end]: cell });
}

export function clearWalls(puzzle: Puzzle): Puzzle {
  return { ...puzzle, walls: new Uint8Array(puzzle.walls.length) };
}

/** Keeps the top left of the maze. An end on the last row or column stays on it. */
export function resize(maze: Maze, width: number, height: number): Maze {
  const resized = emptyMaze(width, height);
  for (let y = 0; y < Math.min(height, maze.height); y++) {
    const first = y * maze.width;
    resized.walls.set(maze.walls.subarray(first, first + Math.min(width, maze.width)), y * width);
  }
  const follow = (at: number, before: number, after: number, isGoal: boolean): number =>
    at === before - 1 && (at > 0 || isGoal) ? after - 1 : Math.min(at, after - 1);
  const [start, goal] = [maze.start, maze.goal].map((cell, index) => {
    const [x, y] = pointOf(maze, cell);
    return cellAt(resized, [
      follow(x, maze.width, width, index > 0),
      follow(y, maze.height, height, index > 0),
    ]);
  });
  resized.walls[start] = resized.walls[goal] = 0;
  return { ...resized, start, goal };
}
