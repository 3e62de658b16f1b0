import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { InputError, readMaze } from '../../src/index.ts';
import { art, forAll, mazes } from '../support/mazes.ts';

const GRID = '[[0,0,1,0],[1,0,0,0],[0,1,0,0]]';
const ROWS = '0010\n1000\n0100';
const MAZE = art('S.#.', '#...', '.#.F');

const noticesOf = (text) => readMaze(text).notices.join('\n');

/** A maze's parts, as the generated surroundings write them. */
function partsOf(maze, k) {
  const { width, height, walls } = maze;
  const rows = Array.from({ length: height }, (_, y) => [
    ...walls.subarray(y * width, (y + 1) * width),
  ]);
  const list = `[${rows.map((row) => `[${row.join(', ')}]`).join(',\n  ')}]`;
  const [[r1, c1], [r2, c2]] = [maze.start, maze.goal].map((cell) => [
    Math.floor(cell / width),
    cell % width,
  ]);
  return {
    list,
    braces: list.replaceAll('[', '{').replaceAll(']', '}'),
    vectors: list.replaceAll('[', 'vec!['),
    digits: rows.map((row) => row.join('')).join('\n'),
    spaced: rows.map((row) => row.join(' ')).join('\n'),
    size: `${height} ${width}`,
    k,
    r1,
    c1,
    r2,
    c2,
  };
}

const WITH_BREAKS = [
  ({ list, k }) => `Input:\n${list}\n${k}\nOutput:\n12\nExpected:\n9`,
  ({ list, k }) => `Input\ngrid =\n${list}\nk =\n${k}\nOutput\n-1\nExpected\n9`,
  ({ list, k }) => `${list}\n${k}  # walls to remove`,
  ({ list, k }) => `grid = ${list}\nk = ${k} // at most`,
  ({ list, k, size }) => `n, m, k = ${size.replace(' ', ', ')}, ${k}\ngrid = ${list}`,
  ({ list, k }) => `board = ${list}\nprint(Solution().shortestPath(board, ${k}))`,
  ({ list, k }) => `g = np.array(${list})\nlimit = ${k}\nassert solve(g, limit) == 12`,
  ({ list, k }) => `self.assertEqual(solve(${list}, max_breaks=${k}), 12)`,
  ({ list, k }) =>
    `const grid = ${list};\nit('works', () => {\n  expect(shortestPath(grid, ${k})).toBe(12);\n});`,
  ({ braces, k }) => `int moves = shortestPath(new int[][]${braces}, ${k});`,
  ({ braces, k }) => `assertEquals(12, new Solution().shortestPath(new int[][]${braces}, ${k}));`,
  ({ braces, k }) =>
    `int[][] map = ${braces};\nassertEquals(12, s.shortestPath(map, ${k} /* breaks */));`,
  ({ braces, k, size }) =>
    `int mat[9][9] = ${braces};\ncout << path(mat, ${size.replace(' ', ', ')}, ${k});`,
  ({ braces, k }) => `grid := [][]int${braces}\nif got := shortestPath(grid, ${k}); got != 12 {\n}`,
  ({ braces, k }) => `fmt.Println(shortestPath([][]int${braces}, ${k}))`,
  ({ vectors, k }) => `assert_eq!(Solution::shortest_path(${vectors}, ${k}), 12);`,
  ({ vectors, k }) =>
    `let grid: Vec<Vec<i32>> = ${vectors};\nlet n = shortest_path(grid.clone(), ${k});`,
  ({ digits, size, k }) => `Sample Input 1\n${size} ${k}\n${digits}\nSample Output 1\n8`,
  ({ spaced, size, k }) => `예제 입력 1\n${size} ${k} # n m k\n${spaced}\n\n예제 출력 1\n-1`,
  ({ digits, size, k }) => `const lines = \`${size} ${k}\n${digits}\`\n  .trim()\n  .split("\\n");`,
  ({ digits, k }) => `maze = """\n${digits}\n""".split()\nprint(solve(maze, ${k}))`,
];

const WITH_ENDS = [
  ({ list, r1, c1, r2, c2 }) => `grid = ${list}\nstart = (${r1}, ${c1})\nend = (${r2}, ${c2})`,
  ({ list, r1, c1, r2, c2 }) =>
    `{"grid": ${list},\n"start": {"x": ${c1}, "y": ${r1}}, "end": {"y": ${r2}, "x": ${c2}}}`,
  ({ list, r1, c1, r2, c2 }) =>
    `m = ${list}\nstart_row, start_col = ${r1}, ${c1}\ngoalCol = ${c2}\ngoalRow = ${r2}`,
  ({ list, r1, c1, r2, c2 }) => `maze = ${list}\nastar(maze, (${r1}, ${c1}), (${r2}, ${c2}))`,
  ({ list, r1, c1, r2, c2 }) => `${list}\n[${r1},${c1}]\n[${r2},${c2}]`,
  ({ braces, r1, c1, r2, c2 }) =>
    `int[][] m = ${braces};\nhasPath(m, new int[]{${r1}, ${c1}}, new int[]{${r2}, ${c2}});`,
  ({ braces, r1, c1, r2, c2 }) => `bfs(new int[][]${braces}, ${r1}, ${c1}, ${r2}, ${c2});`,
  ({ list, r1, c1, r2, c2 }) =>
    `const tiles = ${list};\nconst grid = new PF.Grid(tiles);\nfinder.findPath(${c1}, ${r1}, ${c2}, ${r2}, grid);`,
  ({ digits, size, r1, c1, r2, c2 }) =>
    `${size}\n${r1 + 1} ${c1 + 1}\n${r2 + 1} ${c2 + 1}\n${digits}`,
  ({ spaced, size, r1, c1, r2, c2 }) =>
    `${size}\n${r1 + 1} ${c1 + 1} ${r2 + 1} ${c2 + 1}\n${spaced}`,
];

/** Ways to mention a number that no reader knows. */
const ASIDES = [
  (n) => `bombs = ${n}`,
  (n) => `// you may remove ${n} of them`,
  (n) => `Why is it wrong with ${n}?`,
  (n) => `run(other, ${n})`,
  (n) => `here = (${n}, 1)`,
  (n) => `${n} 1`,
  (n) => `"lives": ${n},`,
  (n) => `${n}`,
];

const boards = mazes({ min: 3, width: 7 }).filter(({ start, goal }) => start !== goal);

describe('a known maze in generated surroundings', () => {
  it.each(WITH_BREAKS.map((wrap, at) => [at, wrap]))('keeps its k: form %i', (_, wrap) => {
    forAll(40, boards, fc.nat(12), (maze, k) => {
      const reading = readMaze(wrap(partsOf(maze, k)));
      expect(reading).toMatchObject({ maze: { walls: maze.walls, width: maze.width }, breaks: k });
      expect(reading.notices.join()).not.toMatch(/(was|were) not used|may change/);
    });
  });

  it.each(WITH_ENDS.map((wrap, at) => [at, wrap]))('keeps its ends: form %i', (_, wrap) => {
    forAll(60, boards, (maze) => {
      const reading = readMaze(wrap(partsOf(maze, 1)));
      expect(reading.maze).toEqual(maze);
      expect(reading.notices.join()).not.toContain('not used');
    });
  });

  it('uses, quotes or refuses any other number, and keeps the cells', () => {
    const wraps = fc.constantFrom(
      ...WITH_BREAKS,
      ...WITH_ENDS,
      (p) => p.list,
      (p) => p.digits,
    );
    const [asides, numbers] = [fc.constantFrom(...ASIDES), fc.integer({ min: 20, max: 99 })];
    forAll(1500, boards, wraps, asides, numbers, fc.boolean(), (maze, wrap, aside, n, isAbove) => {
      const body = wrap(partsOf(maze, 2));
      const text = isAbove ? `${aside(n)}\n${body}` : `${body}\n${aside(n)}`;
      let reading;
      try {
        reading = readMaze(text);
      } catch (error) {
        if (error instanceof InputError) return;
        throw error;
      }
      expect(reading.maze.walls).toEqual(maze.walls);
      const line = isAbove ? 1 : text.split('\n').length;
      if (reading.breaks === n) return;
      expect(reading.notices.join()).toMatch(new RegExp(`${n}[^"]*" \\(line ${line}\\)`));
    });
  });
});

describe('ends whose order is in doubt', () => {
  it.each([
    ['start = (3, 1)', 7, 'The start is at row 1, column 3, from "start = (3, 1)" (line 2).'],
    [
      'goal = (3, 4)',
      0,
      'The goal is at row 2, column 3, from "goal = (3, 4)" (line 2), which counts from 1.',
    ],
  ])('%j', (label, start, notice) => {
    expect(readMaze(`${GRID}\n${label}`).maze.start).toBe(start);
    expect(noticesOf(`${GRID}\n${label}`)).toContain(notice);
  });

  it('are read row first if both orders fit, and the notice says so', () => {
    expect(noticesOf('[[0,0,0],[0,0,0]]\nstart = (0, 1)')).toContain(
      'For the other order, write "start: row 1, column 0".',
    );
  });

  it('yield to an option', () => {
    expect(readMaze(`${GRID}\nstart = (1, 1)`, { start: [1, 0] }).maze.start).toBe(1);
  });
});

describe('what is round the grid', () => {
  it.each([
    [`${GRID}.reverse()`, '".reverse()" (line 1) may change the cells'],
    [`g = ${GRID}.map((row) => row.map((cell) => 1 - cell))`, 'may change the cells'],
    [`g = np.array(${GRID}).T`, '".T" (line 1) may change'],
    [`g = ${GRID}\ng.reverse()`, '".reverse()" (line 2) may change'],
    [`g = ${GRID}\nh = np.rot90(g, 2)`, '"rot90" (line 2) may change'],
    [`g = \`${ROWS}\`\n  .split("\\n")\n  .slice(1)`, '".slice(1)" (line 5) may change'],
    [`g = ${GRID}\nextra = [0, 0, 1, 1, 0]`, '"0, 0, 1, 1, 0" (line 2) was not used'],
    [`g = ${GRID}\nlast = "#..#"`, '#..#" (line 2) was not used'],
    [`g = ${GRID}\nk = 2 + 1`, '"k = 2" (line 2)'],
    [`>>> solution(${GRID})\n6`, '"6" (line 2) was not used'],
    [`assertEquals(6, solution(${GRID}));`, '"6" (line 1) was taken for an answer'],
    [`3 4\n${ROWS}\nOutput\nYES\n5\nRDRRD`, '(line 5) was taken for an answer'],
    [
      `6 cells (5 moves), breaking 2 walls: row 1, column 0; row 2, column 1. Without a break: 7.\n${ROWS}`,
      '"breaking 2 walls" (line 1) does not set',
    ],
  ])('gets a notice: %j', (text, notice) => {
    expect(readMaze(text)).toMatchObject({ maze: MAZE, breaks: 1 });
    expect(noticesOf(text)).toContain(notice);
  });

  it.each([
    `6 cells (5 moves), breaking the wall at row 1, column 0. Without a break: 7.\n${ROWS}`,
    `6 cells (5 moves). No break makes it shorter.\n1 search, 1,200 states, under 0.1 ms.\n${ROWS}`,
    `# Level 3, 3x4. 1 is a wall\nrows, cols = 3, 4\ngrid = ${GRID}\nwidth = len(grid[0]) - 1`,
    `dirs = [(0,1),(1,0),(0,-1),(-1,0)]\nmaze = ${GRID}\nfor (int k = 0; k < 4; k++) {}`,
    `n = 3\ng = ${GRID}\nsolve(g, n)`,
    `let g: [[u8; 4]; 3] = ${GRID};`,
    `const g = \`${ROWS}\`.split('\\n').map((row) => row.split('').map(Number));`,
  ])('needs none: %j', (text) => {
    expect(readMaze(text)).toMatchObject({ maze: MAZE, breaks: 1, notices: [] });
  });

  it.each([`g = ${GRID}\nsolve(g, 1)\nsolve(g, 2)`, `3 4 1\n${ROWS}\nk = 2`])(
    'is refused: %j',
    (text) => expect(() => readMaze(text)).toThrow('k twice'),
  );

  it.each([',', '\t', ';'])('does not take the row label K for k, before %j', (separator) => {
    const rows = Array.from('ABCDEFGHIJKL', (label) => [label, 0, 0, 0].join(separator));
    expect(readMaze(rows.join('\n'))).toMatchObject({ maze: { height: 12 }, breaks: 1 });
  });
});
