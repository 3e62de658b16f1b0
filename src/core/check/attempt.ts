// How long a case may take, and whether running out of time on it is the solution's fault.
import { type Examiner, ranOut, type Trial } from './examiner.ts';
import { type SolvedCase } from './judges.ts';

export interface Attempt {
  readonly trial: Trial;
  /** It ran out of time, memory or stack where a right solution might do so too. */
  readonly isUnfinished: boolean;
}

/** Any fair method finishes a maze with sides of this length at once. */
export const MOST_SMALL_SIDE = 20;
/** Up to this size, a case that takes so many times as long as any before it is in an endless loop. */
const MOST_MIDDLE_CELLS = 40 * 40;
const ENDLESS_SLOWDOWN = 500;
/** A case that timed out is run again for this many times as long, in case the machine was busy. */
const SECOND_CHANCE = 4;
const LEAST_MS_A_CASE = 1000;
const MOST_MS_A_CASE = 30_000;

export async function attempt(
  examiner: Examiner,
  testCase: SolvedCase,
  msLeft: number,
): Promise<Attempt> {
  const { limitMs, slowestMs } = examiner;
  const cells = testCase.maze.walls.length;
  const isSmall = cells <= MOST_SMALL_SIDE ** 2;
  const affordableMs = Math.min(MOST_MS_A_CASE, Math.max(LEAST_MS_A_CASE, msLeft));
  const endlessMs = Math.max(SECOND_CHANCE * limitMs, isSmall ? 0 : ENDLESS_SLOWDOWN * slowestMs);
  const mustFinish = isSmall || (cells <= MOST_MIDDLE_CELLS && endlessMs <= affordableMs);

  let trial = await examiner.run(testCase, mustFinish ? limitMs : affordableMs);
  if (mustFinish && trial.outcome.kind === 'timeout')
    trial = await examiner.run(testCase, endlessMs);
  const isExcused = trial.outcome.kind === 'timeout' ? !mustFinish : !isSmall;
  return { trial, isUnfinished: ranOut(trial) && isExcused };
}
