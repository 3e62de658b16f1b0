import { InputError } from '../../core/errors.ts';
import { kindOf, requireKind } from '../../core/model/kind.ts';
import { boardOf, type SomeRules, withRules } from '../../core/model/puzzle.ts';
import type { Action, ViewChanges } from './actions.ts';
import { withBudgetCounted } from './budget.ts';
import { comparisonOf, raceTimeline, withMethodToggled } from './comparison.ts';
import { discarding, editing, keeping, settingRules, travelling } from './editing.ts';
import { cancelled, committed, previewed, redone, undone } from './history.ts';
import { stepOver, type StepUnit } from './inspection.ts';
import {
  challengeOf,
  challenging,
  opening,
  playing,
  restoring,
  showingCounterexample,
} from './opening.ts';
import {
  atEnd,
  type PlaybackAction,
  playbackAfter,
  solveTimeline,
  stagesTimeline,
  stepAt,
} from './playback.ts';
import { haltedPlayback, stopping, withNews, withRunsInStep } from './runs.ts';
import {
  maximizing,
  searchingLonger,
  showingTimeline,
  solving,
  withSearchStopped,
} from './searching.ts';
import {
  editedHistory,
  openComparison,
  type Session,
  withComparison,
  withHistory,
  withMode,
  withNotice,
  withTimeline,
  withView,
} from './session.ts';
import { currentAnswer, shownOf, timelineOf } from './shown.ts';
import { stepLogOf } from './solve-run.ts';

/** These say nothing about whether the user has put an error right. */
const LEAVES_ERROR = new Set<Action['type']>([
  'news',
  'assume',
  'point',
  'showProof',
  'advance',
  'notify',
  'commit',
  'cancel',
]);

/** After these, a note may no longer be true. */
const ENDS_NOTE = new Set<Action['type']>(['undo', 'redo', 'open', 'solve', 'maximize', 'play']);

/** The one way in which the session changes. It is pure: jobs start and stop by being in the result. */
export function transition(before: Session, action: Action): Session {
  const isCleared =
    before.notice?.kind === 'error' ? !LEAVES_ERROR.has(action.type) : ENDS_NOTE.has(action.type);
  try {
    return withRunsInStep(apply(isCleared ? { ...before, notice: null } : before, action));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return withNotice(before, 'error', error.message);
  }
}

function apply(session: Session, action: Action): Session {
  const history = editedHistory(session);
  switch (action.type) {
    case 'solve':
      return solving(session);
    case 'hideSearch':
      return withView(withMode({ ...session, dialog: null }, 'solve'), {
        showsAnswer: session.view.mode === 'solve' && session.view.showsAnswer,
      });
    case 'compare':
      return comparing(session);
    case 'toggleCompared':
      return withComparison(session, (comparison) => withMethodToggled(comparison, action.method));
    case 'stepOver':
      return steppingOver(session, action.unit, action.by);

    case 'maximize':
      return maximizing(session);
    case 'searchLonger':
      return searchingLonger(session);
    case 'keep':
      return keeping(session);
    case 'discard':
      return discarding(session);
    case 'showTimeline':
      return showingTimeline(session, action.timeline);
    case 'showProof':
      return { ...session, proof: action.marks };
    case 'showAnswer':
      return showingAnswer(session, action.isShown);

    case 'play':
      return playing(session, action.seed);
    case 'playOwnMaze':
      return challenging(session, challengeOf(session.maze.puzzle));
    case 'restore':
      return restoring(session, action.works);
    case 'open':
      return opening(
        session,
        { ...action.content, puzzle: withBudgetCounted(action.content.puzzle) },
        action.isOwnWork,
      );
    case 'showCounterexample':
      return showingCounterexample(session, action.counterexample);

    case 'edit':
      return editing(session, action.change(history.puzzle));
    case 'preview':
      return editing(session, action.puzzle, previewed);
    case 'commit':
      return withHistory(session, committed(history));
    case 'cancel':
      return withHistory(session, cancelled(history));
    case 'undo':
      return travelling(session, undone);
    case 'redo':
      return travelling(session, redone);
    case 'setRules':
      return session.view.mode === 'play'
        ? resizingTowers(session, action.rules)
        : settingRules(session, action.rules);
    case 'setView':
      return settingView(session, action.changes);

    case 'stop':
      return stopping(session);
    case 'news':
      return withNews(session, action.job, action.news);
    case 'assume':
      return { ...session, ...action.facts };
    case 'showDialog':
      return { ...session, dialog: action.dialog };
    case 'point':
      return { ...session, pointed: action.pointed };
    case 'notify':
      return { ...session, notice: action.notice };
    default:
      return movingPlayback(session, action);
  }
}

function showingAnswer(session: Session, showsAnswer: boolean): Session {
  if (session.view.mode === 'maximize' || !currentAnswer(session)) return session;
  const rested = withSearchStopped(withHistory(session, committed(editedHistory(session))));
  return withTimeline(withView(rested, { showsAnswer }), 'search');
}

/** A challenge's rules are fixed. Towers of another size make another challenge on the same level. */
function resizingTowers(session: Session, { footprint }: SomeRules): Session {
  const { puzzle } = editedHistory(session);
  const isSame = !footprint || footprint === puzzle.rules.footprint;
  return isSame ? session : challenging(session, withRules(boardOf(puzzle), { footprint }));
}

/** Compares the methods on the maze on show, with the breaks that it is shown with. */
function comparing(session: Session): Session {
  if (openComparison(session)) return session;
  const { puzzle } = shownOf(session);
  requireKind('Compare', puzzle, 'hasClassicTiles');
  const breaks = session.view.mode === 'solve' ? puzzle.rules.breaks : puzzle.rules.against;
  const comparison = comparisonOf(withRules(puzzle, { breaks }), session.playback);
  return { ...session, dialog: { name: 'compare', comparison }, playback: haltedPlayback(session) };
}

function settingView(before: Session, changes: ViewChanges): Session {
  const { view, maze, solve } = before;
  const { showsPlanes, showsWhatIf, showsSteps, showsGains, method, isDepthFirst } = changes;
  if (showsPlanes || showsWhatIf)
    requireKind(showsPlanes ? 'Planes' : 'What if', maze.puzzle, 'isClassic');
  if (showsSteps) requireKind('Step through', maze.puzzle, 'hasClassicTiles');
  // What if lays out the whole board, so it and the others take each other's place. Planes come and go with the inspector.
  const displaces = showsPlanes || showsWhatIf || showsSteps;
  const session = withView(before, {
    ...(displaces && { showsWhatIf: false }),
    ...(showsWhatIf && { showsPlanes: false, showsSteps: false }),
    ...(showsSteps !== undefined && { showsPlanes: showsSteps && kindOf(maze.puzzle).isClassic }),
    ...changes,
  });
  // Asking for a view asks for what it shows.
  if ((displaces && !solve) || showsSteps || (method && method !== view.method))
    return solving(session);
  if (isDepthFirst !== undefined) return maximizing(withSearchStopped(session));
  if (showsGains && view.mode === 'solve') return withMode(session, 'maximize');
  // The inspector's steps are not the layers of the search.
  return view.showsSteps === session.view.showsSteps
    ? session
    : withTimeline(session, view.timeline);
}

/** Moves the step inspector by a state or a layer. It does nothing while the inspector is closed. */
function steppingOver(session: Session, unit: StepUnit, by: 1 | -1): Session {
  const { solve, playback } = session;
  const log = solve && stepLogOf(solve);
  if (!solve || !log) return session;
  const position = stepOver(log, stepAt(playback.position, solveTimeline(solve)), unit, by);
  return movingPlayback(session, { type: 'seek', position });
}

function movingPlayback(session: Session, action: PlaybackAction): Session {
  if (openComparison(session)) {
    return withComparison(session, (comparison) => ({
      ...comparison,
      playback: playbackAfter(comparison.playback, action, raceTimeline(comparison)),
    }));
  }
  const timeline = timelineOf(session);
  const isUnrecorded =
    session.view.mode === 'solve' && !session.solve?.recording && !session.solve?.isBusy;
  if (action.type === 'togglePlayback' && isUnrecorded) return solving(session);
  if (!timeline && action.type !== 'setSpeed')
    return { ...session, playback: atEnd(session.playback) };
  const playback = playbackAfter(session.playback, action, timeline ?? stagesTimeline(0, false));
  return playback === session.playback ? session : { ...session, playback };
}
