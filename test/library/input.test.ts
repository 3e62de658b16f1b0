import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  emptyMaze,
  InputError,
  link,
  maximize,
  nastyMaze,
  readMaze,
  solution,
  solve,
  writeMaze,
} from '../../src/index.ts';
import { editPuzzle, readPuzzle } from '../../src/library/puzzles.ts';
import { anyPuzzles, levels, patheryCode } from '../support/levels.ts';
import { art, forAll, mazes } from '../support/mazes.ts';
import { plainLength } from '../support/oracles.ts';

const E = emptyMaze(3, 3);
const QUIET = { onNotice() {} };
const G = [
  [0, 1],
  [1, 0],
];

describe('the library', () => {
  it('reads its own results, wherever the ends are', () => {
    forAll(150, mazes({ width: 5, height: 4, density: 0.3 }), (board) => {
      fc.pre(plainLength(board) !== null);
      const { maze, cells, path } = maximize(board, { work: 1e5 });
      expect(solve(maze, { breaks: 0 })).toMatchObject({ cells, path });
      expect(readMaze(link(maze)).maze).toEqual(art(...maze));
    });
  });

  it('takes walls as a plain array, rows of digits, and options meant for another call', () => {
    expect(
      solve({ ...E, walls: [0, 1, 0, 0, true, 0, 0, 1, 0] }, { seconds: 'soon' }).broken,
    ).toHaveLength(1);
    expect(solve(['01', '10']).cells).toBe(3);
  });

  it('never changes what it is given, or remembers it', () => {
    const maze = { ...E, walls: Buffer.alloc(9) };
    expect(maximize(maze, { start: [1, 0] }).walls).toBeGreaterThan(0);
    expect([...maze.walls]).toEqual([...E.walls]);
    maze.walls.fill(1, 3, 6);
    expect(solve(maze, { breaks: 0 }).cells).toBeNull();
  });

  it('stops a search at its signal, with the best maze so far', () => {
    const stopping = new AbortController();
    const onProgress = ({ walls }) => walls > 0 && stopping.abort();
    const result = maximize(emptyMaze(60, 50), {
      seconds: Infinity,
      signal: stopping.signal,
      onProgress,
    });
    expect([result.walls > 0, plainLength(art(...result.maze))]).toEqual([true, result.cells]);
  });

  it.each([
    [() => solve(maximize(E)), 'Pass its "maze" field'],
    [() => link(maximize(E)), 'Pass its "maze" field'],
    [
      () => solve({ ...E, goal: 9 }),
      'goal must be the number of a cell, y × width + x, from 0 to 8, not 9',
    ],
    [() => solve({ ...E, goal: '8' }), 'not "8"'],
    [() => solve({ ...E, start: [0, 0] }), 'start must be the number of a cell'],
    [() => solve({ ...E, walls: new Uint8Array(4) }), 'has 9 cells, but maze.walls lists 4'],
    [
      () => solve({ ...E, walls: E.walls.with(4, 255) }),
      'at row 1, column 1 must be a whole number from 0 to 1, not 255',
    ],
    [() => solve(JSON.parse(JSON.stringify(E))), 'walls must be a Uint8Array or an array'],
    [() => maximize({ ...E, walls: E.walls.with(0, 1) }), 'start, at row 0, column 0, is a wall'],
    [() => solve(G, 0), 'The options must be an object, such as { breaks: 0 }, not 0'],
    [() => solve(G, { breaks: '2' }), 'not "2"'],
    [() => solve(G, { start: { x: 0, y: 0 } }), 'start must be a pair [x, y]'],
    [() => maximize(E, { seconds: null }), 'seconds must be a number from 0, not null'],
    [() => maximize(E, { onProgress: true }), 'onProgress must be a function'],
    [() => writeMaze(G, 'judge', { breaks: NaN }), 'breaks must be a whole number from 0, not NaN'],
    [() => writeMaze(G), 'The format must be one of'],
    [() => readMaze(), 'must be a puzzle, text, or an array of rows, not undefined'],
    [() => solve('S#F', { brakes: 0 }), 'There is no option "brakes". Did you mean "breaks"?'],
    [
      () =>
        solution([
          [1, 0, 0],
          [0, 0, 0],
          [0, 0, 1],
        ]),
      'The corners are the ends',
    ],
    [() => solution([0, 1]), 'Row 0 must be an array'],
    [() => solution(Array(2 ** 31)), 'over the limit'],
    [() => emptyMaze('3', 3), 'not "3"'],
    [() => nastyMaze(0, 0, 1), 'The width must be a whole number'],
  ])('refuses bad call %# and names the cause', (call, cause) => {
    expect(call).toThrow(InputError);
    expect(call).toThrow(cause);
  });

  it('answers or throws an InputError, whatever it is given', () => {
    const anything = fc.oneof(
      fc.anything({
        withBigInt: true,
        withTypedArray: true,
        withNullPrototype: true,
        withSparseArray: true,
        withMap: true,
        withDate: true,
        withBoxedValues: true,
        withUnicodeString: true,
      }),
      fc.constantFrom(
        Symbol('odd'),
        () => 0,
        new DataView(new ArrayBuffer(2)),
        new ArrayBuffer(2),
        NaN,
        -0,
        0.5,
        null,
        true,
        '1',
      ),
      fc.nat(9),
      fc.array(fc.nat(3), { maxLength: 3 }),
    );
    const sometimes = (usual) => fc.oneof({ arbitrary: usual, weight: 3 }, anything);
    const spoiled = fc
      .tuple(
        mazes({ width: 4 }),
        fc.constantFrom('width', 'height', 'walls', 'start', 'goal', 'other'),
        anything,
      )
      .map(([maze, field, value]) => ({ ...maze, [field]: value }));
    const spoiledPuzzle = fc
      .tuple(anyPuzzles(3), fc.constantFrom('level', 'rules'), fc.nat(), anything)
      .map(([puzzle, part, at, value]) => {
        const names = Object.keys(puzzle[part]);
        return { ...puzzle, [part]: { ...puzzle[part], [names[at % names.length]]: value } };
      });
    const matrix = fc.array(
      sometimes(fc.array(sometimes(fc.nat(1)), { minLength: 2, maxLength: 2 })),
      { maxLength: 3 },
    );
    const rows = fc.array(sometimes(fc.stringMatching(/^[#.SF]{3}$/)), { maxLength: 3 });
    const inputs = sometimes(
      fc.oneof(
        spoiled,
        spoiledPuzzle,
        matrix,
        rows,
        mazes({ width: 4 }),
        levels().map(patheryCode),
      ),
    );
    const names = 'start goal invert scale breaks budget against method seconds seed signal'.split(
      ' ',
    );
    const options = sometimes(fc.dictionary(fc.constantFrom(...names), anything, { maxKeys: 2 }));
    const calls = [
      solve,
      (input, given) => link(input, given?.constructor === Object ? { ...QUIET, ...given } : given),
      readMaze,
      readPuzzle,
      (input, given) => editPuzzle(E, input, given),
      solution,
      (input, given) =>
        writeMaze(input, 'judge', given?.constructor === Object ? { ...QUIET, ...given } : given),
      (input, given) => writeMaze(G, given, input),
      (input, given) =>
        maximize(input, given?.constructor === Object ? { work: 1e4, ...given } : given),
      (input, given) => nastyMaze(input, 0, 1, given, 3),
    ];
    const outcomes = { answers: 0, refusals: 0 };
    forAll(4000, fc.constantFrom(...calls), inputs, options, (call, input, given) => {
      let outcome;
      try {
        outcome = call(input, given);
        outcomes.answers++;
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        outcome = error.message.replace(/"[^"]*"|not NaN|^NaN|not undefined|^undefined/g, '');
        outcomes.refusals++;
      }
      expect(JSON.stringify(outcome)).not.toMatch(/NaN|undefined|\[object/);
    });
    expect(Math.min(outcomes.answers, outcomes.refusals)).toBeGreaterThan(200);
  });
});
