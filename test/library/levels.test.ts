import { describe, expect, it } from 'vitest';
import { InputError, link, maximize, readPuzzle, solve } from '../../src/index.ts';
import { levels, patheryCode, tileRows, walkByTable } from '../support/levels.ts';
import { forAll } from '../support/mazes.ts';

const WORK = { work: 2e4 };
const withWalls = (rows, points) =>
  rows.map((row, y) =>
    row.map((tile, x) => (points.some((point) => String(point) === `${x},${y}`) ? '#' : tile)),
  );
const bare = (rows) => rows.map((row) => row.map((tile) => (tile === '#' ? '.' : tile)));
const wallsIn = (rows) =>
  rows.flatMap((row, y) => row.flatMap((tile, x) => (tile === '#' ? [`${x},${y}`] : [])));
const walkable = levels().filter((rows) => walkByTable(rows) !== null);

const FIELD = tileRows('s1 . . . c1', '. . . . .', 'f1 . . # .');

describe('maximize, on a level', () => {
  it('gives fields that agree with each other and with the oracle', () => {
    forAll(60, walkable, (rows) => {
      const code = patheryCode(rows, wallsIn(rows).length + 2);
      const result = maximize(code, WORK);
      const { lanes, moves } = walkByTable(withWalls(rows, result.added));
      expect(result).toMatchObject({ lanes, moves, cost: moves, path: lanes[0] });
      expect(result.added).toHaveLength(result.walls);
      expect(result.walls).toBeLessThanOrEqual(2);
      expect(solve(`${code.split('\n')[0]} ${result.solution}`).lanes).toEqual(lanes);
      expect(solve(result.level).lanes).toEqual(lanes);
    });
  });

  it('gives level text that grants the budget only once, and leaves the drawn walls in place', () => {
    const drawn = ['S.....', '.#....', '...#..', '#.....', '.....F'];
    const first = maximize(drawn, { ...WORK, budget: 2, diagonal: true });
    expect(first.notices).toEqual([
      'The walls that the budget does not count are written as rock.',
    ]);
    const again = maximize(first.level, WORK);
    expect([again.walls, again.cost]).toEqual([first.walls, first.cost]);
    expect(again.maze.join('').replace(/[^%]/g, '.')).toBe(
      drawn.join('').replace(/[^#]/g, '.').replaceAll('#', '%'),
    );
  });

  it('never makes a maze worse by improving it, and says what changed', () => {
    forAll(60, walkable, (rows) => {
      const before = walkByTable(rows);
      const code = patheryCode(rows, wallsIn(rows).length + 1);
      const { moves, added, changes } = maximize(code, { ...WORK, improve: true });
      expect(moves).toBeGreaterThanOrEqual(before.moves);
      expect(walkByTable(withWalls(bare(rows), added)).moves).toBe(moves);
      expect(changes.cellsBefore).toBe(before.moves + before.lanes.length);
      const kept = wallsIn(rows).filter((wall) => !changes.removed.map(String).includes(wall));
      expect(new Set([...kept, ...changes.placed.map(String)])).toEqual(new Set(added.map(String)));
    });
  });

  it('counts a pasted solution against the map’s budget, but not against one that is given', () => {
    const code = patheryCode(FIELD, 1);
    expect(maximize(code, WORK)).toMatchObject({ walls: 0, solution: '.2,3.:' });
    expect(maximize(code, { ...WORK, budget: 1 }).walls).toBe(1);
    expect(maximize(code, { ...WORK, improve: true }).changes.removed).toEqual([[3, 2]]);
  });

  it('improves where a link asks for it, unless told not to', () => {
    const hash = link(patheryCode(FIELD, 1));
    expect(maximize(hash, WORK).changes.removed).toEqual([[3, 2]]);
    expect(maximize(hash, { ...WORK, improve: false })).toMatchObject({ walls: 0 });
  });

  it('shows no bound where it has none', () => {
    expect(maximize(patheryCode(FIELD), { work: 0 }).upperBound).toBe(Infinity);
  });

  it('places whole towers', () => {
    const { added, maze, cells, level } = maximize('S..F\n....\n....', { ...WORK, footprint: 2 });
    expect([added, maze, cells]).toEqual([[[1, 0]], ['S##F', '.##.', '....'], 8]);
    expect(level).toContain('footprint: 2');
  });

  it.each([
    [{ footprint: 3 }, 'footprint must be one of 1, 2, not 3'],
    [{ improve: 'yes' }, 'improve must be true or false'],
    [{ improve: true, budget: 0 }, 'The maze has 1 wall, but the budget is 0'],
    [{ breaks: 1 }, 'cannot be broken on a level with checkpoints'],
  ])('refuses %j', (options, cause) => {
    const call = () => maximize(patheryCode(FIELD), options);
    expect(call).toThrow(InputError);
    expect(call).toThrow(cause);
  });
});

it('says in the notices what a level without a route lacks', () => {
  expect(solve('Mazebreak level\nS.b.F')).toMatchObject({
    cells: null,
    notices: ['Checkpoint A is missing, and no letter may be skipped.'],
  });
});

it('names the way round a level that JSON has mangled, and round a matrix of other values', () => {
  const { puzzle } = readPuzzle('Mazebreak level\nS%F\n...');
  expect(() => solve(JSON.parse(JSON.stringify(puzzle)))).toThrow(/terrain .*JSON .* writeMaze/);
  expect(() => solve([[0, 5, 0]])).toThrow(/^5 at row 0, column 1 .*`symbols`.*`costs`/);
  const symbols = { '~': 'wall' };
  expect(
    solve(
      [
        ['.', '~', '.'],
        ['.', '.', '.'],
      ],
      { symbols },
    ).cells,
  ).toBe(4);
  expect(() =>
    solve(
      [
        ['grass', 'wall'],
        ['open', 'open'],
      ],
      { symbols },
    ),
  ).toThrow('"grass" at row 0, column 0');
});
