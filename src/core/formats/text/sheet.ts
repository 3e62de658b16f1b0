import { InputError } from '../../errors.ts';
import { type Point } from '../../model/geometry.ts';
import { formatPosition, quoted } from '../../words.ts';

/** A maze as a text reader finds it: one character a cell, not yet given a meaning. */
export interface Sheet {
  readonly form: string;
  readonly rows: readonly string[];
  /** The line of the text, from 1, that a row is on. */
  readonly lineOf: (y: number) => number;
  readonly notices: readonly string[];
  readonly breaks?: number | undefined;
}

/** A value stands where a cell should, and is none. */
export class StrangeValue extends InputError {
  /** The value and its place. */
  readonly subject: string;

  constructor(subject: string) {
    super(`${subject} is not a wall, an open cell or an end. Use 0 and 1, or # . S F.`);
    this.subject = subject;
  }
}

export function placed(value: string, point: Point, line: number): string {
  return `${quoted(value)} at ${formatPosition(point)} (line ${line})`;
}

export function strangeValue(value: string, point: Point, line: number): InputError {
  return value.startsWith('...')
    ? cellsLeftOut(line)
    : new StrangeValue(placed(value, point, line));
}

export function cellsLeftOut(line: number): InputError {
  return new InputError(
    `numpy left cells out, and wrote "..." for them (line ${line}). To print them all, use print(maze.tolist()) or np.set_printoptions(threshold=sys.maxsize).`,
  );
}

/** The line, from 1, of a position in a text. */
export function lineAt(text: string, offset: number): number {
  let line = 1;
  for (let at = text.indexOf('\n'); at >= 0 && at < offset; at = text.indexOf('\n', at + 1)) line++;
  return line;
}
