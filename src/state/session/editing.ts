import { type LinkContent, puzzleOnShow } from '../../core/formats/link/view.ts';
import { complicationsIn, sameLevel } from '../../core/model/level.ts';
import { type Puzzle, withRules } from '../../core/model/puzzle.ts';
import { weightConflictIn } from '../../core/model/weights.ts';
import { foulIn } from '../../core/play/challenge.ts';
import { allowsBreaks } from '../../core/route/movement.ts';
import { listOf } from '../../core/words.ts';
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
  const before = editedHistory(session).puzzle;
  const foul =
    session.mode.name === 'play' ? foulInChange(before, puzzle) : weightConflictIn(puzzle.level);
  if (foul) return withNotice(session, 'error', foul);
  const edited = withHistory(session, (history) => apply(history, withBreaksBack(session, puzzle)));
  if (!allowsBreaks(before.level) || allowsBreaks(puzzle.level)) return edited;
  const { breaks, against } = before.rules;
  const setAside = {
    ...edited,
    breaksSetAside: { rules: { breaks, against }, opened: edited.own.opened },
  };
  const causes = listOf(complicationsIn(puzzle.level));
  return breaks + against > 0
    ? withNotice(
        setAside,
        'note',
        `Breaks are now 0, since no wall can be broken on a level with ${causes}.`,
      )
    : setAside;
}

/** Gives a maze its breaks again, if this edit takes away the last tile that ruled them out. */
function withBreaksBack({ own, breaksSetAside, mode }: Session, puzzle: Puzzle): Puzzle {
  const { level } = own.gestureFrom ?? own.puzzle;
  const isFreed = mode.name !== 'play' && !allowsBreaks(level) && allowsBreaks(puzzle.level);
  return isFreed && breaksSetAside?.opened === own.opened
    ? withRules(puzzle, breaksSetAside.rules)
    : puzzle;
}

/** The opponent's maze hides the player's own, so it goes first. */
export function undoing(session: Session): Session {
  const { mode } = session;
  return mode.name === 'play' && mode.isRevealed
    ? revealing(session, mode, false)
    : withHistory(session, undone);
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
    showsSteps: view.showsSteps,
  };
  const session = { ...before, options, dialog: null, pointed: null, lent: null };
  if (puzzle.rules.isChallenge) return playing(session, puzzle);

  const isMaximizing = view.isMaximizing || view.result !== null;
  const entered = withMode(session, { name: isMaximizing ? 'maximize' : 'solve', run: null });
  const opened = {
    ...entered,
    own: replaced(entered.own, view.isResultKept ? puzzleOnShow(content) : puzzle),
  };
  if (view.result) return showingResult(opened, puzzle, view.result, view);
  if (isMaximizing || view.isSearchHidden) return opened;
  const solved = solving(opened, view.step !== null);
  return view.step === null
    ? solved
    : { ...solved, playback: { ...solved.playback, position: view.step, isPlaying: false } };
}

export function beginning(session: Session, contents: readonly LinkContent[]): Session {
  const opened = contents.length > 0 ? contents.reduce(opening, session) : solving(session, false);
  return { ...opened, own: { ...opened.own, past: [] } };
}
