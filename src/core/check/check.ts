// The driver of Test my code: it runs the stages in order, and investigates the first failure.
import { clamp } from '../arrays.ts';
import { InputError } from '../errors.ts';
import { emptyMaze } from '../model/maze.ts';
import { describeCrashOutside } from './describe.ts';
import { cellsIn, Examiner, isRight, ranOut, type Trial, UnsupportedError } from './examiner.ts';
import { ENDLESS_SLOWDOWN, GrowthRecord } from './growth.ts';
import { investigate } from './investigate.ts';
import { JUDGES, type JudgeName, solveCase, type SolvedCase } from './judges.ts';
import { FAMILIES, type Family, rungOf, sidesFor, statesAt, statesOf } from './ladder.ts';
import { NOTHING_PRINTED, type Runner } from './runner.ts';
import { SMALL_CELLS } from './small-cases.ts';
import { type Stage, type StageName, stagesOf } from './stages.ts';
import { type Ending, type Verdict, verdictOf } from './verdict.ts';

/** By default the cases get this long, or less by as much as loading took over two seconds, so that a verdict comes within 15. */
const DEFAULT_MS = 10_000;
const DEFAULT_MS_WITH_LOADING = 12_000;
const LEAST_DEFAULT_MS = 6000;

export interface CheckProgress {
  readonly stage: StageName | 'growth' | 'shrinking' | 'diagnosing';
  readonly cases: number;
  /** The share of the time or of the cases that is spent, from 0 to 1. */
  readonly share: number;
}

export interface CheckSettings {
  readonly judge: JudgeName;
  /** By default 10, or no limit if `cases` is given. */
  readonly seconds?: number | undefined;
  /** The most cases to try. With no limit on time, a seed then always gives the same run. */
  readonly cases?: number | undefined;
  readonly seed?: number | undefined;
  /** Aborting it rejects the check with the signal's reason. */
  readonly signal?: AbortSignal | undefined;
  /** Called before each case. */
  readonly onProgress?: ((progress: CheckProgress) => void) | undefined;
}

/** A failure that is found late still gets this long to be shrunk and diagnosed. */
const LEAST_INVESTIGATION_MS = 3000;
const MOST_INVESTIGATION_MS = 60_000;
/** The most that the ladder may spend of what is left when it begins. */
const LADDER_SHARE = 0.75;
const RUNG_LIMIT_MS = 2000;
/** Only a longer rung can show that code is slow. A shorter one may be mostly the engine warming up. */
const LONG_RUNG_MS = 500;
const MOST_EXTRA_RUNGS = 3;
const LONGEST_STEP = 2.5;
const MOST_MS_A_CASE = 30_000;
/** A case is tried only if it has this many times the time that it is expected to take. */
const MARGIN = 2;
/** A case that timed out is run again for up to this long, in case the machine was busy. */
const SECOND_CHANCE_MS = 3000;
/** Code that follows every path still finishes a maze of this size, so a time-out there is an endless loop. */
const MOST_CELLS_OF_FEW_PATHS = 16;

/** Throws an InputError if the solution cannot be tested at all. */
export async function checkSolution(runner: Runner, settings: CheckSettings): Promise<Verdict> {
  const check = new Check(runner, settings);
  const ending = await check.run().catch((error: unknown): Ending => {
    if (!(error instanceof UnsupportedError)) throw error;
    return { outcome: 'undecided', reason: { message: error.message, line: null } };
  });
  return verdictOf(check.examiner.judge, check, ending);
}

class Check {
  readonly examiner: Examiner;
  /** The cases that count, up to the first failure. */
  readonly trials: Trial[] = [];
  growth: GrowthRecord | null = null;
  /** A large case on which the code ran out of time, memory or stack, as a right solution might here. */
  unfinished: Trial | null = null;
  private readonly settings: CheckSettings;
  private readonly seed: number;
  private readonly mostCases: number;

  constructor(runner: Runner, settings: CheckSettings) {
    const { judge, cases, seed = 1, signal = new AbortController().signal } = settings;
    this.examiner = new Examiner(JUDGES[judge], runner, signal);
    this.settings = settings;
    this.seed = seed;
    this.mostCases = cases ?? Infinity;
  }

  async run(): Promise<Ending> {
    const [edge, traps, random, largest] = stagesOf(this.examiner.judge, this.seed);
    return (
      (await this.runStage(edge)) ??
      (await this.runStage(traps)) ??
      (await this.climbLadder()) ??
      (await this.runStage(random)) ??
      (this.unfinished ? null : await this.runStage(largest)) ?? {
        outcome: this.unfinished?.outcome.kind === 'crash' ? 'undecided' : 'passed',
      }
    );
  }

  private get mostMs(): number {
    const { seconds, cases } = this.settings;
    if (seconds !== undefined) return 1000 * seconds;
    return cases
      ? Infinity
      : clamp(DEFAULT_MS_WITH_LOADING - this.examiner.loadingMs, LEAST_DEFAULT_MS, DEFAULT_MS);
  }

  private get msLeft(): number {
    return this.mostMs - this.examiner.elapsedMs;
  }

  private get spent(): number {
    return this.msLeft <= 0
      ? 1
      : Math.max(this.examiner.elapsedMs / this.mostMs, this.trials.length / this.mostCases);
  }

  /** Tells whether this share of what is now left has been spent. The very first case always runs. */
  private allow(share: number): () => boolean {
    const endsAt = 1 - (1 - share) * (1 - this.spent);
    return () => this.trials.length > 0 && this.spent >= endsAt;
  }

  private report(stage: CheckProgress['stage']): void {
    this.settings.onProgress?.({ stage, cases: this.trials.length, share: this.spent });
  }

  private async runStage({ name, cases, share }: Stage): Promise<Ending | null> {
    const isOver = this.allow(share);
    for (const testCase of cases) {
      if (isOver()) break;
      await this.examiner.pause();
      if (!testCase) continue;
      const growth = testCase.maze.walls.length > SMALL_CELLS ? this.growth : null;
      const expectedMs = growth?.expectedMs(statesOf(testCase)) ?? 0;
      const leastMs = this.examiner.limitMs;
      const wantedMs = Math.max(leastMs, growth?.patienceMs(testCase) ?? 0);
      const limitMs = Math.min(wantedMs, Math.max(leastMs, Math.min(this.msLeft, MOST_MS_A_CASE)));
      if (MARGIN * expectedMs > limitMs) continue;
      this.report(name);
      const trial = await this.attempt(testCase, limitMs, limitMs === wantedMs);
      if (trial === this.unfinished) break;
      if (!isRight(trial)) return this.explain(trial);
    }
    return null;
  }

  /** Runs one case, and records it as one that counts or as unfinished. */
  private async attempt(
    testCase: SolvedCase,
    limitMs: number,
    mustFinish: boolean,
  ): Promise<Trial> {
    let trial = await this.examiner.run(testCase, limitMs);
    if (mustFinish && trial.outcome.kind === 'timeout')
      trial = await this.examiner.run(testCase, Math.max(limitMs, SECOND_CHANCE_MS));
    const isExcused = trial.outcome.kind === 'timeout' ? !mustFinish : cellsIn(trial) > SMALL_CELLS;
    if (ranOut(trial) && isExcused) this.unfinished = trial;
    else this.trials.push(trial);
    return trial;
  }

  /** Runs each family at one size after another, for as long as the time allows. */
  private async climbLadder(): Promise<Ending | null> {
    const { examiner } = this;
    const { judge } = examiner;
    const isOver = this.allow(LADDER_SHARE);
    const growth = (this.growth = new GrowthRecord(examiner));
    if (isOver()) return null;
    this.report('growth');
    await growth.measureReference();
    const limitMs = Math.max(RUNG_LIMIT_MS, examiner.limitMs);
    for (const [side, family] of this.rungs(growth, isOver, limitMs)) {
      if (this.unfinished) break;
      const expectedMs = growth.expectedMs(statesAt(judge, family, side));
      const testCase = rungOf(judge, family, side);
      if (!testCase) continue;
      this.report('growth');
      const trial = await this.attempt(testCase, limitMs, false);
      if (trial !== this.unfinished && !isRight(trial)) return this.explain(trial);
      growth.add(family, trial);
      const endlessMs = Math.max(limitMs, ENDLESS_SLOWDOWN * expectedMs);
      if (await this.isSureToBeSlow(growth, family, endlessMs))
        return { outcome: 'slow', slowest: family };
    }
    return null;
  }

  private *rungs(
    growth: GrowthRecord,
    isOver: () => boolean,
    limitMs: number,
  ): Generator<[side: number, Family], void> {
    const { judge, usualMs } = this.examiner;
    for (const [side, family] of sidesFor(judge, usualMs).flatMap((each) =>
      FAMILIES.map((other) => [each, other] as const),
    )) {
      if (isOver() || growth.expectedMs(statesAt(judge, family, side)) > limitMs) break;
      yield [side, family];
    }
    // A ladder that ends on quick rungs tells little, so the worst family goes on alone.
    for (let extra = 0; extra < MOST_EXTRA_RUNGS; extra++) {
      const family = growth.worstFamily();
      const top = family && growth.topOf(family);
      if (!top || top.ms >= LONG_RUNG_MS || top.testCase.maze.width === judge.mostSide) return;
      if (this.spent >= 1 && !growth.isTooSlow(family)) return;
      // The step is short enough for code whose time grows with the square of the cells.
      const step = Math.min(LONGEST_STEP, (limitMs / MARGIN / growth.workMs(top)) ** (1 / 4));
      yield [Math.min(judge.mostSide, Math.ceil(top.testCase.maze.width * step)), family];
    }
  }

  /** Before it accuses the code, it times the worst case and the reference again. */
  private async isSureToBeSlow(
    growth: GrowthRecord,
    family: Family,
    endlessMs: number,
  ): Promise<boolean> {
    const isSlow = (): boolean =>
      growth.topOf(family).ms >= (growth.isTooSlow(family) ? LONG_RUNG_MS : endlessMs);
    if (!isSlow()) return false;
    const { testCase, limitMs } = growth.topOf(family);
    const again = await this.examiner.run(testCase, limitMs);
    if (isRight(again) && this.unfinished?.testCase === testCase) this.unfinished = null;
    if (isRight(again) || ranOut(again)) growth.add(family, again);
    await growth.measureReference();
    return isSlow();
  }

  private async explain(trial: Trial): Promise<Ending> {
    const { examiner, seed } = this;
    const { outcome } = trial;
    if (outcome.kind === 'crash' && outcome.isOutsideFunction)
      return { outcome: 'wrong', reason: describeCrashOutside(examiner.judge, outcome) };
    if (this.trials.length === 1 && printsNothing(trial)) await this.refuseIfSilent();
    // The ladder shows better than one maze why such code is slow.
    const mayGrowTooFast =
      outcome.kind === 'timeout' && !this.growth && cellsIn(trial) > MOST_CELLS_OF_FEW_PATHS;
    const climbed = mayGrowTooFast ? await this.climbLadder() : null;
    if (climbed) return climbed;

    const began = examiner.elapsedMs;
    const allowed = clamp(this.msLeft, LEAST_INVESTIGATION_MS, MOST_INVESTIGATION_MS);
    const finding = await investigate(trial, {
      examiner,
      seed,
      isBefore: (share) => examiner.elapsedMs - began < share * allowed,
      onStage: (stage) => this.report(stage),
    });
    return { outcome: outcome.kind === 'timeout' ? 'slow' : 'wrong', finding };
  }

  /** Code that is silent only on the smallest maze has a real fault. If it is silent on an easy one too, it never ran. */
  private async refuseIfSilent(): Promise<void> {
    const easy = solveCase(this.examiner.judge, { maze: emptyMaze(3, 3), breaks: 1 });
    if (!easy || !printsNothing(await this.examiner.run(easy))) return;
    throw new InputError(
      'The program printed nothing, so it was not tested. It must read the maze from standard input and print its answer. If the code is only a function, test it as source code for foobar or LeetCode.',
    );
  }
}

function printsNothing({ outcome }: Trial): boolean {
  return outcome.kind === 'answer' && outcome.value === NOTHING_PRINTED;
}
