import { type Steps } from '../../steps.ts';
import { isLengthProved } from '../standing.ts';
import { type Contest, WORK_PER_STEP } from './contest.ts';

/** The open cells of a route that is too short, of which `tried` have had their turn as a wall. */
interface Branch {
  readonly spots: number[];
  tried: number;
}

/** Proves the length, then the walls, if it is given the time. */
export function* proveByBranching(contest: Contest): Steps {
  yield* exhaust(contest, () =>
    isLengthProved(contest.standing) ? null : [contest.bestCells + 1, contest.budget],
  );
  contest.proveAtMost(contest.bestCells);
  yield* exhaust(contest, () => [contest.bestCells, contest.standing.walls - 1]);
  contest.proveWallsAtLeast(contest.standing.walls);
}

/**
 * Finds every maze that meets an aim, which may only get harder meanwhile.
 *
 * A route that is too short stays as short until one of its open cells is walled. So try each in
 * turn, and keep those tried before open: no set of walls comes up twice, and none is missed.
 */
function* exhaust(contest: Contest, aim: () => [cells: number, walls: number] | null): Steps {
  const { walker, field } = contest;
  const layout = field.rock.slice();
  /** Walls on every spot that is not kept open: no maze further down is longer than this one. */
  const fullest = contest.layoutRound(new Int32Array(0));
  const route = new Int32Array(layout.length);
  const branches: Branch[] = [];
  let work = 0;

  const branchHere = (cells: number, walls: number): number[] => {
    if (branches.length > walls) return [];
    const length = walker.length(layout);
    if (length === 0 || (length < cells && branches.length === walls)) return [];
    const open: number[] = [];
    for (let index = walker.route(route) - 1; index >= 0; index--) {
      if (fullest[route[index]] > layout[route[index]]) open.push(route[index]);
    }
    if (contest.settings.breaks > 0 && walker.unbrokenLength(layout) === 0) return [];
    if (length >= cells) contest.offerLayout(layout);
    const longest = walker.length(fullest);
    return longest > 0 && longest < cells ? [] : open;
  };

  for (let wanted = aim(); wanted; wanted = aim()) {
    branches.push({ spots: branchHere(...wanted), tried: 0 });
    for (;;) {
      const branch = branches.at(-1);
      if (!branch) return;
      const { spots, tried } = branch;
      if (tried > 0) layout[spots[tried - 1]] = fullest[spots[tried - 1]] = 0;
      if (tried < spots.length) {
        layout[spots[branch.tried++]] = 1;
        break;
      }
      for (const spot of spots) fullest[spot] = 1;
      branches.pop();
    }
    if ((work += walker.takeWork()) < WORK_PER_STEP) continue;
    contest.activity = { task: 'branch', box: null };
    yield work;
    work = 0;
  }
}
