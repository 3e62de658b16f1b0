import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { effort } from './effort.ts';

export const DATA = join(import.meta.dirname, '../data');

export function table(name) {
  const [head, ...rows] = readFileSync(join(DATA, name), 'utf8')
    .trim()
    .split('\n')
    .map((line) => line.split('\t'));
  return rows.map((row) =>
    Object.fromEntries(
      row.map((value, at) => [head[at], /^\d+$/.test(value) ? Number(value) : value]),
    ),
  );
}

export function sample(name) {
  return readFileSync(join(DATA, 'inputs', name));
}

/** A maze from rows of `#.SF`, without the product's reader. */
export function art(...rows) {
  const text = rows.join('');
  const start = text.indexOf('S');
  return {
    width: rows[0].length,
    height: rows.length,
    walls: Uint8Array.from(text, (symbol) => Number(symbol === '#')),
    start,
    goal: text.includes('F') ? text.indexOf('F') : start,
  };
}

export function bareBoard({ width, height, x1 = 0, y1 = 0, x2 = width - 1, y2 = height - 1 }) {
  return {
    width,
    height,
    walls: new Uint8Array(width * height),
    start: y1 * width + x1,
    goal: y2 * width + x2,
  };
}

/** Mazes up to the given size, with up to `density` of the cells walled and the ends anywhere. */
export function mazes({ min = 1, width = 6, height = width, density = 0.6 } = {}) {
  return fc
    .tuple(
      fc.integer({ min, max: width }),
      fc.integer({ min, max: height }),
      fc.nat(),
      fc.nat(),
      fc.nat(100),
    )
    .chain(([columns, rows, from, to, share]) => {
      const size = columns * rows;
      return fc.array(fc.nat(99), { minLength: size, maxLength: size }).map((rolls) => {
        const walls = Uint8Array.from(rolls, (roll) => Number(roll < share * density));
        const [start, goal] = [from % size, to % size];
        walls[start] = walls[goal] = 0;
        return { width: columns, height: rows, walls, start, goal };
      });
    });
}

export function forAll(runs, ...args) {
  const numRuns = effort(runs, 3 * runs);
  fc.assert(fc.property(...args), { seed: 20261225, numRuns, unbiased: true });
}
