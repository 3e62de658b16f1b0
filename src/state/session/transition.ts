import { requireClassic, requireOneLeg } from '../../core/model/classic.ts';
import { type SomeRules, withRules } from '../../core/model/puzzle.ts';
import { checkBreaks } from '../../core/route/movement.ts';
import { haltedPlayback, shownOf, timelineOf } from '../shown.ts';
import { type Action, type PlaybackAction } from './actions.ts';
import { sameQuestion } from './archive.ts';
import { togglingBuild, updatedBuild, withoutBuild } from './build.ts';
import {
  comparisonOf,
  openComparison,
  raceTimeline,
  withComparison,
  withMethodToggled,
} from './comparison.ts';
import { showingCounterexample } from './counterexample.ts';
import { beginning, editing, opening, undoing } from './editing.ts';
import { cancelled, changed, committed, previewed, redone } from './history.ts';
import { stopping, withNews } from './jobs.ts';
import {
  discarding,
  keeping,
  lending,
  maximizing,
  recalling,
  updatedMaximizeMode,
} from './maximize-mode.ts';
import {
  type MaximizeRun,
  searchingFor,
  secondsToKeepGoing,
  tracingCurve,
} from './maximize-run.ts';
import { updatedPlanning } from './planning.ts';
import {
  enteringPlay,
  playingOwnMaze,
  resizingTowers,
  resumed,
  revealing,
  updatedPlayMode,
} from './play-mode.ts';
import { atEnd, playbackAfter } from './playback.ts';
import {
  editedHistory,
  type Options,
  refused,
  type Session,
  withHistory,
  withMode,
} from './session.ts';
import { solving, striding, updatedSolveMode } from './solve-mode.ts';

/** These say nothing about whether the user has put an error right. */
const LEAVES_ERROR = new Set<Action['type']>([
  'news',
  'point',
  'advance',
  'notify',
  'commit',
  'cancel',
]);

/** The one way in which the session changes. It is pure: jobs start and stop by being in the result. */
export function transition(before: Session, action: Action): Session {
  const isCleared = before.notice?.kind === 'error' && !LEAVES_ERROR.has(action.type);
  try {
    const session = updatedMode(
      apply(isCleared ? { ...before, notice: null } : before, action),
      before,
    );
    const hasGoneBack =
      ['undo', 'redo', 'cancel', 'commit'].includes(action.type) &&
      session.own.puzzle !== before.own.puzzle;
    return updatedPlanning(updatedBuild(hasGoneBack ? recalling(session) : session));
  } catch (error) {
    return refused(before, error);
  }
}

/** Brings the mode's run in step with a puzzle that may have changed. */
function updatedMode(session: Session, before: Session): Session {
  const { mode } = session;
  if (mode.name === 'solve') return updatedSolveMode(session, mode);
  return mode.name === 'maximize'
    ? updatedMaximizeMode(session, mode, before)
    : updatedPlayMode(session, mode, before);
}

function apply(session: Session, action: Action): Session {
  const { mode, options } = session;
  switch (action.type) {
    case 'solve':
      return solving(lending(session), true);
    case 'hideSearch':
      return mode.name === 'solve' ? withMode(session, { name: 'solve', run: null }) : session;
    case 'recover':
      return withMode({ ...session, dialog: null }, { name: 'solve', run: null });
    case 'compare':
      return comparing(session);
    case 'stride':
      return striding(session, action.stride, action.by);
    case 'toggleCompared':
      return withComparison(session, (comparison) => withMethodToggled(comparison, action.method));

    case 'maximize':
      return maximizing(session);
    case 'keep':
      return keeping(session);
    case 'discard':
      return discarding(session);
    case 'keepGoing':
      if (mode.name === 'play' && mode.opponentScore === null)
        return { ...session, mode: resumed(mode) };
      return withShownRun(session, (run) =>
        searchingFor(run, options.seconds, 'best', secondsToKeepGoing(run, options.seconds)),
      );
    case 'traceCurve':
      return withShownRun(session, (run) => tracingCurve(withoutBuild(run), options.seconds));
    case 'watch':
      return movingPlayback(withShownRun(session, withoutBuild), { type: 'playFromStart' });
    case 'toggleBuildOrder':
      return togglingBuild(session);
    case 'pickPoint':
      return withShownRun(session, (run) => ({
        ...withoutBuild(run),
        picked: run.curve?.includes(action.point) ? action.point : null,
      }));

    case 'play':
      return enteringPlay(session, action.seed);
    case 'playOwnMaze':
      return playingOwnMaze(session);
    case 'reveal':
      return mode.name === 'play' ? revealing(session, mode, action.isRevealed) : session;

    case 'begin':
      return beginning(session, action.contents);
    case 'open':
      return opening(session, action.content);
    case 'showCounterexample':
      return showingCounterexample(session, action.counterexample);
    case 'restoreCounterexample':
      return { ...session, counterexample: action.counterexample };
    case 'edit':
      return editing(session, action.change(editedHistory(session).puzzle), changed);
    case 'preview':
      return editing(session, action.puzzle, previewed);
    case 'commit':
      return withHistory(session, committed);
    case 'cancel':
      return withHistory(session, cancelled);
    case 'undo':
      return undoing(session);
    case 'redo':
      return withHistory(session, redone);
    case 'setRules':
      return settingRules(session, action.rules);
    case 'setOptions':
      return settingOptions(session, action.options);

    case 'stop':
      return stopping(session);
    case 'news':
      return withNews(session, action.job, action.news);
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

/** Changes the run whose maze is on show, and goes to the end of its timeline. */
function withShownRun(session: Session, change: (run: MaximizeRun) => MaximizeRun): Session {
  const { mode } = session;
  const shown = shownOf(session);
  if (shown.kind !== 'maximized' || mode.name === 'solve') return session;
  return {
    ...session,
    mode: { ...mode, run: change(shown.run) },
    playback: atEnd(session.playback),
  };
}

/** Compares the methods on the maze on show, with the breaks that it is shown with. */
function comparing(session: Session): Session {
  if (openComparison(session)) return session;
  const { puzzle } = shownOf(session);
  requireOneLeg('Compare', puzzle);
  const breaks = session.mode.name === 'solve' ? puzzle.rules.breaks : puzzle.rules.against;
  const comparison = comparisonOf(withRules(puzzle, { breaks }), session.playback);
  return {
    ...session,
    dialog: { name: 'compare', comparison },
    playback: haltedPlayback(session),
  };
}

/** A challenge's rules are fixed, but for the tower size. A result on show is searched again under the new ones. */
function settingRules(session: Session, rules: SomeRules): Session {
  const { mode, own } = session;
  if (mode.name === 'play') return resizingTowers(session, mode, rules.footprint);
  for (const breaks of [rules.breaks, rules.against]) checkBreaks(own.puzzle.level, breaks ?? 0);
  const ruled = { ...session, own: changed(own, withRules(own.puzzle, rules)) };
  const isOutdated =
    mode.name === 'maximize' && mode.run && !sameQuestion(own.puzzle, ruled.own.puzzle);
  return isOutdated ? maximizing(ruled) : ruled;
}

function settingOptions(before: Session, changes: Partial<Options>): Session {
  const { mode } = before;
  if (changes.showsPlanes || changes.showsWhatIf)
    requireClassic(changes.showsPlanes ? 'Planes' : 'What if', before.own.puzzle);
  if (changes.showsSteps) requireOneLeg('The step inspector', before.own.puzzle);
  // Each of these lays out the whole board, so it takes the place of the others.
  const displaced = {
    ...(changes.showsPlanes && { showsWhatIf: false, showsSteps: false }),
    ...(changes.showsWhatIf && { showsPlanes: false, showsSteps: false }),
    ...(changes.showsSteps && { showsPlanes: false, showsWhatIf: false }),
  };
  const session = { ...before, options: { ...before.options, ...displaced, ...changes } };
  // Asking for a view asks for what it shows.
  const wantsSearch =
    (changes.showsPlanes || changes.showsWhatIf) && (mode.name !== 'solve' || !mode.run);
  if (
    wantsSearch ||
    changes.showsSteps ||
    (changes.method && changes.method !== before.options.method)
  )
    return solving(lending(session), true);
  return changes.showsGains && mode.name === 'solve'
    ? withMode(session, { name: 'maximize', run: null })
    : session;
}

function movingPlayback(session: Session, action: PlaybackAction): Session {
  if (openComparison(session)) {
    return withComparison(session, (comparison) => ({
      ...comparison,
      playback: playbackAfter(comparison.playback, action, raceTimeline(comparison)),
    }));
  }
  const timeline = timelineOf(shownOf(session));
  if (!timeline && action.type === 'togglePlayback')
    return session.mode.name === 'solve' ? solving(session, true) : session;
  const playback = playbackAfter(
    session.playback,
    action,
    timeline ?? { last: 0, expected: 0, isGrowing: false },
  );
  if (playback === session.playback) return session;
  // The replay and the curve each choose the maze on show, so the one used last wins.
  const unpicked =
    action.type === 'setSpeed' || action.type === 'advance'
      ? session
      : withShownRun(session, (run) => (run.build ? run : { ...run, picked: null }));
  return { ...unpicked, playback };
}
