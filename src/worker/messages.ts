import { type Activity, type SearchSettings } from '../core/maximize/ledger.ts';
import { arePlain } from '../core/maximize/rules.ts';
import { type Standing } from '../core/maximize/standing.ts';
import { type Maze } from '../core/maze/maze.ts';
import { type MethodName } from '../core/solve/methods/names.ts';
import { type Answer } from '../core/solve/solve.ts';
import { type WhatIf } from '../core/solve/what-if.ts';

export interface SolveJob {
  readonly type: 'solve';
  readonly maze: Maze;
  readonly breaks: number;
  /** With none, the answer comes by the fastest path and the layers by breadth-first search. */
  readonly method: MethodName | null;
  readonly withLayers: boolean;
  readonly withWhatIf: boolean;
}

export interface MaximizeJob {
  readonly type: 'maximize';
  readonly board: Maze;
  readonly settings: SearchSettings;
  readonly resume: Standing | undefined;
}

/** Maximizes under each of some budgets in turn. */
export interface LadderJob {
  readonly type: 'ladder';
  readonly board: Maze;
  readonly breaks: number;
  readonly budgets: readonly number[];
  readonly msEach: number;
}

export interface GainsJob {
  readonly type: 'gains';
  readonly maze: Maze;
  readonly breaks: number;
}

export type Job = SolveJob | MaximizeJob | LadderJob | GainsJob;

/** Whether a job needs the full worker. The basic one leaves out what a first visit does not use. */
export function needsFullWorker(job: Job): boolean {
  if (job.type === 'solve') return job.method !== null;
  return job.type !== 'maximize' || job.settings.method !== 'best' || !arePlain(job.settings);
}

/** What the page can hold for playback. The answer itself may take more. */
export const MOST_RECORDED_STATES = 10_000_000;

export function statesExpected({ walls }: Maze, breaks: number): number {
  return Math.min(MOST_RECORDED_STATES, walls.length * Math.min(breaks + 1, 4));
}

/** The states that a search has added since its last snapshot. */
export interface LayerBatch {
  readonly sizes: Int32Array;
  readonly cells: Int32Array;
  readonly breaks: Int32Array;
  readonly parents: Int32Array;
  readonly searchStarts: Int32Array;
}

export type Snapshot =
  | { readonly type: 'answer'; readonly answer: Answer; readonly whatIf: WhatIf | null }
  | { readonly type: 'gains'; readonly gains: Int32Array | null }
  | { readonly type: 'rung'; readonly standing: Standing }
  | { readonly type: 'layers'; readonly batch: LayerBatch }
  | { readonly type: 'progress'; readonly activity: Activity; readonly standing: Standing | null };

/** Every message names its run, so that either side can drop those of an older one. */
export type Request = { readonly run: number } & (
  | Job
  | { readonly type: 'hear'; readonly standing: Standing }
  | { readonly type: 'received' }
  | { readonly type: 'stop' }
);

export type Reply = { readonly run: number } & (
  Snapshot | { readonly type: 'done' } | { readonly type: 'failed'; readonly message: string }
);

/** Every buffer in a message, for transfer. The sender must be done with them all. */
export function buffersIn(message: unknown): ArrayBuffer[] {
  if (ArrayBuffer.isView(message)) return [message.buffer as ArrayBuffer];
  if (typeof message !== 'object' || message === null) return [];
  return [...new Set(Object.values(message).flatMap(buffersIn))];
}
