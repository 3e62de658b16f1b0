import { InputError } from '../../errors.ts';
import { checkCellCount, MAX_CELLS } from '../../model/limits.ts';
import { noMaze, type ReadOptions } from '../reading.ts';
import { readArt } from './art.ts';
import { MARKS_PER_CELL, splitLines } from './block.ts';
import { isArtWithBlanks, separatorOf } from './fields.ts';
import { lineAt } from './sheet.ts';
import { checkSizeLine, endsUnder, takeSizeLine } from './size-line.ts';
import { type StringLiteral } from './string-literal.ts';
import { cutOut, GRID_MARK, type SheetInText, type Span } from './surroundings.ts';
import { readTable } from './table.ts';

/** A maze with one row a line: a table, a judge's input or character art. It is in `literal`, if there is one. */
export function readLines(
  whole: string,
  literal: StringLiteral | null,
  { symbols = {} }: ReadOptions,
): SheetInText {
  const text = literal?.content ?? whole;
  if (text.trim() === '') throw noMaze();
  const all = splitLines(withoutWrapping(text));
  if (all.length > MAX_CELLS + 100)
    throw new InputError('The input has more lines than a maze may have cells.');
  const { lines, taken, size, breaks } = takeSizeLine(all, isArtWithBlanks(all));
  const separator = separatorOf(lines);
  if (separator === null)
    checkCellCount(all.reduce((sum, line) => sum + line.text.trim().length, 0) / MARKS_PER_CELL);
  const sheet = separator === null ? readArt(lines, symbols) : readTable(lines, separator);
  if (size) checkSizeLine(size, sheet);

  let surroundings = cutOut(
    text,
    spanOfLines(text, sheet.lineOf(0), sheet.lineOf(sheet.rows.length - 1)),
  );
  for (const { number } of taken)
    surroundings = cutOut(surroundings, spanOfLines(surroundings, number, number));
  if (literal) surroundings = putBack(whole, literal, surroundings);
  const form = size ? `a size line and ${sheet.form}` : sheet.form;
  return { ...sheet, form, breaks, surroundings, ends: size ? endsUnder(size, sheet) : [] };
}

function spanOfLines(text: string, first: number, last: number): Span {
  let [from, to] = [0, -1];
  for (let line = 1; line <= last; line++) {
    if (line === first) from = to + 1;
    to = text.indexOf('\n', to + 1);
    if (to < 0) return { from, to: text.length };
  }
  return { from, to };
}

/** The code round a string, with what was `left` of the string's content as a comment. */
function putBack(whole: string, { from, to }: Span, left: string): string {
  const before = whole.slice(0, from);
  const inside = left.slice(lineAt(before, from) - 1).replace(/[^\n]+/g, (line) => `/*${line}*/`);
  return before + GRID_MARK + inside + whole.slice(to);
}

/** Takes away the code and the labels that sit on the same lines as rows. */
function withoutWrapping(text: string): string {
  return text
    .replace(/^[\w .]{1,60}= ?r?("""|'''|`)\\?|("""|'''|`{1,3});?/gm, '')
    .replace(/^(input|maze|grid|map) ?[:=] ?(?=[^\n]*[01#.])/gim, '')
    .replace(/(?<=[01][,;]? {1,8})(#|\/\/) ?\p{L}[\p{L} ]{3}.*/gu, '');
}
