// Every option and rule that bears on a question is honoured, or refused or noticed by name.
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { TEXT_FORMATS } from '../../src/core/formats/write-text.ts';
import { mazeOf } from '../../src/core/model/maze.ts';
import { TILES } from '../../src/core/model/tiles.ts';
import { countWalls } from '../../src/core/model/towers.ts';
import {
  editPuzzle,
  emptyMaze,
  InputError,
  link,
  maximize,
  readPuzzle,
  solve,
  writeMaze,
} from '../../src/index.ts';
import { command, jsonOf } from '../support/cli.ts';
import { effort } from '../support/effort.ts';
import { subsets, withCells } from '../support/oracles.ts';

const sometimes = (value) => fc.option(value, { nil: undefined, freq: 2 });
const RULES = fc
  .record({
    breaks: sometimes(fc.nat(2)),
    against: sometimes(fc.nat(1)),
    budget: sometimes(fc.nat(3)),
    footprint: sometimes(fc.constantFrom(1, 2)),
    improve: sometimes(fc.boolean()),
    diagonal: sometimes(fc.boolean()),
    cutCorners: sometimes(fc.nat(2)),
  })
  .filter(({ diagonal, cutCorners }) => diagonal !== false || !cutCorners);
const POINT = fc.tuple(fc.nat(3), fc.nat(2));
const OPTIONS = fc
  .tuple(RULES, sometimes(POINT), sometimes(POINT))
  .map(([rules, start, goal]) => ({ ...rules, start, goal }));

/** The forms of a classic maze, and whether each holds the rules that it was written with. */
const FORMS = {
  maze: [(maze) => maze, false],
  matrix: [
    (maze) => rowsOf(maze).map((row) => Array.from(row, (cell) => Number(cell === '#'))),
    false,
  ],
  rows: [rowsOf, false],
  text: [(maze) => rowsOf(maze).join('\n'), false],
  puzzle: [(maze, rules) => readPuzzle(maze, rules).puzzle, true],
  link: [(maze, rules) => link(maze, rules), true],
  level: [(maze, rules) => writeMaze(maze, 'level', rules), true],
} as const;

function rowsOf({ walls }) {
  const cells = Array.from(walls, (wall) => '.#'[wall])
    .with(0, 'S')
    .with(11, 'F');
  return [0, 4, 8].map((first) => cells.slice(first, first + 4).join(''));
}

const defined = (options) =>
  Object.fromEntries(Object.entries(options).filter(([, value]) => value !== undefined));

/** A 4×3 board in some form, the options beside it, and all that the two ask together. */
const CASES = fc
  .tuple(
    fc.subarray([1, 2, 4, 5, 6, 7, 9, 10], { maxLength: 2 }),
    fc.constantFrom(...Object.values(FORMS)),
    RULES,
    OPTIONS,
  )
  .map(([cells, [formOf, holdsRules], written, options]) => {
    const maze = { ...emptyMaze(4, 3), walls: withCells(new Uint8Array(12), cells, 1) };
    const own = holdsRules ? defined(written) : {};
    const ends = Object.fromEntries(
      ['start', 'goal'].flatMap((end) =>
        options[end] ? [[end, options[end][1] * 4 + options[end][0]]] : [],
      ),
    );
    return { input: formOf(maze, own), own, options: defined(options), maze: { ...maze, ...ends } };
  });

const NEIGHBOURS = [...subsets([...Array(12).keys()], 2)]
  .filter(([a, b]) => Math.abs((a % 4) - (b % 4)) < 2 && (b >> 2) - (a >> 2) < 2)
  .flatMap((pair) => [pair, pair.toReversed()]);

/** The cheapest cost within some breaks, by relaxing every step until nothing changes. */
function costOf({ walls, start, goal }, breaks, { diagonal, cutCorners = 0 }) {
  const costs = Array.from({ length: breaks + 1 }, () => Array(12).fill(Infinity));
  costs[0][start] = 0;
  for (let before; before !== String(costs);) {
    before = String(costs);
    for (const [used, plane] of costs.entries()) {
      for (const [from, to] of NEIGHBOURS) {
        const [across, down] = [(to % 4) - (from % 4), (to >> 2) - (from >> 2)];
        const step = Math.hypot(across, down);
        const isFree =
          diagonal && !walls[to] && walls[from + across] + walls[to - across] <= cutCorners;
        const next = costs[used + walls[to]];
        if (next && (step === 1 || isFree)) next[to] = Math.min(next[to], plane[from] + step);
      }
    }
  }
  return Math.min(...costs.map((plane) => plane[goal]));
}

/** The highest cost over every set of at most `budget` more towers. */
function mostCost(maze, rules, budget, from = 0) {
  const { against, footprint = 1 } = rules;
  if (costOf(maze, 0, rules) === Infinity) return -1;
  let most = costOf(maze, against, rules);
  for (let site = from; site < 12 && budget > 0; site++) {
    const cells = footprint === 1 ? [site] : [site, site + 1, site + 4, site + 5];
    const isTaken = (cell) => maze.walls[cell] !== 0 || cell === maze.start || cell === maze.goal;
    if ((footprint === 2 && site % 4 === 3) || cells.some(isTaken)) continue;
    const built = { ...maze, walls: withCells(maze.walls, cells, 1) };
    most = Math.max(most, mostCost(built, rules, budget - 1, site + 1));
  }
  return most;
}

/** What each function must answer, or the words with which it must refuse. */
function expected({ own, options, maze }) {
  const end = ['start', 'goal'].find((name) => maze.walls[maze[name]]);
  if (end)
    return {
      solve: new RegExp(`${end} .* is a wall`),
      maximize: new RegExp(`${end} .* is a wall`),
    };
  const rules = {
    ...own,
    ...options,
    against: options.against ?? options.breaks ?? own.against ?? 0,
    diagonal: options.diagonal ?? Boolean(options.cutCorners || own.diagonal || own.cutCorners),
  };
  const solved = costOf(maze, rules.breaks ?? 1, rules);
  const standing = (footprint = 1) => (footprint === 1 ? countWalls(maze) : 0);
  // A budget that counts the walls still does so if they are then told to stay.
  const spent =
    own.improve && !rules.improve && options.budget === undefined ? standing(own.footprint) : 0;
  const budget = Math.max(0, (rules.budget ?? 12) - spent);
  const moved = rules.improve ? standing(rules.footprint) : 0;
  const board = moved > 0 ? { ...maze, walls: new Uint8Array(12) } : maze;
  const isCut = costOf(maze, 0, rules) === Infinity;
  return {
    solve: solved === Infinity ? null : solved,
    maximize: moved > budget ? /budget/ : isCut ? /cut off/ : mostCost(board, rules, budget),
  };
}

const flagsOf = (options) =>
  Object.entries(options).flatMap(([name, value]) =>
    typeof value === 'boolean'
      ? `--${value ? '' : 'no-'}${name}`
      : [`--${name.replace('cutCorners', 'cut-corners')}`, String(value)],
  );

/** The cost that a call gives, or its refusal. */
async function outcomeOf(call) {
  try {
    const { cost, lengthProved = true } = await call();
    return lengthProved ? cost : 'not proved';
  } catch (error) {
    return error.message;
  }
}

const matching = (wanted) =>
  wanted instanceof RegExp ? expect.stringMatching(wanted) : wanted && expect.closeTo(wanted, 9);

it('in what Solve and Maximize answer, in the library and on the command line', async () => {
  const property = fc.asyncProperty(CASES, async (asked) => {
    const { input, options } = asked;
    const wanted = expected(asked);
    const { start, goal, breaks, diagonal, cutCorners } = options;
    const calls = {
      solve: [
        () => solve(input, options),
        () =>
          jsonOf(
            ['solve', '-', ...flagsOf(defined({ start, goal, breaks, diagonal, cutCorners }))],
            input,
          ),
      ],
      maximize: [
        () => maximize(input, { ...options, work: 1e8 }),
        () => jsonOf(['maximize', '-', '--seconds', '1000', ...flagsOf(options)], input),
      ],
    };
    for (const [name, [library, commandLine]] of Object.entries(calls)) {
      for (const call of typeof input === 'string' ? [library, commandLine] : [library])
        expect(await outcomeOf(call), name).toEqual(matching(wanted[name]));
    }
  });
  await fc.assert(property, { seed: 20261229, numRuns: effort(160) });
});

const WORDS = {
  start: 'start',
  goal: 'goal',
  breaks: 'number of breaks',
  budget: 'budget',
  against: 'against',
  footprint: /footprint|2×2/,
  improve: 'improve',
  diagonal: 'diagonal',
  cutCorners: 'corner',
};

function factsOf(input, options = {}) {
  const { level, rules } = readPuzzle(input, options).puzzle;
  const cellOf = (symbol) => level.markers.find(({ tile }) => TILES[tile].symbol === symbol).cell;
  return {
    ...rules,
    start: cellOf('S'),
    goal: cellOf('F'),
    improve: rules.isImproving,
    diagonal: level.hasDiagonals,
    cutCorners: level.cutCorners,
  };
}

it('in what every form holds, in the library and on the command line', async () => {
  const property = fc.asyncProperty(
    CASES,
    fc.constantFrom(...TEXT_FORMATS),
    async ({ input, options, maze }, format) => {
      fc.pre(!maze.walls[maze.start] && !maze.walls[maze.goal]);
      const asked = factsOf(input, options);
      const said = [];
      const refusal = expect.stringContaining('error: ');
      let text = '';
      try {
        text = writeMaze(input, format, { ...options, onNotice: (notice) => said.push(notice) });
      } catch (error) {
        const names = /diagonal moves|2×2 towers|walker who breaks|two tiles on one cell/;
        if (!(error instanceof InputError && names.test(error.message))) throw error;
      }
      const read = text && factsOf(text);
      // In Pathery the budget always counts the walls, which is all that Improve mine says of a form.
      const lost = Object.keys(WORDS).filter(
        (name) =>
          text && read[name] !== asked[name] && !(format === 'pathery' && name === 'improve'),
      );
      for (const name of lost) expect(said.join(), name).toMatch(WORDS[name]);
      if (typeof input !== 'string') return;
      const { stdout, stderr } = await command(
        ['convert', '-', '--to', format, ...flagsOf(options)],
        input,
      );
      expect([stdout, stderr]).toEqual([
        text,
        text ? said.map((notice) => `note: ${notice}\n`).join('') : refusal,
      ]);
    },
  );
  await fc.assert(property, { seed: 20261229, numRuns: effort(300) });
});

it.each(Object.entries({ invert: true, costs: true, scale: 2, symbols: { 1: 'open' } }))(
  'in the reading of every form: %s',
  (name, value) => {
    const maze = editPuzzle(emptyMaze(4, 3), [{ at: [1, 1], tile: 'wall' }]);
    for (const [form, [formOf]] of Object.entries(FORMS)) {
      const input = formOf(mazeOf(maze), {});
      let said;
      try {
        const { puzzle, notices } = readPuzzle(input, { [name]: value });
        said = link(puzzle) === link(maze) ? notices.join() : 'honoured';
      } catch (error) {
        said = error.message;
      }
      // A drawing has no digit to read as a cost, so there costs change nothing.
      if (name === 'costs' && form === 'text') continue;
      expect(said, form).toMatch(new RegExp(`honoured|${name}`));
    }
  },
);

it('in the calls that once answered another question', () => {
  expect(maximize(emptyMaze(5, 4), { against: 1 })).toMatchObject({ cells: 8, lengthProved: true });
  expect(
    solve([
      [1, 1, 0],
      [0, 1, 0],
      [0, 1, 1],
    ]).notices,
  ).toEqual([
    expect.stringContaining('No start is marked'),
    expect.stringContaining('No goal is marked'),
  ]);
});
