import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readInput } from '../../src/core/formats/read.ts';
import { readMaze } from '../../src/index.ts';
import { readImport } from '../../src/ui/dialogs/import/read-import.ts';
import { art } from '../support/mazes.ts';

const imported = (text) => readImport((options) => readInput(text, options), {});

const ROWS = ['S.#.', '#...', '.#.F'];
const MAZE = art(...ROWS);

describe('any symbols', () => {
  const FORMS = {
    art: (rows) => rows.map((row) => row.join('')).join('\n'),
    strings: (rows) => JSON.stringify(rows.map((row) => row.join(''))),
    array: (rows) => `level = [${rows.map((row) => `[${row.join(', ')}]`).join(',\n')}]`,
    csv: (rows) => `My level\n${rows.map((row) => row.join(',')).join('\n')}`,
    spaced: (rows) => rows.map((row) => row.join(' ')).join('\n'),
  };
  const BOARD = ['S..#.', '#.#..', '...#.', '##..F'];
  const written = (form, [start, open, wall, goal]) =>
    FORMS[form](
      BOARD.map((row) =>
        Array.from(row, (cell) => ({ S: start, '.': open, '#': wall, F: goal })[cell]),
      ),
    );

  it.each([
    ...['art', 'strings', 'csv'].map((form) => [form, ['K', '~', 'M', 'Z']]),
    ...['art', 'strings', 'array', 'csv', 'spaced'].map((form) => [form, ['7', '3', '4', '9']]),
    ...['array', 'csv', 'spaced'].map((form) => [form, ['100', '-1', '23', '101']]),
  ])('in %s, %j are refused until they are given meanings', (form, symbols) => {
    const text = written(form, symbols);
    expect(() => readMaze(text)).toThrow('the option `symbols`');
    const [start, open, wall, goal] = symbols;
    const roles = { [start]: 'start', [open]: 'open', [wall]: 'wall', [goal]: 'goal' };
    expect(readMaze(text, { symbols: roles }).maze).toEqual(art(...BOARD));
    expect(readMaze(text, { symbols: roles, invert: true }).maze).toEqual(art(...BOARD));
    const { question, symbolKey } = imported(text);
    expect(question.doubt).toContain('is not a wall');
    expect(Object.fromEntries(symbolKey.map(({ symbol, role }) => [symbol, role]))).toEqual(roles);
  });

  it('a frame is the first choice for the wall', () => {
    const { symbolKey } = imported('2,2,2,2\n2,1,1,2\n2,2,2,2');
    expect(symbolKey).toEqual([
      { symbol: '2', count: 10, role: 'wall' },
      { symbol: '1', count: 2, role: 'open' },
    ]);
  });

  it('a symbol that is not there is reported', () => {
    expect(readMaze('01\n00', { symbols: { Q: 'wall' } }).notices).toEqual([
      `"Q" is not among the maze's symbols.`,
    ]);
  });

  it('a meaning must be one of the four', () => {
    expect(() => readMaze('01\n00', { symbols: { 1: 'rock' } })).toThrow(
      'one of open, wall, start, goal',
    );
  });
});

describe('well-known forms need no help', () => {
  it.each([
    ['SFHF\nHFFF\nFHFG', ROWS],
    ['SFFF\nFHFH\nFFFH\nHFFG', ['S...', '.#.#', '...#', '#..F']],
    ['%%%%%\n%P %%\n%  .%\n%%%%%', ['#####', '#S.##', '#..F#', '#####']],
    ['S*#.\n#**.\n.#*F', ROWS],
    ['S>#.\n#v>v\n.#.F', ROWS],
    ['**#.\n#**.\n.#**', ROWS],
    ['#####\n#S. #\n# .F#\n#####', ['#####', '#S..#', '#..F#', '#####']],
    ['+--+--+\n|S |F |\n+  +  +\n|     |\n+--+--+', ['#####', '#S#F#', '#.#.#', '#...#', '#####']],
    [
      '┌───┬───┐\n    │   │\n│   ╵   │\n│        \n└───────┘',
      ['#####', 'S.#.#', '#.#.#', '#...F', '#####'],
    ],
    ['+-----+\n|S   F|\n+-----+', ['#######', '#S...F#', '#######']],
    ['"0" ,"0", "1","0"\n"1,0","0,0","0,0","0,0"\n"0,1,0,0"', ROWS],
    [
      'Title,,,\n,,,\n"0,0","0,0","1,0","0,0"\n"1,0","0,0","0,0","0,0"\n"0,0","1,0","0,0","0,0"',
      ROWS,
    ],
    ['====\nMAZE\nS.#.\n#...\n.#.F\n====', ROWS],
  ])('%j', (text, rows) => expect(readMaze(text).maze).toEqual(art(...rows)));

  it('any maze in thin walls, at any width of room', () => {
    const sides = fc.array(fc.boolean(), { minLength: 17, maxLength: 17 });
    fc.assert(
      fc.property(sides, fc.integer({ min: 2, max: 5 }), (closed, room) => {
        let at = 0;
        const rows = Array.from({ length: 7 }, (_, y) =>
          Array.from({ length: 9 }, (__, x) => {
            const isFrame = x % 8 === 0 || y % 6 === 0;
            if (x % 2 === 1 && y % 2 === 1) return '.';
            return isFrame || (x % 2 === 0 && y % 2 === 0) || closed[at++] ? '#' : '.';
          }),
        );
        const drawn = (cell, x, y) => {
          if (x % 2 === 1) return (cell === '#' ? '-' : ' ').repeat(room);
          return y % 2 === 0 ? '+' : cell === '#' ? '|' : ' ';
        };
        const text = rows
          .map((row, y) => row.map((cell, x) => drawn(cell, x, y)).join(''))
          .join('\n');
        expect([...readMaze(text).maze.walls]).toEqual(
          rows.flat().map((cell) => Number(cell === '#')),
        );
      }),
      { seed: 1 },
    );
  });
});

it.each([
  '"0","1","0"\n"0","0"7,"0"',
  '0,1,0\n0,0,0\n#N/A,#N/A,#N/A',
  '#VALUE!,#VALUE!,#VALUE!\n0,1,0\n0,0,0',
  '0;1;0\n0;0;0\n#BEZUG;#BEZUG;#BEZUG',
])('a broken row is no caption: %j', (text) =>
  expect(() => readMaze(text)).toThrow('is not a wall'),
);

it.each([
  Buffer.from('[\x93S.#.\x94, \x93#...\x94, \x93.#.F\x94]', 'latin1'),
  Buffer.from('S.#.\n#\x85\n.#.F', 'latin1'),
  Buffer.from('S\xb7#\n\xb7\xb7F', 'latin1'),
  Buffer.from('S.#.\n#...\n.#.F', 'utf16le'),
])('asks for UTF-8 where the cells themselves are in another encoding (%#)', (bytes) => {
  expect(() => readMaze(bytes)).toThrow(/save (it|the file) as UTF-8/i);
});

it('gives the same maze whatever stray bytes a title holds', () => {
  const titles = ['Entr\xe9e', '\xc9t\xe9', 'Gr\xf6\xdfe', '\xab Labyrinthe \xbb', '# caf\xe9'];
  const bodies = [
    'S.#.\n#...\n.#.F',
    'S,0,1,0\n1,0,0,0\n0,1,0,F',
    '[[0,0,1,0],[1,0,0,0],[0,1,0,0]]',
  ];
  for (const title of titles) {
    for (const body of bodies)
      expect(readMaze(Buffer.from(`${title}\n${body}`, 'latin1')).maze, title).toEqual(MAZE);
  }
});
