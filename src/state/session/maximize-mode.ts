import { assert } from '../../core/errors.ts';
import { type LinkView } from '../../core/formats/link/view.ts';
import { isPlain } from '../../core/maximize/settings.ts';
import { type Puzzle, sameBoard } from '../../core/model/puzzle.ts';
import { towersOf, wallsAdded } from '../../core/model/towers.ts';
import { scoredRoute } from '../../core/route/find-route.ts';
import { finish } from '../../core/steps.ts';
import { haltedPlayback, shownOf } from '../shown.ts';
import { archived, archivedRun, recalledRun, sameQuestion, withoutRunsFor } from './archive.ts';
import { orderingBuild } from './build.ts';
import { changed } from './history.ts';
import { type MaximizeRun, maximizeRunOf, searchingFor, stopped } from './maximize-run.ts';
import { atEnd } from './playback.ts';
import { type MaximizeMode, refused, type Session, withMode } from './session.ts';

export function withMaximizeRun(session: Session, run: MaximizeRun | null): Session {
  return { ...session, mode: { name: 'maximize', run } };
}

/** Depth-first search builds a plain maze from nothing. */
export function offersDepthFirst(puzzle: Puzzle): boolean {
  return isPlain(puzzle) && !puzzle.rules.isImproving;
}

/** Searches the user's maze, beginning with the best that is known for it. */
export function maximizing(session: Session): Session {
  const { mode, options } = session;
  const isUnderWay = mode.name === 'maximize' && mode.run?.job?.type === 'search';
  if (isUnderWay && sameQuestion(mode.run.asked, session.own.puzzle)) return session;
  const entered = withMode(reclaiming(session), { name: 'maximize', run: null });
  const board = entered.own.puzzle;
  const isDepthFirst = options.isDepthFirst && offersDepthFirst(board);
  try {
    // Depth-first search is there to be watched from its beginning.
    const run = isDepthFirst ? maximizeRunOf(board) : recalledRun(entered.archive, board);
    return withMaximizeRun(
      entered,
      searchingFor(run, options.seconds, isDepthFirst ? 'dfs' : 'best'),
    );
  } catch (error) {
    return refused(entered, error);
  }
}

/** Makes the maze on show the user's own. It stays on show. */
export function keeping(session: Session): Session {
  const { mode } = session;
  const shown = shownOf(session);
  if (mode.name !== 'maximize' || shown.kind !== 'maximized') return session;
  const { walls } = shown.puzzle;
  const own = changed(session.own, { ...session.own.puzzle, walls });
  const playback = haltedPlayback(session);
  return withMaximizeRun(
    { ...session, own, playback, lent: null },
    { ...stopped(shown.run), kept: walls },
  );
}

/** Lets Solve work on a result that was not kept, since the user expects the maze on show to be solved. */
export function lending(session: Session): Session {
  const shown = shownOf(session);
  if (session.mode.name !== 'maximize' || shown.kind !== 'maximized' || shown.isKept)
    return session;
  return { ...keeping(session), lent: { own: session.own.puzzle, result: shown.puzzle.walls } };
}

/** Takes the added walls out of the user's maze again, unless it has been drawn on since. */
function reclaiming(session: Session): Session {
  const { lent, own } = session;
  if (!lent) return session;
  const isUntouched = sameBoard(own.puzzle, { level: lent.own.level, walls: lent.result });
  return {
    ...session,
    lent: null,
    own: isUntouched ? changed(own, { ...own.puzzle, walls: lent.own.walls }) : own,
  };
}

export function discarding(session: Session): Session {
  const { mode } = session;
  if (mode.name !== 'maximize' || !mode.run) return session;
  const archive = withoutRunsFor(session.archive, mode.run.board);
  return withMaximizeRun({ ...session, archive, playback: atEnd(session.playback) }, null);
}

/** Puts a result that was made for the maze now on the board back on show. */
export function recalling(session: Session): Session {
  const { mode, archive, own } = session;
  const run = mode.name === 'maximize' && !mode.run ? archivedRun(archive, own.puzzle) : null;
  return run ? withMaximizeRun(session, run) : session;
}

/** Shows a maze from a link. It is measured here, and gets only the bounds that take no search. */
export function showingResult(
  session: Session,
  asked: Puzzle,
  walls: Uint8Array,
  { isResultKept, showsBuildOrder, step }: LinkView,
): Session {
  const route = finish(scoredRoute({ ...asked, walls }));
  assert(route, 'the reader of links refuses a result with no route');
  const fresh = maximizeRunOf(asked);
  const { level, rules, walls: fixed } = fresh.board;
  const added = towersOf(level, wallsAdded(fixed, walls), rules.footprint).length;
  const best = { ...fresh.best, walls, route, added };
  const rested = { ...fresh, best, kept: isResultKept ? walls : null };
  const run = showsBuildOrder ? orderingBuild(rested) : rested;
  const position = run.build ? (step ?? Infinity) : Infinity;
  return withMaximizeRun({ ...session, playback: { ...session.playback, position } }, run);
}

/** A result stays until the maze or the rules change. */
export function updatedMaximizeMode(
  session: Session,
  { run }: MaximizeMode,
  before: Session,
): Session {
  const { puzzle } = session.own;
  if (!run || puzzle === before.own.puzzle) return session;
  const isKept = run.kept && sameQuestion({ ...run.asked, walls: run.kept }, puzzle);
  if (isKept || sameQuestion(run.asked, puzzle)) return session;
  const archive = archived(session.archive, run);
  return withMaximizeRun({ ...session, archive, playback: atEnd(session.playback) }, null);
}
