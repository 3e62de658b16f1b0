import { InputError, requireWhole } from '../errors.ts';
import {
  cellsOf,
  complicationsIn,
  isClassic,
  type Lane,
  type Level,
  tilesIn,
} from '../model/level.ts';
import { type Maze } from '../model/maze.ts';
import { obstaclesOf, type Puzzle } from '../model/puzzle.ts';
import { type Tile, TILES } from '../model/tiles.ts';
import { listOf } from '../words.ts';

/** In place of the cell that a walker came from, where it begins. */
export const NO_CELL = -1;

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
  private readonly width: number;
  private readonly isClockwise: boolean;
  /** By cell, 1 on ice. */
  private readonly ice: Uint8Array | null;

  static inMaze({ width, walls }: Maze): Movement {
    return new Movement(width, walls, false, null);
  }

  static ofLane(puzzle: Puzzle, lane: Lane): Movement {
    const { level } = puzzle;
    const hasIce = tilesIn(level).some(({ kind }) => kind === 'ice');
    const ice = hasIce ? level.terrain?.map((tile) => Number(TILES[tile].kind === 'ice')) : null;
    return new Movement(
      level.width,
      obstaclesOf(puzzle, lane.number),
      !isClassic(level),
      ice ?? null,
    );
  }

  private constructor(
    width: number,
    obstacles: Uint8Array,
    isClockwise: boolean,
    ice: Uint8Array | null,
  ) {
    this.width = width;
    this.obstacles = obstacles;
    this.isClockwise = isClockwise;
    this.ice = ice;
    this.nodeCount = obstacles.length * (ice ? 2 : 1);
  }

  /**
   * Writes the cells that a walker on `cell` may step to, obstacles included, in the order that it
   * prefers them, and returns their number. A level's order is up, right, down, left; a classic
   * maze tries up last. Ice is left in the direction in which it was entered, so it needs `from`.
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
}

export function allowsBreaks(level: Level): boolean {
  return isClassic(level) || complicationsIn(level).length === 0;
}

export function checkBreaks(level: Level, breaks: number): void {
  if (requireWhole('Breaks', breaks) === 0 || allowsBreaks(level)) return;
  throw new InputError(
    `Walls cannot be broken on a level with ${listOf(complicationsIn(level))}. Set breaks to 0.`,
  );
}

/** One search: from whichever source is nearest to whichever target is nearest. */
export interface Leg {
  /** Of equally near ones, the first is taken. */
  readonly sources: readonly number[];
  readonly isTarget: (cell: number) => boolean;
}

export function legOfMaze({ start, goal }: Maze): Leg {
  return { sources: [start], isTarget: (cell) => cell === goal };
}

export function legTo(level: Level, sources: readonly number[], target: Tile): Leg {
  const cells = new Set(cellsOf(level, target));
  return { sources, isTarget: (cell) => cells.has(cell) };
}
