import { type Maze, puzzleOf } from '../core/model/maze.ts';
import type { Puzzle } from '../core/model/puzzle.ts';

/** A maze from rows of `#.SF`, without loading the readers. */
export function drawn(...rows: string[]): Maze {
  const cells = rows.join('');
  const walls = Uint8Array.from(cells, (symbol) => Number(symbol === '#'));
  const size = { width: rows[0].length, height: rows.length };
  return { ...size, walls, start: cells.indexOf('S'), goal: cells.indexOf('F') };
}

export function firstPuzzle(): Puzzle {
  return puzzleOf(
    drawn(
      'S...#..........',
      '....#..........',
      '....#....#.....',
      '....#....#.....',
      '....#....#..###',
      '....#....#.....',
      '....#....#.....',
      '.........#####.',
      '.........##....',
      '.........#....F',
    ),
  );
}
