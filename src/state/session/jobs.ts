import type {
  BudgetCurveJob,
  BuildOrderJob,
  Failure,
  GainsJob,
  Snapshot,
  SolveJob,
} from '../../core/jobs/messages.ts';
import type { MaximizeProgress } from '../../core/jobs/parallel-maximize.ts';
import type { Question } from '../../core/maximize/question.ts';
import type { MaximizeMethod } from '../../core/maximize/settings.ts';
import type { Recording } from '../recording.ts';

/** Maximize on as many threads as suit the board. */
export interface SearchJob {
  readonly type: 'search';
  readonly question: Question;
  readonly method: MaximizeMethod;
  readonly seed: number;
  /** A search that is limited by work gives the same maze on every machine. */
  readonly limit: { readonly patienceMs: number } | { readonly work: number };
  /** Set where only a link's claim of the longest route is to be checked. */
  readonly endsAtLongest?: boolean;
}

export type PendingJob = SolveJob | SearchJob | BudgetCurveJob | GainsJob | BuildOrderJob;

/** What a job can report. News of a job that the session no longer holds is ignored. */
export type JobNews =
  | Exclude<Snapshot, { type: 'layers' | 'progress' | 'set' }>
  | {
      readonly type: 'recorded';
      readonly recording: Recording;
      readonly layers: number;
      readonly isWhole: boolean;
    }
  | { readonly type: 'progress'; readonly progress: MaximizeProgress }
  | { readonly type: 'end'; readonly failure: Failure | null };

export function describeFailure({ cause, message }: Failure): string {
  return cause === 'input' ? message : `${message} Your maze is safe.`;
}
