import { expect, it } from 'vitest';
import { generate } from '../../src/core/model/generators.ts';
import { withDiagonals } from '../../src/core/model/level-edits.ts';
import { emptyMaze, puzzleOf } from '../../src/core/model/maze.ts';
import { Random } from '../../src/core/random.ts';
import { JumpPointSearch } from '../../src/core/route/kernels/jump-point-search.ts';
import { WeightedAStar } from '../../src/core/route/kernels/weighted-astar.ts';
import { indexOfCell, paddingOf } from '../../src/core/route/padded-grid.ts';
import { finish } from '../../src/core/steps.ts';

// weights.test.ts holds A* to the oracle. These boards are too large for that, and have runs that must be cut.
it.each([
  ['noise', 0],
  ['noise', 0.005],
  ['noise', 0.05],
  ['noise', 0.2],
  ['noise', 0.38],
  ['rooms', 0],
  ['braided', 0],
  ['spiral', 0],
])('takes the very path of A* through %s of density %d', (kind, density) => {
  const random = new Random(1);
  for (let seed = 1; seed <= 40; seed++) {
    const board = emptyMaze(3 + random.below(120), 3 + random.below(120));
    const maze = generate(board, kind, { seed, density });
    const { level } = withDiagonals(puzzleOf(maze), true);
    const grid = paddingOf(level);
    const open = [...maze.walls.keys()].filter((cell) => !maze.walls[cell]);
    const [jumps, aStar] = [
      new JumpPointSearch(grid, maze.walls),
      new WeightedAStar(level, maze.walls),
    ];
    for (let pair = 0; pair < 8; pair++) {
      const [source, target] = [0, 1].map(() => indexOfCell(grid, random.pick(open)));
      const expected = finish(aStar.search([source], [target], 0))?.indices ?? null;
      expect(finish(jumps.search(source, target))).toEqual(expected);
    }
  }
});
