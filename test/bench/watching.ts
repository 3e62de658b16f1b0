import { questionOf } from '../../src/core/maximize/question.ts';
import { DEFAULT_SETTINGS } from '../../src/core/maximize/settings.ts';
import { puzzleOf } from '../../src/core/model/maze.ts';
import { paintedBoards } from '../support/boards.ts';
import { bareBoard } from '../support/mazes.ts';
import { standInWorkers } from '../support/workers.ts';
import { median, report, time, whole } from './report.ts';

const MOST_COST = 0.05;

/** One job on the real host, with the copying of its messages. Processor time leaves out other programs. */
function startJob(puzzle, work, isRecorded) {
  const { pool, step } = standInWorkers();
  const question = questionOf(puzzle);
  const job = { type: 'maximize', question, settings: DEFAULT_SETTINGS, work, isRecorded };
  const run = {
    ms: 0,
    moments: 0,
    isOver: false,
    step() {
      const before = process.cpuUsage();
      step();
      const { user, system } = process.cpuUsage(before);
      run.ms += (user + system) / 1000;
    },
  };
  pool.run(job, new AbortController().signal, {
    onSnapshot: (snapshot) => (run.moments += snapshot.moments.length),
    onEnd(failure) {
      if (failure) throw new Error(failure.message);
      run.isOver = true;
    },
  });
  return run;
}

/** The two take turns slice by slice, so that a machine whose speed drifts favours neither. */
function runPair(puzzle, work, isRecordedFirst) {
  const [recorded, plain] = [true, false].map((isRecorded) => startJob(puzzle, work, isRecorded));
  const runs = isRecordedFirst ? [recorded, plain] : [plain, recorded];
  while (!recorded.isOver || !plain.isOver) for (const run of runs) if (!run.isOver) run.step();
  return { recorded, plain };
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
    { name: '8×8, to the proof', board: withEnds(8, 1, 2), work: Infinity, pairs: 501 },
    { name: '20×20', board: withEnds(20, 4, 7) },
    { name: '20×20, 30 walls', board: withEnds(20, 4, 7), rules: { budget: 30 } },
    { name: '100×100', board: withEnds(100, 20, 31) },
    { name: '100×100, rocks', board: paintedBoards(100).rocks },
    { name: '500×500', board: withEnds(500, 100, 150) },
  ];
  for (const { name, board, rules, work = 4e6, pairs = 11 } of cases) {
    const puzzle = puzzleOf(board, rules);
    const runs = Array.from({ length: pairs }, (_, pair) => runPair(puzzle, work, pair % 2 === 0));
    const cost = median(runs.map(({ recorded, plain }) => recorded.ms / plain.ms - 1));
    const plainMs = median(runs.map(({ plain }) => plain.ms));
    const { moments } = runs[0].recorded;
    row(cost < MOST_COST, name, time(plainMs), whole(moments), `${(100 * cost).toFixed(1)}%`);
  }
}
