import { InputError } from '../errors.ts';
import { type Judge, type SolvedCase } from './judges.ts';
import { type Outcome, type Refused, type Runner, type Unsupported } from './runner.ts';

/** What a solution did on one case. */
export interface Trial {
  readonly testCase: SolvedCase;
  readonly outcome: Exclude<Outcome, Refused | Unsupported>;
  readonly limitMs: number;
}

export function isRight({ testCase, outcome }: Trial): boolean {
  return outcome.kind === 'answer' && outcome.value === testCase.expected;
}

export function cellsIn({ testCase }: Trial): number {
  return testCase.maze.walls.length;
}

/** Such a trial is costly: it took its whole limit, or its sandbox must be started again. */
export function ranOut({ outcome }: Trial): boolean {
  return outcome.kind === 'timeout' || (outcome.kind === 'crash' && outcome.isExhausted === true);
}

const LEAST_LIMIT_MS = 1000;
/** A command that is slow to start, or a busy machine, gets this many times its usual time. */
const PATIENCE = 10;
const MS_BETWEEN_PAUSES = 20;

/** Runs cases, keeps what was seen, and keeps a clock that stands still while the runner first starts up. */
export class Examiner {
  readonly judge: Judge;
  readonly trials: Trial[] = [];
  slowestMs = 0;
  private readonly runner: Runner;
  private readonly signal: AbortSignal;
  private began = performance.now();
  private pausedAt = performance.now();
  private usualMs = 0;

  constructor(judge: Judge, runner: Runner, signal: AbortSignal) {
    this.judge = judge;
    this.runner = runner;
    this.signal = signal;
  }

  get elapsedMs(): number {
    return performance.now() - this.began;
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
    if (this.trials.length === 0) this.began += started - asked;
    const { maze, breaks, after } = testCase;
    const outcome = await this.runner({ maze, breaks, after }, limitMs, this.signal);
    this.signal.throwIfAborted();
    if (outcome.kind === 'refused' || outcome.kind === 'unsupported')
      throw new InputError(outcome.message);
    if (outcome.kind === 'answer') {
      this.slowestMs = Math.max(this.slowestMs, outcome.ms);
      const weight = Math.max(0.1, 1 / (this.trials.length + 1));
      this.usualMs += weight * (performance.now() - started - this.usualMs);
    }
    const trial = { testCase, outcome, limitMs };
    this.trials.push(trial);
    return trial;
  }
}
