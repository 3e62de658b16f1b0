import { mazeOf } from './classic.ts';
import { isClassic, lanesOf, type Level } from './level.ts';
import { type WallGrid } from './maze.ts';
import { obstaclesOf, type Puzzle } from './puzzle.ts';

/** The page asks at every frame. */
const knownGrids = new WeakMap<Uint8Array, { readonly level: Level; readonly grid: WallGrid }>();

/** The walls and the rocks that stand in the way of any puzzle's first lane. */
export function wallGridOf(puzzle: Pick<Puzzle, 'level' | 'walls'>): WallGrid {
  const { level, walls } = puzzle;
  if (isClassic(level)) return mazeOf(puzzle);
  const known = knownGrids.get(walls);
  if (known?.level === level) return known.grid;
  const { width, height } = level;
  const grid = { width, height, walls: obstaclesOf(puzzle, lanesOf(level)[0]?.number) };
  knownGrids.set(walls, { level, grid });
  return grid;
}
