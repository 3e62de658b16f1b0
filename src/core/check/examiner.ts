import { InputError } from '../errors.ts';
import { gridOf, type Judge, type SolvedCase, type TestCase } from './judges.ts';
import { referenceMoves } from './references.ts';
import { type Outcome, type Refused, type Runner, type Unsupported } from './runner.ts';

/** What a solution did on one case. */
export interface Trial {
  readonly testCase: SolvedCase;
  readonly outcome: Exclude<Outcome, Refused | Unsupported>;
  /** How long it ran, with an answer or without. */
  readonly ms: number;
  readonly limitMs: number;
}

/** No judge could test the code. */
export class RefusedError extends InputError {}

/** This runner cannot do what the judge's does, which ends the check undecided. */
export class UnsupportedError extends Error {}

export function isRight({ testCase, outcome }: Trial): boolean {
  return (
    outcome.kind === 'answer' && outcome.value === testCase.expected && !outcome.hasStrayOutput
  );
}

export function cellsIn({ testCase }: Trial): number {
  return testCase.maze.walls.length;
}

/** Such a trial is costly: it took its whole limit, or its sandbox must be started again. */
export function ranOut({ outcome }: Trial): boolean {
  return outcome.kind === 'timeout' || (outcome.kind === 'crash' && outcome.isExhausted === true);
}

/** A function's prints are ignored, also where a command stands in for it. */
function asJudged(judge: Judge, outcome: Trial['outcome']): Trial['outcome'] {
  return outcome.kind === 'answer' && judge.functionName
    ? { ...outcome, hasStrayOutput: false }
    : outcome;
}

const LEAST_LIMIT_MS = 1000;
/** A command that is slow to start, or a busy machine, gets this many times its usual time. */
const PATIENCE = 10;
const MS_BETWEEN_PAUSES = 20;
const REFERENCE_LIMIT_MS = 20_000;
/** A command may be in any language, so it is timed against one that is this many times slower than JavaScript. */
const UNKNOWN_LANGUAGE_SLOWDOWN = 10;

const standInReference: Runner = async ({ maze, breaks }) => {
  const began = performance.now();
  const value = referenceMoves(gridOf(maze), breaks);
  return {
    kind: 'answer',
    value,
    output: '',
    ms: UNKNOWN_LANGUAGE_SLOWDOWN * (performance.now() - began),
  };
};

/** Runs cases, keeps what was seen, and keeps a clock that stands still while the runner first starts up. */
export class Examiner {
  readonly judge: Judge;
  readonly trials: Trial[] = [];
  /** The time from asking to an answer, on the latest cases. */
  usualMs = 0;
  /** The time that the runner first took to load or to compile. */
  loadingMs = 0;
  private readonly runner: Runner;
  private readonly signal: AbortSignal;
  private readonly began = performance.now();
  private pausedAt = performance.now();

  constructor(judge: Judge, runner: Runner, signal: AbortSignal) {
    this.judge = judge;
    this.runner = runner;
    this.signal = signal;
  }

  get elapsedMs(): number {
    return performance.now() - this.began - this.loadingMs;
  }

  /** Far longer than this solution should take on a small maze. */
  get limitMs(): number {
    return Math.max(LEAST_LIMIT_MS, PATIENCE * this.usualMs);
  }

  /** Lets the page draw, and Stop or Ctrl-C be heard. */
  async pause(): Promise<void> {
    if (performance.now() - this.pausedAt > MS_BETWEEN_PAUSES) {
      await new Promise((resolve) => setTimeout(resolve));
      this.pausedAt = performance.now();
    }
    this.signal.throwIfAborted();
  }

  async run(testCase: SolvedCase, limitMs = this.limitMs): Promise<Trial> {
    await this.pause();
    const asked = performance.now();
    await this.runner.prepare?.();
    const started = performance.now();
    if (this.trials.length === 0) this.loadingMs = started - asked;
    const { maze, breaks, after } = testCase;
    const outcome = await this.runner({ maze, breaks, after }, limitMs, this.signal);
    this.signal.throwIfAborted();
    if (outcome.kind === 'refused') throw new RefusedError(outcome.message);
    if (outcome.kind === 'unsupported') throw new UnsupportedError(outcome.message);
    const ms =
      outcome.kind === 'answer'
        ? outcome.ms
        : outcome.kind === 'timeout'
          ? limitMs
          : performance.now() - started;
    if (outcome.kind === 'answer') {
      const weight = Math.max(0.1, 1 / (this.trials.length + 1));
      this.usualMs += weight * (performance.now() - started - this.usualMs);
    }
    const trial = { testCase, outcome: asJudged(this.judge, outcome), ms, limitMs };
    this.trials.push(trial);
    return trial;
  }

  /** The time that a right solution takes on a case in this runner. */
  async timeReference(testCase: TestCase): Promise<number> {
    await this.pause();
    const { reference = standInReference } = this.runner;
    await reference.prepare?.();
    const outcome = await reference(testCase, REFERENCE_LIMIT_MS, this.signal);
    this.signal.throwIfAborted();
    if (outcome.kind === 'answer') return outcome.ms;
    throw new UnsupportedError(
      'The right solution that your code is timed against could not be run here.',
    );
  }
}
