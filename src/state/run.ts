import { createStore, type StoreApi } from 'zustand/vanilla';
import { type Activity, type MaximizeMethod } from '../core/maximize/ledger.ts';
import { type Rules } from '../core/maximize/rules.ts';
import { type Standing } from '../core/maximize/standing.ts';
import { type Maze } from '../core/maze/maze.ts';
import { type Answer } from '../core/solve/solve.ts';
import { type WhatIf } from '../core/solve/what-if.ts';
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
  readonly standing: Standing;
  readonly ms: number;
}

export interface MaximizeRun {
  readonly kind: 'maximize';
  readonly busy: boolean;
  readonly board: Maze;
  readonly rules: Rules;
  readonly method: MaximizeMethod;
  /** The best maze under the tightest bounds. */
  readonly best: Standing | null;
  readonly improvements: readonly Improvement[];
  /** The upper bound each time it fell. */
  readonly bounds: readonly { readonly cells: number; readonly ms: number }[];
  /** By seat. */
  readonly activities: readonly Activity[];
  readonly elapsedMs: number;
  readonly limitMs: number;
  /** The best maze for each of some smaller budgets, once asked for, and the one of them on show. */
  readonly ladder: { readonly rungs: readonly Standing[]; readonly left: number } | null;
  readonly picked: Standing | null;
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
  return route ? route.length - 1 : lastStep(run);
}
