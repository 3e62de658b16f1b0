import { InputError } from '../../errors.ts';
import { checkSize } from '../../maze/limits.ts';
import { type Ends, type Maze, pointOf, withEnds } from '../../maze/maze.ts';
import { count, place } from '../../words.ts';

export const OPEN = 0;
export const WALL = 1;
export const START = 2;
export const GOAL = 3;

export interface ReadOptions extends Ends {
  /** Swap walls and open cells: 1 means open. */
  readonly invert?: boolean | undefined;
}

export interface GridReading {
  readonly maze: Maze;
  readonly notices: string[];
}

/** Turns rows of OPEN, WALL, START and GOAL into a maze. */
export function mazeOfRows(rows: readonly ArrayLike<number>[], options: ReadOptions): GridReading {
  const width = commonWidth(rows);
  checkSize(width, rows.length);
  const size = { width, height: rows.length };
  const cells = new Uint8Array(width * rows.length);
  rows.forEach((row, y) => cells.set(row, y * width));
  const walls = cells.map((cell) => (cell > WALL ? OPEN : cell ^ Number(options.invert ?? false)));
  if (!walls.includes(OPEN)) throw new InputError('Every cell is a wall.');

  const notices: string[] = [];
  const locate = (name: keyof Ends, marker: number, fallback: number, corner: number): number => {
    if (options[name]) return fallback;
    const first = cells.indexOf(marker);
    const second = cells.indexOf(marker, first + 1);
    if (second >= 0) {
      const places = [first, second].map((cell) => place(pointOf(size, cell)));
      throw new InputError(`There are two ${name}s: at ${places.join(' and at ')}.`);
    }
    if (first >= 0) return first;
    if (fallback !== corner) {
      const which = name === 'start' ? 'first' : 'last';
      const where = place(pointOf(size, fallback));
      notices.push(`The corner is a wall, so the ${name} is the ${which} open cell: ${where}.`);
    }
    return fallback;
  };
  const start = locate('start', START, walls.indexOf(OPEN), 0);
  const goal = locate('goal', GOAL, walls.lastIndexOf(OPEN), walls.length - 1);
  return { maze: withEnds({ ...size, walls, start, goal }, options), notices };
}

function commonWidth(rows: readonly ArrayLike<number>[]): number {
  const tally = new Map<number, number>();
  for (const { length } of rows) tally.set(length, (tally.get(length) ?? 0) + 1);
  const [width] = [...tally].reduce((a, b) => (b[1] > a[1] ? b : a), [0, 0]);
  const odd = rows.findIndex((row) => row.length !== width);
  if (odd >= 0) {
    const others = tally.size === 2 && tally.get(rows[odd].length) === 1 ? 'the others' : 'most';
    throw new InputError(
      `The rows differ: row ${odd} has ${count(rows[odd].length, 'cell')}, ${others} ${width}.`,
    );
  }
  if (width === 0) throw new InputError('No maze found in the input.');
  return width;
}
