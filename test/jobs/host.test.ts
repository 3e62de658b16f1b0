import { describe, expect, it } from 'vitest';
import { puzzleOf } from '../../src/core/model/maze.ts';
import { withRules } from '../../src/core/model/puzzle.ts';
import { bareBoard } from '../support/mazes.ts';
import { standInWorkers } from '../support/workers.ts';

const SIDE = 900;
const JOB = {
  type: 'solve',
  puzzle: puzzleOf(bareBoard({ width: SIDE, height: SIDE }), { breaks: 0 }),
  method: null,
  withLayers: true,
};

function start(job, confirms) {
  const pool = standInWorkers();
  const worker = pool.start({
    onReply: () => confirms && worker.post({ type: 'received', run: 7 }),
  });
  worker.post({ type: 'start', run: 7, job });
  return { ...pool, worker, types: () => worker.replies.map(({ type }) => type) };
}

describe('a thread', () => {
  it('sends the answer first, then every state once, all under the run’s id', () => {
    const { worker, settle, types } = start(JOB, true);
    settle();
    expect([types()[0], types().at(-1)]).toEqual(['answer', 'end']);
    expect(worker.replies.every(({ run }) => run === 7)).toBe(true);
    const cells = worker.replies.flatMap(({ batch }) => Array.from(batch?.cells ?? []));
    expect([cells.length, new Set(cells).size]).toEqual([SIDE * SIDE, SIDE * SIDE]);
  });

  it('waits for a page that is not keeping up', () => {
    const { worker, settle, types } = start(JOB, false);
    settle();
    expect(types()).toEqual(['answer', 'layers']);
    worker.post({ type: 'received', run: 7 });
    settle();
    expect(types()).toEqual(['answer', 'layers', 'layers']);
  });

  it('stops between slices, and only for the run that is named', () => {
    const { worker, runUntil, settle, types } = start(JOB, true);
    worker.post({ type: 'stop', run: 6 });
    runUntil(() => types().length === 3);
    expect(types()).toHaveLength(3);
    worker.post({ type: 'stop', run: 7 });
    settle();
    expect(types()).not.toContain('end');
  });

  it('reports a refusal as a message', () => {
    const { worker, settle } = start(
      { ...JOB, puzzle: withRules(JOB.puzzle, { breaks: -1 }) },
      true,
    );
    settle();
    expect(worker.replies).toEqual([
      {
        run: 7,
        type: 'end',
        failure: { cause: 'input', message: expect.stringContaining('whole number') },
      },
    ]);
  });
});
