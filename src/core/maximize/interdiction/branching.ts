import { type Steps } from '../../steps.ts';
import { isLengthProved } from '../incumbent.ts';
import { type Strategy } from '../strategy.ts';
import { hasClassicLevel, type InterdictionSearch, WORK_PER_STEP } from './interdiction-search.ts';

// These are judgements, and the exact rows of `npm run bench -- rules` show a change.
/** Within either of these, branching can hope to finish, and gets most of the work. */
const MOST_FREE_FOR_PROOF = 48;
const MOST_BUDGET_FOR_PROOF = 6;
const SHARE_WITHIN_REACH = 20;
const SHARE_OUT_OF_REACH = 0.2;

/** The open cells of a route that is too short, of which `tried` have had their turn as a wall. */
interface Branch {
  readonly indices: number[];
  tried: number;
}

/**
 * Proves the length, then the walls, if it is given the time. It rests on the fact that one more
 * wall never shortens the route, which is false with teleports or several tiles for a checkpoint.
 */
export const branchingStrategy: Strategy<InterdictionSearch> = {
  supports: hasClassicLevel,
  share({ settings, free, budget }) {
    // It makes no random choice, so a second thread would only repeat the first.
    if (settings.threadIndex > 0) return 0;
    return free.length <= MOST_FREE_FOR_PROOF || budget <= MOST_BUDGET_FOR_PROOF
      ? SHARE_WITHIN_REACH
      : SHARE_OUT_OF_REACH;
  },
  run: proveByBranching,
};

function* proveByBranching(search: InterdictionSearch): Steps {
  yield* exhaust(search, () =>
    isLengthProved(search.incumbent) ? null : [search.bestCells + 1, search.budget],
  );
  search.proveAtMost(search.bestCells, 'enumeration');
  yield* exhaust(search, () => [search.bestCells, search.incumbent.added - 1]);
  search.proveWallsAtLeast(search.incumbent.added);
}

/**
 * Finds every maze that meets a target, which may only get harder meanwhile.
 *
 * A route that is too short stays as short until one of its open cells is walled. So try each in
 * turn, and keep those tried before open: no set of walls comes up twice, and none is missed.
 */
function* exhaust(
  search: InterdictionSearch,
  target: () => [cells: number, walls: number] | null,
): Steps {
  const evaluator = search.kernel();
  const { layout } = evaluator;
  // This one walls every index that is not kept open, so no maze further down the tree is longer.
  const mostWalled = search.kernel();
  mostWalled.load(search.layoutRound(new Int32Array(0)));
  const route = new Int32Array(layout.length);
  const branches: Branch[] = [];
  let work = 0;

  const branchHere = (cells: number, walls: number): number[] => {
    if (branches.length > walls) return [];
    const length = evaluator.traceRoute(route);
    if (length === 0 || (length < cells && branches.length === walls)) return [];
    const open: number[] = [];
    for (let position = length - 1; position >= 0; position--) {
      if (mostWalled.layout[route[position]] > layout[route[position]]) open.push(route[position]);
    }
    if (search.rules.against > 0 && evaluator.unbrokenScore() === 0) return [];
    if (length >= cells) search.offerLayout(layout);
    const longest = mostWalled.score();
    return longest > 0 && longest < cells ? [] : open;
  };

  for (let wanted = target(); wanted; wanted = target()) {
    branches.push({ indices: branchHere(...wanted), tried: 0 });
    for (;;) {
      const branch = branches.at(-1);
      if (!branch) return;
      const { indices, tried } = branch;
      if (tried > 0) {
        evaluator.toggle(indices[tried - 1]);
        mostWalled.toggle(indices[tried - 1]);
      }
      if (tried < indices.length) {
        evaluator.toggle(indices[branch.tried++]);
        break;
      }
      for (const index of indices) mostWalled.toggle(index);
      branches.pop();
    }
    if ((work += evaluator.takeWork() + mostWalled.takeWork()) < WORK_PER_STEP) continue;
    search.activity = { task: 'branch', box: null };
    yield work;
    work = 0;
  }
}
