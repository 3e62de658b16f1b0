import type { SetRequest } from '../check/maze-set.ts';
import type { SolveAnswer } from '../explain/answer.ts';
import type { StepLog } from '../explain/step-log.ts';
import type { Gains } from '../explain/tower-gains.ts';
import type { WhatIf } from '../explain/what-if.ts';
import type { BuildOrder } from '../maximize/build-order/build-order.ts';
import type { Incumbent } from '../maximize/incumbent.ts';
import type { Question } from '../maximize/question.ts';
import type { Activity, Moment } from '../maximize/recorder.ts';
import type { SearchSettings } from '../maximize/settings.ts';
import type { MethodName } from '../model/methods.ts';
import type { Puzzle } from '../model/puzzle.ts';
import type { Route } from '../route/route.ts';

export interface SolveJob {
  readonly type: 'solve';
  readonly puzzle: Puzzle;
  /** With none, the answer comes by the fastest search and the layers by the level's default method. */
  readonly method: MethodName | null;
  readonly withLayers: boolean;
  readonly withWhatIf: boolean;
  /** Whether the answer comes with a log of the search's steps, for the inspector. */
  readonly withSteps?: boolean;
}

export interface MaximizeJob {
  readonly type: 'maximize';
  readonly question: Question;
  readonly settings: SearchSettings;
  /** The job ends after this much work. */
  readonly work: number;
  /** Whether its snapshots carry moments for a replay. */
  readonly isRecorded: boolean;
}

/** Maximizes under each of some budgets in turn. */
export interface BudgetCurveJob {
  readonly type: 'curve';
  readonly puzzle: Puzzle;
  readonly budgets: readonly number[];
  readonly msEach: number;
}

/** Finds what one more wall would gain on each cell. */
export interface GainsJob {
  readonly type: 'gains';
  readonly puzzle: Puzzle;
}

/** Finds the order in which to build the towers that `walls` adds to the puzzle. */
export interface BuildOrderJob {
  readonly type: 'build';
  readonly puzzle: Puzzle;
  readonly walls: Uint8Array;
  readonly route: Route;
}

/** Makes a set of mazes for a class, and solves each. */
export interface SetJob {
  readonly type: 'set';
  readonly request: SetRequest;
}

export interface SolvedPuzzle {
  readonly puzzle: Puzzle;
  readonly answer: SolveAnswer;
}

export type Job = SolveJob | MaximizeJob | BudgetCurveJob | GainsJob | BuildOrderJob | SetJob;

/** What the page can hold for playback. The answer itself may take more. */
export const MOST_RECORDED_STATES = 10_000_000;

export function statesExpected({ walls }: Puzzle, breaks: number): number {
  return Math.min(MOST_RECORDED_STATES, walls.length * Math.min(breaks + 1, 4));
}

/** The states that a search has added since its last snapshot. */
export interface LayerBatch {
  readonly sizes: Int32Array;
  readonly cells: Int32Array;
  readonly breaks: Int32Array;
  readonly parents: Int32Array;
  readonly searchStarts: Int32Array;
  /** Whether the search has reached its end. One that is cut off at a limit never does. */
  readonly isLast: boolean;
}

export type Snapshot =
  | {
      readonly type: 'answer';
      readonly answer: SolveAnswer;
      readonly whatIf: WhatIf | null;
      readonly log: StepLog | null;
    }
  | { readonly type: 'gains'; readonly gains: Gains | null }
  | { readonly type: 'build'; readonly order: BuildOrder }
  | { readonly type: 'set'; readonly mazes: readonly SolvedPuzzle[] }
  | { readonly type: 'point'; readonly budget: number; readonly incumbent: Incumbent }
  | { readonly type: 'layers'; readonly batch: LayerBatch }
  | {
      readonly type: 'progress';
      readonly activity: Activity;
      readonly incumbent: Incumbent | null;
      readonly moments: readonly Moment[];
    };

/** Why a job ended early. The message is fit to show. */
export interface Failure {
  readonly cause: 'input' | 'bug' | 'thread';
  readonly message: string;
}

/** Every message names its run, so that either side can drop those of an older one. */
export type JobRequest = { readonly run: number } & (
  | { readonly type: 'start'; readonly job: Job }
  | { readonly type: 'merge'; readonly incumbent: Incumbent }
  | { readonly type: 'received' }
  | { readonly type: 'stop' }
);

export type JobReply = { readonly run: number } & (
  Snapshot | { readonly type: 'end'; readonly failure: Failure | null }
);

function buffersIn(message: unknown): ArrayBuffer[] {
  if (ArrayBuffer.isView(message)) return [message.buffer as ArrayBuffer];
  if (typeof message !== 'object' || message === null) return [];
  return [...new Set(Object.values(message).flatMap(buffersIn))];
}

/**
 * The buffers of a reply that are transferred. The sender must be done with them all. Moments are
 * many and small, and share the search's own mazes, so they are left for the message to copy.
 */
export function buffersToTransfer(reply: JobReply): ArrayBuffer[] {
  if (reply.type === 'answer') return buffersIn([reply.answer, reply.whatIf]);
  return buffersIn(reply.type === 'progress' ? [reply.activity, reply.incumbent] : reply);
}
