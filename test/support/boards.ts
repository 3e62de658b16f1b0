import { generate } from '../../src/core/model/generators.ts';
import { bareBoard } from './mazes.ts';

/** Painted n×n boards of the kinds that people maximize round. The corners are always joined. */
export function paintedBoards(n) {
  const painted = (name) =>
    generate(bareBoard({ width: n, height: n }), name, { seed: 3, density: 0 });
  return {
    'a few rocks': rockyBoard(n, 0.005),
    rocks: rockyBoard(n, 0.1),
    rooms: painted('rooms'),
    corridors: painted('braided'),
  };
}

/** An n×n board with a share of random rock, cleared round the corners so that they are joined. */
export function rockyBoard(n, density) {
  const maze = generate(bareBoard({ width: n, height: n }), 'noise', { seed: 3, density });
  for (const cell of [1, 2, n, n + 1, 2 * n]) maze.walls[cell] = maze.walls[n * n - 1 - cell] = 0;
  return maze;
}
