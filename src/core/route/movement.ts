import { kindOf } from '../model/kind.ts';
import { type CutCorners, type Lane, maySqueeze, tilesIn, UNWEIGHTED } from '../model/level.ts';
import type { Maze } from '../model/maze.ts';
import { obstaclesOf, type Puzzle } from '../model/puzzle.ts';
import { TILES } from '../model/tiles.ts';
import type { Cost } from './route.ts';

/** In place of the cell that a walker came from, where it begins. */
export const NO_CELL = -1;
/** The most cells that `stepsFrom` writes. */
export const MOST_STEPS = 8;
/** The rim counts as more obstacles than any diagonal step may pass. */
const OFF_BOARD = 3;

/**
 * The rules of movement: where a walker may step next, and what stands in its way. Every search
 * that explains or walks a level asks here. The kernels for classic mazes write the same four steps
 * out for speed, and the tests hold them to these rules.
 */
export class Movement {
  /** By cell, 1 where stepping in takes a break. */
  readonly obstacles: Uint8Array;
  /** The numbers that `nodeOf` gives are below this. */
  readonly nodeCount: number;
  readonly hasDiagonals: boolean;
  readonly cutCorners: CutCorners;
  readonly width: number;
  private readonly isClockwise: boolean;
  /** By cell, 1 on ice. */
  private readonly ice: Uint8Array | null;
  private readonly costs: Uint8Array | null;

  static inMaze({ width, walls }: Maze): Movement {
    return new Movement(width, walls, false, null, UNWEIGHTED);
  }

  static ofLane(puzzle: Puzzle, lane: Lane): Movement {
    const { level } = puzzle;
    const hasIce = tilesIn(level).some(({ kind }) => kind === 'ice');
    const ice = hasIce ? level.terrain?.map((tile) => Number(TILES[tile].kind === 'ice')) : null;
    return new Movement(
      level.width,
      obstaclesOf(puzzle, lane.number),
      !kindOf(puzzle).isClassic,
      ice ?? null,
      level,
    );
  }

  private constructor(
    width: number,
    obstacles: Uint8Array,
    isClockwise: boolean,
    ice: Uint8Array | null,
    { costs, hasDiagonals, cutCorners }: typeof UNWEIGHTED,
  ) {
    this.width = width;
    this.obstacles = obstacles;
    this.isClockwise = isClockwise;
    this.ice = ice;
    this.costs = costs;
    this.hasDiagonals = hasDiagonals;
    this.cutCorners = cutCorners;
    this.nodeCount = obstacles.length * (ice ? 2 : 1);
  }

  /** Whether it is just four steps, in a level's order. */
  get isPlain(): boolean {
    return this.isClockwise && !this.ice && !this.hasDiagonals;
  }

  /**
   * Writes the cells that a walker on `cell` may step to, obstacles included, in the order that it
   * prefers them, and returns their number. A level's order is up, right, down, left; a classic
   * maze tries up last. Ice is left in the direction in which it was entered, so it needs `from`.
   * Diagonal steps come last, clockwise from up and right, and never lead into an obstacle.
   */
  stepsFrom(cell: number, into: Int32Array, from = NO_CELL): number {
    const { width, isClockwise } = this;
    const x = cell % width;
    let found = 0;
    if (isClockwise && cell >= width) into[found++] = cell - width;
    if (x + 1 < width) into[found++] = cell + 1;
    if (cell + width < this.obstacles.length) into[found++] = cell + width;
    if (x > 0) into[found++] = cell - 1;
    if (!isClockwise && cell >= width) into[found++] = cell - width;
    if (this.hasDiagonals) return this.addDiagonals(cell, into, found);
    if (!this.ice?.[cell]) return found;

    const ahead = cell + (cell - from);
    const isOnBoard = into.subarray(0, found).includes(ahead);
    into[0] = ahead;
    return Number(isOnBoard);
  }

  /** What a search marks as visited: the cell, except that ice is crossed once on each axis. */
  nodeOf(cell: number, from: number): number {
    return this.ice?.[cell] && Math.abs(cell - from) === this.width
      ? cell + this.obstacles.length
      : cell;
  }

  /** What it costs to enter a cell by a straight step. A broken wall costs 1, whatever lies under it. */
  entryCost(cell: number): number {
    return this.costs && !this.obstacles[cell] ? this.costs[cell] : 1;
  }

  /** Whether a step is diagonal, and so costs √2 times the `entryCost` of `to`. */
  isDiagonal(from: number, to: number): boolean {
    const { width } = this;
    return (
      this.hasDiagonals &&
      Math.abs(to - from) !== width &&
      Math.floor(from / width) !== Math.floor(to / width)
    );
  }

  costOf(path: Int32Array): Cost {
    let [straight, diagonal] = [0, 0];
    for (let at = 1; at < path.length; at++) {
      if (this.isDiagonal(path[at - 1], path[at])) diagonal += this.entryCost(path[at]);
      else straight += this.entryCost(path[at]);
    }
    return { straight, diagonal };
  }

  /** The cells on which walls could block a path: its own, and unless it may squeeze, the two beside each diagonal step. */
  cellsNeededBy(path: Int32Array): number[] {
    const cells = Array.from(path);
    if (maySqueeze(this)) return cells;
    for (let at = 1; at < path.length; at++) {
      if (!this.isDiagonal(path[at - 1], path[at])) continue;
      const across = (path[at] % this.width) - (path[at - 1] % this.width);
      cells.push(path[at - 1] + across, path[at] - across);
    }
    return cells;
  }

  /** A diagonal step needs its own cell open, and at most `cutCorners` obstacles on the two cells beside it. */
  private addDiagonals(cell: number, into: Int32Array, found: number): number {
    const { width, obstacles, cutCorners } = this;
    const x = cell % width;
    const up = cell >= width ? obstacles[cell - width] : OFF_BOARD;
    const right = x + 1 < width ? obstacles[cell + 1] : OFF_BOARD;
    const down = cell + width < obstacles.length ? obstacles[cell + width] : OFF_BOARD;
    const left = x > 0 ? obstacles[cell - 1] : OFF_BOARD;
    if (up + right <= cutCorners && !obstacles[cell - width + 1]) into[found++] = cell - width + 1;
    if (down + right <= cutCorners && !obstacles[cell + width + 1])
      into[found++] = cell + width + 1;
    if (down + left <= cutCorners && !obstacles[cell + width - 1]) into[found++] = cell + width - 1;
    if (up + left <= cutCorners && !obstacles[cell - width - 1]) into[found++] = cell - width - 1;
    return found;
  }
}
