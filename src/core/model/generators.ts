import { Random } from '../random.ts';
import { cellAt, pointOf } from './geometry.ts';
import { tilesByCell } from './level.ts';
import { emptyMaze, type Maze } from './maze.ts';
import { type Puzzle } from './puzzle.ts';
import { TILES } from './tiles.ts';
import { cellsUnder } from './towers.ts';

export interface GeneratorOptions {
  readonly seed: number;
  /** The share of walls in noise, from 0 to 1. */
  readonly density: number;
}

type WallGenerator = (blank: Maze, random: Random, density: number) => void;

const BRAID_CHANCE = 0.12;

const GENERATORS = {
  noise({ walls }, random, density) {
    for (let cell = 0; cell < walls.length; cell++)
      walls[cell] = Number(random.fraction() < density);
  },

  /** Corridors on the even rows and columns, dug by a depth-first walk. */
  perfect(maze, random) {
    const { width, height, walls } = maze;
    walls.fill(1, 1);
    const trail = [0];
    const ways = new Int32Array(4);
    while (trail.length > 0) {
      const cell = trail[trail.length - 1];
      const [x, y] = pointOf(maze, cell);
      let found = 0;
      if (x + 2 < width && walls[cell + 2]) ways[found++] = 1;
      if (x >= 2 && walls[cell - 2]) ways[found++] = -1;
      if (y + 2 < height && walls[cell + 2 * width]) ways[found++] = width;
      if (y >= 2 && walls[cell - 2 * width]) ways[found++] = -width;
      if (found === 0) {
        trail.pop();
        continue;
      }
      const step = ways[random.below(found)];
      walls[cell + step] = walls[cell + 2 * step] = 0;
      trail.push(cell + 2 * step);
    }
  },

  braided(maze, random, density) {
    GENERATORS.perfect(maze, random, density);
    for (let y = 0; y < maze.height; y++) {
      for (let x = 1 - (y % 2); x < maze.width; x += 2) {
        if (random.fraction() < BRAID_CHANCE) maze.walls[y * maze.width + x] = 0;
      }
    }
  },

  /** A grid of rooms with one door in each wall. */
  rooms({ width, height, walls }, random) {
    const pitch = Math.max(4, Math.min(16, Math.round(Math.sqrt(Math.min(width, height)))));
    for (let top = 0; top < height; top += pitch) {
      for (let left = 0; left < width; left += pitch) {
        const right = left + pitch < width ? left + pitch - 1 : width;
        const bottom = top + pitch < height ? top + pitch - 1 : height;
        if (right < width) {
          for (let y = top; y <= bottom && y < height; y++) walls[y * width + right] = 1;
          walls[(top + random.below(bottom - top)) * width + right] = 0;
        }
        if (bottom < height) {
          walls.fill(1, bottom * width + left, bottom * width + right);
          walls[bottom * width + left + random.below(right - left)] = 0;
        }
      }
    }
  },

  /** One corridor that winds inward, turning one cell short of itself. */
  spiral({ width, height, walls }) {
    walls.fill(1, 1);
    const steps = [1, width, -1, -width];
    for (let turn = 0, cell = 0; ; turn++) {
      const shrink = turn === 0 ? 0 : 2 * Math.floor((turn - 1) / 2);
      const length = (turn % 2 === 0 ? width : height) - 1 - shrink;
      if (length < 2 && turn > 0) return;
      for (let step = 0; step < length; step++) walls[(cell += steps[turn % 4])] = 0;
    }
  },
} satisfies Record<string, WallGenerator> as Record<GeneratorName, WallGenerator>;

export const GENERATOR_NAMES = ['noise', 'perfect', 'braided', 'rooms', 'spiral'] as const;
export type GeneratorName = (typeof GENERATOR_NAMES)[number];

/** New walls for a board, which keeps its size and its ends. The same seed gives the same maze. */
export function generate(
  board: Maze,
  name: GeneratorName,
  options: GeneratorOptions,
  ends: readonly number[] = [board.start, board.goal],
): Maze {
  const maze = { ...board, walls: new Uint8Array(board.walls.length) };
  GENERATORS[name](maze, new Random(options.seed), options.density);
  for (const end of ends) {
    if (name === 'noise') maze.walls[end] = 0;
    else digOut(maze, end);
  }
  return maze;
}

/**
 * New walls for any puzzle, with a way dug to each marker. Its tiles stay, so rocks may still bar
 * that way. Towers are laid out as the walls of a maze whose cells are as large as they are.
 */
export function generateWalls(
  puzzle: Puzzle,
  name: GeneratorName,
  options: GeneratorOptions,
): Puzzle {
  const { level } = puzzle;
  const side = puzzle.rules.footprint;
  const coarse = emptyMaze(Math.ceil(level.width / side), Math.ceil(level.height / side));
  const ends = level.markers.map(({ cell }) => {
    const [x, y] = pointOf(level, cell);
    return cellAt(coarse, [Math.floor(x / side), Math.floor(y / side)]);
  });
  const plan = generate(coarse, name, options, ends).walls;
  const tiles = tilesByCell(level);
  const walls = new Uint8Array(tiles.length);
  for (let at = plan.indexOf(1); at >= 0; at = plan.indexOf(1, at + 1)) {
    const tower = side * (Math.floor(at / coarse.width) * level.width + (at % coarse.width));
    const under = cellsUnder(level, tower, side);
    if (under?.every((cell) => TILES[tiles[cell]].isBuildable))
      for (const cell of under) walls[cell] = 1;
  }
  return { ...puzzle, walls };
}

/** Opens an end that fell on a wall, and joins it to the corridors up and to the left of it. */
function digOut(maze: Maze, end: number): void {
  const { width, walls } = maze;
  for (let cell = end; walls[cell]; cell -= cell % width > 0 ? 1 : width) {
    const sides = [cell + width, cell - width, cell % width > 0 ? cell - 1 : -1];
    const isJoined = sides.some((side) => walls[side] === 0 && side !== cell + 1 && side !== end);
    walls[cell] = 0;
    if (isJoined) return;
  }
}
