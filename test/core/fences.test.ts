import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { FenceBuilder } from '../../src/core/maximize/placement/constructions/fences.ts';
import { PlacementSearch } from '../../src/core/maximize/placement/placement-search.ts';
import { questionOf } from '../../src/core/maximize/question.ts';
import { DEFAULT_SETTINGS } from '../../src/core/maximize/settings.ts';
import { kindOf } from '../../src/core/model/kind.ts';
import { withRules } from '../../src/core/model/puzzle.ts';
import { Random } from '../../src/core/random.ts';
import { CostEvaluator } from '../../src/core/route/kernels/fields/cost-evaluator.ts';
import { scoredRoute } from '../../src/core/route/find-route.ts';
import { indexOfCell, paddingOf } from '../../src/core/route/padded-grid.ts';
import { finish } from '../../src/core/steps.ts';
import { maximize, solve } from '../../src/index.ts';
import { effort } from '../support/effort.ts';
import { anyPuzzles } from '../support/levels.ts';
import { forAll } from '../support/mazes.ts';
import { oracleWalk, randomWeighted } from '../support/weighted.ts';
import { RULE_MIXES, zigzag } from '../support/zigzag.ts';

describe('the first mazes', () => {
  it.each(Object.entries(RULE_MIXES))('beat a zigzag with %s', (_, mix) => {
    const board = mix(effort(36, 90));
    // Where corners are cut, every bend loses length, and a zigzag may be the best there is.
    const tie = board.level.cutCorners > 0 ? 1e-9 : 0;
    const floor = solve(zigzag(board), { breaks: board.rules.against }).cost - tie;
    let cost = 0;
    const enough = new AbortController();
    const onProgress = (result) => (cost = result.cost) > floor && enough.abort();
    maximize(board, { work: 1e6, signal: enough.signal, onProgress });
    expect(cost).toBeGreaterThan(floor);
  });

  it('keep to the budget and to free ground, and never overlap, on any level', () => {
    forAll(effort(300, 3000), anyPuzzles(9), fc.nat(), (given, seed) => {
      const puzzle = withRules(given, {
        isImproving: false,
        against: kindOf(given).allowsBreaks ? given.rules.against : 0,
      });
      fc.pre(finish(scoredRoute(puzzle)) !== null);
      const { board, first } = questionOf(puzzle);
      const search = new PlacementSearch(board, first, { ...DEFAULT_SETTINGS, seed });
      const sites = finish(new FenceBuilder(search).build()) ?? [];
      const covered = sites.flatMap((site) => [...search.offsets].map((offset) => site + offset));
      expect(sites.length).toBeLessThanOrEqual(search.budget);
      expect(sites.filter((site) => !search.isSite[site])).toEqual([]);
      expect(new Set(covered).size).toBe(covered.length);
    });
  });
});

describe('the evaluator of weighted levels', () => {
  const byOracle = (puzzle) => {
    const cost = oracleWalk(puzzle, 0)?.cost;
    return cost ? 1 + cost[0] + cost[1] * Math.SQRT2 : 0;
  };
  const bySolver = (puzzle) => finish(scoredRoute(puzzle))?.score ?? 0;

  it.each([
    ['trying every path', 3, byOracle],
    ['the solver, on larger boards', 18, bySolver],
  ])('agrees through any changes with %s', (_, sides, scoreOf) => {
    for (let seed = 0; seed < effort(150, 1500); seed++) {
      const random = new Random(seed);
      const puzzle = randomWeighted(random, 2 + random.below(sides), 2 + random.below(sides), 0.15);
      const { level, walls } = puzzle;
      const evaluator = new CostEvaluator(puzzle);
      const free = [...walls.keys()].filter(
        (cell) => !level.terrain?.[cell] && level.markers.every((marker) => marker.cell !== cell),
      );
      for (let round = 0; round < 10 && free.length > 0; round++) {
        for (let changes = 1 + random.below(3); changes > 0; changes--) {
          const cell = random.pick(free);
          walls[cell] ^= 1;
          evaluator.toggle(indexOfCell(paddingOf(level), cell));
        }
        expect(evaluator.score()).toBeCloseTo(scoreOf({ ...puzzle, walls: walls.slice() }), 9);
      }
    }
  });
});
