// What follows the first failure: making it small, and finding its cause.
import { Random } from '../random.ts';
import { diagnose, type Evidence, explains } from './diagnose.ts';
import { cellsIn, type Examiner, isRight, ranOut, type Trial } from './examiner.ts';
import { failsAlike, shrink } from './shrink.ts';
import { SMALL_CELLS, smallRandomCases } from './small-cases.ts';

export interface Finding {
  readonly trial: Trial;
  readonly evidence: Evidence | null;
}

export interface Investigation {
  readonly examiner: Examiner;
  readonly seed: number;
  /** Whether less than this share of the time for the investigation is spent. */
  readonly isBefore: (share: number) => boolean;
  readonly onStage: (stage: 'shrinking' | 'diagnosing') => void;
}

/** While an endless loop is shrunk, each failure costs its whole limit, so the limit is cut to this share. */
const SHARE_OF_LIMIT_TO_SHRINK = 0.1;

export async function investigate(first: Trial, investigation: Investigation): Promise<Finding> {
  const { examiner, isBefore, onStage } = investigation;
  if (first.testCase.after) {
    const alone = await examiner.run({ ...first.testCase, after: undefined });
    return isRight(alone) ? { trial: first, evidence: null } : investigate(alone, investigation);
  }
  const hasOnlyStrayOutput =
    first.outcome.kind === 'answer' && first.outcome.value === first.testCase.expected;
  if ((ranOut(first) || hasOnlyStrayOutput) && cellsIn(first) <= SMALL_CELLS)
    return { trial: first, evidence: null };
  onStage('shrinking');
  if (first.outcome.kind === 'timeout')
    return { trial: await shrinkTimeout(first, investigation), evidence: null };

  const random = new Random(investigation.seed + 1);
  let trial = await shrink(examiner, first, () => isBefore(0.4));
  // No single cut may help although a smaller failure exists, so other small mazes are tried.
  for (const other of smallRandomCases(examiner.judge, random)) {
    if (cellsIn(trial) <= SMALL_CELLS || !isBefore(0.5)) break;
    const attempt = other && (await examiner.run(other));
    if (attempt && failsAlike(attempt, first))
      trial = await shrink(examiner, attempt, () => isBefore(0.6));
  }

  onStage('diagnosing');
  const evidence = await diagnose(examiner, trial, random, () => isBefore(0.85));
  const isFit = (other: Trial): boolean =>
    failsAlike(other, first) && (!evidence || explains(examiner.judge, evidence, other));
  // The probes of the diagnosis may have failed too. One of them may be smaller, or show the mistake where the first shows a second fault.
  const [smallest = trial] = [trial, ...examiner.trials]
    .filter(isFit)
    .sort((a, b) => cellsIn(a) - cellsIn(b));
  if (smallest === trial) return { trial, evidence };
  const shrunk = await shrink(examiner, smallest, () => isBefore(1));
  return { trial: isFit(shrunk) ? shrunk : smallest, evidence };
}

async function shrinkTimeout(first: Trial, { examiner, isBefore }: Investigation): Promise<Trial> {
  const limitMs = examiner.limitMs * SHARE_OF_LIMIT_TO_SHRINK;
  const shrunk = await shrink(examiner, first, () => isBefore(0.5), limitMs);
  if (shrunk === first) return first;
  // Code that is only slow would finish the smaller maze, given the whole limit.
  const again = await examiner.run(shrunk.testCase, first.limitMs);
  return failsAlike(again, first) ? again : first;
}
