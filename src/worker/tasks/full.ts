import { anyEngine, startMaximizer } from '../../core/maximize/engines.ts';
import { wallGains } from '../../core/maximize/gains.ts';
import { firstStanding } from '../../core/maximize/maximizer.ts';
import { type Standing } from '../../core/maximize/standing.ts';
import { type Maze } from '../../core/maze/maze.ts';
import { answerBy, METHODS } from '../../core/solve/methods/methods.ts';
import { type MethodName } from '../../core/solve/methods/names.ts';
import { type Answer } from '../../core/solve/solve.ts';
import { type Steps } from '../../core/steps.ts';
import { type GainsJob, type Job, type LadderJob, type Snapshot } from '../messages.ts';
import { maximizeTask } from './maximize.ts';
import { solveTask } from './solve.ts';
import { type Task } from './task.ts';

/** A quick search is timed again and again for this long, or its time would be the compiler's. */
const WARMING_MS = 25;

export function fullTask(job: Job): Task {
  if (job.type === 'maximize') return maximizeTask(job, anyEngine);
  if (job.type === 'ladder') return streamed(climb(job));
  if (job.type === 'gains') return streamed(findGains(job));
  const { method } = job;
  if (method === null) return solveTask(job);
  return solveTask(job, {
    answer: (maze, breaks) => warmAnswer(method, maze, breaks),
    search: METHODS[method].search,
  });
}

function* warmAnswer(method: MethodName, maze: Maze, breaks: number): Steps<Answer> {
  const until = performance.now() + WARMING_MS;
  let [runs, ms] = [0, 0];
  for (;;) {
    const answer = yield* answerBy(method, maze, breaks);
    [runs, ms] = [runs + 1, ms + (answer.effort?.ms ?? 0)];
    if (performance.now() >= until)
      return { ...answer, ...(answer.effort && { effort: { ...answer.effort, ms: ms / runs } }) };
  }
}

/** A task from steps that yield a snapshot now and then. */
function streamed(steps: Generator<number | Snapshot, void>): Task {
  let pending: Snapshot | null = null;
  return {
    waitsForPage: true,
    workUntil(deadline) {
      while (!pending && performance.now() < deadline) {
        const step = steps.next();
        if (step.done) return false;
        if (typeof step.value !== 'number') pending = step.value;
      }
      return true;
    },
    takeSnapshot() {
      const news = pending;
      pending = null;
      return news;
    },
  };
}

function* findGains({ maze, breaks }: GainsJob): Generator<number | Snapshot, void> {
  yield { type: 'gains', gains: yield* wallGains(maze, breaks) };
}

function* climb({ board, breaks, budgets, msEach }: LadderJob): Generator<number | Snapshot, void> {
  let best: Standing | null = null;
  for (const budget of budgets) {
    // A smaller budget's maze is a start, but its bounds do not carry over.
    const fresh = firstStanding(board, { budget, breaks });
    const resume: Standing = best ? { ...best, upperBound: fresh.upperBound, wallBound: 0 } : fresh;
    const maximizer = startMaximizer(board, { budget, breaks, memory: 200e6 }, resume);
    for (const until = performance.now() + msEach; maximizer.step() && performance.now() < until;)
      yield 0;
    best = maximizer.standing;
    yield { type: 'rung', standing: structuredClone(best) };
  }
}
