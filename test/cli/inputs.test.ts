import { expect, it } from 'vitest';
import { mazebreak } from '../support/cli.ts';
import { table } from '../support/mazes.ts';

const CASES = table('inputs/expected.tsv').filter(({ file }) => !file.startsWith('classic-'));
const CAUSES = {
  'bad-ragged.txt': 'row 1 has 2 cells, the others 3',
  'bad-value.txt': '"7" at row 1, column 1',
  'bad-truncated.txt': 'The array is not closed',
  'bad-numpy-elided.txt': 'np.set_printoptions(threshold=sys.maxsize)',
  'bad-two-starts.txt': 'two starts: at row 0, column 0 and at row 1, column 1',
  'bad-header.txt': 'The header promises 4 rows, but there are 3',
  'bad-empty.txt': 'No maze found',
};

it.each(CASES.filter(({ file }) => !(file in CAUSES)))('$file gives $result', (row) => {
  const flags = row.arguments === '-' ? '' : row.arguments;
  expect(mazebreak(`solve ${row.file} --json ${flags}`).json().cells).toBe(row.result);
});

it.each(Object.entries(CAUSES))('%s is refused', (file, cause) => {
  expect(mazebreak(`solve ${file}`)).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(cause),
  });
});

it('keeps notices out of the JSON', () => {
  const { json, stderr } = mazebreak('solve - --json', '1 0\n0 0');
  expect([json().cells, stderr]).toEqual([2, expect.stringContaining('first open cell')]);
});
