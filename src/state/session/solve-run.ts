import type { SolveAnswer } from '../../core/explain/answer.ts';
import { limitOf } from '../../core/explain/methods/names.ts';
import type { StepLog } from '../../core/explain/step-log.ts';
import type { WhatIf } from '../../core/explain/what-if.ts';
import type { SolveJob } from '../../core/jobs/messages.ts';
import { sameSize } from '../../core/model/geometry.ts';
import { kindOf } from '../../core/model/kind.ts';
import type { Puzzle } from '../../core/model/puzzle.ts';
import type { Recording } from '../recording.ts';
import type { JobNews } from './jobs.ts';
import type { View } from './view.ts';

/** On a larger board only the route is found. A stroke must keep its pace, and the layers of an edit must fit in memory. */
const MOST_CELLS_FOR_LAYERS = { stroke: 20_000, edit: 1_000_000, press: Infinity };
type Purpose = keyof typeof MOST_CELLS_FOR_LAYERS;

export interface SolveRun {
  /** The latest question. */
  readonly asked: SolveJob;
  readonly isBusy: boolean;
  /** The latest answer. While the maze is edited, it may be to an earlier question. */
  readonly solved: {
    readonly job: SolveJob;
    readonly answer: SolveAnswer;
    readonly whatIf: WhatIf | null;
    readonly log: StepLog | null;
  } | null;
  readonly recording: Recording | null;
  /** Layers recorded so far. The recording itself grows in place. */
  readonly layers: number;
  /** Whether they reach the end of the search. A limit on memory, or Stop, cuts them off. */
  readonly isWhole: boolean;
  /** The job that the layers were recorded for. It may be older than the one asked. */
  readonly recordedFor: SolveJob | null;
}

export function solveRunOf(asked: SolveJob): SolveRun {
  return {
    asked,
    isBusy: true,
    solved: null,
    recording: null,
    layers: 0,
    isWhole: false,
    recordedFor: null,
  };
}

/** `purpose` says whether the user pressed Solve, changed the maze, or is in the middle of a stroke. */
export function solveJobOf(puzzle: Puzzle, view: View, purpose: Purpose): SolveJob {
  const { isClassic, hasClassicTiles } = kindOf(puzzle);
  const chosen = view.method;
  // The default stands in for a method that cannot take the puzzle, and the panel says so.
  const isDefault =
    !hasClassicTiles || !chosen || (isClassic && chosen === 'bfs') || limitOf(chosen, puzzle);
  return {
    type: 'solve',
    puzzle,
    method: isDefault ? null : chosen,
    withLayers: puzzle.walls.length <= MOST_CELLS_FOR_LAYERS[purpose],
    withWhatIf: isClassic && view.showsWhatIf,
    withSteps: hasClassicTiles && view.showsSteps,
  };
}

/** Asks again if the maze or the options have changed, showing the old answer meanwhile. */
export function updatedSolveRun(run: SolveRun, wanted: SolveJob, isMidStroke: boolean): SolveRun {
  const { asked } = run;
  const lacksSomething =
    (wanted.withLayers && !asked.withLayers) ||
    (wanted.withWhatIf && !asked.withWhatIf) ||
    wanted.withSteps !== asked.withSteps;
  if (wanted.puzzle === asked.puzzle && wanted.method === asked.method && !lacksSomething)
    return run;
  if (!sameSize(wanted.puzzle.level, asked.puzzle.level)) return solveRunOf(wanted);
  // A fast stroke would otherwise abort every search before its answer.
  if (isMidStroke && run.isBusy && run.solved?.job !== asked) return run;
  const isSmall = wanted.puzzle.walls.length <= MOST_CELLS_FOR_LAYERS.stroke;
  return isSmall
    ? { ...run, asked: wanted, isBusy: true }
    : { ...solveRunOf(wanted), solved: run.solved };
}

/** Whether the step inspector is open. The board is then only to be looked at. */
export function isInspected({ solve }: { readonly solve: SolveRun | null }): boolean {
  return solve?.asked.withSteps ?? false;
}

/** The steps that the inspector shows. While there are some, they are the run's timeline. */
export function stepLogOf({ asked, solved }: SolveRun): StepLog | null {
  return asked.withSteps ? (solved?.log ?? null) : null;
}

/** The run after Stop. Null if its latest job is unanswered, since an older maze's answer must not stay on show. */
export function stoppedSolveRun(run: SolveRun): SolveRun | null {
  if (run.solved?.job !== run.asked) return null;
  if (!run.isBusy) return run;
  return {
    ...run,
    isBusy: false,
    ...(run.recordedFor !== run.asked && { recording: null, layers: 0 }),
  };
}

export function solveRunWithNews(run: SolveRun, news: JobNews): SolveRun | null {
  switch (news.type) {
    case 'answer':
      return {
        ...run,
        solved: { job: run.asked, answer: news.answer, whatIf: news.whatIf, log: news.log },
      };
    case 'recorded':
      return {
        ...run,
        recording: news.recording,
        layers: news.layers,
        isWhole: news.isWhole,
        recordedFor: run.asked,
      };
    case 'end':
      return stoppedSolveRun(run);
    default:
      return run;
  }
}
