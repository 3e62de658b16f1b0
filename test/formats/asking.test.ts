// Whatever may be an end or a rule is used, or the user is asked. Every choice that is offered must work.
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readInput } from '../../src/core/formats/read.ts';
import { UnclearInput } from '../../src/core/formats/reading.ts';
import { mazeOf } from '../../src/core/model/maze.ts';
import { readMaze, solve } from '../../src/index.ts';
import { art, forAll, mazes } from '../support/mazes.ts';

const GRID = 'grid = [[0,0,1,0],[1,0,0,0],[0,1,0,0]]';

function questionOf(text, options = {}) {
  try {
    readInput(text, options);
    return null;
  } catch (error) {
    if (error instanceof UnclearInput) return error;
    throw error;
  }
}

/** Each writes an end from its name, its row and its column. */
const KNOWN_SPELLINGS = [
  (name, r, c) => `const ${name} = grid[${r}][${c}];`,
  (name, r, c) => `let ${name}Node = world.nodes[${r}][${c}]`,
  (name, r, c) => `Pair my_${name} = std::make_pair(${r}, ${c});`,
  (name, r, c) => `pair<int, int> ${name}{${r}, ${c}};`,
  (name, r, c) => `const ${name}Pos: Point = { x: ${c}, y: ${r} };`,
  (name, r, c) => `let ${name} = Pos { row: ${r}, col: ${c} };`,
  (name, r, c) => `${name.toUpperCase()}_CELL = np.array([${r}, ${c}])`,
  (name, r, c) => `int[] ${name} = {${r}, ${c}};`,
  (name, r, c) => `solver.set_${name}(${r}, ${c})`,
  (name, r, c) => `${name}_x, ${name}_y = ${c}, ${r}`,
  (name, r, c) => `int ${name[0]}r = ${r}, ${name[0]}c = ${c};`,
  (name, r, c) => `The ${name} is at (${r}, ${c}).`,
];
const STRANGE_SPELLINGS = [
  (name, r, c) => `${name[0]}1 = Zelle(${r}, ${c})`,
  (name, r, c) => `walk(grid[${r}][${c}])`,
  (name, r, c) => `${name} = new Node(${r}, ${c}, null)`,
  (name, r, c) => `${name} = grid.get(${r}).get(${c})`,
  (name, r, c) => `${name} = ${r} * width + ${c}`,
  (name, r, c) => `${name[0]}${name[0]}.x = ${c}; ${name[0]}${name[0]}.y = ${r};`,
  (name, r, c) => `int row${name.length} = ${r}, col${name.length} = ${c};`,
  (name, r, c) => `{ x: ${c}, y: ${r} },`,
  (name, r, c) => `${name === 'start' ? 'Départ' : 'Arrivée'} : ${r} ${c}`,
];

function withEndsSpelt({ width, height, walls, start, goal }, spell) {
  const rows = Array.from({ length: height }, (_, y) => [
    ...walls.subarray(y * width, (y + 1) * width),
  ]);
  const ends = Object.entries({ start, goal }).map(([name, cell]) =>
    spell(name, Math.floor(cell / width), cell % width),
  );
  return [`grid = ${JSON.stringify(rows)}`, ...ends].join('\n');
}

describe('stated ends', () => {
  const boards = mazes({ min: 3, width: 7 }).filter(({ start, goal }) => start !== goal);

  it.each(KNOWN_SPELLINGS.map((spell) => [spell('start', 2, 0), spell]))(
    'are used: %s',
    (_, spell) => {
      forAll(60, boards, (maze) => {
        expect(readMaze(withEndsSpelt(maze, spell)).maze).toEqual(maze);
      });
    },
  );

  it.each(STRANGE_SPELLINGS.map((spell) => [spell('start', 2, 0), spell]))(
    'are never replaced by others: %s',
    (_, spell) => {
      forAll(150, boards, (maze) => {
        const text = withEndsSpelt(maze, spell);
        const question = questionOf(text);
        // Ends that are the usual two, either way round, give the same answer.
        const read = readMaze(text, question?.choices[0].options ?? {}).maze;
        const hasOwnEnds = [maze.start, maze.goal].every(
          (end) => end === read.start || end === read.goal,
        );
        expect(question !== null || hasOwnEnds).toBe(true);
      });
    },
  );

  it('may come as two names for two pairs', () => {
    expect(readMaze(`${GRID}\nsrc, dst = (2, 0), (0, 3)`).maze).toMatchObject({
      start: 8,
      goal: 3,
    });
  });

  it.each([
    'goal = (rows - 1, cols - 1)\nstart = (0, 0)',
    'start = time.time()\nprint(x, end="")',
    'queue = [(0, 0)]\nseen[0][0] = True',
    'queue = deque([(0, 0, 1, 1, 0)])',
    'end_x = len(grid) - 1\nend_y = len(grid[0]) - 1',
    'for i in range(1, 3): pass',
  ])('need no question for %j', (code) =>
    expect(readMaze(`${GRID}\n${code}`).maze).toMatchObject({ start: 0, goal: 11 }),
  );
});

it.each([
  [`${GRID}\nstart = (1, 0)`, 'puts the start on a wall', { start: [1, 0] }],
  [`${GRID}\nstart = (9, 9)`, 'cannot be placed on a 4×3 board', { start: [0, 0] }],
  [`${GRID}\nstart = (1, 1)\nstart = (2, 2)`, 'both give the start', { start: [1, 1] }],
  [
    `${GRID}\ngoal = (rows - 1, 0)`,
    'gives the goal, but code is not run',
    { start: [0, 0], goal: [3, 2] },
  ],
  [`${GRID}\nfinder.run(2, 0, 0, 3, done)`, 'may say where', { start: [0, 2], goal: [3, 0] }],
  ['S...\n...F\nstart = (1, 2)', 'not where the start is marked', { start: [2, 1] }],
  ['0010\n1000\n0100\nwall: 0', '1 is open', { invert: true }],
  [`${GRID}\nWALL = 0`, '1 is open', { invert: true }],
  [`${GRID}\nfinder.setAcceptableTiles([1]);`, '1 is open', { invert: true }],
  [`${GRID}\nfinder.enableDiagonals();`, 'diagonal steps', { diagonal: true }],
  [
    `${GRID}\nsteps = [(-1,-1),(-1,0),(-1,1),(0,-1),(0,1),(1,-1),(1,0),(1,1)]`,
    'diagonal steps',
    { diagonal: true },
  ],
  [`${GRID}\nint dx[] = {-1, -1, -1, 0, 0, 1, 1, 1};`, 'diagonal steps', { diagonal: true }],
  ['#.#.#\n#...#\n#.###', '3 gaps', { start: [1, 0], goal: [1, 2] }],
  ['#####\n#...#\n###.#', 'only one gap', { start: [1, 1], goal: [3, 2] }],
  [
    'K~M\nM~M\n~~Z',
    'not a wall',
    { symbols: { K: 'open', M: 'wall', Z: 'open' }, start: [0, 0], goal: [2, 2] },
  ],
])('asks about %j', (text, doubt, options) => {
  const question = questionOf(text);
  expect(question.doubt).toContain(doubt);
  expect(question.choices.map((choice) => choice.options)).toContainEqual(options);
  for (const choice of question.choices) expect(questionOf(text, choice.options)).toBeNull();
});

it.each([
  ['new PF.AStarFinder({ allowDiagonal: true })', 1],
  ['{ allowDiagonal: true, dontCrossCorners: false }', 1],
  ['new PF.AStarFinder({\n  allowDiagonal: true\n})', 1],
  ['new PF.AStarFinder({\n  allowDiagonal: true,\n  dontCrossCorners: true\n})', undefined],
  ['allowDiagonal: true', 1],
  ['allowDiagonal: true\ndontCrossCorners: true', undefined],
  ['{ allowDiagonal: true, dontCrossCorners: true }', undefined],
  ['diagonalMovement: PF.DiagonalMovement.IfAtMostOneObstacle', 1],
  ['diagonalMovement: PF.DiagonalMovement.OnlyWhenNoObstacles', undefined],
  ['diagonalMovement: PF.DiagonalMovement.Always', 2],
  ['AStarFinder(diagonal_movement=DiagonalMovement.always)', 2],
  ['Diagonal steps are always allowed', undefined],
])('offers first the rule for corners that %j names', (words, cutCorners) => {
  const text = `${GRID}\n${words}`;
  const { choices } = questionOf(text);
  expect(choices[0].options).toEqual({ diagonal: true, cutCorners });
  expect(new Set(choices.map(({ options }) => JSON.stringify(options))).size).toBe(4);
  expect(questionOf(text, { cutCorners: 2 })).toBeNull();
});

it.each([
  'No diagonal moves.',
  'allowDiagonal: false',
  'diagonalMovement: DiagonalMovement.Never',
  'Diagonal steps are not allowed',
])('does not ask about %j', (words) => expect(questionOf(`${GRID}\n${words}`)).toBeNull());

it('takes any two gaps in a closed rim for the ends, as art, as a table and as an array', () => {
  const sides = fc.integer({ min: 5, max: 9 });
  forAll(200, sides, sides, fc.nat(), fc.nat(), (width, height, first, second) => {
    const isRim = (cell) =>
      [0, width - 1].includes(cell % width) || cell < width || cell >= width * (height - 1);
    const corners = [0, width - 1, width * (height - 1), width * height - 1];
    const places = [...Array(width * height).keys()].filter(
      (cell) => isRim(cell) && !corners.includes(cell),
    );
    const [start, goal] = [first, second]
      .map((at) => places[at % places.length])
      .sort((a, b) => a - b);
    fc.pre(![0, 1, width].includes(goal - start));
    const rows = Array.from({ length: height }, (_, y) =>
      Array.from({ length: width }, (__, x) =>
        Number(isRim(y * width + x) && ![start, goal].includes(y * width + x)),
      ),
    );
    const forms = [
      rows.map((row) => row.map((wall) => '.#'[wall]).join('')).join('\n'),
      rows.join('\r\n'),
      rows,
    ];
    for (const form of forms) expect(readMaze(form).maze).toMatchObject({ start, goal });
  });
});

describe('ordinary forms', () => {
  const MAZE = art('S.#.', '#...', '.#.F');

  it.each([
    'int tiles[] = {\r\n  0, 0, 1, 0,\r\n  1, 0, 0, 0,\r\n  0, 1, 0, 0,\r\n};',
    'var tiles = new int[] {\n0,0,1,0,\n1,0,0,0,\n0,1,0,0 };',
    'grid:\n  - [0,0,1,0]\n  - [1,0,0,0]\n  - [0,1,0,0]',
    '{"width": 4, "data": [0,0,1,0,\n1,0,0,0,\n0,1,0,0]}',
    'var map = @"S.#.\r\n    #...\r\n    .#.F";',
    'auto map = R"(\nS.#.\n#...\n.#.F\n)";',
    'Входные данные\n3 4\n0010\n1000\n0100\nВыходные данные\n6',
    '输入样例 1:\n3 4\n0 0 1 0\n1 0 0 0\n0 1 0 0\n输出样例 1:\n6',
    'Ejemplo de entrada 1\n3 4\nS.#.\n#...\n.#.F\nEjemplo de salida 1\n6',
    '入力例 1\n3 4\n..#.\n#...\n.#..\n出力例 1\n6',
    '例 1\n3 4\n..#.\n#...\n.#..\nSAMPLE OUTPUT\n6',
  ])('%j', (text) => expect(readMaze(text)).toMatchObject({ maze: MAZE, breaks: 1 }));

  it.each([
    ["[[1, float('inf'), 1], [2, math.inf, 1], [1, 3, 1]]", 7],
    ['[[1, Infinity, 1], [2.0, Infinity, 1], [1, 3, 1]]', 7],
    ['1,inf,1\n2,inf,1\n1,3,1', 7],
    ['[[1,5],[2,3]]', 5],
  ])('%j has costs', (text, cost) =>
    expect(solve(text, { costs: true, breaks: 0 }).cost).toBe(cost),
  );

  it.each([
    ['[[1,2,1],[1,12,1]]', '"12" at row 1, column 1'],
    ['1;2;1;4\n1;1,5;1;1', '"1,5" at row 1, column 1'],
    ['[[1,inf,1],[1,0,1]]', '"0" at row 1, column 1'],
  ])('%j has a cost that cannot be held', (text, cell) => {
    expect(() => solve(text, { costs: true })).toThrow(new RegExp(`${cell}.*not a cost`));
  });

  it.each([
    ['XXXXX\n1   X\nX X 2\nXXXXX', { 1: 'open', 2: 'open' }],
    ['11111\n    1\n1 1  \n11111', undefined],
  ])('takes the blanks of %j for cells', (text, symbols) => {
    expect(readMaze(text, { symbols }).maze).toEqual(art('#####', 'S...#', '#.#.F', '#####'));
  });

  it('takes blanks for cells once 0 is the wall', () => {
    expect(
      mazeOf(readInput('00000\n    0\n0 0  \n00000', { symbols: { 0: 'wall' } }).puzzle),
    ).toEqual(art('#####', 'S...#', '#.#.F', '#####'));
  });

  it('does not take the lines of a flat list for rows if the text gives another width', () => {
    expect(() => readMaze('width = 6\ntiles = [0,0,1,0,\n1,0,0,0,\n0,1,0,0]')).toThrow('is flat');
  });
});
