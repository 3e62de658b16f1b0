import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { artRows } from '../../src/core/formats/rows.ts';
import { mazeOf, puzzleOf } from '../../src/core/model/maze.ts';
import { linePoints } from '../../src/core/model/edits.ts';
import { generate } from '../../src/core/model/generators.ts';
import { resize } from '../../src/core/model/resize.ts';
import { art, bareBoard, forAll, mazes } from '../support/mazes.ts';
import { cellsWhere, plainLength, sides } from '../support/oracles.ts';

describe('edits', () => {
  it('draw lines in which each cell is beside the last', () => {
    const point = fc.tuple(fc.integer({ min: -30, max: 30 }), fc.integer({ min: -30, max: 30 }));
    const apart = (a, b) => Math.abs(a[0] - b[0]) + Math.abs(a[1] - b[1]);
    forAll(200, point, point, (from, to) => {
      const points = linePoints(from, to);
      expect([points[0], points.at(-1), points.length]).toEqual([from, to, apart(from, to) + 1]);
      expect(points.slice(1).every((next, at) => apart(points[at], next) === 1)).toBe(true);
    });
  });

  it('resize from the top left, with a corner goal staying in its corner', () => {
    expect(artRows(mazeOf(resize(puzzleOf(art('S#.', '#.F')), 4, 3)))).toEqual([
      'S#..',
      '#...',
      '...F',
    ]);
    expect(artRows(mazeOf(resize(puzzleOf(art('S##', '##F')), 2, 2)))).toEqual(['S#', '#F']);
  });
});

describe('generators', () => {
  const options = { seed: 4, density: 0.3 };

  it.each(['perfect', 'braided', 'rooms', 'spiral'])('%s always joins the ends', (name) => {
    forAll(400, mazes({ width: 14 }), fc.nat(), (board, seed) => {
      const maze = generate(board, name, { ...options, seed });
      expect([maze.walls[maze.start], maze.walls[maze.goal]]).toEqual([0, 0]);
      expect(plainLength(maze)).not.toBeNull();
    });
  });

  it.each(['noise', 'perfect', 'braided', 'rooms'])('%s follows its seed', (name) => {
    const make = (seed) =>
      generate(bareBoard({ width: 21, height: 21 }), name, { ...options, seed });
    expect(make(1)).toEqual(make(1));
    expect(make(1)).not.toEqual(make(2));
  });

  it('make a perfect maze without a loop, and noise of the density asked for', () => {
    const board = bareBoard({ width: 101, height: 101 });
    const maze = generate(board, 'perfect', options);
    const open = cellsWhere(maze, (cell) => !maze.walls[cell]);
    const links = open.flatMap((cell) => sides(maze, cell).filter((side) => !maze.walls[side]));
    expect(links.length / 2).toBe(open.length - 1);
    const { walls } = generate(board, 'noise', options);
    expect(walls.filter(Boolean).length / walls.length).toBeCloseTo(0.3, 1);
  });
});
