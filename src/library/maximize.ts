import { option } from '../core/errors.ts';
import { maximizeInParallel } from '../core/jobs/parallel-maximize.ts';
import { planThreads, threadCountFor } from '../core/jobs/thread-plan.ts';
import type { ThreadPool } from '../core/jobs/thread-pool.ts';
import { type BuildOrder, effortToOrder } from '../core/maximize/build-order/build-order.ts';
import { areWallsProved, type Incumbent } from '../core/maximize/incumbent.ts';
import { Maximizer } from '../core/maximize/maximizer.ts';
import { questionOf } from '../core/maximize/question.ts';
import { checkMethod, DEFAULT_SECONDS } from '../core/maximize/settings.ts';
import { emptyMaze } from '../core/model/maze.ts';
import { boardOf, type Puzzle, sameBoard, towersPlaced } from '../core/model/puzzle.ts';
import { type MazeInput, readingOf, withRuleOptions } from './input.ts';
import { type MaximizeRequest, type MaximizeResult, maximizeResult } from './maximize-result.ts';
import {
  MAXIMIZE_SCHEMAS,
  type MaximizeAsyncOptions,
  type MaximizeOptions,
  validOptions,
} from './options.ts';

// The search leaves time to order the walls, and to list them and the route. The rates are fitted to timings.
const MS_TO_VISIT_A_CELL = 8e-6;
const MS_TO_LIST_A_WALL = 3e-3;
const MS_TO_LIST_A_MOVE = 4e-4;
/** However slow the rest is, the search gets this share of the time. */
const LEAST_SHARE_FOR_SEARCH = 1 / 2;
/** The untouched board is no result, so on a busy machine the first maze gets a little longer. */
const MS_TO_AWAIT_A_MAZE = 300;
export const DEFAULT_MEGABYTES = 800;

/** Adds walls to make the shortest route as long as possible, with as few as will do. */
export function maximize(input: MazeInput, options: MaximizeOptions = {}): MaximizeResult {
  const given = validOptions<MaximizeAsyncOptions>(options, MAXIMIZE_SCHEMAS);
  const { work = Infinity, seed = 1, method = 'best', memory, signal, onProgress } = given;
  const request = requestOf(input, given);
  const [limitMs, searchBegan] = [timeLimitOf(request, given), performance.now()];
  const plan = memory && planThreads(request.board, memory * 1e6, 1);
  const maximizer = new Maximizer(request, { seed, method, ...plan });

  onProgress?.(maximizeResult(request, maximizer.incumbent));
  for (let going = true; going && maximizer.work < work && !signal?.aborted;) {
    const before = maximizer.incumbent;
    if (performance.now() >= searchBegan + limitMs(before)) break;
    going = maximizer.step();
    if (maximizer.incumbent !== before) onProgress?.(maximizeResult(request, maximizer.incumbent));
  }
  return { ...maximizeResult(request, maximizer.incumbent) };
}

/** The same search on other threads, so that the calling one stays free. An abort gives the best maze so far. */
export async function maximizeAsync(
  input: MazeInput,
  options: MaximizeAsyncOptions = {},
): Promise<MaximizeResult> {
  const given = validOptions(options, MAXIMIZE_SCHEMAS);
  const request = requestOf(input, given);
  const { createPool, coreCount } = await import('../runners/node-threads.ts');
  const pool = createPool(false);
  const report = (best: Incumbent): void => given.onProgress?.(maximizeResult(request, best));
  report(request.first);
  const best = await searchOnThreads(request, given, { pool, cores: coreCount() }, report);
  return { ...maximizeResult(request, best, await orderOnThread(pool, request.board, best)) };
}

/** The nastiest maze from x1,y1 to x2,y2 on an empty n×n board. */
export function nastyMaze(
  x1: number,
  y1: number,
  x2: number,
  y2: number,
  n: number,
): MaximizeResult {
  return maximize(emptyMaze(n, n), { start: [x1, y1], goal: [x2, y2] });
}

function secondsOf({ seconds, work }: MaximizeOptions): number {
  return seconds ?? (work === undefined ? DEFAULT_SECONDS : Infinity);
}

/** How long the search may take from its first look at the clock, so that its best maze can become a whole result in time. */
function timeLimitOf(
  { board, first, began }: MaximizeRequest,
  options: MaximizeOptions,
): (best: Incumbent) => number {
  const ms = 1000 * secondsOf(options);
  const msToOrder = effortToOrder(board) * MS_TO_VISIT_A_CELL;
  let msBefore: number | undefined;
  return ({ added, route }) => {
    msBefore ??= performance.now() - began;
    if (route.score === first.route.score && first.added === 0 && ms > 0)
      return Math.max(LEAST_SHARE_FOR_SEARCH * ms, ms + MS_TO_AWAIT_A_MAZE - msBefore);
    const msAfter = msToOrder + added * MS_TO_LIST_A_WALL + route.moves * MS_TO_LIST_A_MOVE;
    return Math.max(LEAST_SHARE_FOR_SEARCH * ms, ms - msBefore - msAfter);
  };
}

/** What an input and the options beside it ask of Maximize. */
export function requestOf(input: MazeInput, options: MaximizeOptions): MaximizeRequest {
  const began = performance.now();
  const { puzzle: shown, link, notices } = readingOf(input, options);
  // Like the page, it leaves out a player's attempt and a result that was not kept.
  const own = options.improve
    ? shown
    : boardOf(link && !link.view.isResultKept ? link.puzzle : shown);
  if (!sameBoard(own, shown))
    notices.push(
      `The walls that were added to this board are left out. To start from them, use ${option('improve')}.`,
    );
  // The budget of a Pathery map counts its solution, but the map cannot ask for that to be moved.
  const improve = options.improve ?? (own.rules.isImproving && !own.mapCode);
  let { budget } = own.rules;
  if (options.budget !== undefined) budget = options.budget;
  else if (budget && own.rules.isImproving && !improve) {
    budget = Math.max(0, budget - towersPlaced(own));
    if (budget === 0)
      notices.push(
        `The walls that stand use the whole budget. To let them be moved, use ${option('improve')}.`,
      );
  }
  const against = options.against ?? options.breaks;
  const puzzle = withRuleOptions(own, { footprint: options.footprint, budget, against, improve });
  checkMethod(puzzle, options.method ?? 'best');
  return { ...questionOf(puzzle), notices, began };
}

/** The best maze once the time is up, all is proved, or the signal is aborted. */
export function searchOnThreads(
  request: MaximizeRequest,
  options: MaximizeAsyncOptions,
  { pool, cores }: { readonly pool: ThreadPool; readonly cores: number },
  onImprovement: (best: Incumbent) => void,
): Promise<Incumbent> {
  const { board, first, notices } = request;
  const { method = 'best', seed = 1, memory = DEFAULT_MEGABYTES, work, signal } = options;
  const { threads = work === undefined ? threadCountFor(board, cores) : 1 } = options;
  const seconds = secondsOf(options);
  // These take no search, and so no memory for one.
  if (seconds === 0 || signal?.aborted || areWallsProved(first)) return Promise.resolve(first);
  const plan = planThreads(board, memory * 1e6, method === 'dfs' ? 1 : threads);
  const order = {
    question: { board, first },
    settings: { method, seed, ...plan },
    limitMs: timeLimitOf(request, options),
    work,
  };
  const ending = new AbortController();
  let best = first;

  return new Promise<Incumbent>((resolve, reject) => {
    signal?.addEventListener('abort', () => resolve(best), { signal: ending.signal });
    maximizeInParallel(pool, order, ending.signal, {
      onProgress(progress) {
        try {
          if (progress.best !== best) onImprovement((best = progress.best));
        } catch (error) {
          reject(error);
        }
      },
      onThreadLost: ({ message }) => notices.push(message),
      onEnd(failure) {
        // A maze that the threads found before they died is still worth having.
        if (failure && (failure.cause !== 'thread' || best === first))
          return reject(new Error(failure.message));
        if (failure) notices.push(failure.message);
        resolve(best);
      },
    });
  }).finally(() => ending.abort());
}

/** Undefined if the thread fails, so that the order is found on this one instead. */
function orderOnThread(
  pool: ThreadPool,
  puzzle: Puzzle,
  { walls, route }: Incumbent,
): Promise<BuildOrder | undefined> {
  return new Promise((resolve) => {
    let order: BuildOrder | undefined;
    pool.run({ type: 'build', puzzle, walls, route }, new AbortController().signal, {
      onSnapshot: (snapshot) => snapshot.type === 'build' && (order = snapshot.order),
      onEnd: () => resolve(order),
    });
  });
}
