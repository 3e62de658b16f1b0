import { availableParallelism } from 'node:os';
import { InputError } from '../core/errors.ts';
import { withMoves } from '../core/formats/read.ts';
import { type Failure } from '../core/jobs/messages.ts';
import { maximizeInParallel } from '../core/jobs/parallel-maximize.ts';
import { effortToOrder } from '../core/maximize/build-order.ts';
import { firstIncumbent } from '../core/maximize/first-incumbent.ts';
import { areWallsProved, type Incumbent } from '../core/maximize/incumbent.ts';
import { checkSupported } from '../core/maximize/portfolio.ts';
import { requestOf, type RuleOptions } from '../core/maximize/request.ts';
import { maximizeResult, needsLevelText } from '../core/maximize/result.ts';
import { type MaximizeMethod, threadCountFor } from '../core/maximize/settings.ts';
import { puzzleOf } from '../core/model/classic.ts';
import { type Size } from '../core/model/geometry.ts';
import { emptyMaze, withEnds } from '../core/model/maze.ts';
import { type Puzzle } from '../core/model/puzzle.ts';
import { type ReadFlags, readInput } from './input.ts';
import { progressOf, reportOf } from './maximize-report.ts';
import { INTERRUPTED, showProgress } from './terminal.ts';
import { maySearchOnMainThread, planThreads } from './thread-plan.ts';
import { createNodePool } from './threads.ts';

// The search leaves time to list the walls, and to order them. Both rates are fitted to timings.
const SECONDS_TO_LIST_A_CELL = 0.8e-6;
const SECONDS_TO_VISIT_A_CELL = 8e-9;
const MOST_SHARE_FOR_ORDER = 1 / 3;

export interface SearchFlags {
  seconds: number;
  seed: number;
  threads?: number;
  method?: MaximizeMethod;
  /** Megabytes. */
  memory: number;
}

interface MaximizeFlags extends ReadFlags, SearchFlags, RuleOptions {
  size?: Size;
  json?: boolean;
}

export async function maximizeCommand(
  input: string | undefined,
  flags: MaximizeFlags,
): Promise<void> {
  const { size } = flags;
  if (size && input !== undefined) throw new InputError('Give a maze or --size, not both.');
  if (size && flags.costs)
    throw new InputError('An empty board has no costs. Give a maze of digits in place of --size.');
  if (!size && input === undefined && process.stdin.isTTY) {
    throw new InputError('No board given. Name a file or a link, or try --size 20x20.');
  }
  const reading = size
    ? withMoves({ puzzle: puzzleOf(withEnds(emptyMaze(size.width, size.height), flags)) }, flags)
    : await readInput(input, flags);
  const request = requestOf(reading, flags);
  const { board, resume } = request;
  if (flags.budget === undefined && board.rules.budget === 0 && reading.puzzle.rules.budget !== 0)
    console.error(
      'note: The walls that stand use the whole budget. Give --improve to let them be moved.',
    );

  const interruption = new AbortController();
  process.once('SIGINT', () => {
    process.exitCode = INTERRUPTED;
    interruption.abort();
  });
  const began = performance.now();
  const onImprovement = (better: Incumbent): void => showProgress(progressOf(request, better));
  const forOrder =
    flags.json || needsLevelText(request)
      ? board.walls.length * SECONDS_TO_LIST_A_CELL + effortToOrder(board) * SECONDS_TO_VISIT_A_CELL
      : 0;
  const seconds = flags.seconds - Math.min(forOrder, flags.seconds * MOST_SHARE_FOR_ORDER);
  const best = await maximizeInThreads(
    board,
    { ...flags, seconds },
    interruption.signal,
    onImprovement,
    resume,
  );
  showProgress('');
  const result = maximizeResult(request, best, performance.now() - began);
  console.log(flags.json ? JSON.stringify(result) : reportOf(request, best, result));
}

/** The best maze once the time is up, all is proved, or `signal` is aborted. */
export function maximizeInThreads(
  puzzle: Puzzle,
  flags: SearchFlags,
  signal: AbortSignal,
  onImprovement: (best: Incumbent) => void,
  resume?: Incumbent,
): Promise<Incumbent> {
  const {
    method = 'best',
    seed,
    seconds,
    threads = threadCountFor(puzzle, availableParallelism()),
  } = flags;
  checkSupported(puzzle, method);
  let best = resume ?? firstIncumbent(puzzle);
  // These take no search, and so no memory for one.
  if (seconds === 0 || areWallsProved(best)) return Promise.resolve(best);
  const plan = planThreads(puzzle, flags.memory * 1e6, method === 'dfs' ? 1 : threads);
  const settings = { method, seed, ...plan };
  const note = ({ message }: Failure): void => console.error(`note: ${message}`);

  return new Promise((resolve, reject) => {
    signal.addEventListener('abort', () => resolve(best));
    maximizeInParallel(
      createNodePool(maySearchOnMainThread(puzzle)),
      { puzzle, settings, resume: best, ms: seconds * 1000 },
      signal,
      {
        onProgress(progress) {
          if (progress.best !== best) onImprovement((best = progress.best));
        },
        onThreadLost: note,
        onEnd(failure) {
          if (failure && failure.cause !== 'thread') return reject(new Error(failure.message));
          if (failure) note(failure);
          resolve(best);
        },
      },
    );
  });
}
