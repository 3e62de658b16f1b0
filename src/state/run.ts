import { createStore, type StoreApi } from 'zustand/vanilla';
import { type Answer } from '../core/explain/answer.ts';
import { type WhatIf } from '../core/explain/what-if.ts';
import { type Incumbent } from '../core/maximize/incumbent.ts';
import { type Activity } from '../core/maximize/search-context.ts';
import { type MaximizeMethod } from '../core/maximize/settings.ts';
import { type Puzzle } from '../core/model/puzzle.ts';
import { type Recording } from './recording.ts';

export interface SolveRun {
  readonly kind: 'solve';
  readonly busy: boolean;
  /** Whether it follows an edit, and not a press of Solve. */
  readonly live: boolean;
  readonly answer: Answer | null;
  readonly whatIf: WhatIf | null;
  readonly recording: Recording | null;
  /** Layers recorded so far: the recording itself grows in place. */
  readonly layers: number;
}

export interface Improvement {
  readonly incumbent: Incumbent;
  readonly ms: number;
}

export interface MaximizeRun {
  readonly kind: 'maximize';
  readonly busy: boolean;
  readonly board: Puzzle;
  readonly method: MaximizeMethod;
  /** The best maze under the tightest bounds. */
  readonly best: Incumbent | null;
  readonly improvements: readonly Improvement[];
  /** The upper bound each time it fell. */
  readonly bounds: readonly { readonly cells: number; readonly ms: number }[];
  /** By threadIndex. */
  readonly activities: readonly Activity[];
  readonly elapsedMs: number;
  readonly limitMs: number;
  /** The best maze for each of some smaller budgets, once asked for, and the one of them on show. */
  readonly curve: { readonly points: readonly Incumbent[]; readonly left: number } | null;
  readonly picked: Incumbent | null;
}

export type Run = { readonly kind: 'none'; readonly busy: false } | SolveRun | MaximizeRun;

export const NO_RUN: Run = { kind: 'none', busy: false };

export type RunStore = StoreApi<{ readonly run: Run }>;

export function createRunStore(): RunStore {
  return createStore(() => ({ run: NO_RUN }));
}

/** The last position of the timeline: a layer of a solve, or an improvement of a maximize. */
export function lastStep(run: Run): number {
  if (run.kind === 'none') return 0;
  return Math.max(0, (run.kind === 'solve' ? run.layers : run.improvements.length) - 1);
}

/** The last position once everything has arrived, as far as that is known. */
export function expectedLastStep(run: Run): number {
  const route = run.kind === 'solve' && !run.answer?.effort ? run.answer?.route : null;
  return route ? route.moves : lastStep(run);
}
