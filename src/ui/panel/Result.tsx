import { type ReactNode } from 'react';
import { describeStanding } from '../../core/maximize/describe.ts';
import { wallsPlaced } from '../../core/maze/challenge.ts';
import { type Size } from '../../core/maze/maze.ts';
import { type Puzzle } from '../../core/maze/puzzle.ts';
import { describeAnswer } from '../../core/solve/describe.ts';
import { count, routeLength } from '../../core/words.ts';
import { stepShown } from '../../state/playback.ts';
import { type Run } from '../../state/run.ts';
import { standingAt } from '../../state/stores.ts';
import { walkersRoute } from '../../state/walk.ts';
import { useEditor, usePlayback, useRun, useView } from '../hooks.ts';

/** The user's own maze as Maximize would score it. */
function describeAttempt(puzzle: Puzzle): [headline: string, rest: string] {
  const { maze, against, budget, rocks } = puzzle;
  const route = walkersRoute(maze, against);
  if (!route) return ['No route', ' without a break, so no wall can lengthen it.'];
  const walker = against > 0 ? ` against ${count(against, 'break')}` : '';
  const walls = rocks ? ` with ${wallsPlaced(puzzle)} of ${count(budget ?? 0, 'wall')}` : '';
  return [routeLength(route.length), `${walls}${walker}. Place walls to make it longer.`];
}

function describeRun(run: Run, size: Size, step: number): [headline: string, rest: string] {
  if (run.kind === 'none') {
    return [
      'Paint some walls',
      ', then press Solve for the shortest way out, or Maximize to make it as long as can be.',
    ];
  }
  if (run.kind === 'solve' && run.answer) return describeAnswer(size, run.answer);
  const standing = standingAt(run, step);
  if (!standing) return ['Searching…', ''];
  const [headline, rest] = describeStanding(standing);
  return [headline, run.busy ? `${rest} Searching…` : rest];
}

export function Result(): ReactNode {
  const run = useRun((whole) => whole);
  const step = usePlayback(({ position }) =>
    run.kind === 'maximize' ? stepShown(run, position) : 0,
  );
  const isReplaying = usePlayback(({ playing }) => playing && run.kind === 'maximize');
  const isDrawing = useEditor((editor) => editor.gestureFrom !== null);
  const width = useEditor((editor) => editor.puzzle.maze.width);
  const height = useEditor((editor) => editor.puzzle.maze.height);
  const showGains = useView((view) => view.showGains);
  const attempt = useEditor(({ puzzle }) =>
    run.kind === 'none' && (showGains || puzzle.rocks) ? puzzle : null,
  );
  const [headline, rest] = attempt
    ? describeAttempt(attempt)
    : describeRun(run, { width, height }, step);
  // A screen reader hears where things end up, not every step on the way.
  const isChanging = isDrawing || isReplaying || (run.kind === 'maximize' && run.busy);
  return (
    <p
      role="status"
      aria-label="Result"
      aria-live={isChanging ? 'off' : 'polite'}
      className="result"
    >
      <strong>{headline}</strong>
      {rest}
    </p>
  );
}
