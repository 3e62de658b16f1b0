import { type ReactNode } from 'react';
import { describeAnswer } from '../../core/explain/describe.ts';
import { describeIncumbent } from '../../core/maximize/describe.ts';
import { mazeOf } from '../../core/model/classic.ts';
import { type Level } from '../../core/model/level.ts';
import { countWalls } from '../../core/model/maze.ts';
import { type Puzzle } from '../../core/model/puzzle.ts';
import { routeAlong } from '../../core/route/route.ts';
import { count, routeLength } from '../../core/words.ts';
import { stepShown } from '../../state/playback.ts';
import { type Run } from '../../state/run.ts';
import { incumbentAt } from '../../state/stores.ts';
import { walkersRoute } from '../../state/walk.ts';
import { useEditor, usePlayback, useRun, useView } from '../hooks.ts';

/** The user's own maze as Maximize would score it. */
function describeAttempt(puzzle: Puzzle): [headline: string, rest: string] {
  const [maze, { against, budget, isChallenge }] = [mazeOf(puzzle), puzzle.rules];
  const route = walkersRoute(maze, against);
  if (!route) return ['No route', ' without a break, so no wall can lengthen it.'];
  const walker = against > 0 ? ` against ${count(against, 'break')}` : '';
  const walls = isChallenge ? ` with ${countWalls(puzzle)} of ${count(budget ?? 0, 'wall')}` : '';
  return [routeLength(routeAlong(route)), `${walls}${walker}. Place walls to make it longer.`];
}

function describeRun(run: Run, level: Level, step: number): [headline: string, rest: string] {
  if (run.kind === 'none') {
    return [
      'Paint some walls',
      ', then press Solve for the shortest way out, or Maximize to make it as long as can be.',
    ];
  }
  if (run.kind === 'solve' && run.answer) return describeAnswer(level, run.answer);
  const incumbent = incumbentAt(run, step);
  if (run.kind !== 'maximize' || !incumbent) return ['Searching…', ''];
  const [headline, rest] = describeIncumbent(run.board, incumbent);
  return [headline, run.busy ? `${rest} Searching…` : rest];
}

export function Result(): ReactNode {
  const run = useRun((whole) => whole);
  const step = usePlayback(({ position }) =>
    run.kind === 'maximize' ? stepShown(run, position) : 0,
  );
  const isReplaying = usePlayback(({ playing }) => playing && run.kind === 'maximize');
  const isDrawing = useEditor((editor) => editor.gestureFrom !== null);
  const level = useEditor((editor) => editor.puzzle.level);
  const showGains = useView((view) => view.showGains);
  const attempt = useEditor(({ puzzle }) =>
    run.kind === 'none' && (showGains || puzzle.rules.isChallenge) ? puzzle : null,
  );
  const [headline, rest] = attempt ? describeAttempt(attempt) : describeRun(run, level, step);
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
