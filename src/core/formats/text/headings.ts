import { symbolOf } from './symbols.ts';

const INDEX_NAME = /^(|id|idx|index|row|y|no\.?|unnamed: 0|y ?[\\/] ?x)$/i;

/** Whether values count up, from 0, 1 or A. */
function isSequence(values: readonly string[]): boolean {
  if (/^a$/i.test(values[0] ?? '')) {
    return values.slice(0, 26).every((value, at) => parseInt(value, 36) === 10 + at);
  }
  const first = Number(values[0]);
  return (
    /^[01]$/.test(values[0] ?? '') && values.every((value, at) => value === String(first + at))
  );
}

export function withoutEmptyEnd(fields: readonly string[]): string[] {
  return fields.slice(0, fields.findLastIndex(Boolean) + 1);
}

export function isLabel(field: string): boolean {
  return symbolOf(field) === null && /\p{L}/u.test(field);
}

/** Whether a line numbers or letters the columns. Just "0,1" is a row of cells. */
export function isColumnRuler(fields: readonly string[]): boolean {
  const names = withoutEmptyEnd(fields);
  const hasCorner = INDEX_NAME.test(names[0] ?? '') || (names[0] === '#' && names.length > 3);
  const columns = hasCorner ? names.slice(1) : names;
  const isPlain = columns.at(-1) !== '1' || (hasCorner && fields.length === 3);
  return columns.length > 1 && isPlain && isSequence(columns);
}

/** The column that numbers or names the rows, or -1. */
export function indexColumnOf(rows: readonly string[][], hasHeader: boolean): number {
  const column = rows[0]?.findIndex(Boolean) ?? -1;
  if (column < 0 || rows[0].length < column + 2) return -1;
  const values = rows.map((fields) => fields[column] ?? '');
  const isLongEnough = values.length > 2 || (hasHeader && values.length === 2);
  return values.every(isLabel) || (isLongEnough && isSequence(values)) ? column : -1;
}
