import { editPuzzle, emptyMaze, readPuzzle, solve } from '../../src/index.ts';
import { Random } from '../../src/core/random.ts';

const bare = (side, rules) => readPuzzle(emptyMaze(side, side), rules).puzzle;

function cellsOf(side) {
  return Array.from({ length: side * side }, (_, cell) => [cell % side, Math.floor(cell / side)]);
}

function withCosts(side, rules) {
  const random = new Random(side);
  const edits = cellsOf(side).map((at) => ({ at, cost: 1 + random.below(9) }));
  return editPuzzle(bare(side, rules), edits);
}

/** One cell in fifty, away from the rim. */
function withRocks(side, rules) {
  const random = new Random(side);
  const inner = cellsOf(side).filter((at) => at.every((x) => x > 1 && x < side - 2));
  const edits = inner.filter(() => random.below(50) === 0).map((at) => ({ at, tile: 'rock' }));
  return editPuzzle(bare(side, rules), edits);
}

/** The tiles stand on every sixth row, where no zigzag has a fence. */
function withTiles(side, tiles, rules) {
  const places = new Random(side).shuffle(
    cellsOf(side).filter(([x, y]) => y % 6 === 0 && y > 0 && y < side - 1 && x % 3 === 1),
  );
  const edits = tiles.slice(0, places.length).map((tile, at) => ({ at: places[at], tile }));
  return editPuzzle(bare(side, rules), edits);
}

const checkpoints = (count) =>
  Array.from({ length: count }, (_, at) => `checkpoint ${String.fromCharCode(65 + at)}`);

/** By name, a board of any side under some rules. */
export const RULE_MIXES = {
  plain: (side) => bare(side),
  budget: (side) => bare(side, { budget: 4 * side }),
  '2×2': (side) => bare(side, { footprint: 2 }),
  diagonal: (side) => bare(side, { diagonal: true }),
  '2 breaks': (side) => bare(side, { against: 2 }),
  costs: (side) => withCosts(side),
  '2×2, budget': (side) => bare(side, { footprint: 2, budget: 2 * side }),
  '2×2, diagonal, budget': (side) => bare(side, { footprint: 2, diagonal: true, budget: 2 * side }),
  '2×2, 2 breaks': (side) => bare(side, { footprint: 2, against: 2 }),
  'diagonal, 1 break': (side) => bare(side, { diagonal: true, against: 1 }),
  '1 break, budget': (side) => bare(side, { against: 1, budget: 6 * side }),
  'costs, diagonal, 2×2': (side) => withCosts(side, { diagonal: true, footprint: 2 }),
  'costs, budget': (side) => withCosts(side, { budget: 4 * side }),
  'rocks, 2×2': (side) => withRocks(side, { footprint: 2 }),
  'rocks, 1 break': (side) => withRocks(side, { against: 1 }),
  '3 checkpoints': (side) => withTiles(side, checkpoints(3)),
  '3 checkpoints, budget': (side) => withTiles(side, checkpoints(3), { budget: 4 * side }),
  '3 checkpoints, 2 lanes, 2×2, diagonal': (side) =>
    withTiles(side, [...checkpoints(3), 'start of lane 2'], { footprint: 2, diagonal: true }),
  ...Object.fromEntries(
    [1, 2].flatMap((cutCorners) =>
      Object.entries({
        '': (side) => bare(side, { cutCorners }),
        ', budget': (side) => bare(side, { cutCorners, budget: 4 * side }),
        ', 2×2': (side) => bare(side, { cutCorners, footprint: 2 }),
        ', 1 break': (side) => bare(side, { cutCorners, against: 1 }),
        ', costs': (side) => withCosts(side, { cutCorners }),
        ', rocks': (side) => withRocks(side, { cutCorners }),
        ', 3 checkpoints': (side) => withTiles(side, checkpoints(3), { cutCorners }),
      }).map(([name, mix]) => [`cut corners ${cutCorners}${name}`, mix]),
    ),
  ),
  '26 checkpoints, 2 lanes, teleports': (side) =>
    withTiles(side, [
      'start of lane 2',
      'teleport 1 in',
      'teleport 1 out',
      'teleport 2 in',
      'teleport 2 out',
      ...checkpoints(26),
    ]),
};

/** Straight fences from the top down, each with a gap at the other end than the last, while the budget lasts. */
function fences({ level, rules }, thickness) {
  const { footprint, budget } = rules;
  const { width, height, terrain } = level;
  const tiles = new Set(level.markers.map(({ cell }) => cell));
  const isFree = (cell) => !tiles.has(cell) && !terrain?.[cell];
  const edits = [];
  for (let top = 1, turn = 0; top + thickness < height; top += thickness + 1, turn++) {
    for (let y = top; y < top + thickness; y += footprint) {
      for (let from = 0; from + footprint < width; from += footprint) {
        const x = turn % 2 === 0 ? from : width - footprint - from;
        const cells = (footprint === 1 ? [0] : [0, 1, width, width + 1]).map(
          (to) => y * width + x + to,
        );
        if (cells.every(isFree)) edits.push({ at: [x, y], tile: 'wall' });
      }
    }
  }
  return edits.slice(0, budget ?? Infinity);
}

/** The better of a thin zigzag, and one too thick to break. The bare board stands in if rocks close both. */
export function zigzag(board) {
  const { footprint, against } = board.rules;
  const costOf = (maze) =>
    solve(maze, { breaks: 0 }).cells ? solve(maze, { breaks: against }).cost : 0;
  return [1, Math.ceil((against + 1) / footprint)]
    .map((towers) => editPuzzle(board, fences(board, towers * footprint)))
    .concat(board)
    .map((maze) => ({ maze, cost: costOf(maze) }))
    .reduce((a, b) => (b.cost > a.cost ? b : a)).maze;
}
