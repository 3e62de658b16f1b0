// The shapes that test cases are made of. The start and the goal are always in their corners.
import { emptyMaze, type Maze } from '../model/maze.ts';
import { type Random } from '../random.ts';

export function mazeWhere(
  width: number,
  height: number,
  isWall: (x: number, y: number) => boolean | number,
): Maze {
  const maze = emptyMaze(width, height);
  for (let cell = 1; cell < maze.goal; cell++)
    maze.walls[cell] = Number(isWall(cell % width, Math.floor(cell / width)));
  return maze;
}

export function noise(width: number, height: number, density: number, random: Random): Maze {
  return mazeWhere(width, height, () => random.fraction() < density);
}

export function transposed({ width, height, walls }: Maze): Maze {
  return mazeWhere(height, width, (x, y) => walls[x * width + y]);
}

/** A corridor that winds from side to side, between walls of the given thickness. */
export function serpentine(width: number, height: number, thickness: number): Maze {
  const pitch = thickness + 1;
  return mazeWhere(width, height, (x, y) => {
    const gap = Math.floor(y / pitch) % 2 === 0 ? width - 1 : 0;
    return y % pitch > 0 && y < height - 1 && x !== gap;
  });
}

/** Each cell becomes a square block, so the walls are too thick for a few breaks. */
export function enlarged({ width, height, walls }: Maze, scale: number): Maze {
  return mazeWhere(
    width * scale,
    height * scale,
    (x, y) => walls[Math.floor(y / scale) * width + Math.floor(x / scale)],
  );
}

export function withCellsFlipped(maze: Maze, chance: number, random: Random): Maze {
  const { width, height, walls } = maze;
  return mazeWhere(
    width,
    height,
    (x, y) => walls[y * width + x] ^ Number(random.fraction() < chance),
  );
}
