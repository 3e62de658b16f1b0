import { join, relative } from 'node:path';
import { describe, expect, it } from 'vitest';
import { readMaze } from '../../src/index.ts';
import { command, jsonOf } from '../support/cli.ts';
import { DATA, table } from '../support/mazes.ts';

const INPUTS = relative('.', join(DATA, 'inputs'));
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

it.each(CASES.filter(({ file }) => !(file in CAUSES)))('$file gives $result', async (row) => {
  const flags = row.arguments === '-' ? '' : row.arguments;
  expect((await jsonOf(`solve ${INPUTS}/${row.file} ${flags}`)).cells).toBe(row.result);
});

it.each(Object.entries(CAUSES))('%s is refused', async (file, cause) => {
  expect(await command(`solve ${INPUTS}/${file}`)).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(cause),
  });
});

it('gives its notices on standard error, and in the JSON', async () => {
  const { stdout, stderr } = await command('solve - --json', '1 0\n0 0');
  expect(JSON.parse(stdout)).toMatchObject({
    cells: 2,
    notices: [stderr.slice('note: '.length, -1)],
  });
  expect(stderr).toContain('first open cell');
});

describe('files modelled on public reports', async () => {
  const rows = table('inputs/reported/expected.tsv');
  const run = async ({ file, breaks }, flags = '') =>
    await command(
      `solve ${INPUTS}/reported/${file} --json ${breaks === '-' ? '' : `--breaks ${breaks}`} ${flags}`,
    );
  const WAYS_ROUND = {
    'tile-ids.csv': '--wall or --open',
    'picture.bmp': 'Save it as a PNG',
    'picture.pgm': 'Save it as a PNG',
    'workbook.xlsx': 'save them as CSV',
    'wall-list.txt': 'a list of positions',
    'broken-last-row.csv': '"#REF!" at row 3, column 0',
    'one-is-open.txt': '--invert',
  };
  const expectRead = async (row, flags?) => {
    const { width, height, cells } = row;
    expect(JSON.parse((await run(row, flags)).stdout)).toMatchObject({ width, height, cells });
  };

  it.each(rows.filter(({ accept }) => accept === 'read'))('$file gives $cells', (row) =>
    expectRead(row),
  );

  it.each(rows.filter(({ accept }) => accept !== 'read'))(
    '$file names the way round',
    async (row) => {
      const { status, stderr } = await run(row);
      expect(stderr).toContain(WAYS_ROUND[row.file]);
      expect(status).toBe(row.accept === 'hint' ? 0 : 2);
    },
  );

  it.each(['--wall 2', '--open 1 --wall 2'])('tile numbers are read with %s', (flags) =>
    expectRead(
      rows.find(({ file }) => file === 'tile-ids.csv'),
      flags,
    ),
  );
});

describe('pasted inputs', () => {
  const rows = table('inputs/pasted/expected.tsv');
  const run = ({ file, flags }, more = '') =>
    command(
      `solve ${INPUTS}/pasted/${file} --json --breaks 0 ${flags === '-' ? '' : flags} ${more}`,
    );
  const CAUSES_OF_REFUSAL = {
    'lone-goal.txt': 'gives a goal, but no start',
    'named-xy-on-a-wall.ts': 'puts the goal on a wall',
  };

  it.each(rows.filter(({ accept }) => ['read', 'cost', 'either'].includes(accept)))(
    '$file gives $result',
    async (row) => {
      const first = await run(row);
      // Where it may ask, the flags of its first choice must give the result.
      const flags = row.accept === 'either' && /add (--.*?)(, or|\.$)/m.exec(first.stderr)?.[1];
      const { stdout, stderr } = flags ? await run(row, flags) : first;
      expect(stdout && JSON.parse(stdout)[row.accept === 'cost' ? 'cost' : 'cells'], stderr).toBe(
        row.result,
      );
    },
  );

  it.each(rows.filter(({ accept }) => ['refuse', 'name'].includes(accept)))(
    '$file is refused by name',
    async (row) => {
      expect(await run(row)).toMatchObject({
        status: 2,
        stderr: expect.stringContaining(CAUSES_OF_REFUSAL[row.file] ?? row.result),
      });
    },
  );
});

it('refuses a symbol that is both a wall and open', async () => {
  expect((await command('solve - --wall 2 --open 1,2', '1,2\n1,1')).stderr).toContain(
    'both --wall and --open',
  );
});

it.each([
  ['S.#.\n#...\n.#.F', 0],
  ['S.#..\n###.#\n..#.F', 1],
  ['S#F\n###', 1],
  ['S##.\n###F', 2],
  ['S..\n...\n..F', 1],
])('reads its own drawing of %j', async (text, breaks) => {
  const { stdout } = await command(`solve - --breaks ${breaks}`, text);
  expect(readMaze(stdout).maze).toEqual(readMaze(text).maze);
});
