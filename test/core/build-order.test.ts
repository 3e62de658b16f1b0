import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readInput } from '../../src/core/formats/read.ts';
import { buildOrder } from '../../src/core/maximize/build-order/build-order.ts';
import { BuildSite } from '../../src/core/maximize/build-order/build-site.ts';
import { keepingRoute } from '../../src/core/maximize/build-order/keep-route.ts';
import { finish } from '../../src/core/steps.ts';
import {
  DEADLOCK,
  EVERY_TILE,
  levels,
  patheryCode,
  tileRows,
  walkByTable,
} from '../support/levels.ts';
import { forAll } from '../support/mazes.ts';

const wallsOf = (rows) => rows.flat().flatMap((tile, cell) => (tile === '#' ? [cell] : []));

/** The oracle's length with only some of the walls, or 0 for no route. */
function cellsWith(rows, built) {
  const walked = walkByTable(
    rows.map((row, y) =>
      row.map((tile, x) => (tile === '#' && !built.includes(y * row.length + x) ? '.' : tile)),
    ),
  );
  return walked ? walked.moves + walked.lanes.length : 0;
}

function boardAndMaze(rows, footprint = 1) {
  const { level, walls, rules } = readInput(patheryCode(rows)).puzzle;
  const board = { level, walls: new Uint8Array(walls.length), rules: { ...rules, footprint } };
  return [board, { walls }];
}

const wholeOrderOf = (rows, effort, footprint) => {
  return finish(buildOrder(...boardAndMaze(rows, footprint), { effort }));
};
const orderOf = (...given) => wholeOrderOf(...given).steps;

const lengthsOf = (rows, towers) => towers.map((_, at) => cellsWith(rows, towers.slice(0, at + 1)));
const worthOf = (lengths) => lengths.reduce((total, cells) => total + (cells || -1e6), 0);

function permutations(items) {
  if (items.length === 0) return [[]];
  return items.flatMap((item, at) =>
    permutations(items.toSpliced(at, 1)).map((rest) => [item, ...rest]),
  );
}

const mazesOf = (tiles, fewest, most) =>
  levels(tiles).filter((rows) => {
    const { length } = wallsOf(rows);
    return length >= fewest && length <= most && walkByTable(rows);
  });

// The lower wall alone turns the walker onto a teleport whose exit is shut in.
const TRAP = tileRows('. t1 # . r1 u1', 's1 . # f1 r1 r1', '. . . . . .');

// The wall at the top left looks harmless, but once it stands, either of the others strands the walker.
const DEAD_END = tileRows(
  '. . . . . . . . .',
  '. r1 r1 r1 r1 r1 r1 r1 .',
  '. # . . r1 r1 r1 r1 .',
  's1 . # . . . # . f1',
  'r1 . r1 . r1 . r1 . r1',
  'r1 . t1 . r1 . t1 . r1',
);

describe('the build order', () => {
  it('is the best of all orders where the towers are few', () => {
    forAll(30, mazesOf([...EVERY_TILE, ...Array(8).fill('#')], 2, 4), (rows) => {
      const steps = orderOf(rows);
      const lengths = lengthsOf(
        rows,
        steps.map(({ tower }) => tower),
      );
      expect(steps.map(({ cells }) => cells)).toEqual(lengths);
      const all = permutations(wallsOf(rows)).map((order) => worthOf(lengthsOf(rows, order)));
      expect(worthOf(lengths)).toBe(Math.max(...all));
    });
  });

  it('builds every tower once, with true lengths and a route, however small the effort', () => {
    const tiles = ['t1', 'u1', 'c1', 's1', 'z5', 'r1', ...Array(10).fill('#')];
    forAll(100, mazesOf(tiles, 4, 12), fc.constantFrom(0, 500, 2000, 6000), (rows, effort) => {
      const steps = orderOf(rows, effort);
      const towers = steps.map(({ tower }) => tower);
      const lengths = lengthsOf(rows, towers);
      expect(towers.toSorted((a, b) => a - b)).toEqual(wallsOf(rows));
      expect(steps.map(({ cells }, at) => cells ?? lengths[at])).toEqual(lengths);
      expect(steps.at(-1).cells).toBe(lengths.at(-1));
      expect(lengths).not.toContain(0);
    });
  });

  it.each([0, 400, undefined])(
    'puts off a tower that would strand the walker, at effort %s',
    (effort) => {
      expect(cellsWith(TRAP, [8])).toBe(0);
      expect(orderOf(TRAP, effort).map(({ tower }) => tower)).toEqual([2, 8]);
    },
  );

  it.each([0, 600, undefined])('backs out of a dead end, at effort %s', (effort) => {
    const { steps, cut } = wholeOrderOf(DEAD_END, effort);
    expect([cellsWith(DEAD_END, [19, 29]), cellsWith(DEAD_END, [19, 33])]).toEqual([0, 0]);
    expect([steps.map(({ cells }) => cells), cut]).toEqual([[11, 15, 15], null]);
  });

  it('proves that a step must leave no route, among any number of idle towers', () => {
    expect(wholeOrderOf(DEADLOCK).cut).toEqual({ steps: [0], isUnavoidable: true });
    const crowded = [...DEADLOCK, ...Array(8).fill(Array(9).fill('#'))];
    for (const effort of [0, undefined]) {
      const { steps, cut } = wholeOrderOf(crowded, effort);
      expect([steps.length, cut.steps.length, cut.isUnavoidable]).toEqual([74, 1, true]);
      expect(steps[cut.steps[0]].cells).toBe(0);
    }
  });

  it('claims no proof when the searches run out', () => {
    expect(finish(keepingRoute(new BuildSite(...boardAndMaze(DEADLOCK), 200)))).toBe('unknown');
  });

  it('finds an order that keeps a route exactly when there is one', () => {
    const withWalls = ([rows, cells]) =>
      rows.map((row, y) =>
        row.map((tile, x) => (tile === '.' && cells.includes(9 * y + x) ? '#' : tile)),
      );
    const nearlyStuck = fc
      .tuple(fc.constantFrom(DEADLOCK, DEAD_END), fc.array(fc.nat(53), { maxLength: 2 }))
      .map(withWalls)
      .filter(walkByTable);
    const trapped = mazesOf(
      ['t1', 't1', 't2', 'u2', 'c1', 's2', 'z5', ...Array(8).fill('#')],
      1,
      4,
    );
    forAll(100, fc.oneof(nearlyStuck, trapped), (rows) => {
      const found = finish(keepingRoute(new BuildSite(...boardAndMaze(rows), 1e8)));
      const exists = permutations(wallsOf(rows)).some(
        (order) => !lengthsOf(rows, order).includes(0),
      );
      expect(found === 'impossible').toBe(!exists);
      if (!exists) return;
      const towers = found.map(({ tower }) => tower);
      expect(towers.toSorted((a, b) => a - b)).toEqual(wallsOf(rows));
      expect(found.map(({ cells }) => cells || 'no route')).toEqual(lengthsOf(rows, towers));
    });
  });

  it('builds a wall that matters before many that do not', () => {
    const rows = tileRows(
      's1 . . . # . . . f1',
      '. . . . # . . . .',
      '. . . . # . . . .',
      '. . . . . . . . .',
      '# # # # # # # # #',
      '# # # # # # # # #',
    );
    expect(orderOf(rows).slice(0, 3)).toEqual([
      { tower: 4, cells: 11 },
      { tower: 13, cells: 13 },
      { tower: 22, cells: 15 },
    ]);
  });

  it('builds a 2×2 tower in one step', () => {
    const rows = tileRows('s1 # # f1', '. # # .', '. . . .', '# # . .', '# # . .');
    expect(orderOf(rows, undefined, 2)).toEqual([
      { tower: 1, cells: 8 },
      { tower: 12, cells: 8 },
    ]);
  });
});
