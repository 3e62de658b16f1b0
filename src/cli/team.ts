import { availableParallelism } from 'node:os';
import { setImmediate } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import { startMaximizer } from '../core/maximize/engines.ts';
import { seatsFor, type Maximizer } from '../core/maximize/maximizer.ts';
import { type MaximizeMethod, type SearchSettings } from '../core/maximize/ledger.ts';
import { areWallsProved, type Standing } from '../core/maximize/standing.ts';
import { type Maze } from '../core/maze/maze.ts';

export const MOST_THREADS = 64;
const SLICE_MS = 20;

export interface TeamOptions {
  seconds: number;
  seed: number;
  threads?: number;
  budget?: number | null;
  breaks?: number;
  method?: MaximizeMethod;
  /** Megabytes. */
  memory: number;
}

export interface SeatOrder {
  board: Maze;
  settings: SearchSettings;
}

/** Runs one seat, letting messages in between slices, until it ends or the deadline passes. */
export async function runSeat(
  maximizer: Maximizer,
  deadline: number,
  onNews: (standing: Standing) => void,
): Promise<void> {
  let told = maximizer.standing;
  for (let going = true; going && performance.now() < deadline; await setImmediate()) {
    going = maximizer.stepUntil(Math.min(deadline, performance.now() + SLICE_MS));
    if (maximizer.standing !== told) onNews((told = maximizer.standing));
  }
}

/** This thread takes seat 0, and passes every seat's news on to the others. */
export async function maximizeInThreads(
  board: Maze,
  options: TeamOptions,
  onProgress: (standing: Standing) => void,
): Promise<Standing> {
  const { method = 'best' } = options;
  const rules = { budget: options.budget ?? null, breaks: options.breaks ?? 0 };
  const deadline = performance.now() + options.seconds * 1000;
  const seats =
    method === 'dfs' ? 1 : (options.threads ?? seatsFor(board, rules, availableParallelism()));
  const settings = {
    ...rules,
    method,
    seed: options.seed,
    seats,
    memory: (options.memory * 1e6) / seats,
  };
  const maximizer = startMaximizer(board, { ...settings, seat: 0 });
  if (areWallsProved(maximizer.standing)) return maximizer.standing;

  const workers = Array.from({ length: seats - 1 }, (_, index) => {
    const workerData: SeatOrder = { board, settings: { ...settings, seat: index + 1 } };
    return new Worker(new URL('./seat.js', import.meta.url), { workerData });
  });
  const tell = (news: Standing, teller?: Worker): void => {
    for (const worker of workers) if (worker !== teller) worker.postMessage(news);
    onProgress(maximizer.standing);
  };
  for (const worker of workers) {
    worker.on('message', (news: Standing) => {
      maximizer.hear(news);
      tell(news, worker);
    });
    worker.on('error', (error) => console.error(`note: A thread stopped: ${error.message}`));
  }
  try {
    await runSeat(maximizer, deadline, tell);
    return maximizer.standing;
  } finally {
    for (const worker of workers) void worker.terminate();
  }
}
