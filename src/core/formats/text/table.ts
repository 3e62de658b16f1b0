import { checkCellCount, MAX_CELLS } from '../../model/limits.ts';
import { formatPosition } from '../../words.ts';
import { noMaze } from '../reading.ts';
import { findBlock, type Line, type LineKind, MARKS_PER_CELL } from './block.ts';
import { fieldsOf, MARKDOWN_RULE, SAMPLE_FIELDS } from './fields.ts';
import { indexColumnOf, isColumnRuler, isLabel, withoutEmptyEnd } from './headings.ts';
import { type Sheet, strangeValue } from './sheet.ts';
import { anySymbolOf, rowTestOf, symbolOf } from './symbols.ts';

interface Entry extends Line {
  readonly fields: string[];
  /** An empty line has separators and no values: padding, or a row of open cells. */
  kind: LineKind | 'empty';
}

/** What a spreadsheet writes in a cell whose formula failed. */
const SHEET_ERROR = /^(#[A-Z][A-Z/0]+[!?]|#N\/A|Err:\d+|NaN)$/;

function kindOf(text: string, fields: readonly string[]): Entry['kind'] {
  if (!fields.some(Boolean)) return fields.length > 1 ? 'empty' : 'blank';
  if (fields.some((field) => SHEET_ERROR.test(field))) return 'row';
  if (/^sep=.$/.test(text.trim()) || MARKDOWN_RULE.test(text)) return 'note';
  const filled = fields.filter(Boolean).slice(0, SAMPLE_FIELDS);
  const cells = filled.filter((field) => symbolOf(field) !== null).length;
  const isComment = /^(#|\/\/)$/.test(filled[0]) && isLabel(filled[1] ?? '');
  return isComment || (2 * cells < filled.length && filled.some(isLabel)) ? 'note' : 'row';
}

function entriesOf(lines: readonly Line[], separator: string): Entry[] {
  let total = 0;
  return lines.map(({ text, number }) => {
    const fields = fieldsOf(text, separator, MAX_CELLS + 2);
    checkCellCount(Math.max(fields.length - 1, (total += fields.length) / MARKS_PER_CELL));
    return { text, number, fields, kind: kindOf(text, fields) };
  });
}

/** A CSV file, a paste from a spreadsheet, or values with spaces between them. */
export function readTable(lines: readonly Line[], separator: string): Sheet {
  const entries = entriesOf(lines, separator);
  const sampleOf = ({ fields }: Entry): string[] => fields.slice(0, SAMPLE_FIELDS).filter(Boolean);
  const isRowOfOthers = rowTestOf(entries.slice(0, SAMPLE_FIELDS).map(sampleOf));
  for (const entry of entries)
    if (entry.kind === 'note' && isRowOfOthers(sampleOf(entry))) entry.kind = 'row';
  const top = entries.find(({ kind }) => kind === 'row');
  const hasRuler = !!top && isColumnRuler(top.fields);
  if (hasRuler) top.kind = 'note';
  const body = entries.filter(({ kind }) => kind === 'row').map(({ fields }) => fields);
  const hasHeader =
    hasRuler ||
    entries.some(
      ({ kind, fields }) => kind === 'note' && fields.filter(Boolean).length === body[0]?.length,
    );
  const index = indexColumnOf(body, hasHeader && (hasRuler || body[1]?.[0] !== '1'));

  // Where open cells are written out, empty rows and columns at the edge are only padding.
  let open: string | undefined;
  for (const fields of body)
    open ??=
      fields
        .slice(index + 1)
        .map(symbolOf)
        .find((symbol) => symbol === '0' || symbol === '.') ?? undefined;
  const { rows, notices } = findBlock(entries, ({ kind }, at) => {
    if (kind !== 'empty') return kind;
    const isUnderTitle = !hasRuler && entries[at - 1]?.kind === 'note';
    return open || index >= 0 || isUnderTitle ? 'blank' : 'row';
  });
  if (body.length === 0) throw noMaze();
  if (separator !== ' ') refuseBrokenLastRow(entries, rows);
  if (index >= 0) notices.push('The first column was passed over as row labels.');

  let [left, right] = [open ? Infinity : 0, 0];
  for (const { fields } of rows) {
    if (open) left = Math.min(left, fields.findIndex(Boolean));
    right = Math.max(right, (open ? withoutEmptyEnd(fields) : fields).length);
  }
  left = Math.max(left, index + 1);
  checkCellCount((right - left) * rows.length);

  let firstEmpty: string | undefined;
  const symbolRows = rows.map(({ fields, number }, y) => {
    const symbols = fields.slice(left, right).map((field, x) => {
      if (field === '') firstEmpty ??= formatPosition([x, y]);
      const symbol = field === '' ? (open ?? '0') : anySymbolOf(field);
      if (symbol === null) throw strangeValue(field, [x, y], number);
      return symbol;
    });
    // Editors trim the tabs off the end of a line.
    return symbols.join('').padEnd(!open && separator === '\t' ? right - left : 0, '0');
  });
  if (firstEmpty) notices.push(`Empty cells are open; the first is at ${firstEmpty}.`);
  const form = separator === ' ' ? 'rows of values' : 'a table';
  return { form, rows: symbolRows, lineOf: (y) => rows[y].number, notices };
}

/** A caption takes one cell. Words in every column under the rows are a row that went wrong. */
function refuseBrokenLastRow(entries: readonly Entry[], rows: readonly Entry[]): void {
  const last = rows[rows.length - 1];
  const next = entries.find(({ number }) => number === last.number + 1);
  const { length } = last.fields;
  const isWord = (field: string): boolean => isLabel(field) && !field.includes(' ');
  if (next && length > 2 && next.fields.length === length && next.fields.every(isWord))
    throw strangeValue(next.fields[0], [0, rows.length], next.number);
}
