import { generate } from '../../src/core/model/generators.ts';
import { bareBoard } from './mazes.ts';

/** Painted n×n boards of the kinds that people maximize round. The corners are always joined. */
export function paintedBoards(n) {
  const painted = (name, density = 0) => {
    const maze = generate(bareBoard({ width: n, height: n }), name, { seed: 3, density });
    for (const cell of name === 'noise' ? [1, 2, n, n + 1, 2 * n] : []) {
      maze.walls[cell] = maze.walls[n * n - 1 - cell] = 0;
    }
    return maze;
  };
  return {
    'a few rocks': painted('noise', 0.005),
    rocks: painted('noise', 0.1),
    rooms: painted('rooms'),
    corridors: painted('braided'),
  };
}
