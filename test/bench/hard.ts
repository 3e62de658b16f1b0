import { Random } from '../../src/core/random.ts';
import { bareBoard } from '../support/mazes.ts';
import { maximizeReport, runMaximize } from './maximize-run.ts';
import { anyEnds } from './maximize.ts';

const MOST_GAP = 12;

function rectangles(count) {
  const random = new Random(count);
  const side = () => 21 + random.below(80);
  return [
    bareBoard({ width: 64, height: 47 }),
    bareBoard({ width: 41, height: 27 }),
    ...Array.from({ length: count - 2 }, () => bareBoard({ width: side(), height: side() })),
  ];
}

const isAsGood = (result, other) => (result.cells - other.cells || other.walls - result.walls) >= 0;

/** Any two ends and the fewest walls, and whether a second thread ever does harm. */
export function hard() {
  const row = maximizeReport('The hard version');
  const pairs = [
    bareBoard({ width: 20, height: 20, x1: 8, y1: 8, x2: 2, y2: 13 }),
    ...anyEnds(9, 20),
  ];
  const quick = pairs.map((board) => runMaximize(board, { seconds: 2 }));
  row(
    '20×20, random ends',
    'length proved in 2 s',
    quick.map((result) => ({ ...result, isMet: result.lengthProved })),
  );
  row(
    '20×20, random ends',
    'the maze of a 30 s run in 2 s',
    quick.map((result, at) => ({
      ...result,
      isMet: isAsGood(result, runMaximize(pairs[at], { seconds: 30 })),
    })),
  );
  row(
    '20×20, random ends',
    'both proved in 60 s',
    pairs.map((board) => runMaximize(board, { seconds: 60 }, { proved: 'both' })),
  );
  row(
    'Rectangles to 100×100, corners',
    'length proved in 10 s',
    rectangles(30).map((board) => runMaximize(board, { seconds: 10 }, { proved: 'length' })),
  );

  const wide = anyEnds(10, 100).map((board) => runMaximize(board, { seconds: 10 }));
  const gaps = wide.map(({ upperBound, cells }) => upperBound - cells);
  row(
    `100×100, random ends (gaps: ${gaps.join(', ')})`,
    `within ${MOST_GAP} cells of the bound at 10 s`,
    wide.map((result, at) => ({ ...result, isMet: gaps[at] <= MOST_GAP })),
  );

  const large = [100, 300, 500].flatMap((n) => [
    bareBoard({ width: n, height: n }),
    ...anyEnds(1, n),
  ]);
  row(
    '100×100 to 500×500, corners and random ends',
    'as long in 2 s on two threads as on one',
    large.map((board) => {
      const [one, two] = [1, 2].map((threads) => runMaximize(board, { seconds: 2, threads }));
      return { ...two, isMet: two.cells >= one.cells };
    }),
  );
}
