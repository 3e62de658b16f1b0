import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readInput } from '../../src/core/formats/read.ts';
import { pointOf } from '../../src/core/model/geometry.ts';
import { puzzleOf } from '../../src/core/model/maze.ts';
import { tileOf, TILES } from '../../src/core/model/tiles.ts';
import { evaluatorFor } from '../../src/core/route/evaluator.ts';
import { findRoute } from '../../src/core/route/find-route.ts';
import { indexOfCell, paddingOf } from '../../src/core/route/padded-grid.ts';
import { finish } from '../../src/core/steps.ts';
import { solve } from '../../src/index.ts';
import { levels, patheryCode, tileRows, walkByTable } from '../support/levels.ts';
import { art, forAll, mazes } from '../support/mazes.ts';
import { plainLength, walkerLength } from '../support/oracles.ts';

const solveRows = (rows, options) => solve(patheryCode(tileRows(...rows)), options);

describe('the walk', () => {
  it.each([
    ['passes the goal and a later checkpoint to no effect', ['s1 f1 c2 c1'], 5],
    ['takes the nearest tile of a checkpoint, with no look-ahead', ['c1 s1 . c1 f1'], 5],
    ['sends lane 2 through the checkpoints in reverse', ['s1 c1 c2 f1 s2'], 3 + 5],
    ['lets only the other lane over a lane’s rock', ['s1 x2 f1', 's2 x1 .'], 2 + 3],
    ['walks on unbuildable ground', ['s1 p1 f1'], 2],
    ['counts the step onto a teleport and not the jump', ['u1 . s1 t1 f1'], 1 + 4],
    ['spends every entrance of a number at once', ['u1 s1 t1 t1 f1'], 1 + 4],
    ['lands on the exit that is nearest the target', ['u1 s1 t1 . f1 . u1'], 1 + 2],
    ['has no route if no exit reaches the target', ['u1 r1 s1 t1 f1'], null],
    ['cannot turn on ice', ['s1 z5', 'r1 f1'], null],
    ['crosses one cell of ice on both axes', ['r1 . .', 's1 z5 .', 'r1 f1 r1'], 6],
    ['has no route if a checkpoint is missing', ['s1 c2 f1'], null],
    ['has no route if one lane has none', ['s1 f1 # s2'], null],
  ])('%s', (_, rows, moves) => expect(solveRows(rows).moves).toBe(moves));

  it('prefers up, then right, down and left', () => {
    expect(solveRows(['. f1', 's1 .']).path).toEqual([
      [0, 1],
      [0, 0],
      [1, 0],
    ]);
    expect(solveRows(['. s1', 'f1 .']).path).toEqual([
      [1, 0],
      [1, 1],
      [0, 1],
    ]);
  });

  it('agrees step for step with following a table of distances', () => {
    let [routes, jumps] = [0, 0];
    const teleports = levels(['t1', 'u1', 'u1', 't2', 'u2', 'c1', 's2', 'z5', '#']);
    forAll(1500, fc.oneof(levels(), teleports), (rows) => {
      const expected = walkByTable(rows);
      const { lanes, path, moves, cells, cost } = solve(patheryCode(rows));
      expect({ lanes, moves }).toEqual(expected ?? { lanes: [], moves: null });
      if (!expected) return;
      expect([path, cells, cost]).toEqual([lanes[0], moves + lanes.length, moves]);
      routes++;
      jumps += lanes.flat().length - cells;
    });
    expect([routes > 500, jumps > 30]).toEqual([true, true]);
  });

  it('sends lane 2 to a goal of its own, if it has one', () => {
    const markers = [
      ['start', 1, 3],
      ['goal', 1, 5],
      ['start', 2, 1],
      ['goal', 2, 7],
    ].map(([kind, lane, cell]) => ({ cell, tile: tileOf(kind, lane).id }));
    const puzzle = puzzleOf(art('S..', '...', '..F'));
    const { lanes } = finish(findRoute({ ...puzzle, level: { ...puzzle.level, markers } }, 0));
    expect(lanes.map(({ path }) => [...path])).toEqual([
      [3, 4, 5],
      [1, 4, 7],
    ]);
  });
});

describe('breaks on a level', () => {
  it('work between the nearest start and goal of a single leg', () => {
    forAll(
      300,
      levels(['s1', 'f1', 'p1', 'r1', 'r1', '#', '#', '#', '#'], 5),
      fc.nat(2),
      (rows, breaks) => {
        const flat = rows.flat();
        const walls = Uint8Array.from(flat, (tile) => Number(tile === '#' || tile === 'r1'));
        const all = (tile) => [...flat.keys()].filter((cell) => flat[cell] === tile);
        const mazes = all('s1').flatMap((start) =>
          all('f1').map((goal) => ({
            width: rows[0].length,
            height: rows.length,
            walls,
            start,
            goal,
          })),
        );
        const shortest = (some) =>
          Math.min(...mazes.map((maze) => walkerLength(maze, some) ?? Infinity));
        const fewest = (isEnough) => [...flat.keys()].find((some) => isEnough(shortest(some)));
        const { cells, broken, breaksNeeded } = solve(patheryCode(rows), { breaks });
        expect(cells ?? Infinity).toBe(shortest(breaks));
        expect(broken).toHaveLength(fewest((length) => length === shortest(breaks)));
        expect(breaksNeeded).toBe(fewest((length) => length < Infinity));
      },
    );
  });

  it.each([
    ['s1 c1 f1', 'checkpoints'],
    ['s1 z5 s2 f1', 'two lanes and ice'],
    ['s1 t1 u1 f1', 'teleports'],
  ])('are refused on "%s" because of its %s', (row, cause) => {
    expect(() => solveRows([row], { breaks: 1 })).toThrow(`level with ${cause}. Set breaks to 0`);
  });
});

describe('evaluators', () => {
  /** Toggles cells one by one, and holds the evaluator to `expected` after each. */
  function expectToFollow(evaluator, size, cells, expected) {
    const route = new Int32Array(evaluator.layout.length);
    for (const cell of cells) {
      evaluator.toggle(indexOfCell(paddingOf(size), cell));
      const [score, unbroken] = expected(cell);
      expect([evaluator.score(), evaluator.unbrokenScore()]).toEqual([score, unbroken]);
      // Where a later leg is cut, the earlier ones are still traced.
      const hasEarlierLegs = score === 0 && evaluator.planCount > 0;
      expect(evaluator.traceRoute(route) > 0).toBe(score > 0 || hasEarlierLegs);
    }
  }
  const picks = fc.array(fc.nat(), { minLength: 1, maxLength: 6 });

  it('measure a classic maze as the oracle does, on either side of the bitboard’s width', () => {
    const kernels = new Set();
    forAll(400, mazes({ width: 40, height: 7 }), fc.nat(3), picks, (maze, breaks, numbers) => {
      const cells = numbers
        .map((number) => number % maze.walls.length)
        .filter((cell) => cell !== maze.start && cell !== maze.goal);
      const evaluator = evaluatorFor(puzzleOf(maze, { against: breaks }));
      kernels.add(evaluator.constructor.name);
      const now = { ...maze, walls: maze.walls.slice() };
      expectToFollow(evaluator, maze, cells, (cell) => {
        now.walls[cell] ^= 1;
        return [walkerLength(now, breaks) ?? 0, plainLength(now) ?? 0];
      });
    });
    expect([...kernels].sort((a, b) => a.localeCompare(b))).toEqual([
      'BfsEvaluator',
      'BitboardEvaluator',
    ]);
  });

  it('measure any level as the oracle does', () => {
    forAll(150, levels(), picks, (given, numbers) => {
      const rows = structuredClone(given);
      const { puzzle } = readInput(patheryCode(rows));
      const cells = numbers
        .map((number) => number % puzzle.walls.length)
        .filter((cell) => rows.flat()[cell].length === 1);
      expectToFollow(evaluatorFor(puzzle), puzzle.level, cells, (cell) => {
        const [x, y] = pointOf(puzzle.level, cell);
        rows[y][x] = rows[y][x] === '#' ? '.' : '#';
        const walked = walkByTable(rows);
        return Array(2).fill(walked ? walked.moves + walked.lanes.length : 0);
      });
    });
  });
});

it('gives each tile a symbol, a name and codes of its own', () => {
  for (const values of [
    TILES.map(({ symbol }) => symbol),
    TILES.map(({ name }) => name),
    TILES.flatMap(({ codes }) => codes),
  ]) {
    expect([...new Set(values)]).toEqual(values);
  }
});
