// The build order of a result. Its timeline has a step for the bare board, and then one for each tower.
import { type BuildCut, type BuildStep } from '../../core/maximize/build-order.ts';
import { type Puzzle } from '../../core/model/puzzle.ts';
import { cellsUnder } from '../../core/model/towers.ts';
import { scoredRoute } from '../../core/route/find-route.ts';
import { type Route } from '../../core/route/route.ts';
import { finish } from '../../core/steps.ts';
import { type MaximizeRun, stopped } from './maximize-run.ts';
import { atEnd, fromStart } from './playback.ts';
import { type Session } from './session.ts';

/** The board with only the first few towers built. */
export interface Stage {
  readonly built: number;
  readonly puzzle: Puzzle;
  readonly route: Route | null;
}

export interface Build {
  /** Null until the worker has found them. */
  readonly steps: readonly BuildStep[] | null;
  readonly cut: BuildCut | null;
  /** Where the timeline is, or null at its end. Only this one is held, since all could be too large. */
  readonly stage: Stage | null;
}

/** Asks for the build order of the maze on show, unless the run is busy or there is nothing to build. */
export function orderingBuild(run: MaximizeRun): MaximizeRun {
  const { walls, added } = run.picked?.incumbent ?? run.best;
  if (run.job || added === 0) return run;
  const build = { steps: null, cut: null, stage: null };
  return { ...run, build, job: { type: 'build', puzzle: run.board, walls } };
}

export function withoutBuild(run: MaximizeRun): MaximizeRun {
  return run.build ? { ...stopped(run), build: null } : run;
}

export function togglingBuild(session: Session): Session {
  const { mode, playback, options } = session;
  if (mode.name !== 'maximize' || !mode.run) return session;
  const run = mode.run.build ? withoutBuild(mode.run) : orderingBuild(mode.run);
  if (run === mode.run) return session;
  const plays = run.build && !options.prefersReducedMotion;
  return { ...session, mode: { ...mode, run }, playback: (plays ? fromStart : atEnd)(playback) };
}

/** Keeps the stage in step with the timeline, so that drawing needs no search. */
export function updatedBuild(session: Session): Session {
  const { mode, playback } = session;
  if (mode.name !== 'maximize' || !mode.run?.build?.steps) return session;
  const { build } = mode.run;
  const stage = stageAt(mode.run, Math.floor(playback.position));
  if (stage === build.stage) return session;
  return { ...session, mode: { ...mode, run: { ...mode.run, build: { ...build, stage } } } };
}

/** Null once the whole maze is built. Any stage but the one that the run holds takes a search. */
export function stageAt({ board, build }: MaximizeRun, built: number): Stage | null {
  if (!build?.steps || built >= build.steps.length) return null;
  if (build.stage?.built === built) return build.stage;
  const walls = board.walls.slice();
  for (const { tower } of build.steps.slice(0, built))
    for (const cell of cellsUnder(board.level, tower, board.rules.footprint) ?? []) walls[cell] = 1;
  const puzzle = { ...board, walls };
  return { built, puzzle, route: finish(scoredRoute(puzzle)) };
}
