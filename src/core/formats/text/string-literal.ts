import { lineBreaksOf, type Span } from './surroundings.ts';

/** A string of several lines in code. The span takes in its quotes. */
export interface StringLiteral extends Span {
  /** What it holds, on the lines that it has in the text. */
  readonly content: string;
}

/** Python's, Java's and JavaScript's, and then the raw strings of C#, C++ and Rust. */
const LITERAL = /("""|'''|`{1,3})\\?([^]*?)\1|(?<=[=(] ?)(?:@"|R"\(|r#?")(?!"")([^"]*?)\)?"#?/g;
const SAMPLE_LENGTH = 400;

/** The string that holds a maze's rows, if there is exactly one. */
export function findStringLiteral(text: string): StringLiteral | null {
  let found: RegExpExecArray | null = null;
  for (const match of text.matchAll(LITERAL)) {
    if (!holdsRows(match[2] ?? match[3])) continue;
    if (found) return null;
    found = match;
  }
  if (!found) return null;
  const content = lineBreaksOf(text.slice(0, found.index)) + (found[2] ?? found[3]);
  return { from: found.index, to: found.index + found[0].length, content };
}

/** Comments and messages are written in such strings too. */
function holdsRows(content: string): boolean {
  if (!content.trim().includes('\n')) return false;
  const sample = content.slice(0, SAMPLE_LENGTH);
  return !/[[{(]/.test(sample) && 2 * sample.replace(/\P{Ll}/gu, '').length < sample.length;
}
