import { type Incumbent } from '../core/maximize/incumbent.ts';
import { type App } from './app.ts';
import { type MaximizeRun } from './run.ts';

const MOST_POINTS = 12;
const LEAST_MS_EACH = 250;

/** Maximizes again under smaller budgets, adding each result to the run on show, until that run changes. */
export function traceBudgetCurve({ runs, view, notices, pool }: App): void {
  const { run } = runs.getState();
  if (run.kind !== 'maximize' || !run.best || run.busy || run.curve) return;
  const { board, best } = run;
  const count = Math.min(MOST_POINTS, best.added);
  const budgets = Array.from({ length: count }, (_, point) =>
    Math.floor((point * best.added) / count),
  );
  const stopping = new AbortController();
  let curve: NonNullable<MaximizeRun['curve']> = { points: [], left: count };
  const show = (points: readonly Incumbent[], left: number): void => {
    curve = { points, left };
    runs.setState(({ run: now }) => ({ run: now.kind === 'maximize' ? { ...now, curve } : now }));
  };
  show([], count);

  const end = (): void => {
    unsubscribe();
    stopping.abort();
  };
  const unsubscribe = runs.subscribe(({ run: now }) => {
    if (now.kind !== 'maximize' || now.curve !== curve) end();
  });
  const msEach = Math.max(LEAST_MS_EACH, (view.getState().seconds * 1000) / 6);
  pool.run({ type: 'curve', puzzle: board, budgets, msEach }, stopping.signal, {
    onSnapshot(snapshot) {
      if (snapshot.type === 'point') show([...curve.points, snapshot.incumbent], curve.left - 1);
    },
    onEnd(failure) {
      if (failure !== null) notices.getState().fail(failure.message);
      show(curve.points, 0);
      end();
    },
  });
}

/** The mazes that no other beats with as few walls, fewest walls first. */
export function bestByWalls({ curve, best }: MaximizeRun): Incumbent[] {
  const all = [...(curve?.points ?? []), ...(best ? [best] : [])];
  all.sort((a, b) => a.added - b.added || b.route.cells - a.route.cells);
  return all.filter((point, at) =>
    all.slice(0, at).every(({ route }) => route.cells < point.route.cells),
  );
}
