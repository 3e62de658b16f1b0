import { describe, expect, it } from 'vitest';
import { InputError, readMaze } from '../../src/index.ts';
import { art } from '../support/mazes.ts';

const MAZE = art('S.#.', '#...', '.#.F');

describe('one maze in many forms', () => {
  it.each([
    // Arrays.
    'const maze: number[][] = [\n  [0,0,1,0], // top [1,1]\n  /* [1,1,1,1], */ [1,0,0,0],\n  [0,1,0,0],\n];',
    'int grid[3][4] = { {0,0,1,0}, {1,0,0,0}, {0,1,0,0} };',
    'var m = new int[3][] { new int[] {0,0,1,0}, new int[4]{1,0,0,0}, new[] {0,1,0,0} };',
    'int[,] m = new int[,] {{0,0,1,0},{1,0,0,0},{0,1,0,0}};',
    'int[,] m = new int[3,4] {{0,0,1,0},{1,0,0,0},{0,1,0,0}};',
    'grid := [][]int{{0,0,1,0}, []int{1,0,0,0}, {0,1,0,0}}',
    'let g: [[u8; 4]; 3] = [[0u8,0,1,0],[1,0,0,0],[0,1,0,0]];',
    'let g = vec![vec![0,0,1,0], vec![1,0,0,0], vec![0,1,0,0]];',
    'arrayOf(intArrayOf(0,0,1,0), intArrayOf(1,0,0,0), intArrayOf(0,1,0,0))',
    'new ArrayList<>(List.of(List.of(0,0,1,0), List.of(1,0,0,0), List.of(0,1,0,0)))',
    'vector<vector<int>> g{{0,0,1,0},{1,0,0,0},{0,1,0,0}};',
    '((0, 0, 1, 0), (1, 0, 0, 0), (0, 1, 0, 0))',
    'M = [0 0 1 0; 1 0 0 0; 0 1 0 0];',
    'M = [0 0 1 0\n     1 0 0 0\n     0 1 0 0]',
    '[0, 0, 1, 0]\n[1, 0, 0, 0]\n[0, 1, 0, 0]',
    '[array([0, 0, 1, 0]), array([1, 0, 0, 0]), array([0, 1, 0, 0])]',
    'Out[3]: \narray([[0., 0., 1.,\n        0.],\n       [1., 0., 0.,\n        0.],\n       [0., 1., 0.,\n        0.]], dtype=float32)',
    'In [1]: m = [[0,0,1,0],\n   ...:      [1,0,0,0],\n   ...:      [0,1,0,0]]',
    '>>> solution([[0,0,1,0],[1,0,0,0],[0,1,0,0]])\n6',
    'assertEquals(6, solution(new int[][]{{0,0,1,0},{1,0,0,0},{0,1,0,0}}));',
    'Here\'s my maze (it\'s small): "[[0,0,1,0],[1,0,0,0],[0,1,0,0]]", thanks :)',
    'dirs = [(0,1),(1,0),(0,-1),(-1,0)]\nmaze = [[0,0,1,0],[1,0,0,0],[0,1,0,0]]\nfor (int k = 0; k < 4; k++) {}',
    'def f():\n    grid = [[0,0,1,0],[1,0,0,0],[0,1,0,0]]\n    return len(grid[0])',
    'class A { public static void main(String[] args) { int[][] m = {{0,0,1,0},{1,0,0,0},{0,1,0,0}}; go(m); } }',
    '{"name": "Level 1", "maze": [[false,false,true,false],[true,false,false,false],[false,true,false,false]]}',
    '[["0","0","1","0"],["1","0","0","0"],["0","1","0","0"]]',
    "[['S','.','#','.'],['#','.','.','.'],['.','#','.','F']]",
    '[[S, ., #, .], [#, ., ., .], [., #, ., F]]',
    '["0010", "1000", "0100"]',
    'maze = [\n  "S.#.",\n  "#...",\n  ".#.F",\n]',
    '[list("S.#."), list("#..."), list(".#.F")]',
    '[[[0,0,1,0],[1,0,0,0],[0,1,0,0]]]',
    '[\n [\n  0,\n  0,\n  1,\n  0\n ],\n [\n  1,\n  0,\n  0,\n  0\n ],\n [\n  0,\n  1,\n  0,\n  0\n ]\n]',
    // Judges.
    '3 4\n0 0 1 0\n1 0 0 0\n0 1 0 0',
    '4 3\r\n\r\n0010\r\n1000\r\n0100\r\n',
    'Input:\n3\n4\n0010\n1000\n0100',
    '3x4\nS.#.\n#...\n.#.F',
    '0010\n1000\n0100',
    'Input: 0 0 1 0\n1 0 0 0  # a wall first\n0 1 0 0',
    // Tables.
    'sep=;\n"0";"0";"1";"0"\n"1";"0";"0";"0"\n"0";"1";"0";"0"',
    '0,0;0,0;1,0;0,0\n1,0;0,0;0,0;0,0\n0,0;1,0;0,0;0,0',
    '0, 0, 1, 0,\n1, 0, 0, 0,\n0, 1, 0, 0',
    ',0,1,2,3\n0,0,0,1,0\n1,1,0,0,0\n2,0,1,0,0',
    '0,1,2,3\n0,0,1,0\n1,0,0,0\n0,1,0,0',
    '   0  1  2  3\n0  0  0  1  0\n1  1  0  0  0\n2  0  1  0  0',
    '\tA\tB\tC\tD\n1\t0\t0\t1\t0\n2\t1\t0\t0\t0\n3\t0\t1\t0\t0',
    'name,c1,c2,c3,c4\nr1,0,0,1,0\nr2,1,0,0,0\nr3,0,1,0,0\nTotal,,,,',
    '"Level 3, hard",,,,,\n,,,,,\n,0,0,1,0,\n,1,0,0,0,\n,0,1,0,0,\n,,,,,',
    ',,1,\n1,,,\n,1,,',
    'S\t\tx\nx\n\tx\t\tF',
    ',A,B,C,D\n1,,,1,\n2,1,,,\n3,,1,,',
    '| A | B | C | D |\n|---|---|---|---|\n| 0 | 0 | 1 | 0 |\n| 1 | 0 | 0 | 0 |\n| 0 | 1 | 0 | 0 |',
    '0.000000000000000000e+00 0 1.000000000000000000e+00 0\n1 0 0 0\n0 1 0 0',
    '0,0,1,0\n,,,\n1,0,0,0\n0,1,0,0',
    // Art.
    'SOXO\nXOOO\nOXOD',
    '\u001b[32mS\u001b[0m.#.\n#...\n.#.F',
    '# My maze\n\n```text\n    S.#.\n    #…\n    .#.G\n```\nAny ideas?',
    'S.#.\n\n#...\n\n.#.F\n',
    '> S.#.\n> #...\n> .#.F',
    '\tS.#.\n\t#...\n\t.#.F',
    'maze = """S.#.\n#...\n.#.F"""',
    '"S.#.",\n"#...",\n".#.F"',
    'S #\n#\n # E',
    'S   ██  \n██      \n  ██  E ',
    's-X-\nX---\n-X-e',
    '@.#.\n#...\n.#.$',
    'S O X O\nX O O O\nO X O T',
    '🟩⬜⬛⬜\n⬛⬜⬜⬜\n⬜⬛⬜🟥',
    'type octile\nheight 3\nwidth 4\nmap\nGS@.\nW...\n.O.S\n',
  ])('%j', (text) => {
    expect(readMaze(text)).toMatchObject({ maze: MAZE, breaks: 1 });
  });

  it.each([
    'grid = [[0,0,1,0],[1,0,0,0],[0,1,0,0]], k = 3\nOutput: 6\nExplanation: (0,0) -> (0,1) -> (1,1).',
    'grid =\n[[0,0,1,0],[1,0,0,0],[0,1,0,0]]\nk =\n3',
    '{"k": 3, "grid": [[0,0,1,0],[1,0,0,0],[0,1,0,0]]}',
    'shortestPath([[0,0,1,0],[1,0,0,0],[0,1,0,0]], 3)',
    'N = 3, M = 4, K = 3\nmat = {{0,0,1,0},{1,0,0,0},{0,1,0,0}}',
    '3 4\n3\n0010\n1000\n0100',
    '3\n4 3\n0 0 1 0\n1 0 0 0\n0 1 0 0',
    '3 4\n0010\n1000\n0100\nk = 3',
    'S.#.\n#...\n.#.F\nk = 3.',
    'S.#.\n#...\n.#.F\n3',
  ])('with three breaks: %j', (text) => {
    expect(readMaze(text)).toMatchObject({ maze: MAZE, breaks: 3 });
  });

  it.each([['UTF-16 big-endian', Buffer.from('\ufeffS.#.\n#…\n.#.F', 'utf16le').swap16()]])(
    'in %s',
    (_, bytes) => expect(readMaze(bytes).maze).toEqual(MAZE),
  );
});

describe('lines that look like a size', () => {
  it.each([
    ['1 1\n0', ['S']],
    ['1 1\n0 0', ['##', 'SF']],
    ['10\n00', ['#S', '.F']],
    ['2\n00\n10', ['S.', '#F']],
    ['2 2\n0 0\n1 0', ['S.', '#F']],
    ['3 3 1\n0 0 0\n1 1 0\n0 0 0', ['S..', '##.', '..F']],
    ['1 10\n0000100000', ['S...#....F']],
    ['3 1\n0\n1\n0', ['S', '#', 'F']],
  ])('%j is %j', (text, rows) => expect(readMaze(text).maze).toEqual(art(...rows)));
});

describe('what was assumed is said', () => {
  it.each([
    ['1 0\n0 0', 'No start is marked, so it is the first open cell: row 0, column 1.'],
    ['Level one\n00\n10', 'Passed over as text: line 1.'],
    ['0,,1\n1,0,0', 'Empty cells are open; the first is at row 0, column 1.'],
    ['[[0,0],[1,0]]\nstart = (0, 1)', 'The start is at row 0, column 1'],
    ['{"grid":[[0,0],[1,0]],"start":{"x":1,"y":0}}', 'The start is at row 0, column 1'],
    ['[[0,0],[1,0]]\nend_row, end_col = 0, 1', 'The goal is at row 0, column 1'],
    ['m = [[0,0],[0,0]]\nm[1][0] = 1', 'Code that sets single cells is not run.'],
  ])('%j', (text, notice) => expect(readMaze(text).notices.join(' ')).toContain(notice));

  it('and nothing when nothing was', () => expect(readMaze('[[0,1],[1,0]]').notices).toEqual([]));
});

describe('what is broken or ambiguous is refused', () => {
  it.each([
    ['[[0,0],\n[0,x2]]', '"x2" at row 1, column 1 (line 2)'],
    ['[[0,0],[0,-1]]', '"-1" at row 1, column 1'],
    ['[[0,0,0],[0,10,0]]', '"10" at row 1, column 1'],
    ['[[0,0.5,0],[0,0,0]]', '"0.5" at row 0, column 1'],
    ['[[0,0,0],[],[0,0,0]]', 'row 1 has 0 cells'],
    ['[[0,0,0],[0,[0,1],0],[0,0,0]]', 'between the rows'],
    ['[[0,0,0],[0,1,0]', 'not closed'],
    ['0,0],[0,1,0],[0,0,0]]', 'not opened'],
    ['[[0,0,1] [0,1,0] ... [0,0,0]]', 'numpy left cells out'],
    ['[[0]*5 for _ in range(5)]', /code is not run/i],
    ['[[0,0,0]] * 3', /code is not run/i],
    ['[[0,0,0], row, [0,0,0]]', '"row" stands between the rows'],
    ['[0,0,1,0]', 'is flat'],
    ['a = [[0,0],[1,0]]\nb = [[0,1],[0,0]]', 'two mazes, at line 1 and at line 2'],
    ['m = [0,0],\n[1,0]\nlast = [0,0]', 'unclear'],
    ['[[0,0],[1,0]], k = -1', 'whole number from 0, not "-1"'],
    ['[[0,0],[1,0]], k = 1\nk = 2', 'k twice'],
    [`${'['.repeat(9)}0${']'.repeat(9)}`, 'limit of 8 deep'],
    ['__import__("os").system("true")', 'No maze found'],
    ['7 0 1\n0 0 1\n1 0 0\n0 0 0', '"7" at row 0, column 0'],
    ['0010\n1000\n1070', '"7" at row 2, column 2'],
    ['0010\n1000\n10', 'row 2 has 2 cells'],
    ['0,0,1\n0,0,0\n1,0', 'row 2 has 2 cells'],
    ['0,0,1\n0,O,0\n1,0,0', '"O" at row 1, column 1 (line 2) is unclear'],
    ['2 5\n0000\n0000', 'promises 5 columns, but there are 4'],
    ['S.#\n.q.\n#.F', '"q" at row 1, column 1'],
    ['S.#\n.*.\n##F', '"*" at row 1, column 1 (line 2) is unclear'],
    ['2 2\n01\n00\n\n3', 'may be k, or the expected answer'],
    ['SOXO\nOOXO\nOOOQ', '"Q" at row 2, column 3'],
    ['# 0 = wall, 1 = path\n[[1,0],[1,1]]', 'the options `{"invert":true}`'],
    ['S.F\n..E', 'two goals'],
    ['S.#\n...\n\n#..\n..F', 'blank line parts the rows at line 3'],
    ['S.#\nand then\n..F', 'Line 2, "and then", is in the middle'],
    ['S.#.\n#...\n.#.F is the bottom row', 'mixes a row with other text'],
    ['##\n##', 'Every cell is a wall'],
    ['S.\u001b\n..F', '"\ufffd" at row 0, column 2'],
    ['type octile\nheight 2\nwidth 2\nmap\n..', 'promises 2 rows, but there are 1'],
    ['type octile\nheight 99999\nwidth 99999\nmap\n..', 'over the limit'],
    ['<svg xmlns="x"></svg>', 'markup'],
  ])('%j', (text, cause) => {
    expect(() => readMaze(text)).toThrow(InputError);
    expect(() => readMaze(text)).toThrow(cause);
  });

  it.each([
    ['digits', () => `${'0'.repeat(2049)}\n`.repeat(2048)],
    ['one long row', () => '0,'.repeat(3e7)],
    ['an array', () => `[${`[${'0,'.repeat(5000)}],`.repeat(5000)}]`],
    ['a file', () => new Uint8Array(64 * 2 ** 20 + 1)],
  ])('past a limit: %s', (_, make) => expect(() => readMaze(make())).toThrow('over the limit'));
});
