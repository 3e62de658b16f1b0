import { InputError } from '../errors.ts';
import { count, formatPosition } from '../words.ts';
import { cellAt, contains, type Point, type Size } from './geometry.ts';
import { cellsOf, lanesOf, type Level, type Marker, tileAt, UNWEIGHTED } from './level.ts';
import { checkSize } from './limits.ts';
import { DEFAULT_RULES, obstaclesOf, type Puzzle, type SomeRules, withRules } from './puzzle.ts';
import { GOAL_TILE, OPEN_TILE, ROCK_TILE, START_TILE, TILES } from './tiles.ts';
import { wallsAdded } from './towers.ts';

/**
 * A classic maze in its flattest form, which is what the fast kernels read. Cells are numbered in
 * reading order: `y * width + x`. A maze is never changed in place.
 */
export interface Maze extends Size {
  /** 1 for a wall, 0 for an open cell. The start and the goal are always open. */
  readonly walls: Uint8Array;
  readonly start: number;
  readonly goal: number;
}

export function emptyMaze(width: number, height: number): Maze {
  checkSize(width, height);
  const cells = width * height;
  return { width, height, walls: new Uint8Array(cells), start: 0, goal: cells - 1 };
}

export interface Ends {
  readonly start?: Point | undefined;
  readonly goal?: Point | undefined;
}

/** Moves the ends to positions that a user gave, which must be open cells of the board. */
export function withEnds(puzzle: Puzzle, ends: Ends): Puzzle {
  let { level } = puzzle;
  for (const name of ['start', 'goal'] as const) {
    const point = ends[name];
    if (!point) continue;
    const subject = `The ${name} ${point[0]},${point[1]}`;
    if (!Number.isInteger(point[0]) || !Number.isInteger(point[1]) || !contains(level, point)) {
      throw new InputError(
        `${subject} is not a cell of the ${level.width}×${level.height} board. ` +
          'A position is x,y: column, then row, from 0.',
      );
    }
    const isMoved = ({ tile }: Marker): boolean => TILES[tile].kind === name;
    const moved = level.markers.filter(isMoved).length;
    if (moved !== 1)
      throw new InputError(`${subject} cannot be set on a level with ${count(moved, name)}.`);
    const cell = cellAt(level, point);
    const tile = tileAt(level, cell);
    if (puzzle.walls[cell] || !['open', 'start', 'goal'].includes(tile.kind)) {
      const obstacle = puzzle.walls[cell] ? 'a wall' : `another tile (${tile.name})`;
      throw new InputError(`${subject} (${formatPosition(point)}) is ${obstacle}.`);
    }
    const markers = level.markers.map((marker) => (isMoved(marker) ? { ...marker, cell } : marker));
    level = { ...level, markers };
  }
  return level === puzzle.level ? puzzle : { ...puzzle, level };
}

/** Merging the rocks into the walls takes a pass over the board, and the page asks at every frame. */
const knownMazes = new WeakMap<Uint8Array, { readonly level: Level; readonly maze: Maze }>();

/**
 * What the first lane's walker meets, with rocks as walls like any other. It holds all of a classic
 * puzzle, but of any other only the first start and the first goal.
 */
export function mazeOf(puzzle: Pick<Puzzle, 'level' | 'walls'>): Maze {
  const { level, walls } = puzzle;
  const known = knownMazes.get(walls);
  if (known?.level === level) return known.maze;
  const [{ number, starts, targets }] = lanesOf(level);
  const maze = {
    width: level.width,
    height: level.height,
    walls: obstaclesOf(puzzle, number),
    start: starts[0],
    goal: cellsOf(level, targets[targets.length - 1])[0],
  };
  knownMazes.set(walls, { level, maze });
  return maze;
}

/** A maze as a puzzle. Those of its walls that are among `rocks` become part of the level. */
export function puzzleOf(
  { width, height, walls, start, goal }: Maze,
  rules: SomeRules = {},
  rocks: Uint8Array | null = null,
): Puzzle {
  const level: Level = {
    width,
    height,
    terrain: rocks?.map((rock) => (rock ? ROCK_TILE : OPEN_TILE).id) ?? null,
    markers: [
      { cell: start, tile: START_TILE.id },
      { cell: goal, tile: GOAL_TILE.id },
    ],
    tieBreak: 'any',
    ...UNWEIGHTED,
  };
  const placed = rocks ? wallsAdded(rocks, walls) : walls;
  return withRules({ level, walls: placed, rules: DEFAULT_RULES }, rules);
}
