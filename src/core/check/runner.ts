// What the checker needs from whatever runs a solution.
import { type TestCase } from './judges.ts';

export interface Answered {
  readonly kind: 'answer';
  /** A number, or the text of anything else that was given, such as "None". */
  readonly value: number | string;
  /** The end of what the solution printed, apart from its answer. */
  readonly output: string;
  /** How long it ran. A constant start-up time may be included. */
  readonly ms: number;
  /** Whether a whole program printed more than its answer. */
  readonly hasStrayOutput?: boolean;
  /** What the user should know of how the code was run, in a whole sentence. */
  readonly note?: string;
}

export interface Crashed {
  readonly kind: 'crash';
  readonly message: string;
  /** In the user's source, from 1. */
  readonly line: number | null;
  readonly output: string;
  /** Whether it ran out of memory or stack, of which the judge may have more than we do. */
  readonly isExhausted?: boolean;
  /** Whether it crashed while it was loaded, before the judge's function was called with any maze. */
  readonly isOutsideFunction?: boolean;
}

export interface TimedOut {
  readonly kind: 'timeout';
}

/** No judge could test the solution: it does not parse or compile, or lacks its function. */
export interface Refused {
  readonly kind: 'refused';
  readonly message: string;
}

/** This runner cannot do what the judge's does, such as load a module. That is never the user's fault. */
export interface Unsupported {
  readonly kind: 'unsupported';
  /** What is lacking and the way round it, in whole sentences. */
  readonly message: string;
}

export type Outcome = Answered | Crashed | TimedOut | Refused | Unsupported;

export interface Runner {
  /** Runs the solution on one case, and stops it after `limitMs` or when `signal` is aborted. */
  (testCase: TestCase, limitMs: number, signal: AbortSignal): Promise<Outcome>;
  /** Called before each case. The first start, such as loading Python, is not counted in the check's time. */
  prepare?: () => Promise<void>;
  /** Runs `referenceOf` the program in just the same way, to show how fast this runner is. */
  reference?: Runner;
}

/** Runs one program on case after case, inside a worker or a process that can be ended. */
export interface Harness {
  run(testCase: TestCase, limitMs: number): Promise<Outcome>;
  /** Takes an error that nothing caught, such as that of a rejected promise, as the current case's crash. */
  noteUncaught?(error: unknown): void;
}

/** The answer of a whole program that printed none. */
export const NOTHING_PRINTED = 'nothing';
export const MOST_OUTPUT = 2000;
const MOST_ANSWER_TEXT = 80;

export function endOf(output: string): string {
  return output.length > MOST_OUTPUT ? `…${output.slice(-MOST_OUTPUT)}` : output;
}

export function shortened(text: string): string {
  return text.length > MOST_ANSWER_TEXT ? `${text.slice(0, MOST_ANSWER_TEXT)}…` : text;
}

/** A whole program's answer is the last line that holds only a whole number. */
export function printedAnswer(printed: string, ms: number, errorOutput = ''): Answered {
  const lines = printed.split('\n').filter((line) => line.trim() !== '');
  const at = lines.findLastIndex((line) => /^-?\d+$/.test(line.trim()));
  const value = at >= 0 ? Number(lines[at]) : shortened(lines.at(-1)?.trim() ?? NOTHING_PRINTED);
  const others = lines.toSpliced(at, 1);
  const output = endOf([...others, errorOutput].join('\n').trimEnd());
  return { kind: 'answer', value, output, ms, hasStrayOutput: others.length > 0 };
}
