import { DEFAULT_SETTINGS } from '../../src/core/maximize/settings.ts';
import { puzzleOf } from '../../src/core/model/classic.ts';
import { paintedBoards } from '../support/boards.ts';
import { bareBoard } from '../support/mazes.ts';
import { standInWorkers } from '../support/workers.ts';
import { median, report, time, whole } from './report.ts';

const MOST_COST = 0.05;

/** One job on the real host, with the copying of its messages. Processor time leaves out other programs. */
function runJob(puzzle, work, isRecorded) {
  const { pool, settle } = standInWorkers();
  const job = { type: 'maximize', puzzle, settings: DEFAULT_SETTINGS, work, isRecorded };
  let moments = 0;
  const before = process.cpuUsage();
  pool.run(job, new AbortController().signal, {
    onSnapshot: (snapshot) => (moments += snapshot.moments.length),
    onEnd(failure) {
      if (failure) throw new Error(failure.message);
    },
  });
  settle();
  const { user, system } = process.cpuUsage(before);
  return { ms: (user + system) / 1000, moments };
}

/** Recording changes nothing that is found, so both runs of a pair do the very same search. */
export function watching() {
  const row = report(
    'The cost of watching',
    'Board',
    'Unrecorded',
    'Moments',
    'Cost (target: under 5%)',
  );
  const withEnds = (side, x1, y1) => bareBoard({ width: side, height: side, x1, y1 });
  const cases = [
    { name: '8×8, to the proof', board: withEnds(8, 1, 2), work: Infinity, pairs: 201 },
    { name: '20×20', board: withEnds(20, 4, 7) },
    { name: '20×20, 30 walls', board: withEnds(20, 4, 7), rules: { budget: 30 } },
    { name: '100×100', board: withEnds(100, 20, 31) },
    { name: '100×100, rocks', board: paintedBoards(100).rocks },
    { name: '500×500', board: withEnds(500, 100, 150) },
  ];
  for (const { name, board, rules, work = 4e6, pairs = 11 } of cases) {
    const puzzle = puzzleOf(board, rules);
    const { moments } = runJob(puzzle, work, true);
    // The two take turns to go first, so that a machine whose speed drifts favours neither.
    const runs = Array.from({ length: pairs }, (_, pair) => {
      const isFirstRecorded = pair % 2 === 0;
      const [first, second] = [isFirstRecorded, !isFirstRecorded].map(
        (isRecorded) => runJob(puzzle, work, isRecorded).ms,
      );
      return isFirstRecorded
        ? { recorded: first, plain: second }
        : { recorded: second, plain: first };
    });
    const cost = median(runs.map(({ recorded, plain }) => recorded / plain - 1));
    const plainMs = median(runs.map(({ plain }) => plain));
    row(cost < MOST_COST, name, time(plainMs), whole(moments), `${(100 * cost).toFixed(1)}%`);
  }
}
