// The result of a check, as plain data that `--json` prints and a worker can send.
import { writeLink } from '../formats/link/link.ts';
import { PLAIN_VIEW } from '../formats/link/view.ts';
import { puzzleOf } from '../model/maze.ts';
import { count } from '../words.ts';
import {
  describeFailure,
  describeSlowness,
  describeUnfinished,
  formatDuration,
} from './describe.ts';
import { cellsIn, ranOut, type Trial } from './examiner.ts';
import { type GrowthRecord } from './growth.ts';
import { type Finding } from './investigate.ts';
import { gridOf, type Judge, type JudgeName } from './judges.ts';
import { type Family, statesOf } from './ladder.ts';
import { type WrongMethod } from './mistakes.ts';

export interface CheckFailure {
  readonly kind: 'answer' | 'crash' | 'timeout';
  /** Rows of 0 and 1. */
  readonly grid: number[][];
  readonly breaks: number;
  readonly expected: number;
  /** Text if the answer was no number, and null after a crash or a time-out. */
  readonly got: number | string | null;
  /** What was seen, and the known mistake that explains it, if one does. */
  readonly diagnosis: string;
  readonly mistake: WrongMethod | null;
  /** A crash's message, and its line where that is known. */
  readonly message: string | null;
  readonly line: number | null;
  /** The end of what the solution printed on this maze. */
  readonly output: string;
  /** The URL hash that opens the maze in the page. */
  readonly link: string;
}

export interface TimedCase {
  readonly width: number;
  readonly height: number;
  readonly breaks: number;
  readonly ms: number;
}

/** One rung of the ladder. */
export interface GrowthPoint extends TimedCase {
  /** What a right solution takes, in the same runner, to search a whole maze of this size. */
  readonly referenceMs: number;
  /** Whether the code was stopped after `ms`, with no answer. */
  readonly isStopped: boolean;
}

/** How the code's time grows on the family of mazes that is worst for it. */
export interface Growth {
  /** The family in words, such as "nothing but walls". */
  readonly family: string;
  /** The smallest maze is first. The time to start the code is left out. */
  readonly points: readonly GrowthPoint[];
}

export interface Verdict {
  /** `undecided` means that this runner could not do what the judge's does. */
  readonly outcome: 'passed' | 'wrong' | 'slow' | 'undecided';
  readonly passed: boolean;
  /** The verdict's cause where no maze shows it: what the runner lacks, or a crash outside the function. */
  readonly reason: { readonly message: string; readonly line: number | null } | null;
  /** Null if the check ended before it was measured. */
  readonly growth: Growth | null;
  /** The cases that ran, up to and including the first failure. */
  readonly cases: number;
  /** The maze on which the code is wrong, or the one on which it is slowest if it is slow. */
  readonly failure: CheckFailure | null;
  readonly judge: JudgeName;
  /** The slowest case that was answered. */
  readonly slowest: TimedCase | null;
  /** A large case on which the solution ran out of time, memory or stack. It is not counted. */
  readonly unfinished: TimedCase | null;
  /** Warnings that are no failure, in whole sentences. */
  readonly notes: string[];
}

export const OUTCOME_TITLES: Readonly<Record<Verdict['outcome'], string>> = {
  passed: 'No mistake found',
  wrong: 'Wrong',
  slow: 'Too slow',
  undecided: 'Could not be judged here',
};

/** How a check ended, with the evidence for it. */
export interface Ending {
  readonly outcome: Verdict['outcome'];
  readonly finding?: Finding;
  /** The family on which the code's work grows too fast. */
  readonly slowest?: Family;
  readonly reason?: Verdict['reason'];
}

/** What a check saw on its way. */
interface Observations {
  readonly trials: readonly Trial[];
  readonly growth: GrowthRecord | null;
  readonly unfinished: Trial | null;
}

export function verdictOf(judge: Judge, seen: Observations, ending: Ending): Verdict {
  const { trials, growth, unfinished } = seen;
  const { outcome, finding, slowest } = ending;
  const times = trials.filter((trial) => trial.outcome.kind === 'answer').map(timed);
  const lack =
    outcome === 'undecided' && unfinished
      ? { message: describeUnfinished(unfinished), line: null }
      : null;
  // A time-out that the ladder did not explain belongs to another maze than any on the plot.
  const family = slowest ?? (finding ? null : growth?.worstFamily());
  return {
    outcome,
    passed: outcome === 'passed',
    cases: trials.length,
    failure: finding
      ? failureOf(judge, finding, describeFailure(judge, finding))
      : growth && slowest
        ? slowFailureOf(judge, growth.topOf(slowest), describeSlowness(judge, growth, slowest))
        : null,
    reason: ending.reason ?? lack,
    growth: growth && family ? growthOf(growth, family) : null,
    judge: judge.name,
    slowest: times.toSorted((a, b) => b.ms - a.ms).at(0) ?? null,
    unfinished: unfinished && timed(unfinished),
    notes: [
      ...new Set(
        trials.flatMap((trial) => (trial.outcome.kind === 'answer' && trial.outcome.note) || []),
      ),
      ...(outcome === 'passed' ? limitsOfPass(judge, seen) : []),
    ],
  };
}

function limitsOfPass({ mostSide }: Judge, { trials, unfinished }: Observations): string[] {
  if (unfinished) return [describeUnfinished(unfinished)];
  if (trials.some((trial) => cellsIn(trial) === mostSide ** 2)) return [];
  const side = Math.max(
    ...trials.map(({ testCase: { maze } }) => Math.min(maze.width, maze.height)),
  );
  return [
    `The check got as far as ${side}×${side}, and the judge's largest maze is ${mostSide}×${mostSide}.`,
  ];
}

const rounded = (ms: number): number => Number(ms.toPrecision(3));

function timed({ testCase: { maze, breaks }, ms }: Trial): TimedCase {
  return { width: maze.width, height: maze.height, breaks, ms: rounded(ms) };
}

function growthOf(growth: GrowthRecord, family: Family): Growth {
  const points = (growth.rungs.get(family) ?? []).map((trial) => ({
    ...timed(trial),
    ms: rounded(growth.workMs(trial)),
    referenceMs: rounded(growth.msPerState * statesOf(trial.testCase)),
    isStopped: ranOut(trial),
  }));
  return { family: family.title, points };
}

/** The code may have answered, but not in the time that the judge would give it. */
function slowFailureOf(judge: Judge, trial: Trial, diagnosis: string): CheckFailure {
  return failureOf(
    judge,
    { trial: { ...trial, outcome: { kind: 'timeout' } }, evidence: null },
    diagnosis,
  );
}

function failureOf(judge: Judge, finding: Finding, diagnosis: string): CheckFailure {
  const { testCase, outcome } = finding.trial;
  const { maze, breaks, expected } = testCase;
  return {
    kind: outcome.kind,
    grid: gridOf(maze),
    breaks,
    expected,
    got: outcome.kind === 'answer' ? outcome.value : null,
    diagnosis,
    mistake: finding.evidence?.method ?? null,
    message: outcome.kind === 'crash' ? outcome.message : null,
    line: outcome.kind === 'crash' ? outcome.line : null,
    output: outcome.kind === 'timeout' ? '' : outcome.output,
    link: writeLink(puzzleOf(maze, { breaks }), {
      ...PLAIN_VIEW,
      countsMoves: judge.unit === 'move',
    }),
  };
}

/** The sentences that go under an outcome's title. */
export function describeVerdict({ cases, slowest, failure, reason }: Verdict): string {
  const cause = failure?.diagnosis ?? reason?.message;
  if (cause) return cause;
  const time = slowest
    ? ` The slowest, ${slowest.width}×${slowest.height}, took ${formatDuration(slowest.ms)}.`
    : '';
  return `Passed ${count(cases, 'case')}. That is evidence, not a proof that the code is right.${time}`;
}
