// What record.js asks of a release. The tests replay the recording, so an edit here changes no test.

/** Each of 0, 1 and 2 breaks gives another length. */
export const SNAKE = 'S....\n####.\n.....\n.####\n.....\n####.\nF....';
export const FIELD = 'S....\n..#..\n.....\n....F';
/** Many routes are equally short, so a change in how ties are broken shows. */
const TIES = 'S..#..\n.#.#..\n...#.#\n.#.#..\n...#.F';
/** A search that spends its break at the first chance never gets out. */
const TRAP = 'S#.#F\n...##';
const SEALED = 'S##F';
const MOVED = '..#F\n.S#.\n....';
const ONE_IS_OPEN = '1 0 1\n1 0 1\n1 1 1';
const MATRIX = [
  [0, 1, 1, 0],
  [0, 0, 0, 1],
  [1, 1, 0, 0],
];
const MAZE = { width: 3, height: 2, walls: { bytes: '010010' }, start: 3, goal: 2 };
const ENDS = { start: [2, 0], goal: [0, 3] };
const BLOCKS = { file: 'blocks.png' };
const PICTURE = { file: 'exported.png' };

export const FORMATS = ['python', 'java', 'json', 'judge', 'art', 'csv'];

const pattern = (width, height, isWall) =>
  Array.from({ length: height }, (_, y) => Array.from({ length: width }, (_, x) => isWall(x, y)));
const stripes = (x, y) => y % 8 === 3 && x % 40 !== 0;

/** The arguments of `link`. A pattern is too long to record, so its link stands for it. */
export const LINKS = {
  plain: [SNAKE],
  deflated: [pattern(40, 30, stripes)],
  large: [pattern(600, 400, stripes)],
  breaks: [SNAKE, { breaks: 2 }],
  'no breaks': [SNAKE, { breaks: 0 }],
  budget: [FIELD, { budget: 2 }],
  'no walls to add': [FIELD, { budget: 0 }],
  against: [FIELD, { against: 1 }],
  'every setting': [TIES, { breaks: 0, budget: 300, against: 2 }],
  'moved ends': [MOVED],
  'start on the goal': [FIELD, { start: [1, 1], goal: [1, 1] }],
  'one cell': [[[0]]],
};

/** The arguments of `writeMaze`, but for the format. */
export const TEXTS = [
  [SNAKE, {}],
  [MOVED, {}],
  [MATRIX, { start: [1, 1], goal: [1, 1] }],
  [ONE_IS_OPEN, { invert: true }],
  [MAZE, { breaks: 3 }],
];

/** Dijkstra refuses to break a wall. */
const breaksFor = (method) => (method === 'dijkstra' ? 0 : 1);

export const calls = (methods, links) => [
  ...[undefined, ...methods].flatMap((method) => [
    ['solve', TIES, { method, breaks: breaksFor(method) }],
    ['solve', TRAP, { method, breaks: breaksFor(method) }],
    ['solve', FIELD, { method, breaks: 0 }],
  ]),
  ...[undefined, 'bfs', 'astar'].map((method) => ['solve', SNAKE, { method, breaks: 2 }]),
  ['solve', SEALED],
  ['solve', TIES, { breaks: 3 }],
  ['solve', TIES, { breaks: 1000 }],
  ['solve', FIELD, ENDS],
  ['solve', MATRIX],
  ['solve', [[false, true, false]]],
  ['solve', MAZE],
  ['solve', MAZE, { start: [0, 0] }],
  ['solve', [[0]]],
  ['solve', ONE_IS_OPEN, { invert: true }],
  ['solve', BLOCKS, { scale: 2 }],
  ['solve', links['no breaks']],
  ['solve', links['no breaks'], { breaks: 1 }],
  ['solve', links.attempt],
  ['solve', SNAKE, { breaks: -1 }],
  ['solve', SNAKE, { method: 'guess' }],
  ['solve', SNAKE, { start: [0, 1] }],
  ['solution', MATRIX],
  ['solution', [[0, 1, 1, 0]]],
  ['solution', [[0, 1], [0]]],
  ['nastyMaze', 1, 2, 4, 1, 5],
  ['nastyMaze', 0, 0, 9, 9, 4],
  ['maximize', FIELD, { seconds: 60 }],
  ['maximize', MATRIX, { work: 1e8, seed: 7 }],
  ['maximize', FIELD, { seconds: 60, ...ENDS }],
  ['maximize', FIELD, { seconds: 60, budget: 2 }],
  ['maximize', FIELD, { seconds: 60, breaks: 1 }],
  ['maximize', FIELD, { seconds: 60, method: 'dfs' }],
  ['maximize', FIELD, { seconds: 60, method: 'best' }],
  ['maximize', ONE_IS_OPEN, { seconds: 60, invert: true }],
  ['maximize', links.budget, { seconds: 60 }],
  ['maximize', links.budget, { seconds: 60, budget: null }],
  ['maximize', links.against, { seconds: 60 }],
  ['maximize', links.against, { seconds: 60, breaks: 0 }],
  ['maximize', links.attempt, { seconds: 60 }],
  ['maximize', links.deflated, { work: 1000 }],
  ['maximize', SEALED],
  ['maximize', FIELD, { seconds: -1 }],
  ['link', MATRIX],
  ['link', MAZE, { breaks: 2, budget: 5, against: 1 }],
  ['link', FIELD, ENDS],
  ['link', ONE_IS_OPEN, { invert: true }],
  ['link', BLOCKS, { scale: 2 }],
  ['link', links['every setting'], { budget: null }],
  ['writeMaze', SNAKE, 'scroll'],
  ['readMaze', FIELD, ENDS],
  ['readMaze', 'grid = [[0,1],[1,0]], k = 2'],
  ['readMaze', '2 3 4\n010\n000'],
  ['readMaze', '1,0,0\n0,0,1'],
  ['readMaze', 'type octile\nheight 2\nwidth 3\nmap\n.@.\n..G'],
  ['readMaze', ONE_IS_OPEN, { invert: true }],
  ['readMaze', BLOCKS],
  ['readMaze', BLOCKS, { scale: 2 }],
  ['readMaze', PICTURE],
  ['readMaze', { file: 'maze.txt' }],
  ['readMaze', `Try https://example.com/maze/${links.breaks}.`],
  ['readMaze', links.plain.slice(0, -3)],
  ['readMaze', ''],
  ['emptyMaze', 3, 2],
  ['emptyMaze', 0, 2],
];

/** Each is a command and its standard input. */
export const commands = (methods, links) => [
  ['solve -', SNAKE],
  ['solve', SEALED],
  ['solve --breaks 2', SEALED],
  ['solve @maze.txt --breaks 0'],
  ['solve --start 2,0 --goal 0,3', FIELD],
  ['solve --invert', ONE_IS_OPEN],
  ['solve @blocks.png'],
  ['solve @blocks.png --scale 2'],
  ['solve @exported.png --json'],
  [`solve ${links.breaks}`],
  [`solve ${links['one cell']}`],
  ['solve', links.large],
  ['solve --method one-flag', TRAP],
  ['solve --json', SEALED],
  ...methods.map((method) => [
    `solve --method ${method} --breaks ${breaksFor(method)} --json`,
    TRAP,
  ]),
  ['maximize --size 4x3 --seconds 60'],
  ['maximize --size 5x4 --start 1,1 --goal 3,1 --seconds 60 --json'],
  ['maximize --size 60x60 --seconds 0 --threads 1 --json'],
  ['maximize --budget 2 --seconds 60 --json', FIELD],
  ['maximize --breaks 1 --seconds 60 --json', FIELD],
  ['maximize --method dfs --seconds 60 --json', FIELD],
  ['maximize --method best --seed 7 --threads 2 --memory 200 --seconds 60 --json', FIELD],
  ['maximize @blocks.png --scale 2 --seconds 60 --json'],
  ['maximize --invert --json', ONE_IS_OPEN],
  [`maximize ${links.budget} --seconds 60 --json`],
  ['link @maze.txt'],
  ['link --breaks 2 --budget 3 --against 1 --start 2,0 --goal 0,3', FIELD],
  ['link --invert', ONE_IS_OPEN],
  ['link @blocks.png --scale 2'],
  ['escape'],
  ['--port 70000'],
  ['solve @missing.txt'],
  ['solve --json', '[[0, 1], [0]]'],
  ['solve --breaks many', SNAKE],
  ['maximize @maze.txt --size 4x4'],
  ['maximize --size 4x4 --seed x'],
  ['maximize --size 4x4 --threads 0'],
  ['maximize --size 4x4 --memory 1'],
  [`link ${links.plain.slice(0, -3)}`],
];
