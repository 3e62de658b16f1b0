import { csvParseRows } from 'd3-dsv';
import { expect, it } from 'vitest';
import { markOf } from '../../src/core/check/marks.ts';
import { marksCsv } from '../../src/ui/check/marks-csv.ts';

it('keeps names and messages as text in a spreadsheet', () => {
  const marks = [
    markOf('=1+1.py', new Error('@SUM(A1), "said"\nthe code')),
    markOf('풀이, 2.py', new Error('No judge')),
  ];
  expect(csvParseRows(marksCsv(marks, 'http://localhost/')).slice(1)).toEqual([
    ["'=1+1.py", 'undecided', '\'@SUM(A1), "said"\nthe code', ''],
    ['풀이, 2.py', 'undecided', 'No judge', ''],
  ]);
});
