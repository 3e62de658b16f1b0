import { firstIncumbent } from '../../maximize/first-incumbent.ts';
import { type Incumbent } from '../../maximize/incumbent.ts';
import { Maximizer } from '../../maximize/maximizer.ts';
import { withRules } from '../../model/puzzle.ts';
import { type BudgetCurveJob, type Snapshot } from '../messages.ts';
import { streamedTask } from './streamed.ts';
import { type Task } from './task.ts';

/** Each budget gets a fraction of a second, which is too short to fill more memory than this. */
const MEMORY = 200e6;

/** The budgets must rise, since each search begins with the maze of the one before. */
export function budgetCurveTask({ puzzle, budgets, msEach }: BudgetCurveJob): Task {
  function* run(): Generator<number | Snapshot, void> {
    let best: Incumbent | null = null;
    for (const budget of budgets) {
      const limited = withRules(puzzle, { budget });
      const fresh = firstIncumbent(limited);
      // A smaller budget's maze is a start, but its bounds do not carry over.
      const resume: Incumbent = best
        ? { ...best, upperBound: fresh.upperBound, argument: fresh.argument, wallBound: 0 }
        : fresh;
      const maximizer = new Maximizer(limited, { memory: MEMORY }, resume);
      for (const until = performance.now() + msEach; maximizer.step() && performance.now() < until;)
        yield 0;
      best = maximizer.incumbent;
      yield { type: 'point', budget, incumbent: structuredClone(best) };
    }
  }
  return streamedTask(run());
}
