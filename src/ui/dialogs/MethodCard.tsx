import { type ReactNode, useCallback } from 'react';
import { useStore } from 'zustand';
import { mountBoard } from '../../board/mount.ts';
import { describeAnswer, describeTime } from '../../core/explain/describe.ts';
import { METHOD_LABELS, type MethodName } from '../../core/explain/methods/names.ts';
import { formatNumber } from '../../core/words.ts';
import { type App } from '../../state/app.ts';

const IDEAS: Record<MethodName, string> = {
  dijkstra:
    'Always settles the nearest cell next, from a heap. A cost table has no place for “one wall, once”, so it cannot break any.',
  'each-wall':
    'Removes a wall, searches from scratch, and puts it back. Right, but it takes one whole search for every wall.',
  'each-cell':
    'Searches from every cell, walls included, and adds its distances to the two ends. One search for every cell.',
  'each-cell-pruned':
    'The same, but skips cells with no open neighbour. That only pays where walls are thick.',
  'two-sided':
    'Every one of those searches asks for distances to the same two ends. So search once from each, and join them at the best wall.',
  bfs: 'One search over pairs of a cell and the breaks used. It takes any number of breaks.',
  astar:
    'The same pairs, but those that lead toward the goal go first. It visits few where the way is fairly straight.',
  'one-flag':
    'The common mistake: one visited flag for each cell. An early arrival that has spent its break shuts out a later one that still has it.',
};

export function MethodCard({ method, app }: { method: MethodName; app: App }): ReactNode {
  const mount = useCallback((canvas: HTMLCanvasElement) => mountBoard(canvas, app), [app]);
  const answer = useStore(app.runs, ({ run }) => (run.kind === 'solve' ? run.answer : null));
  const refusal = useStore(app.notices, (notices) => notices.error);
  const [headline, rest] = answer
    ? describeAnswer(app.editor.getState().puzzle.level, answer)
    : [refusal ? 'Cannot run' : 'Waiting…', ''];
  const effort = answer?.effort;
  return (
    <section className="method" aria-label={METHOD_LABELS[method]}>
      <h3>{METHOD_LABELS[method]}</h3>
      <canvas ref={mount} role="img" aria-label={`The search by ${METHOD_LABELS[method]}`} />
      <p className={effort?.mistake ? 'fault' : undefined}>
        <strong>{headline}</strong>
        {refusal ? `. ${refusal}` : rest}
      </p>
      {effort && (
        <dl>
          <dt>Searches</dt>
          <dd>{formatNumber(effort.searches)}</dd>
          <dt>States</dt>
          <dd>{formatNumber(effort.states)}</dd>
          <dt>Time</dt>
          <dd>{describeTime(effort.ms)}</dd>
        </dl>
      )}
      <p className="hint">{IDEAS[method]}</p>
    </section>
  );
}
