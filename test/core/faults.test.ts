// With a fault injected, a search must stop with an error. It must never prove a shorter length.
import { afterEach, expect, it, vi } from 'vitest';
import { SearchContext } from '../../src/core/maximize/search-context.ts';
import { emptyMaze } from '../../src/core/model/maze.ts';
import { towersAdded } from '../../src/core/model/puzzle.ts';
import { scoredRoute } from '../../src/core/route/find-route.ts';
import { finish } from '../../src/core/steps.ts';
import { maximize } from '../../src/index.ts';

afterEach(() => vi.restoreAllMocks());

/** Loses every maze on offer that `isLost`, whichever strategy found it. */
function loseMazes(isLost) {
  const tryWalls = Reflect.get(SearchContext.prototype, 'tryWalls');
  vi.spyOn(SearchContext.prototype, 'tryWalls').mockImplementation(function* (walls) {
    const route = finish(scoredRoute({ ...this.puzzle, walls }));
    const added = towersAdded(this.puzzle, walls).length;
    return (route && isLost(route.score, added)) || (yield* tryWalls.call(this, walls));
  });
}

const QUESTIONS = [
  ['the sweep', emptyMaze(8, 8), {}],
  ['depth-first search', emptyMaze(5, 4), { method: 'dfs' }],
  ['branching under a budget', emptyMaze(5, 5), { goal: [4, 0], budget: 4 }],
  ['branching against breaks', emptyMaze(5, 5), { goal: [4, 0], budget: 6, against: 1 }],
  ['branching on a level', 'Mazebreak level\nS...a\n.....\nF....', { budget: 3 }],
  ['branching with towers', emptyMaze(7, 5), { goal: [6, 0], budget: 2, footprint: 2 }],
  ['branching with diagonals', emptyMaze(4, 4), { budget: 3, diagonal: true }],
  ['the contracted board', emptyMaze(30, 4), { goal: [29, 0], budget: 3 }],
] as const;

it.each(QUESTIONS)('%s fails loudly if its mazes are lost', (_, board, rules) => {
  loseMazes(() => true);
  expect(() => maximize(board, { ...rules, work: 1e8 })).toThrow('Mazebreak has a bug');
});

it.each(QUESTIONS)('%s fails loudly if only the longest are lost', (_, board, rules) => {
  const { cost, lanes, proof } = maximize(board, { ...rules, work: 1e8 });
  expect(proof.length).not.toBeNull();
  loseMazes((score) => score > cost + lanes.length - 1e-6);
  expect(() => maximize(board, { ...rules, work: 1e8 })).toThrow('Mazebreak has a bug');
});

it.each(QUESTIONS)('%s proves no count of walls if the fewest are lost', (_, board, rules) => {
  const { cost, lanes, walls } = maximize(board, { ...rules, work: 1e8 });
  loseMazes((score, added) => score > cost + lanes.length - 1e-6 && added === walls);
  const provesWalls = () => {
    try {
      return maximize(board, { ...rules, work: 2e6 }).wallsProved;
    } catch (error) {
      return !error.message.includes('Mazebreak has a bug');
    }
  };
  expect(provesWalls()).toBe(false);
});

it('names the evidence of each proof', () => {
  const proofOf = (board, options = {}) => maximize(board, { work: 1e8, ...options }).proof;
  expect(proofOf(emptyMaze(8, 8)).walls).toBe('sweep');
  expect(proofOf(emptyMaze(5, 5), { goal: [4, 0], budget: 6, against: 1 })).toEqual({
    length: 'enumeration',
    walls: 'enumeration',
  });
  expect(proofOf('SF')).toEqual({ length: 'counting', walls: 'counting' });
  expect(proofOf(emptyMaze(8, 8), { work: 0 })).toEqual({ length: null, walls: null });
});
