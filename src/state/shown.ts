import { sameBytes } from '../core/arrays.ts';
import { writeLink } from '../core/formats/link/link.ts';
import { type LinkContent, linkContentOf } from '../core/formats/link/view.ts';
import { type Incumbent } from '../core/maximize/incumbent.ts';
import { type Moment } from '../core/maximize/moments.ts';
import { type Activity } from '../core/maximize/search-context.ts';
import { type Puzzle, withRules } from '../core/model/puzzle.ts';
import { type Stage, stageAt } from './session/build.ts';
import { type MaximizeRun } from './session/maximize-run.ts';
import {
  atEnd,
  buildTimeline,
  maximizeTimeline,
  type Playback,
  solveTimeline,
  type Timeline,
} from './session/playback.ts';
import { activitiesAt } from './session/replay.ts';
import { editedHistory, type Session } from './session/session.ts';
import { type SolveRun } from './session/solve-run.ts';

/** What is on show. The board, the legend, the result, Share and Export all read it. */
export type Shown = { readonly puzzle: Puzzle } & (
  | { readonly kind: 'maze' }
  | { readonly kind: 'search'; readonly run: SolveRun }
  /** The user's own walls, with the route that Maximize would score. */
  | { readonly kind: 'scored' }
  | {
      readonly kind: 'maximized';
      readonly run: MaximizeRun;
      readonly incumbent: Incumbent;
      /** The board under the rules that the incumbent's bounds hold for. */
      readonly board: Puzzle;
      readonly isKept: boolean;
      /** The moment of the search that is on show, or null at the end of the timeline. */
      readonly moment: Moment | null;
      /** The stage of the build that is drawn. The link, Keep and Export still hold the whole maze. */
      readonly stage: Stage | null;
      /** What the search was doing then, or is doing now. */
      readonly activities: readonly Activity[];
      /** The path that it was trying, which is drawn in place of the added walls. */
      readonly trial: Int32Array | null;
    }
);

/**
 * `position` is that on the timeline. Without one, a moment counts only if playback is paused on
 * it, so the result, the link, Keep and Export hold the best maze while a replay plays.
 */
export function shownOf(
  session: Session,
  position = session.playback.isPlaying ? Infinity : session.playback.position,
): Shown {
  const { mode, own } = session;
  const { puzzle } = editedHistory(session);
  if (mode.name === 'solve')
    return mode.run ? { kind: 'search', puzzle, run: mode.run } : { kind: 'maze', puzzle };
  const { run } = mode;
  if (!run || (mode.name === 'play' && !mode.isRevealed)) return { kind: 'scored', puzzle };

  const { best, picked, build } = run;
  const step = Math.floor(position);
  const stage = stageAt(run, step);
  const moment = !build && step < run.moments.length ? run.moments[step] : null;
  const activities = moment ? activitiesAt(run.moments, step) : run.activities;
  // A first path has grown by the time the page hears of it, and must not hide the maze made of it.
  const trying = activities.find(({ task }) => task === 'backtrack' || (moment && task === 'grow'));
  const trial = trying?.trial ?? null;
  // Bounds hold for the board, so an earlier maze is judged by the latest.
  const { upperBound, argument, wallBound } = best;
  const incumbent =
    picked?.incumbent ?? (moment ? { ...moment.incumbent, upperBound, argument, wallBound } : best);
  const { walls } = incumbent;
  const board = picked ? withRules(run.board, { budget: picked.budget }) : run.board;
  const isKept =
    mode.name === 'maximize' && run.kept !== null && sameBytes(walls, own.puzzle.walls);
  return {
    kind: 'maximized',
    puzzle: { ...puzzle, walls },
    run,
    incumbent,
    board,
    isKept,
    moment,
    stage,
    activities,
    trial,
  };
}

/** Playback once something else interrupts it. A replay of Maximize goes back to its result. */
export function haltedPlayback(session: Session): Playback {
  const { playback } = session;
  const shown = shownOf(session);
  return shown.kind === 'maximized' && (playback.isPlaying || shown.run.job?.type === 'build')
    ? atEnd(playback)
    : { ...playback, isPlaying: false };
}

export function timelineOf(shown: Shown): Timeline | null {
  if (shown.kind === 'search') return solveTimeline(shown.run);
  if (shown.kind !== 'maximized') return null;
  return shown.run.build ? buildTimeline(shown.run.build) : maximizeTimeline(shown.run);
}

/** What the address and Saved hold. In a challenge it is the player's attempt, even while the opponent's is revealed. */
export function linkContentShown(session: Session, shown = shownOf(session)): LinkContent {
  const { mode } = session;
  const { method, isDepthFirst, hidesDistances, showsPlanes, showsWhatIf, showsGains } =
    session.options;
  if (mode.name === 'play') return linkContentOf(mode.attempt.puzzle, { showsGains });
  if (mode.name === 'solve') {
    return linkContentOf(shown.puzzle, {
      method,
      hidesDistances,
      showsPlanes,
      showsWhatIf,
      showsSteps: session.options.showsSteps,
      isSearchHidden: shown.kind === 'maze',
    });
  }
  const view = { isMaximizing: true, isDepthFirst, showsGains };
  if (shown.kind !== 'maximized') return linkContentOf(shown.puzzle, view);
  const board = { ...shown.puzzle, walls: shown.run.asked.walls };
  return linkContentOf(board, {
    ...view,
    result: shown.puzzle.walls,
    isResultKept: shown.isKept,
    showsBuildOrder: shown.run.build !== null,
  });
}

/** What Share and Export hold: that, and the step that a search or a build is paused on. A reload plays the search again. */
export function linkContentShared(session: Session): LinkContent {
  const content = linkContentShown(session);
  const { position, isPlaying } = session.playback;
  const hasSteps = shownOf(session).kind === 'search' || content.view.showsBuildOrder;
  const isPaused = hasSteps && !isPlaying && position !== Infinity;
  return isPaused ? { ...content, view: { ...content.view, step: Math.floor(position) } } : content;
}

export function linkOf({ puzzle, view }: LinkContent): string {
  return writeLink(puzzle, view);
}

/** Whether two contents give the same link, judged without reading any walls. */
export function isSameContent(a: LinkContent | undefined, b: LinkContent): boolean {
  const hasSame = <Fields extends object>(first: Fields, second: Fields): boolean =>
    Object.entries(first).every(([name, value]) => second[name as keyof Fields] === value);
  return !!a && hasSame(a.puzzle, b.puzzle) && hasSame(a.view, b.view);
}
