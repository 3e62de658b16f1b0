import { type Standing } from '../core/maximize/standing.ts';
import { WorkerClient } from '../worker/client.ts';
import { type App } from './app.ts';
import { type MaximizeRun } from './run.ts';

const MOST_RUNGS = 12;
const LEAST_MS_EACH = 250;

/** Maximizes again under smaller budgets, adding each result to the run on show, until that run changes. */
export function climbLadder({ runs, view, notices, spawn }: App): void {
  const { run } = runs.getState();
  if (run.kind !== 'maximize' || !run.best || run.busy || run.ladder) return;
  const { board, rules, best } = run;
  const count = Math.min(MOST_RUNGS, best.walls);
  const budgets = Array.from({ length: count }, (_, rung) =>
    Math.floor((rung * best.walls) / count),
  );
  const client = new WorkerClient(spawn);
  let ladder: NonNullable<MaximizeRun['ladder']> = { rungs: [], left: count };
  const show = (rungs: readonly Standing[], left: number): void => {
    ladder = { rungs, left };
    runs.setState(({ run: now }) => ({ run: now.kind === 'maximize' ? { ...now, ladder } : now }));
  };
  show([], count);

  const end = (): void => {
    unsubscribe();
    client.terminate();
  };
  const unsubscribe = runs.subscribe(({ run: now }) => {
    if (now.kind !== 'maximize' || now.ladder !== ladder) end();
  });
  const msEach = Math.max(LEAST_MS_EACH, (view.getState().seconds * 1000) / 6);
  client.start(
    { type: 'ladder', board, breaks: rules.breaks, budgets, msEach },
    {
      onSnapshot(snapshot) {
        if (snapshot.type === 'rung') show([...ladder.rungs, snapshot.standing], ladder.left - 1);
      },
      onEnd(failure) {
        if (failure !== null) notices.getState().fail(failure);
        show(ladder.rungs, 0);
        end();
      },
    },
  );
}

/** The mazes that no other beats with as few walls, fewest walls first. */
export function bestByWalls({ ladder, best }: MaximizeRun): Standing[] {
  const all = [...(ladder?.rungs ?? []), ...(best ? [best] : [])];
  all.sort((a, b) => a.walls - b.walls || b.route.length - a.route.length);
  return all.filter((rung, at) =>
    all.slice(0, at).every(({ route }) => route.length < rung.route.length),
  );
}
