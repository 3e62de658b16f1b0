import { csvFormatRows } from 'd3-dsv';
import type { Mark } from '../../core/check/marks.ts';

/** Students name these files and write these messages, and a spreadsheet would run one that looks like a formula. */
function asText(value: string): string {
  return /^\s*[=+\-@]/.test(value) ? `'${value}` : value;
}

/** The marks for a spreadsheet, with links to the page at `address`. */
export function marksCsv(marks: readonly Mark[], address: string): string {
  const rows = marks.map(({ file, outcome, summary, link }) => [
    asText(file),
    outcome,
    asText(summary),
    link ? new URL(link, address).href : '',
  ]);
  // Excel needs the byte-order mark to read UTF-8.
  return `\ufeff${csvFormatRows([['file', 'outcome', 'mistake', 'maze'], ...rows])}\n`;
}
