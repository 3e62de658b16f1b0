import { Random } from '../../src/core/random.ts';
import { paintedBoards, rockyBoard } from '../support/boards.ts';
import { bareBoard, table } from '../support/mazes.ts';
import { maximizeReport, runMaximize } from './maximize-run.ts';
import { conjecture } from './squares.ts';
import { report, time, whole } from './report.ts';

const ANSWERS = table('longest.tsv');
const ROCK_DENSITIES = [0, 0.005, 0.01, 0.02, 0.03, 0.035, 0.05, 0.1, 0.15, 0.2, 0.25];
const square = (n) => bareBoard({ width: n, height: n });

/** Boards with seeded ends that do not touch. */
export function anyEnds(count, width, height = width) {
  const random = new Random(width * height);
  return Array.from({ length: 2 * count }, () => ({
    ...bareBoard({ width, height }),
    start: random.below(width * height),
    goal: random.below(width * height),
  }))
    .filter(({ start, goal }) => ![0, 1, width].includes(Math.abs(start - goal)))
    .slice(0, count);
}

function listed(least, most, seconds, proved) {
  return ANSWERS.filter(({ width, height }) => {
    const side = Math.min(width, height);
    return side >= least && side <= most;
  }).map((row) => {
    const walls = row.walls === '-' ? undefined : row.walls;
    return runMaximize(bareBoard(row), { seconds }, { cells: row.cells, walls, proved });
  });
}

export function maximize() {
  const row = maximizeReport('Maximize');
  const each = (boards, seconds, wanted) =>
    boards.map((board) => runMaximize(board, { seconds }, wanted));

  row('To 12×12, listed', 'both proved in 2 s', listed(1, 12, 2, 'both'));
  row('12×12, random ends', 'both proved in 2 s', each(anyEnds(30, 12), 2, { proved: 'both' }));
  for (const height of [1000, 10_000, 31_250]) {
    row(
      `8×${height}`,
      'length proved, in linear time',
      each(anyEnds(1, 8, height), 600, { proved: 'length' }),
    );
  }
  row('13×13 and 14×14, listed', 'both proved in 30 s', listed(13, 14, 30, 'both'));
  row('14×14, random ends', 'both proved in 30 s', each(anyEnds(12, 14), 30, { proved: 'both' }));
  row('15×15 to 20×20, listed', 'the listed length and walls in 2 s', listed(15, 20, 2));
  row(
    '16×16, corners',
    '159 proved in 10 min, 2 GB',
    each([square(16)], 600, { cells: 159, proved: 'length' }),
    2000,
  );
  const sides = Array.from({ length: 80 }, (_, index) => 21 + index);
  row(
    '21×21 to 100×100, corners',
    'the record or conjecture in 5 s',
    sides.flatMap((n) => each([square(n)], 5, { cells: conjecture(n) })),
  );
  row('100×100, random ends', '6,490 in 5 s', each(anyEnds(30, 100), 5, { cells: 6490 }));
  row('21×21 and up, listed', 'the listed length in 5 s', listed(21, 100, 5));
  const cells = 0.655 * 500 * 500;
  row(
    '500×500, corners and random ends',
    '65.5% in 30 s, 1 GB',
    each([square(500), ...anyEnds(3, 500)], 30, { cells }),
    1000,
  );
  row('150×30, 5 s', '', each(anyEnds(1, 150, 30), 5));
  for (const n of [20, 100]) {
    for (const [name, board] of Object.entries(paintedBoards(n))) {
      row(`${n}×${n}, ${name}, ${n > 20 ? 5 : 2} s`, '', each([board], n > 20 ? 5 : 2));
    }
  }
  firstMazes();
}

/** Each run takes its whole time, so that a step which overruns the limit shows. */
export function firstMazes() {
  const row = report('First mazes', 'Board', 'Limit', 'Target', 'Open cells on the route', 'Time');
  const measure = (n, density, seconds, target = 0) => {
    const board = rockyBoard(n, density);
    const { cells, ms } = runMaximize(board, { seconds });
    const percent = (100 * cells) / board.walls.filter((wall) => !wall).length;
    row(
      target ? percent >= target : null,
      `${n}×${n}, ${Number((100 * density).toFixed(1))}% rock`,
      `${seconds} s`,
      target ? `${target}%` : '',
      `${percent.toFixed(1)}% (${whole(cells)})`,
      time(ms),
    );
  };
  measure(20, 0, 0.1, 40);
  measure(100, 0.02, 0.2, 40);
  for (const density of [0.005, 0.035, 0.2]) {
    measure(500, density, 2, 40);
    measure(500, density, 10, 52);
  }
  for (const density of ROCK_DENSITIES) measure(100, density, 2);
}

export function proofs() {
  const row = maximizeReport('Proofs');
  for (let n = 17; n <= 22; n++) {
    const options = { seconds: 90, memory: 2000 };
    row(`${n}×${n}`, 'length proved', [runMaximize(square(n), options, { proved: 'length' })]);
  }
  const pairs = anyEnds(12, 20).map((board) =>
    runMaximize(board, { seconds: 20 }, { proved: 'length' }),
  );
  row('20×20, random ends', 'length proved in 20 s', pairs);
  row(
    '20×20, random ends, the quickest 80%',
    'length proved in 2 s',
    pairs
      .toSorted((a, b) => a.ms - b.ms)
      .slice(0, Math.ceil(0.8 * pairs.length))
      .map((result) => ({ ...result, isMet: result.isMet && result.ms <= 2000 })),
  );
  row(
    '20×20, random ends',
    'both proved in 60 s',
    anyEnds(12, 20)
      .slice(0, 6)
      .map((board) => runMaximize(board, { seconds: 60 }, { proved: 'both' })),
  );
  for (const [seconds, gap] of [
    [2, 32],
    [10, 13],
  ]) {
    const results = anyEnds(6, 100).map((board) => runMaximize(board, { seconds }));
    const gaps = results.map(({ upperBound, cells }) => upperBound - cells);
    row(
      `100×100, random ends (gaps: ${gaps.join(', ')})`,
      `within ${gap} cells of the bound at ${seconds} s`,
      results.map((result, at) => ({ ...result, isMet: gaps[at] <= gap })),
    );
  }
}
