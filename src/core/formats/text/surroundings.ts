import type { Ends } from '../../model/maze.ts';
import { quoted } from '../../words.ts';
import type { Pair } from './pairs.ts';
import type { Sheet } from './sheet.ts';

/** Stands where an array or a string held the grid. It is a word joiner, which no tidied text holds. */
export const GRID_MARK = '\u2060';

export interface Span {
  readonly from: number;
  readonly to: number;
}

/** A piece of the input that a message can point to. */
export interface Excerpt {
  readonly text: string;
  readonly line: number;
}

/** A sheet, and all else that its text holds. */
export interface SheetInText extends Sheet {
  /** The text without the grid and its size line. Every line keeps its number. */
  readonly surroundings: string;
  readonly ends?: readonly StatedEnd[];
}

const COMMENT_AFTER_ROW = /(?<=[\d,;\]})] {1,8})(?:#|\/\/) ?\p{L}[\p{L} ]{3}.*/u;

/** Puts `mark` in place of a span of rows. The comments beside them stay, as they may hold numbers. */
export function cutOut(text: string, { from, to }: Span, mark = ''): string {
  const left = text
    .slice(from, to)
    .replace(/[^\n]+/g, (line) =>
      / #| \/\//.test(line) ? (COMMENT_AFTER_ROW.exec(line)?.[0] ?? '') : '',
    );
  return text.slice(0, from) + mark + left + text.slice(to);
}

export function lineBreaksOf(text: string): string {
  return text.replace(/[^\n]+/g, '');
}

/** As many blanks as the text has characters, so that what follows keeps its place. */
export function blanked(text: string): string {
  return text.replace(/[^\n]+/g, (line) => ' '.repeat(line.length));
}

/** Like `lineAt`, for offsets that only grow: all its calls together pass over the text once. */
export function lineCounter(text: string): (offset: number) => number {
  let [line, next] = [1, text.indexOf('\n')];
  return (offset) => {
    for (; next >= 0 && next < offset; next = text.indexOf('\n', next + 1)) line++;
    return line;
  };
}

export function cite({ text, line }: Excerpt): string {
  return `${quoted(text.slice(0, 400).trim().replace(/\s+/g, ' '))} (line ${line})`;
}

export interface StatedEnd extends Pair {
  readonly name: keyof Ends;
  readonly source: Excerpt;
}
