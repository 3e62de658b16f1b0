// What the Java and the C++ side have in common: a built program, and the ways of not getting one.
import { callsOf, inputText, type Judge, type TestCase } from '../../core/check/judges.ts';
import { type Outcome, type Refused, type Unsupported } from '../../core/check/runner.ts';

export interface Executable {
  /** Resolves once a case can start without any one-off work. */
  ready(): Promise<unknown>;
  run(testCase: TestCase, limitMs: number, signal: AbortSignal): Promise<Outcome>;
}

export interface Executables {
  readonly own: Executable;
  readonly reference: Executable;
}

/** Thrown where a program cannot be built or started. The runner gives its outcome for the case. */
export class CannotRun extends Error {
  readonly outcome: Refused | Unsupported;

  constructor(kind: 'refused' | 'unsupported', message: string) {
    super(message);
    this.outcome = { kind, message };
  }
}

/** Begins each line that a driver writes for us, to tell it from what the solution prints. */
export const REPORT_MARK = '@mazebreak ';

/** The names that a judge takes for its function, the best first. None for a whole program. */
export function functionNames({ functionName, formerName }: Judge): string[] {
  return [functionName, formerName].filter((name) => typeof name === 'string');
}

/** A whole program's input. A function's driver gets, for each call: rows, columns, k and the cells. */
export function driverInput(judge: Judge, testCase: TestCase): string {
  if (!judge.functionName) return inputText(judge, testCase);
  return (callsOf(judge, testCase) as [number[][], number?][])
    .map(([grid, breaks = 1]) => [grid.length, grid[0].length, breaks, ...grid.flat()].join(' '))
    .join('\n');
}

/** What a function returned: a number, or else its text. */
export function returnedValue(text: string): number | string {
  return /^-?\d+$/.test(text) ? Number(text) : text;
}

export function earlyExitMessage(status: number | null): string {
  return `The program ended with exit status ${status} before the function returned`;
}
