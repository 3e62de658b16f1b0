import { expect, it } from 'vitest';
import { whatIf } from '../../src/core/explain/what-if.ts';
import { finish } from '../../src/core/steps.ts';
import { forAll, mazes } from '../support/mazes.ts';
import { plainLength, withCells } from '../support/oracles.ts';

it('tells for every wall what removing it and searching again tells', () => {
  forAll(300, mazes({ width: 8 }), (maze) => {
    const without = plainLength(maze);
    const expected = Array.from(maze.walls, (_, cell) => {
      const cells = plainLength(maze, withCells(maze.walls, [cell], 0));
      return cells === without ? 0 : cells;
    });
    const helpful = expected.filter(Boolean);
    const best = helpful.length > 0 ? Math.min(...helpful) : null;
    expect(finish(whatIf(maze))).toEqual({
      cellsThrough: Int32Array.from(expected),
      cellsWithoutBreak: without,
      best,
      bestWalls: helpful.filter((cells) => cells === best).length,
    });
  });
});
