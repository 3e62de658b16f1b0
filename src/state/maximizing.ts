import { type Failure } from '../core/jobs/messages.ts';
import { maximizeInParallel } from '../core/jobs/parallel-maximize.ts';
import { type ThreadPool } from '../core/jobs/thread-pool.ts';
import { combine, hasBetterMaze, type Incumbent } from '../core/maximize/incumbent.ts';
import { isPlain, threadCountFor } from '../core/maximize/settings.ts';
import { boardOf } from '../core/model/puzzle.ts';
import { type Improvement, type MaximizeRun, NO_RUN } from './run.ts';
import { type Stores } from './stores.ts';

/** Shared by all threads, and well under what a browser allows a tab. */
const MEMORY = 600e6;
const MOST_IMPROVEMENTS = 400;
const MOST_IMPROVEMENT_CELLS = 12e6;

/** Runs Maximize on a pool of workers, against the clock. */
export class Maximizing {
  private readonly stores: Stores;
  private readonly pool: ThreadPool;
  private readonly cores: number;
  private halt: (() => void) | null = null;
  private rounds = 0;

  constructor(stores: Stores, pool: ThreadPool, cores: number) {
    this.stores = stores;
    this.pool = pool;
    this.cores = cores;
  }

  start(): void {
    const { puzzle } = this.stores.editor.getState();
    this.rounds = 0;
    this.work({
      kind: 'maximize',
      busy: true,
      board: boardOf(puzzle),
      method: isPlain(puzzle) ? this.stores.view.getState().maximizeMethod : 'best',
      curve: null,
      picked: null,
      best: null,
      improvements: [],
      bounds: [],
      activities: [],
      elapsedMs: 0,
      limitMs: 0,
    });
  }

  /** Goes on from the best maze so far, for another time limit. */
  keepGoing(): void {
    const { run } = this.stores.runs.getState();
    if (run.kind === 'maximize' && !run.busy) this.work(run);
  }

  stop(): void {
    this.halt?.();
  }

  private work(from: MaximizeRun): void {
    const { runs, playback, view, notices } = this.stores;
    this.stop();
    const ms = view.getState().seconds * 1000;
    let run: MaximizeRun = {
      ...from,
      busy: true,
      curve: null,
      picked: null,
      limitMs: from.elapsedMs + ms,
    };
    runs.setState({ run });
    playback.setState({ position: Infinity, playing: false });

    const stopping = new AbortController();
    this.halt = () => {
      this.halt = null;
      stopping.abort();
      runs.setState({
        run: run.best ? { ...run, busy: false, activities: [] } : NO_RUN,
      });
    };

    const { board, best, method } = from;
    const threadCount = method === 'dfs' ? 1 : threadCountFor(board, this.cores);
    const settings = { method, threadCount, seed: ++this.rounds, memory: MEMORY };
    const report = ({ message }: Failure): void => notices.getState().fail(message);
    maximizeInParallel(
      this.pool,
      { puzzle: board, settings, resume: best ?? undefined, ms },
      stopping.signal,
      {
        onProgress({ best: news, activities, elapsedMs }) {
          run = withNews({ ...run, activities, elapsedMs: from.elapsedMs + elapsedMs }, news);
          runs.setState({ run });
        },
        onThreadLost: report,
        onEnd: (failure) => {
          if (failure) report(failure);
          this.stop();
        },
      },
    );
  }
}

function withNews(run: MaximizeRun, news: Incumbent): MaximizeRun {
  const best = combine(run.best, news);
  const ms = run.elapsedMs;
  let { improvements, bounds } = run;
  if (!run.best || hasBetterMaze(best, run.best))
    improvements = thinned([...improvements, { incumbent: best, ms }]);
  if (best.upperBound !== run.best?.upperBound)
    bounds = [...bounds, { cells: best.upperBound, ms }];
  return { ...run, best, improvements, bounds };
}

/** Drops every other maze, never the first or the last, once they take too much memory. */
function thinned(improvements: Improvement[]): Improvement[] {
  const cells = improvements[0].incumbent.walls.length;
  if (improvements.length <= Math.min(MOST_IMPROVEMENTS, MOST_IMPROVEMENT_CELLS / cells))
    return improvements;
  return improvements.filter((_, index) => index % 2 === 0 || index === improvements.length - 1);
}
