import { type Steps } from '../../steps.ts';
import { isLengthProved } from '../incumbent.ts';
import { type Strategy } from '../strategy.ts';
import { hasClassicLevel, type InterdictionSearch, WORK_PER_STEP } from './interdiction-search.ts';

/** Branching can hope to finish within these. */
const MOST_FREE_FOR_PROOF = 48;
const MOST_BUDGET_FOR_PROOF = 6;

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
    // It takes no random turn, so a second thread would only repeat the first.
    if (settings.threadIndex > 0) return 0;
    return free.length <= MOST_FREE_FOR_PROOF || budget <= MOST_BUDGET_FOR_PROOF ? 20 : 0.2;
  },
  run: proveByBranching,
};

function* proveByBranching(search: InterdictionSearch): Steps {
  yield* exhaust(search, () =>
    isLengthProved(search.incumbent) ? null : [search.bestCells + 1, search.budget],
  );
  search.proveAtMost(search.bestCells);
  yield* exhaust(search, () => [search.bestCells, search.incumbent.added - 1]);
  search.proveWallsAtLeast(search.incumbent.added);
}

/**
 * Finds every maze that meets an aim, which may only get harder meanwhile.
 *
 * A route that is too short stays as short until one of its open cells is walled. So try each in
 * turn, and keep those tried before open: no set of walls comes up twice, and none is missed.
 */
function* exhaust(
  search: InterdictionSearch,
  aim: () => [cells: number, walls: number] | null,
): Steps {
  const current = search.kernel();
  const { layout } = current;
  /** Walls on every index that is not kept open: no maze further down is longer than this one. */
  const fullest = search.kernel();
  fullest.load(search.layoutRound(new Int32Array(0)));
  const route = new Int32Array(layout.length);
  const branches: Branch[] = [];
  let work = 0;

  const branchHere = (cells: number, walls: number): number[] => {
    if (branches.length > walls) return [];
    const length = current.traceRoute(route);
    if (length === 0 || (length < cells && branches.length === walls)) return [];
    const open: number[] = [];
    for (let nth = length - 1; nth >= 0; nth--) {
      if (fullest.layout[route[nth]] > layout[route[nth]]) open.push(route[nth]);
    }
    if (search.rules.against > 0 && current.unbrokenScore() === 0) return [];
    if (length >= cells) search.offerLayout(layout);
    const longest = fullest.score();
    return longest > 0 && longest < cells ? [] : open;
  };

  for (let wanted = aim(); wanted; wanted = aim()) {
    branches.push({ indices: branchHere(...wanted), tried: 0 });
    for (;;) {
      const branch = branches.at(-1);
      if (!branch) return;
      const { indices, tried } = branch;
      if (tried > 0) {
        current.toggle(indices[tried - 1]);
        fullest.toggle(indices[tried - 1]);
      }
      if (tried < indices.length) {
        current.toggle(indices[branch.tried++]);
        break;
      }
      for (const index of indices) fullest.toggle(index);
      branches.pop();
    }
    if ((work += current.takeWork() + fullest.takeWork()) < WORK_PER_STEP) continue;
    search.activity = { task: 'branch', box: null };
    yield work;
    work = 0;
  }
}
