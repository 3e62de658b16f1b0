import { InputError } from '../../errors.ts';
import { checkCellCount, MAX_CELLS } from '../../model/limits.ts';
import { noMaze } from '../grid.ts';
import { readArt } from './art.ts';
import { MARKS_PER_CELL, splitLines } from './block.ts';
import { separatorOf } from './fields.ts';
import { type Sheet } from './sheet.ts';
import { checkSizeLine, takeSizeLine } from './size-line.ts';
import { readTable } from './table.ts';

/** A maze with one row a line: a table, a judge's input or character art. */
export function readLines(text: string): Sheet {
  if (text.trim() === '') throw noMaze();
  const all = splitLines(withoutWrapping(text));
  if (all.length > MAX_CELLS + 100)
    throw new InputError('The input has more lines than a maze may have cells.');
  const { lines, size, breaks } = takeSizeLine(all);
  const separator = separatorOf(lines);
  if (separator === null)
    checkCellCount(all.reduce((sum, line) => sum + line.text.trim().length, 0) / MARKS_PER_CELL);
  const sheet = separator === null ? readArt(lines) : readTable(lines, separator);
  if (size) checkSizeLine(size, sheet);
  return { ...sheet, form: size ? `a size line and ${sheet.form}` : sheet.form, breaks };
}

/** Takes away the code and the labels that sit on the same lines as rows. */
function withoutWrapping(text: string): string {
  return text
    .replace(/^[\w .]{1,60}= ?r?("""|'''|`)\\?|("""|'''|`{1,3});?/gm, '')
    .replace(/^(input|maze|grid|map) ?[:=] ?(?=[^\n]*[01#.])/gim, '')
    .replace(/(?<=[01][,;]? {1,8})(#|\/\/) ?\p{L}[\p{L} ]{3}.*/gu, '');
}
