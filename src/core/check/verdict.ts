// The result of a check, as plain data that `--json` prints and a worker can send.
import { writeLink } from '../formats/link/link.ts';
import { puzzleOf } from '../model/maze.ts';
import { count } from '../words.ts';
import { describeFailure, formatDuration, notesOn } from './describe.ts';
import { cellsIn, type Trial } from './examiner.ts';
import { type Finding } from './investigate.ts';
import { gridOf, type Judge, type JudgeName } from './judges.ts';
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

export function verdictOf(
  judge: Judge,
  trials: readonly Trial[],
  { finding, unfinished }: { finding?: Finding; unfinished?: Trial },
): Verdict {
  const times = trials.filter(({ outcome }) => outcome.kind === 'answer').map(timed);
  const hasMissedLargest =
    !finding && !trials.some((trial) => cellsIn(trial) === judge.mostSide ** 2);
  return {
    outcome: !finding ? 'passed' : finding.trial.outcome.kind === 'timeout' ? 'slow' : 'wrong',
    passed: !finding,
    reason: null,
    growth: null,
    cases: trials.length,
    failure: finding ? failureOf(judge, finding) : null,
    judge: judge.name,
    slowest: times.toSorted((a, b) => b.ms - a.ms).at(0) ?? null,
    unfinished: unfinished ? timed(unfinished) : null,
    notes: notesOn(judge, trials, unfinished, hasMissedLargest),
  };
}

function timed({ testCase: { maze, breaks }, outcome, limitMs }: Trial): TimedCase {
  const ms = outcome.kind === 'answer' ? outcome.ms : limitMs;
  return { width: maze.width, height: maze.height, breaks, ms: Math.round(ms * 10) / 10 };
}

function failureOf(judge: Judge, finding: Finding): CheckFailure {
  const { testCase, outcome } = finding.trial;
  const { maze, breaks, expected } = testCase;
  return {
    kind: outcome.kind,
    grid: gridOf(maze),
    breaks,
    expected,
    got: outcome.kind === 'answer' ? outcome.value : null,
    diagnosis: describeFailure(judge, finding),
    mistake: finding.evidence?.method ?? null,
    message: outcome.kind === 'crash' ? outcome.message : null,
    line: outcome.kind === 'crash' ? outcome.line : null,
    output: outcome.kind === 'timeout' ? '' : outcome.output,
    link: writeLink(puzzleOf(maze, { breaks })),
  };
}

/** The sentences that go with a pass. */
export function describePass({ cases, slowest }: Verdict): string {
  const time = slowest
    ? ` The slowest, ${slowest.width}×${slowest.height}, took ${formatDuration(slowest.ms)}.`
    : '';
  return `Passed ${count(cases, 'case')}. That is evidence, not a proof that the code is right.${time}`;
}
