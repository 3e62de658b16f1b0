// A result that leaves the board waits here, so that no edit, setting or change of mode loses it.
import { type Incumbent } from '../../core/maximize/incumbent.ts';
import { type Puzzle, sameBoard } from '../../core/model/puzzle.ts';
import { type Route } from '../../core/route/route.ts';
import { type MaximizeRun, maximizeRunOf, stopped, withMazeOf } from './maximize-run.ts';

/** At 500×500, this many best mazes take about 40 MB. */
const MOST_RUNS = 40;
/** A timeline may take 50 MB. This many covers a visit to Play and back. */
const MOST_TIMELINES = 2;

/** Whether two puzzles put the same question to Maximize. Solve's breaks are no part of it. */
export function sameQuestion(a: Puzzle, b: Puzzle): boolean {
  const { budget, isImproving } = a.rules;
  return budget === b.rules.budget && isImproving === b.rules.isImproving && sameMazes(a, b);
}

/** Whether two puzzles give every set of walls the same score. Their budgets may differ. */
function sameMazes(a: Puzzle, b: Puzzle): boolean {
  const { against, footprint } = a.rules;
  return against === b.rules.against && footprint === b.rules.footprint && sameBoard(a, b);
}

/** Only the latest runs keep their timelines. Of the others, the best maze and the bounds are enough. */
export function archived(archive: readonly MaximizeRun[], run: MaximizeRun): MaximizeRun[] {
  const earlier = archive.find(({ asked }) => sameQuestion(asked, run.asked));
  const latest = { ...stopped(run), picked: null, build: null, kept: null };
  const others = archive
    .filter((other) => other !== earlier)
    .map((other, at) => (at + 1 < MOST_TIMELINES ? other : { ...other, moments: [] }));
  return [earlier ? withMazeOf(latest, earlier.best) : latest, ...others].slice(0, MOST_RUNS);
}

/** The run that was made for this very question, if there is one. */
export function archivedRun(archive: readonly MaximizeRun[], asked: Puzzle): MaximizeRun | null {
  const run = archive.find((other) => sameQuestion(other.asked, asked));
  return run ? { ...run, asked } : null;
}

/** The mazes of a run that another question on the same board could use. */
function mazesFor(board: Puzzle, run: MaximizeRun): Incumbent[] {
  if (!sameMazes(run.board, board)) return [];
  const mazes = [run.best, ...(run.curve ?? []).map(({ incumbent }) => incumbent)];
  return mazes.filter(({ added }) => added <= (board.rules.budget ?? Infinity));
}

/** A run that begins with the best maze ever found that the board's rules allow. */
export function recalledRun(archive: readonly MaximizeRun[], asked: Puzzle): MaximizeRun {
  const run = archivedRun(archive, asked) ?? maximizeRunOf(asked);
  return archive.flatMap((other) => mazesFor(run.board, other)).reduce(withMazeOf, run);
}

/** The archive without anything that `recalledRun` would begin with. */
export function withoutRunsFor(archive: readonly MaximizeRun[], board: Puzzle): MaximizeRun[] {
  return archive.filter((run) => mazesFor(board, run).length === 0);
}

/** If Maximize built this maze: the route that it measured, and the breaks that its walker was allowed. */
export function maximizedAs(
  archive: readonly MaximizeRun[],
  puzzle: Puzzle,
): { route: Route; against: number } | null {
  for (const { board, best, curve, moments } of archive) {
    const mazes = [best, ...[...(curve ?? []), ...moments].map(({ incumbent }) => incumbent)];
    const made = mazes.find(
      ({ walls, added }) => added > 0 && sameBoard({ level: board.level, walls }, puzzle),
    );
    if (made) return { route: made.route, against: board.rules.against };
  }
  return null;
}
