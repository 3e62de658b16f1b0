import { type LinkContent, puzzleOnShow } from '../../core/formats/link/view.ts';
import { sameLevel } from '../../core/model/level.ts';
import { type Puzzle } from '../../core/model/puzzle.ts';
import { foulIn } from '../../core/play/challenge.ts';
import { shownOf } from '../shown.ts';
import { type changed, replaced, undone } from './history.ts';
import { showingResult } from './maximize-mode.ts';
import { playing, revealing } from './play-mode.ts';
import { editedHistory, type Session, withHistory, withMode, withNotice } from './session.ts';
import { solving } from './solve-mode.ts';

/** Why a change is not allowed in a challenge, or null if it is. */
function foulInChange(before: Puzzle, after: Puzzle): string | null {
  if (!sameLevel(before.level, after.level))
    return 'The size, the ends and the rocks are fixed in a challenge.';
  return foulIn(after);
}

/** Applies a new puzzle to the history that is being edited, as a whole step or as part of a gesture. */
export function editing(session: Session, puzzle: Puzzle, apply: typeof changed): Session {
  const foul = session.mode.name === 'play' && foulInChange(editedHistory(session).puzzle, puzzle);
  return foul
    ? withNotice(session, 'error', foul)
    : withHistory(session, (history) => apply(history, puzzle));
}

/** Whether the board shows a maze that is not the user's: an opponent's, or a result that was not kept. */
export function showsOtherMaze(session: Session): boolean {
  const shown = shownOf(session);
  return shown.kind === 'maximized' && !shown.isKept;
}

/** A maze that is not the user's own is what one expects to take back first. */
export function undoing(session: Session): Session {
  const { mode } = session;
  if (!showsOtherMaze(session)) return withHistory(session, undone);
  return mode.name === 'play'
    ? revealing(session, mode, false)
    : withMode(session, { name: 'maximize', run: null });
}

/** Opens what a link holds, as one undo step. */
export function opening(before: Session, content: LinkContent): Session {
  const { puzzle, view } = content;
  const { method, isDepthFirst, hidesDistances, showsPlanes, showsWhatIf, showsGains } = view;
  const options = {
    ...before.options,
    method,
    isDepthFirst,
    hidesDistances,
    showsPlanes,
    showsWhatIf,
    showsGains,
  };
  const session = { ...before, options, dialog: null, pointed: null };
  if (puzzle.rules.isChallenge) return playing(session, puzzle);

  const isMaximizing = view.isMaximizing || view.result !== null;
  const entered = withMode(session, { name: isMaximizing ? 'maximize' : 'solve', run: null });
  const opened = {
    ...entered,
    own: replaced(entered.own, view.isResultKept ? puzzleOnShow(content) : puzzle),
  };
  if (view.result) return showingResult(opened, puzzle, view.result, view.isResultKept);
  return isMaximizing || view.isSearchHidden ? opened : solving(opened, false);
}

export function beginning(session: Session, contents: readonly LinkContent[]): Session {
  const opened = contents.length > 0 ? contents.reduce(opening, session) : solving(session, false);
  return { ...opened, own: { ...opened.own, past: [] } };
}
