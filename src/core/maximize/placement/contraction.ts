import { manhattan, pointOf } from '../../model/geometry.ts';
import { type Maze, mazeOf, puzzleOf } from '../../model/maze.ts';
import type { Puzzle } from '../../model/puzzle.ts';
import { areWallsProved } from '../incumbent.ts';
import { FIRST, type Portfolio, runPortfolio, type Strategy } from '../portfolio.ts';
import { questionOf } from '../question.ts';
import { PlacementSearch } from './placement-search.ts';

/**
 * The small board starts afresh and hears nothing from other threads, which only a quick search can
 * afford. This is a judgement, and `npm run bench -- rules` shows a change.
 */
const MOST_BUDGET = 16;

/** Rows, or columns, side by side: either bare ones, or a single one with a wall or an end in it. */
interface Run {
  readonly first: number;
  readonly length: number;
  /** How many of them the contracted board has. */
  readonly kept: number;
}

/**
 * Solves a small budget on a large, bare board by solving a small board.
 *
 * A bare row is itself a shortest way between any two of its cells. So a route crosses two bare rows
 * in a row once if the ends are on either side, and otherwise has no need of the second. Taking one
 * of them out thus saves exactly one move, or none. However k walls stand in a run of bare rows,
 * this leaves at most 2k + 1 rows of it, and 2k + 1 rows always have a bare one to repeat. The same
 * goes for columns. So both boards have the same best mazes, a fixed number of moves apart.
 */
export function contractionStrategy(
  portfolio: Portfolio<PlacementSearch>,
): Strategy<PlacementSearch> {
  return {
    supports: ({ hasPlainWalls }, { budget }) =>
      hasPlainWalls && (budget ?? Infinity) <= MOST_BUDGET,
    // The small board answers the same question, so nothing else need run.
    share: () => FIRST,
    *run(search) {
      const { board, rules, settings } = search;
      const runs = runsOf(search.puzzle);
      if (!runs.flat().some(({ length, kept }) => kept < length)) return;
      const small = contracted(board, runs);
      const puzzle = puzzleOf(small, { ...rules, isImproving: false });
      const inner = new PlacementSearch(puzzle, questionOf(puzzle).first, settings);
      const extraCells =
        manhattan(board, board.start, board.goal) - manhattan(small, small.start, small.goal);
      for (const work of runPortfolio(inner, portfolio)) {
        const { incumbent } = inner;
        if (inner.activity.task !== search.activity.task)
          search.activity = { task: inner.activity.task, box: null };
        if (search.isRecord(incumbent.route.cells + extraCells, incumbent.added))
          search.offerWalls(expanded(search.puzzle, small, incumbent.walls, runs));
        search.requireWitness(incumbent.route.cells + extraCells, incumbent.added);
        search.proveAtMost(incumbent.upperBound + extraCells, incumbent.lengthEvidence);
        search.proveWallsAtLeast(incumbent.wallBound, incumbent.wallEvidence);
        if (areWallsProved(incumbent)) return;
        yield work;
      }
    },
  };
}

/** The runs of columns, and those of rows. */
function runsOf(puzzle: Puzzle): Run[][] {
  const board = mazeOf(puzzle);
  const mostKept = 2 * (puzzle.rules.budget ?? Infinity) + 1;
  const isUsed = [new Uint8Array(board.width), new Uint8Array(board.height)];
  board.walls.forEach((wall, cell) => {
    if (wall || cell === board.start || cell === board.goal)
      pointOf(board, cell).forEach((line, axis) => (isUsed[axis][line] = 1));
  });
  return isUsed.map((used) => {
    const runs: Run[] = [];
    for (let first = 0, length = 1; first < used.length; first += length) {
      for (length = 1; !used[first] && used[first + length] === 0;) length++;
      runs.push({ first, length, kept: Math.min(length, mostKept) });
    }
    return runs;
  });
}

function contracted(board: Maze, runs: readonly Run[][]): Maze {
  const [columns, rows] = runs.map((axis) =>
    axis.flatMap(({ first, kept }) => Array.from({ length: kept }, (_, at) => first + at)),
  );
  const cells = rows.flatMap((y) => columns.map((x) => y * board.width + x));
  return {
    width: columns.length,
    height: rows.length,
    walls: Uint8Array.from(cells, (cell) => board.walls[cell]),
    start: cells.indexOf(board.start),
    goal: cells.indexOf(board.goal),
  };
}

/** The puzzle's walls with those that were added to the small board. Each run repeats its first line that is still bare. */
function expanded(
  puzzle: Puzzle,
  small: Maze,
  smallWalls: Uint8Array,
  runs: readonly Run[][],
): Uint8Array {
  const added = Array.from(smallWalls.keys())
    .filter((cell) => smallWalls[cell] > small.walls[cell])
    .map((cell) => pointOf(small, cell));
  const [columns, rows] = runs.map((axis, at) => {
    const lines: number[] = [];
    for (const { first, length, kept } of axis) {
      for (let line = 0, shift = 0; line < kept; line++) {
        if (!added.some((point) => point[at] === lines.length)) shift = length - kept;
        lines.push(first + line + shift);
      }
    }
    return lines;
  });
  const walls = puzzle.walls.slice();
  for (const [x, y] of added) walls[rows[y] * puzzle.level.width + columns[x]] = 1;
  return walls;
}
