import { type Gains } from '../../core/explain/tower-gains.ts';
import { type GainsJob } from '../../core/jobs/messages.ts';
import { paint } from '../../core/model/edits.ts';
import { cellAt, contains, type Point, sameSize } from '../../core/model/geometry.ts';
import { MAX_MAXIMIZE_CELLS } from '../../core/model/limits.ts';
import { type Puzzle } from '../../core/model/puzzle.ts';
import { scoredRoute } from '../../core/route/find-route.ts';
import { type Route } from '../../core/route/route.ts';
import { finish } from '../../core/steps.ts';
import { shownOf } from '../shown.ts';
import { type JobNews } from './actions.ts';
import { NO_PLANNING, type Session } from './session.ts';

/** What Maximize and Play know of the maze on show while it is being built. */
export interface Planning {
  /** Its route as Maximize scores it. Null where the goal is cut off, or the board is too large to follow. */
  readonly scored: { readonly puzzle: Puzzle; readonly route: Route | null } | null;
  /** The route once the cell pointed at is walled too. */
  readonly trial: { readonly cell: number; readonly route: Route | null } | null;
  /** By cell, what one more wall would gain. While a stroke is drawn, it may be a step behind. */
  readonly gains: { readonly puzzle: Puzzle; readonly byCell: Gains | null } | null;
  readonly gainsJob: GainsJob | null;
}

function sameScoring(a: Puzzle, b: Puzzle): boolean {
  const sameRules = a.rules.against === b.rules.against && a.rules.footprint === b.rules.footprint;
  return a.walls === b.walls && a.level === b.level && sameRules;
}

/** The maze that the planning aids should measure, or null if none is on show. */
function plannedPuzzle(session: Session): Puzzle | null {
  const shown = shownOf(session);
  if (shown.puzzle.walls.length > MAX_MAXIMIZE_CELLS) return null;
  if (shown.kind === 'scored') return shown.puzzle;
  const isAtRest =
    shown.kind === 'maximized' && !shown.run.job && !shown.stage && !session.playback.isPlaying;
  return isAtRest && session.options.showsGains ? shown.puzzle : null;
}

/** Keeps the planning aids in step with what is on show, so that drawing needs no search. */
export function updatedPlanning(session: Session): Session {
  const { planning, options, pointed, mode } = session;
  const puzzle = plannedPuzzle(session);
  if (!puzzle) return planning === NO_PLANNING ? session : { ...session, planning: NO_PLANNING };
  const isKnown = planning.scored && sameScoring(planning.scored.puzzle, puzzle);
  const scored = isKnown ? planning.scored : { puzzle, route: finish(scoredRoute(puzzle)) };

  let trial: Planning['trial'] = null;
  const isTrying = options.showsGains || (mode.name === 'play' && !mode.isRevealed);
  if (isTrying && pointed && scored?.route && contains(puzzle.level, pointed.point)) {
    const cell = cellAt(puzzle.level, pointed.point);
    trial =
      isKnown && planning.trial?.cell === cell ? planning.trial : trialAt(puzzle, pointed.point);
  }

  const { showsGains } = options;
  const known = planning.gains?.puzzle;
  const isDrawable =
    known &&
    sameSize(known.level, puzzle.level) &&
    known.rules.footprint === puzzle.rules.footprint;
  const gains = showsGains && isDrawable ? planning.gains : null;
  const isDue = showsGains && !(gains && sameScoring(gains.puzzle, puzzle));
  const gainsJob = isDue ? (planning.gainsJob ?? { type: 'gains', puzzle }) : null;
  const isSame =
    scored === planning.scored &&
    trial === planning.trial &&
    gains === planning.gains &&
    gainsJob === planning.gainsJob;
  return isSame ? session : { ...session, planning: { scored, trial, gains, gainsJob } };
}

function trialAt(puzzle: Puzzle, point: Point): Planning['trial'] {
  const walled = paint(puzzle, [point], 1);
  return walled === puzzle
    ? null
    : { cell: cellAt(puzzle.level, point), route: finish(scoredRoute(walled)) };
}

/** Gains that cannot be finished are switched off, or they would be asked for again at once. */
export function withoutGainsJob(session: Session): Session {
  return session.planning.gainsJob
    ? { ...session, options: { ...session.options, showsGains: false } }
    : session;
}

export function planningWithNews(session: Session, { puzzle }: GainsJob, news: JobNews): Session {
  if (news.type !== 'gains') return withoutGainsJob(session);
  return {
    ...session,
    planning: { ...session.planning, gains: { puzzle, byCell: news.gains }, gainsJob: null },
  };
}
