import { type ReactNode } from 'react';
import type { SetRequest } from '../../core/check/maze-set.ts';
import { MISTAKES } from '../../core/check/mistakes.ts';
import { describeBroken } from '../../core/explain/describe.ts';
import type { SolvedPuzzle } from '../../core/jobs/messages.ts';
import { count } from '../../core/words.ts';

export interface SetProps {
  readonly request: SetRequest;
  readonly mazes: readonly SolvedPuzzle[];
}

/** It names the whole request, so that the set can be made again from the paper. */
export function AnswerKey({ request, mazes }: SetProps): ReactNode {
  const { kind, width, height, seed, breaks, trap } = request;
  return (
    <section aria-label="Answer key" className="answer-key">
      <h1>Answer key</h1>
      <p>
        {count(mazes.length, `${kind} maze`)} of {width}×{height} from seed {seed}, with{' '}
        {count(breaks, 'break')}.{trap && ` The trap is ${trap}: ${MISTAKES[trap].title}.`}
        {breaks > 0 && ' Other walls than these may give the same length.'}
      </p>
      <table>
        <thead>
          <tr>
            <th>Maze</th>
            <th>Cells</th>
            <th>Moves</th>
            {breaks > 0 && <th>Cells with no break</th>}
            {breaks > 0 && <th>A shortest route breaks</th>}
          </tr>
        </thead>
        <tbody>
          {mazes.map(({ puzzle, answer }, at) => (
            <tr key={at}>
              <td>{at + 1}</td>
              <td>
                <strong>{answer.route?.cells}</strong>
              </td>
              <td>{answer.route?.moves}</td>
              {breaks > 0 && <td>{answer.cellsWithoutBreak}</td>}
              {breaks > 0 && <td>{describeBroken(puzzle.level, answer.broken)}</td>}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
