// One row of a marked folder of solutions.
import { messageOf } from '../errors.ts';
import { RefusedError } from './examiner.ts';
import { type JudgeName } from './judges.ts';
import { type MistakeName, MISTAKES } from './mistakes.ts';
import { type CheckFailure, describeVerdict, type Verdict } from './verdict.ts';

export interface Mark {
  readonly file: string;
  readonly outcome: Verdict['outcome'];
  readonly passed: boolean;
  /** Null if the file was not run. */
  readonly judge: JudgeName | null;
  readonly cases: number;
  readonly mistake: MistakeName | null;
  /** The URL hash of the failing maze. */
  readonly link: string | null;
  /** The mistake or the cause, short enough for a table. It is empty for a pass. */
  readonly summary: string;
  /** The same in whole sentences. */
  readonly message: string;
  readonly failure: CheckFailure | null;
  readonly notes: readonly string[];
}

/** `result` is a verdict, or the error that kept the file from being tested. */
export function markOf(file: string, result: Verdict | Error): Mark {
  if (result instanceof Error) {
    // Code that does not parse is wrong for any judge. Any other error says nothing about the code.
    const outcome = result instanceof RefusedError ? 'wrong' : 'undecided';
    const message = messageOf(result);
    return {
      file,
      outcome,
      passed: false,
      judge: null,
      cases: 0,
      mistake: null,
      link: null,
      summary: message,
      message,
      failure: null,
      notes: [],
    };
  }
  const { outcome, passed, judge, cases, failure, notes } = result;
  return {
    file,
    outcome,
    passed,
    judge,
    cases,
    mistake: failure?.mistake?.name ?? null,
    link: failure?.link ?? null,
    summary: summaryOf(result),
    message: describeVerdict(result),
    failure,
    notes,
  };
}

function summaryOf({ failure, reason, growth }: Verdict): string {
  if (!failure) return reason?.message ?? '';
  if (failure.mistake) return MISTAKES[failure.mistake.name].title;
  switch (failure.kind) {
    case 'timeout':
      return growth ? `worst on ${growth.family}` : 'no answer in time';
    case 'crash':
      return `crashed${failure.line === null ? '' : ` at line ${failure.line}`}: ${failure.message}`;
    case 'answer':
      return failure.got === failure.expected
        ? 'printed more than its answer'
        : `gave ${failure.got}, and the answer is ${failure.expected}`;
  }
}
