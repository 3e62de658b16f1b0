import { withParity } from '../../src/core/maximize/bounds.ts';
import { RingAutomaton } from '../../src/core/maximize/induced-path/ring/ring-automaton.ts';
import { ringSteps } from '../../src/core/maximize/induced-path/ring/ring-order.ts';
import { RingSweep } from '../../src/core/maximize/induced-path/ring/ring-sweep.ts';
import { puzzleOf } from '../../src/core/model/maze.ts';
import { paddedGridOf } from '../../src/core/route/padded-grid.ts';
import { finish } from '../../src/core/steps.ts';
import { bareBoard } from '../support/mazes.ts';
import { maximizeReport, runMaximize } from './maximize-run.ts';
import { report, whole } from './report.ts';

const DEPTH = 9;
/** The cut parts the top side in two, so five runs of like columns go round the ring. */
const RUNS = 5;
const range = (from, to) => Array.from({ length: to - from + 1 }, (_, at) => from + at);
const square = (n) => bareBoard({ width: n, height: n });
/** OEIS A357234. It is only compared with what the searches find. */
export const conjecture = (n) => Math.round((2 * n * n - 4 * n + 28) / 3);

/** The table of the longest mazes from corner to corner, each from a cold start. */
export function squares() {
  const row = maximizeReport('Squares, corner to corner');
  for (const n of [...range(23, 100), 500]) {
    const seconds = n > 100 ? 60 : 10;
    const wanted = { cells: conjecture(n), proved: 'length' };
    row(`${n}×${n}`, `${whole(wanted.cells)} proved in ${seconds} s`, [
      runMaximize(square(n), { seconds }, wanted),
    ]);
  }
}

/** The base of the induction in docs/proofs.md: twelve sizes in a row whose sides all repeat. */
export function periods() {
  const row = report(
    'The ring for every size',
    'Size',
    'Cut moved by',
    'Waste',
    'Bound',
    'Conjecture',
    'Period, and its waste',
  );
  const automaton = new RingAutomaton(4e8);
  for (const n of range(101, 112)) {
    const box = { x: 0, y: 0, width: n, height: n };
    const [{ shift, waste, repeats }] = [0, 1]
      .map((moved) => {
        const found = [];
        const steps = ringSteps(paddedGridOf(square(n)), {
          box,
          depth: DEPTH,
          shift: moved,
        });
        const least = finish(
          new RingSweep(steps, automaton, { onRepeat: (repeat) => found.push(repeat) }).firstLap(),
        );
        return { shift: moved, waste: least, repeats: found };
      })
      .toSorted((a, b) => b.waste - a.waste);
    const bound = withParity(puzzleOf(square(n)), (2 * n * n + 2 * n - 1 - waste) / 3);
    const isPeriodic =
      repeats.length === RUNS &&
      repeats.every((repeat) => 6 % repeat.period === 0 && 6 * repeat.waste === 9 * repeat.period);
    const described = repeats.map((repeat) => `${repeat.period}: ${repeat.waste}`).join(', ');
    row(
      isPeriodic && bound === conjecture(n),
      `${n}×${n}`,
      `${shift}`,
      whole(waste),
      whole(bound),
      whole(conjecture(n)),
      described,
    );
  }
}
