import { describe, expect, it } from 'vitest';
import {
  editPuzzle,
  emptyMaze,
  InputError,
  link,
  maximize,
  readMaze,
  readPuzzle,
  solve,
  TILE_NAMES,
  writeMaze,
} from '../../src/index.ts';
import { art } from '../support/mazes.ts';
import { walkerLength } from '../support/oracles.ts';
import { maximizeAsync } from '../../dist/lib/index.js';

const LEVEL = 'Mazebreak level\nbudget: 2\nS...a\n.%...\nF....';
const { puzzle: PUZZLE } = readPuzzle(LEVEL);

describe('a level as data', () => {
  it('gives the same answers as its text, even after a trip through JSON', () => {
    const asJson = JSON.stringify(PUZZLE, (_, part) =>
      part instanceof Uint8Array ? [...part] : part,
    );
    for (const data of [PUZZLE, structuredClone(PUZZLE), JSON.parse(asJson)]) {
      expect(link(data)).toBe(link(LEVEL));
      expect(solve(data).lanes).toEqual(solve(LEVEL).lanes);
      expect(maximize(data, { work: 1e5 }).level).toBe(maximize(LEVEL, { work: 1e5 }).level);
    }
  });

  it('is built and changed without any text', () => {
    const edits = [
      { at: [4, 0], tile: 'checkpoint A' },
      { at: [1, 1], tile: 'rock' },
    ];
    const built = editPuzzle(emptyMaze(5, 3), edits, { goal: [0, 2], budget: 2 });
    expect(writeMaze(built, 'level')).toContain('budget: 2\nties: any\nS...a\n.%...\nF....');
    expect(TILE_NAMES[built.level.terrain[6]]).toBe('rock');
    const plain = editPuzzle(built, [{ at: [4, 0], tile: 'open ground', cost: 3 }]);
    expect(solve(plain, { goal: [4, 0] }).cost).toBe(6);
  });

  it('takes the towers that Maximize adds', () => {
    const { puzzle } = readPuzzle(emptyMaze(7, 5), { goal: [6, 0], footprint: 2, budget: 2 });
    const { added, cells } = maximize(puzzle, { work: 1e5 });
    const built = editPuzzle(
      puzzle,
      added.map((at) => ({ at, tile: 'wall' })),
    );
    expect([added.length, solve(built, { breaks: 0 }).cells]).toEqual([2, cells]);
  });

  const withLevel = (fields) => ({ ...PUZZLE, level: { ...PUZZLE.level, ...fields } });
  it.each([
    [
      () => solve({ ...PUZZLE, rules: { budgets: 1 } }),
      'no rule "budgets". Did you mean "budget"?',
    ],
    [() => solve({ ...PUZZLE, budget: 1 }), 'no field of a puzzle called "budget"'],
    [() => solve(withLevel({ diagonals: true })), 'Did you mean "hasDiagonals"?'],
    [() => solve(withLevel({ markers: [{ cell: 0, tile: 1 }] })), 'puzzle.level.markers[0].tile'],
    [() => solve(withLevel({ markers: PUZZLE.level.markers.slice(1) })), 'has no start'],
    [() => solve(withLevel({ costs: Array(15).fill(1.5) })), 'from 1 to 9, not 1.5'],
    [() => solve({ ...PUZZLE, walls: PUZZLE.walls.with(6, 1) }), 'No wall can stand on the rock'],
    [() => solve(readPuzzle(LEVEL)), 'Pass its "puzzle" field'],
    [() => editPuzzle(LEVEL, [{ at: [0, 0], tile: 'wall' }]), 'has no start'],
    [() => editPuzzle(LEVEL, [{ at: [5, 0], tile: 'rock' }]), 'does not fit on the 5×3 board'],
    [() => editPuzzle(LEVEL, [{ at: [1, 0], tile: 'lava' }]), 'edits[0].tile must be'],
    [() => editPuzzle(LEVEL, [{ at: [1, 0], tile: 'ice', cost: 2 }]), 'ice cannot have cell costs'],
    [() => readMaze(LEVEL), 'readPuzzle takes any'],
  ])('refuses bad call %# and names the cause', (call, cause) => {
    expect(call).toThrow(InputError);
    expect(call).toThrow(cause);
  });
});

describe('maximizeAsync', () => {
  it('gives what maximize gives for the same work', async () => {
    const options = { work: 2e5, seed: 3, budget: 20 };
    const { ms: _, ...expected } = maximize(emptyMaze(14, 12), options);
    expect(await maximizeAsync(emptyMaze(14, 12), options)).toMatchObject(expected);
  });

  it('leaves the calling thread free, and resolves with the best maze so far when aborted', async () => {
    const stopping = new AbortController();
    // A timer can only fire while the search is on other threads.
    const onProgress = ({ walls }) => walls > 0 && setTimeout(() => stopping.abort());
    const options = { seconds: Infinity, against: 2, signal: stopping.signal, onProgress };
    const { maze, cells, walls, added } = await maximizeAsync(emptyMaze(40, 30), options);
    expect([walls > 0, added.length, walkerLength(art(...maze), 2)]).toEqual([true, walls, cells]);
  });

  it('rejects with what is wrong, or with what onProgress throws', async () => {
    await expect(maximizeAsync('S#F')).rejects.toThrow('already cut off');
    const onProgress = ({ walls }) => {
      if (walls > 0) throw new Error('mine');
    };
    await expect(maximizeAsync(emptyMaze(9, 9), { onProgress })).rejects.toThrow('mine');
  });
});
