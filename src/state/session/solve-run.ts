import { type Answer } from '../../core/explain/answer.ts';
import { limitOf } from '../../core/explain/methods/names.ts';
import { type StepLog } from '../../core/explain/step-log.ts';
import { type WhatIf } from '../../core/explain/what-if.ts';
import { type SolveJob } from '../../core/jobs/messages.ts';
import { sameSize } from '../../core/model/geometry.ts';
import { hasClassicTiles, isClassic } from '../../core/model/level.ts';
import { type Recording } from '../recording.ts';
import { type JobNews } from './actions.ts';
import { type Session } from './session.ts';

/** On larger boards only the route follows a stroke, and the layers come when it ends. */
const MOST_CELLS_FOR_LIVE_LAYERS = 20_000;
/** Past this, memory is short, and only a press of Solve records the layers. */
const MOST_CELLS_FOR_UNASKED_LAYERS = 1_000_000;

export interface SolveRun {
  /** The latest question. */
  readonly asked: SolveJob;
  readonly isBusy: boolean;
  /** The latest answer. While the maze is edited, it may be to an earlier question. */
  readonly solved: {
    readonly job: SolveJob;
    readonly answer: Answer;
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

/** `wasPressed` says that the user asked for this search, and did not merely edit or open the maze. */
export function solveJobOf({ own, options }: Session, wasPressed: boolean): SolveJob {
  const { puzzle, gestureFrom } = own;
  const mostCells = gestureFrom ? MOST_CELLS_FOR_LIVE_LAYERS : MOST_CELLS_FOR_UNASKED_LAYERS;
  const isMaze = isClassic(puzzle.level);
  const takesMethods = hasClassicTiles(puzzle.level);
  const chosen = options.method;
  // The default stands in for a method that cannot take the puzzle, and the panel says so.
  const isDefault =
    !takesMethods || !chosen || (isMaze && chosen === 'bfs') || limitOf(chosen, puzzle);
  const method = isDefault ? null : chosen;
  return {
    type: 'solve',
    puzzle,
    method,
    withLayers: wasPressed || puzzle.walls.length <= mostCells,
    withWhatIf: isMaze && options.showsWhatIf,
    withSteps: takesMethods && options.showsSteps,
  };
}

/** Asks again if the maze or the options have changed, showing the old answer meanwhile. */
export function updatedSolveRun(run: SolveRun, session: Session): SolveRun {
  const { asked } = run;
  const wanted = solveJobOf(session, false);
  const lacksSomething =
    (wanted.withLayers && !asked.withLayers) ||
    (wanted.withWhatIf && !asked.withWhatIf) ||
    wanted.withSteps !== asked.withSteps;
  if (wanted.puzzle === asked.puzzle && wanted.method === asked.method && !lacksSomething)
    return run;
  if (!sameSize(wanted.puzzle.level, asked.puzzle.level)) return solveRunOf(wanted);
  // A fast stroke would otherwise abort every search before its answer.
  if (session.own.gestureFrom && run.isBusy && run.solved?.job !== asked) return run;
  const isSmall = wanted.puzzle.walls.length <= MOST_CELLS_FOR_LIVE_LAYERS;
  return isSmall
    ? { ...run, asked: wanted, isBusy: true }
    : { ...solveRunOf(wanted), solved: run.solved };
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
