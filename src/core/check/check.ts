// The driver of Test my code: it runs the stages in order, and investigates the first failure.
import { clamp } from '../arrays.ts';
import { attempt } from './attempt.ts';
import { Examiner, isRight, type Trial } from './examiner.ts';
import { investigate } from './investigate.ts';
import { JUDGES, type JudgeName } from './judges.ts';
import { type Runner } from './runner.ts';
import { type StageName, stagesOf } from './stages.ts';
import { type Verdict, verdictOf } from './verdict.ts';

export const DEFAULT_CHECK_SECONDS = 10;

export interface CheckProgress {
  readonly stage: StageName | 'shrinking' | 'diagnosing';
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

/** Throws an InputError if the solution cannot be tested at all. */
export async function checkSolution(runner: Runner, settings: CheckSettings): Promise<Verdict> {
  const { cases: mostCases = Infinity, seed = 1, onProgress } = settings;
  const { seconds = mostCases === Infinity ? DEFAULT_CHECK_SECONDS : Infinity } = settings;
  const judge = JUDGES[settings.judge];
  const examiner = new Examiner(judge, runner, settings.signal ?? new AbortController().signal);
  const trials: Trial[] = [];
  const msLeft = (): number => seconds * 1000 - examiner.elapsedMs;
  const spent = (): number =>
    msLeft() <= 0 ? 1 : Math.max(examiner.elapsedMs / (seconds * 1000), trials.length / mostCases);
  const report = (stage: CheckProgress['stage']): void =>
    onProgress?.({ stage, cases: trials.length, share: spent() });

  for (const { name, cases, share } of stagesOf(judge, seed)) {
    const endsAt = 1 - (1 - share) * (1 - spent());
    for (const testCase of cases) {
      if (trials.length > 0 && spent() >= endsAt) break;
      await examiner.pause();
      if (!testCase) continue;
      report(name);
      const { trial, isUnfinished } = await attempt(examiner, testCase, msLeft());
      if (isUnfinished) return verdictOf(judge, trials, { unfinished: trial });
      trials.push(trial);
      if (isRight(trial)) continue;

      const began = examiner.elapsedMs;
      const allowed = clamp(msLeft(), LEAST_INVESTIGATION_MS, MOST_INVESTIGATION_MS);
      const isBefore = (share: number): boolean => examiner.elapsedMs - began < share * allowed;
      const finding = await investigate(trial, { examiner, seed, isBefore, onStage: report });
      return verdictOf(judge, trials, { finding });
    }
  }
  return verdictOf(judge, trials, {});
}
