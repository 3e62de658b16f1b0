import { seatsFor } from '../core/maximize/maximizer.ts';
import { arePlain, rulesOf } from '../core/maximize/rules.ts';
import { combine, hasBetterMaze, type Standing } from '../core/maximize/standing.ts';
import { boardOf } from '../core/maze/puzzle.ts';
import { type Spawn } from '../worker/client.ts';
import { startTeam } from '../worker/team.ts';
import { type Improvement, type MaximizeRun, NO_RUN } from './run.ts';
import { type Stores } from './stores.ts';

const MOST_IMPROVEMENTS = 400;
const MOST_IMPROVEMENT_CELLS = 12e6;

/** Runs Maximize on a pool of workers, against the clock. */
export class Maximizing {
  private readonly stores: Stores;
  private readonly spawn: Spawn;
  private readonly cores: number;
  private halt: (() => void) | null = null;
  private rounds = 0;

  constructor(stores: Stores, spawn: Spawn, cores: number) {
    this.stores = stores;
    this.spawn = spawn;
    this.cores = cores;
  }

  start(): void {
    const { puzzle } = this.stores.editor.getState();
    const rules = rulesOf(puzzle);
    this.rounds = 0;
    this.work({
      kind: 'maximize',
      busy: true,
      board: boardOf(puzzle),
      rules,
      method: arePlain(rules) ? this.stores.view.getState().maximizeMethod : 'best',
      ladder: null,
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
    const began = performance.now() - from.elapsedMs;
    let run: MaximizeRun = {
      ...from,
      busy: true,
      ladder: null,
      picked: null,
      limitMs: from.elapsedMs + ms,
    };
    runs.setState({ run });
    playback.setState({ position: Infinity, playing: false });

    // A team that fails to start reports so before there is anything to stop.
    let stopTeam = (): void => undefined;
    // On a slow device the clock waits for the first maze, so that a run never ends with nothing.
    const timer = setTimeout(() => run.best && this.stop(), ms);
    this.halt = () => {
      this.halt = null;
      clearTimeout(timer);
      stopTeam();
      const elapsedMs = performance.now() - began;
      runs.setState({
        run: run.best ? { ...run, busy: false, activities: [], elapsedMs } : NO_RUN,
      });
    };

    const { board, best, rules, method } = from;
    const seats = method === 'dfs' ? 1 : seatsFor(board, rules, this.cores);
    const settings = { ...rules, method, seats, seed: ++this.rounds };
    const order = { board, settings, resume: best ?? undefined };
    stopTeam = startTeam(this.spawn, order, {
      onProgress: (seat, activity, standing) => {
        const activities = Object.assign([...run.activities], { [seat]: activity });
        run = { ...run, activities, elapsedMs: performance.now() - began };
        if (standing) run = withNews(run, standing);
        runs.setState({ run });
        if (run.elapsedMs >= run.limitMs) this.stop();
      },
      onEnd: (failure) => {
        if (failure !== null) notices.getState().fail(failure);
        this.stop();
      },
    });
  }
}

function withNews(run: MaximizeRun, news: Standing): MaximizeRun {
  const best = combine(run.best, news);
  const ms = run.elapsedMs;
  let { improvements, bounds } = run;
  if (!run.best || hasBetterMaze(best, run.best))
    improvements = thinned([...improvements, { standing: best, ms }]);
  if (best.upperBound !== run.best?.upperBound)
    bounds = [...bounds, { cells: best.upperBound, ms }];
  return { ...run, best, improvements, bounds };
}

/** Drops every other maze, never the first or the last, once they take too much memory. */
function thinned(improvements: Improvement[]): Improvement[] {
  const cells = improvements[0].standing.maze.walls.length;
  if (improvements.length <= Math.min(MOST_IMPROVEMENTS, MOST_IMPROVEMENT_CELLS / cells))
    return improvements;
  return improvements.filter((_, index) => index % 2 === 0 || index === improvements.length - 1);
}
