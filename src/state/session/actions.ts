import type { LinkContent } from '../../core/formats/link/view.ts';
import type { MethodName } from '../../core/model/methods.ts';
import type { Puzzle, SomeRules } from '../../core/model/puzzle.ts';
import type { StepUnit } from './inspection.ts';
import type { JobNews, PendingJob } from './jobs.ts';
import type { Work } from './opening.ts';
import type { PlaybackAction } from './playback.ts';
import type {
  Counterexample,
  Notice,
  OpenDialog,
  Pointed,
  ProofMarks,
  Session,
} from './session.ts';
import type { View } from './view.ts';

/** What the user can do. */
export type UserAction =
  | { readonly type: 'solve' | 'maximize' | 'stop' | 'compare' }
  | { readonly type: 'keep' | 'discard' | 'searchLonger' | 'playOwnMaze' }
  /** Shows the user's maze with no search on it, which also leads out of a crash. */
  | { readonly type: 'hideSearch' }
  /** The seed is for a new challenge, if none is in progress. */
  | { readonly type: 'play'; readonly seed: number }
  | { readonly type: 'showAnswer'; readonly isShown: boolean }
  | { readonly type: 'showTimeline'; readonly timeline: View['timeline'] }
  | { readonly type: 'showProof'; readonly marks: ProofMarks | null }
  | { readonly type: 'restore'; readonly works: readonly Work[] }
  /** `isOwnWork` marks what cannot be opened again from an example or a link, and so gets a draft at once. */
  | { readonly type: 'open'; readonly content: LinkContent; readonly isOwnWork?: boolean }
  /** Opens the counterexample's maze. Null dismisses the counterexample, and leaves the board as it is. */
  | { readonly type: 'showCounterexample'; readonly counterexample: Counterexample | null }
  /** One undo step on the user's own maze or attempt, whatever is on show. It may throw an `InputError`. */
  | { readonly type: 'edit'; readonly change: (puzzle: Puzzle) => Puzzle }
  | { readonly type: 'preview'; readonly puzzle: Puzzle }
  | { readonly type: 'commit' | 'cancel' | 'undo' | 'redo' }
  | { readonly type: 'setRules'; readonly rules: SomeRules }
  | { readonly type: 'setView'; readonly changes: ViewChanges }
  /** Steps the inspector forward or back by a whole state or layer. */
  | { readonly type: 'stepOver'; readonly unit: StepUnit; readonly by: 1 | -1 }
  | { readonly type: 'toggleCompared'; readonly method: MethodName }
  | { readonly type: 'showDialog'; readonly dialog: OpenDialog | null }
  | { readonly type: 'point'; readonly pointed: Pointed | null }
  | { readonly type: 'notify'; readonly notice: Notice | null }
  | PlaybackAction;

export type ViewChanges = Partial<Omit<View, 'mode' | 'showsAnswer' | 'timeline'>>;

export type Action =
  | UserAction
  | { readonly type: 'news'; readonly job: PendingJob; readonly news: JobNews }
  /** What the browser says or has stored. */
  | {
      readonly type: 'assume';
      readonly facts: Partial<Pick<Session, 'prefersReducedMotion' | 'counterexample'>>;
    };
