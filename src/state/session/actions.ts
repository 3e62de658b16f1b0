import { type MethodName } from '../../core/explain/methods/names.ts';
import { type LinkContent } from '../../core/formats/link/view.ts';
import {
  type BudgetCurveJob,
  type BuildOrderJob,
  type Failure,
  type GainsJob,
  type Snapshot,
  type SolveJob,
} from '../../core/jobs/messages.ts';
import { type MaximizeProgress } from '../../core/jobs/parallel-maximize.ts';
import { type Incumbent } from '../../core/maximize/incumbent.ts';
import { type MaximizeMethod } from '../../core/maximize/settings.ts';
import { type Puzzle, type SomeRules } from '../../core/model/puzzle.ts';
import { type Recording } from '../recording.ts';
import { type Stride } from './inspection.ts';
import { type Counterexample } from './counterexample.ts';
import { type CurvePoint } from './maximize-run.ts';
import { type Notice, type OpenDialog, type Options, type Pointed } from './session.ts';

/** What the user can do. */
export type UserAction =
  | { readonly type: 'solve' | 'maximize' | 'stop' | 'hideSearch' | 'compare' }
  | {
      readonly type: 'keep' | 'discard' | 'keepGoing' | 'traceCurve' | 'watch' | 'toggleBuildOrder';
    }
  | { readonly type: 'pickPoint'; readonly point: CurvePoint }
  /** The seed is for a new challenge, if none is in progress. */
  | { readonly type: 'play'; readonly seed: number }
  /** After the page has crashed, goes back to the user's maze with no search or result on it. */
  | { readonly type: 'recover' }
  | { readonly type: 'playOwnMaze' }
  | { readonly type: 'reveal'; readonly isRevealed: boolean }
  /** Opens these in turn, with nothing to undo. With none, the maze that is there solves itself. */
  | { readonly type: 'begin'; readonly contents: readonly LinkContent[] }
  | { readonly type: 'open'; readonly content: LinkContent }
  /** Opens the counterexample's maze. Null dismisses the counterexample, and leaves the board as it is. */
  | { readonly type: 'showCounterexample'; readonly counterexample: Counterexample | null }
  /** Brings one back after a reload, and leaves the board as it is. */
  | { readonly type: 'restoreCounterexample'; readonly counterexample: Counterexample }
  /** One undo step on the user's own maze or attempt, whatever is on show. It may throw an `InputError`. */
  | { readonly type: 'edit'; readonly change: (puzzle: Puzzle) => Puzzle }
  | { readonly type: 'preview'; readonly puzzle: Puzzle }
  | { readonly type: 'commit' | 'cancel' | 'undo' | 'redo' }
  | { readonly type: 'setRules'; readonly rules: SomeRules }
  | { readonly type: 'setOptions'; readonly options: Partial<Options> }
  /** Steps the inspector forward or back by a whole state or layer. */
  | { readonly type: 'stride'; readonly stride: Stride; readonly by: 1 | -1 }
  | { readonly type: 'toggleCompared'; readonly method: MethodName }
  | { readonly type: 'showDialog'; readonly dialog: OpenDialog | null }
  | { readonly type: 'point'; readonly pointed: Pointed | null }
  | { readonly type: 'notify'; readonly notice: Notice | null }
  | PlaybackAction;

/** They go to Compare while it is open, and to the board otherwise. */
export type PlaybackAction =
  | { readonly type: 'togglePlayback' | 'playFromStart' }
  | { readonly type: 'seek'; readonly position: number }
  | { readonly type: 'stepBy'; readonly steps: number }
  | { readonly type: 'advance'; readonly ms: number }
  | { readonly type: 'setSpeed'; readonly speed: number };

/** Maximize on as many threads as suit the board. */
export interface SearchJob {
  readonly type: 'search';
  readonly puzzle: Puzzle;
  readonly method: MaximizeMethod;
  readonly seed: number;
  readonly resume: Incumbent;
  /** A search that is limited by work gives the same maze on every machine. */
  readonly limit: { readonly ms: number } | { readonly work: number };
}

export type PendingJob = SolveJob | SearchJob | BudgetCurveJob | GainsJob | BuildOrderJob;

/** What a job can report. News of a job that the session no longer holds is ignored. */
export type JobNews =
  | Exclude<Snapshot, { type: 'layers' | 'progress' }>
  | {
      readonly type: 'recorded';
      readonly recording: Recording;
      readonly layers: number;
      readonly isWhole: boolean;
    }
  | { readonly type: 'progress'; readonly progress: MaximizeProgress }
  | { readonly type: 'end'; readonly failure: Failure | null };

export type Action =
  UserAction | { readonly type: 'news'; readonly job: PendingJob; readonly news: JobNews };
