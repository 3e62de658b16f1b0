// What JavaScript code returned or threw, as an outcome.
import { InputError } from '../../errors.ts';
import { type Outcome, shortened } from '../runner.ts';

/** The name under which a solution appears in a stack trace, before its ending. */
export const SOLUTION_FILE = 'mazebreak-solution';

const SOLUTION_LINE = new RegExp(String.raw`${SOLUTION_FILE}\.[cm]?js:(\d+)`);
const EXHAUSTION =
  /call stack|too much recursion|out of memory|allocation (failed|size overflow)|maximum size/i;
const MOST_MESSAGE = 500;

/** We lack something that the judge has. The message is fit to show. */
export class UnsupportedError extends Error {}

export function textOf(value: unknown): string {
  if (typeof value === 'bigint') return `${value}n`;
  if (typeof value !== 'object' || value === null) return String(value);
  if (value instanceof Error) return `${value.name}: ${value.message}`;
  try {
    return JSON.stringify(value) ?? 'an object';
  } catch {
    return 'an object';
  }
}

export function returnedAnswer(value: unknown, ms: number, output: string): Outcome {
  if (typeof value === 'number' && Number.isFinite(value))
    return { kind: 'answer', value, output, ms };
  const text = typeof value === 'string' ? JSON.stringify(value) : textOf(value);
  return { kind: 'answer', value: shortened(text), output, ms };
}

export function thrownOutcome(error: unknown, output: string): Outcome {
  if (error instanceof InputError) return { kind: 'refused', message: error.message };
  if (error instanceof UnsupportedError) return { kind: 'unsupported', message: error.message };
  const message = textOf(error);
  return {
    kind: 'crash',
    message: message.slice(0, MOST_MESSAGE),
    line: lineOf(error),
    output,
    isExhausted: EXHAUSTION.test(message),
  };
}

/** The line of the solution at which an error was thrown. */
function lineOf(error: unknown): number | null {
  if (!(error instanceof Error)) return null;
  const match = SOLUTION_LINE.exec(error.stack ?? '');
  if (match) return Number(match[1]);
  // Safari leaves evaluated code out of the stack.
  return 'line' in error && typeof error.line === 'number' ? error.line : null;
}
