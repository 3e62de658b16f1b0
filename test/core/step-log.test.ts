import fc from 'fast-check';
import { expect, it } from 'vitest';
import { answerBy, METHODS } from '../../src/core/explain/methods/methods.ts';
import { METHOD_LIMITS, usesHeap } from '../../src/core/explain/methods/names.ts';
import { problemOf } from '../../src/core/explain/methods/problem.ts';
import { logSteps } from '../../src/core/explain/step-log.ts';
import { puzzleOf } from '../../src/core/model/maze.ts';
import { METHOD_NAMES } from '../../src/core/model/methods.ts';
import { Trace } from '../../src/core/route/trace.ts';
import { finish } from '../../src/core/steps.ts';
import { inspectionAt, priorityOf, stepOver } from '../../src/state/session/inspection.ts';
import { pseudocodeOf } from '../../src/ui/inspector/pseudocode.ts';
import { art, bareBoard, forAll, mazes } from '../support/mazes.ts';
import { sides } from '../support/oracles.ts';

const breaksFor = (method) => fc.nat(Math.min(3, METHOD_LIMITS[method]?.mostBreaks ?? 3));

it.each(METHOD_NAMES)('the log of %s is the search that is animated', (method) => {
  const side = METHOD_LIMITS[method]?.mostCells ? 4 : 9;
  forAll(
    method === 'astar' ? 400 : 40,
    mazes({ width: side, height: side }),
    breaksFor(method),
    (maze, breaks) => {
      const puzzle = puzzleOf(maze, { breaks });
      const trace = new Trace(Infinity, true);
      finish(METHODS[method](problemOf(puzzle), trace));
      const taken = finish(logSteps(method, puzzle)).steps.filter(({ kind }) => kind === 'take');
      expect(taken.map(({ cell, breaks: used, g }) => [cell, used, g])).toEqual(
        taken.map(({ state }) => [
          trace.cells[state],
          trace.breaks[state],
          trace.pathTo(state).length - 1,
        ]),
      );
      expect(!usesHeap(method) || taken.length === trace.length).toBe(true);
    },
  );
});

it.each(METHOD_NAMES)(
  '%s takes the head of the queue on show, and judges every neighbour',
  (method) => {
    const side = METHOD_LIMITS[method]?.mostCells ? 3 : 5;
    forAll(25, mazes({ width: side, height: side }), breaksFor(method), (maze, breaks) => {
      const log = finish(logSteps(method, puzzleOf(maze, { breaks })));
      const faults = log.steps.filter((step, at) => {
        if (pseudocodeOf(method).filter(({ kinds }) => kinds.includes(step.kind)).length !== 1)
          return true;
        if (step.kind === 'giveUp') return inspectionAt(log, at).queue.length > 0;
        if (step.kind !== 'take' && step.kind !== 'drop') return false;
        const { queue } = inspectionAt(log, at - 1);
        const isLeast = queue.every(
          (other) => priorityOf(log, other) > priorityOf(log, step) - 1e-9,
        );
        if (!isLeast || queue[0].cell !== step.cell || queue[0].breaks !== step.breaks) return true;
        const { neighbours } = inspectionAt(
          log,
          Math.min(log.steps.length - 1, stepOver(log, at - 1, 'state', 1)),
        );
        const around = sides(maze, step.cell);
        return (
          neighbours.length > 0 &&
          (neighbours.length !== around.length ||
            neighbours.some(({ cell }) => !around.includes(cell)))
        );
      });
      expect(faults).toEqual([]);
    });
  },
);

it('steps by whole layers, and comes back the same way', () => {
  const log = finish(logSteps('bfs', puzzleOf(bareBoard({ width: 4, height: 4 }), { breaks: 0 })));
  const stops = [0];
  for (let layer = 0; layer < 4; layer++) stops.push(stepOver(log, stops.at(-1), 'layer', 1));
  expect(
    stops.map((at) =>
      inspectionAt(log, at)
        .queue.map(({ g }) => g)
        .join(''),
    ),
  ).toEqual(['0', '11', '222', '3333', '444']);
  expect(stops.slice(1).map((at) => stepOver(log, at, 'layer', -1))).toEqual(stops.slice(0, -1));
});

it('shows the step at which one flag throws the route away', () => {
  const puzzle = puzzleOf(art('S#...#F', '.#.#.##', '...#.##'));
  const lost = finish(logSteps('one-flag', puzzle)).steps.filter(
    ({ kind }) => kind === 'skipFlagged',
  );
  expect(lost.map(({ cell }) => cell)).toContain(
    finish(answerBy('one-flag', puzzle)).effort.mistake.cell,
  );
});

it('says when a search is too long to log whole', () => {
  const { steps, isWhole } = finish(
    logSteps('bfs', puzzleOf(bareBoard({ width: 200, height: 200 }))),
  );
  expect([steps.length, isWhole]).toEqual([30_000, false]);
});
