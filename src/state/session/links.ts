import { writeLink } from '../../core/formats/link/link.ts';
import { LAST_STEP, type LinkContent, linkContentOf } from '../../core/formats/link/view.ts';
import { areWallsProved, isLengthProved } from '../../core/maximize/incumbent.ts';
import { boardOf, type Puzzle, withRules } from '../../core/model/puzzle.ts';
import { memoized } from '../memoized.ts';
import { editedHistory, type Session, withView } from './session.ts';
import { pausedPosition, shownOf } from './shown.ts';
import { unitOf } from './view.ts';

/** What Share, Save and Export hold: all that is on show, but for the step of the timeline. */
export function linkContentShown(
  session: Session,
  position = pausedPosition(session),
): LinkContent {
  const { view, solve } = session;
  const { method, isDepthFirst, hidesDistances, showsPlanes, showsWhatIf, showsSteps, showsGains } =
    view;
  const { puzzle, result } = shownOf(session, position);
  const isSolving = view.mode === 'solve';
  const modeSwitches = isSolving
    ? { method, hidesDistances, showsPlanes, showsWhatIf, showsSteps, isSearchHidden: !solve }
    : {
        showsGains,
        ...((view.mode === 'maximize' || result) && { isMaximizing: true, isDepthFirst }),
      };
  const switches = { ...modeSwitches, countsMoves: unitOf(puzzle, view) === 'move' };
  if (!result) return linkContentOf(puzzle, switches);
  // A point of the curve answers a question of its own, with a smaller budget.
  const isOwnQuestion = result.board === result.answer.board;
  const maze = result.incumbent;
  return linkContentOf(isOwnQuestion ? askedIn(editedHistory(session).puzzle) : result.board, {
    ...switches,
    result: maze.walls,
    solvesResult: isSolving,
    showsBuildOrder: view.timeline === 'build',
    claimsLongest: isLengthProved(maze),
    claimsFewestWalls: areWallsProved(maze),
  });
}

/** The opponent's maze is no attempt of the player's, so it travels as a result of Maximize on the bare level. */
const askedIn = memoized((puzzle: Puzzle): Puzzle =>
  puzzle.rules.isChallenge ? withRules(boardOf(puzzle), { isChallenge: false }) : puzzle,
);

/** What the address and a draft hold. That is always the user's own question, and in a challenge their own attempt. */
export function linkContentEdited(session: Session): LinkContent {
  const { mode, timeline } = session.view;
  if (mode === 'play') return linkContentShown(withView(session, { showsAnswer: false }));
  return linkContentShown(session, timeline === 'budgets' ? Infinity : pausedPosition(session));
}

/** The step that a search or a build is paused on, or has ended on. Null while it plays. */
export function stepShown({ view, solve, playback }: Session): number | null {
  const hasSteps = solve !== null || view.timeline === 'build';
  return hasSteps && !playback.isPlaying
    ? Math.min(LAST_STEP, Math.floor(playback.position))
    : null;
}

export function linkContentShared(session: Session): LinkContent {
  const { puzzle, view } = linkContentShown(session);
  return { puzzle, view: { ...view, step: stepShown(session) } };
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
