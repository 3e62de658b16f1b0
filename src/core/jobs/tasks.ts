import { mazeSet, type SetRequest } from '../check/maze-set.ts';
import { firstAnswer } from '../explain/methods/methods.ts';
import { towerGains } from '../explain/tower-gains.ts';
import { buildOrder } from '../maximize/build-order/build-order.ts';
import { type Incumbent, withMaze } from '../maximize/incumbent.ts';
import { Maximizer } from '../maximize/maximizer.ts';
import { questionOf } from '../maximize/question.ts';
import { momentsPerKind, Recorder } from '../maximize/recorder.ts';
import { puzzleOf } from '../model/maze.ts';
import { withRules } from '../model/puzzle.ts';
import type { Steps } from '../steps.ts';
import type { BudgetCurveJob, Job, MaximizeJob, Snapshot, SolvedPuzzle } from './messages.ts';
import { solveTask } from './solve-task.ts';
import { streamedTask, type Task } from './task.ts';

export function taskFor(job: Job): Task {
  switch (job.type) {
    case 'solve':
      return solveTask(job);
    case 'maximize':
      return maximizeTask(job);
    case 'curve':
      return budgetCurveTask(job);
    case 'gains':
      return reporting(towerGains(job.puzzle), (gains) => ({ type: 'gains', gains }));
    case 'build':
      return reporting(buildOrder(job.puzzle, job), (order) => ({ type: 'build', order }));
    case 'set':
      return reporting(solvedSet(job.request), (mazes) => ({ type: 'set', mazes }));
  }
}

function* solvedSet(request: SetRequest): Steps<SolvedPuzzle[]> {
  const solved: SolvedPuzzle[] = [];
  for (const { maze } of yield* mazeSet(request)) {
    const puzzle = puzzleOf(maze, { breaks: request.breaks });
    solved.push({ puzzle, answer: yield* firstAnswer(puzzle) });
  }
  return solved;
}

/** A task whose one snapshot is its result. */
function reporting<Result>(steps: Steps<Result>, snapshotOf: (result: Result) => Snapshot): Task {
  function* run(): Generator<number | Snapshot, void> {
    yield snapshotOf(yield* steps);
  }
  return streamedTask(run());
}

/** The depth-first search is there to be watched: at first it takes one step a frame. */
const WATCHED_WORK = 30_000;
const FRAME_MS = 16;

function maximizeTask({ question, settings, work, isRecorded }: MaximizeJob): Task {
  const { board, first } = question;
  let maximizer: Maximizer | null = null;
  let sent: Incumbent | null = null;
  const recorder = isRecorded ? new Recorder(momentsPerKind(board)) : null;
  const started = (): Maximizer => {
    if (maximizer) return maximizer;
    maximizer = new Maximizer(question, settings);
    if (recorder) maximizer.recordTo(recorder);
    return maximizer;
  };
  const isWatched = (): boolean =>
    settings.method === 'dfs' && (maximizer?.work ?? 0) < WATCHED_WORK;
  return {
    waitsForReceiver: false,
    get restMs() {
      return isWatched() ? FRAME_MS : 0;
    },
    // The first maze goes out before the search sets itself up.
    workUntil: (deadline) => sent === null || started().stepUntil(isWatched() ? 0 : deadline, work),
    merge: (incumbent) => started().merge(incumbent),
    takeSnapshot() {
      const latest = maximizer?.incumbent ?? first;
      const incumbent = latest === sent ? null : latest;
      sent = latest;
      const activity = maximizer?.activity ?? { task: 'bound', box: null };
      const moments = recorder?.take() ?? [];
      return { type: 'progress', ...structuredClone({ activity, incumbent }), moments };
    },
  };
}

/** Each budget gets a fraction of a second, which is too short to fill more memory than this. */
const MEMORY = 200e6;

/** The budgets must rise, since each search begins with the maze of the one before. */
function budgetCurveTask({ puzzle, budgets, msEach }: BudgetCurveJob): Task {
  function* run(): Generator<number | Snapshot, void> {
    let best: Incumbent | null = null;
    for (const budget of budgets) {
      const { board, first } = questionOf(withRules(puzzle, { budget, isImproving: false }));
      // A smaller budget's maze is a start, but its bounds do not carry over.
      const maximizer: Maximizer = new Maximizer(
        { board, first: withMaze(first, best ?? first) },
        { memory: MEMORY },
      );
      for (const until = performance.now() + msEach; maximizer.step() && performance.now() < until;)
        yield 0;
      best = maximizer.incumbent;
      yield { type: 'point', budget, incumbent: structuredClone(best) };
    }
  }
  return streamedTask(run());
}
