// The actions that change the user's puzzle. Each is one step that Undo takes back.
import { sameBytes } from '../../core/arrays.ts';
import { InputError } from '../../core/errors.ts';
import { hasBetterMaze, withMaze } from '../../core/maximize/incumbent.ts';
import { checkRules, kindOf, obstaclesToBreaks } from '../../core/model/kind.ts';
import { sameLevel } from '../../core/model/level.ts';
import { type Puzzle, type SomeRules, withRules } from '../../core/model/puzzle.ts';
import { wallsAdded } from '../../core/model/towers.ts';
import { illegalMoveIn } from '../../core/play/challenge.ts';
import { listOf, towerNoun } from '../../core/words.ts';
import { type Answer, firstAnswer, improved, questionKey } from './answers.ts';
import { checkBudget, keptPuzzle, withCountInStep } from './budget.ts';
import { changed, type EditHistory, settledPuzzle } from './history.ts';
import { maximizing, solving } from './searching.ts';
import {
  editedHistory,
  type Session,
  withAnswer,
  withHistory,
  withNotice,
  withTimeline,
  withView,
} from './session.ts';
import { currentAnswer, shownOf } from './shown.ts';
import type { View } from './view.ts';

/** Applies a new puzzle to the history that is being edited, as a whole step or as part of a gesture. */
export function editing(session: Session, edited: Puzzle, apply = changed): Session {
  const history = editedHistory(session);
  const before = history.puzzle;
  checkRules(edited.level);
  if (session.view.mode === 'play') {
    checkAttempt(before, edited);
    return withView(withHistory(session, apply(history, edited)), { showsAnswer: false });
  }
  checkBudget(before, edited);
  const next = withHistory(
    session,
    apply(history, withCountInStep(withBreaksBack(history, edited))),
  );
  if (
    kindOf(edited).allowsBreaks ||
    !kindOf(before).allowsBreaks ||
    before.rules.breaks + before.rules.against === 0
  )
    return next;
  const causes = listOf(obstaclesToBreaks(edited.level));
  return withNotice(
    next,
    'note',
    `Breaks are now 0, since no wall can be broken on a level with ${causes}.`,
  );
}

function checkAttempt(before: Puzzle, after: Puzzle): void {
  const fault = sameLevel(before.level, after.level)
    ? illegalMoveIn(after)
    : 'The size, the ends and the rocks are fixed in a challenge.';
  if (fault) throw new InputError(fault);
}

/** Gives a maze the breaks that it last had, if this edit takes away the last tile that ruled them out. */
function withBreaksBack(history: EditHistory, edited: Puzzle): Puzzle {
  if (kindOf(settledPuzzle(history)).allowsBreaks || !kindOf(edited).allowsBreaks) return edited;
  const last = history.past.findLast(
    ({ puzzle, opening }) => opening === history.opening && kindOf(puzzle).allowsBreaks,
  );
  return withRules(edited, {
    breaks: last?.puzzle.rules.breaks,
    against: last?.puzzle.rules.against,
  });
}

/** Makes the walls on show the user's own. What is proved of them stays proved. */
export function keeping(session: Session): Session {
  const { result } = shownOf(session);
  if (!result || session.view.mode === 'play') return session;
  const { answer, incumbent } = result;
  const own = session.maze.puzzle;
  const puzzle = keptPuzzle(own, answer.board, incumbent.walls);
  const edited = withHistory(session, changed(session.maze, puzzle));
  // A maze that is known to be beaten is no answer to its own question.
  const answered = hasBetterMaze(answer.best, incumbent)
    ? edited
    : withAnswer(edited, withBoundsOf(firstAnswer(puzzle), answer));
  return withNotice(answered, 'note', describeKept(own, puzzle));
}

/** Takes over the bounds of the answer that was kept, as far as they hold for the new question. */
function withBoundsOf(kept: Answer, { board, best }: Answer): Answer {
  const { upperBound, lengthEvidence } = best;
  if (sameBytes(kept.board.walls, board.walls)) return improved(kept, withMaze(best, kept.best));
  // With the added walls fixed in place and no budget, there are only fewer mazes to choose from.
  const isNarrower = kept.first.added === 0 && board.rules.budget === null;
  return isNarrower ? improved(kept, { ...kept.best, upperBound, lengthEvidence }) : kept;
}

export function describeKept(before: Puzzle, kept: Puzzle): string {
  const noun = towerNoun(kept.rules.footprint);
  const hasMoved = wallsAdded(kept.walls, before.walls).includes(1);
  return `The added ${noun}s are yours now${hasMoved ? ', and those that Maximize took away are gone' : ''}. Undo takes that back.`;
}

export function discarding(session: Session): Session {
  if (session.view.mode === 'play') return session;
  const answers = new Map(session.answers);
  answers.delete(questionKey(settledPuzzle(session.maze)));
  const discarded = withTimeline({ ...session, answers, search: null }, 'search');
  return withNotice(discarded, 'note', 'The result is discarded.');
}

/** Undo or Redo. Each maze that was opened comes back as it was last viewed. */
export function travelling(
  session: Session,
  travel: (history: EditHistory) => EditHistory,
): Session {
  const { view } = session;
  // The opponent's maze hides the player's own, so it goes first.
  if (view.mode === 'play' && view.showsAnswer) return withView(session, { showsAnswer: false });
  const before = editedHistory(session);
  const history = travel(before);
  if (history.opening === before.opening) return withHistory(session, history);
  const moved = withHistory(session, withViewNoted(history, before.opening, view));
  const earlier = history.views.at(history.opening);
  if (!earlier || view.mode === 'play' || earlier.mode === 'play') return moved;
  const restored = { ...moved, view: { ...earlier, timeline: moved.view.timeline }, solve: null };
  return earlier.mode === 'solve' ? withTimeline(solving(restored, 'edit'), 'search') : restored;
}

export function withViewNoted(history: EditHistory, opening: number, view: View): EditHistory {
  return { ...history, views: Object.assign([...history.views], { [opening]: view }) };
}

/** If an answer was on show, the new question gets one too: the one that it has, or else a search. */
export function settingRules(session: Session, rules: SomeRules): Session {
  const { puzzle } = session.maze;
  for (const breaks of [rules.breaks, rules.against]) checkRules(puzzle.level, breaks ?? 0);
  const next = editing(session, withRules(puzzle, rules));
  const wasAnswered = session.view.mode === 'maximize' && shownOf(session).result !== null;
  return wasAnswered && !currentAnswer(next) ? maximizing(next) : next;
}
