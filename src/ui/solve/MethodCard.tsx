import { type ReactNode, useMemo } from 'react';
import { searchScene } from '../../board/scene-of.ts';
import { bareScene } from '../../board/scene.ts';
import { describeTime } from '../../core/explain/describe.ts';
import { limitOf, METHOD_LABELS, type MethodName } from '../../core/explain/methods/names.ts';
import { type Puzzle } from '../../core/model/puzzle.ts';
import { formatNumber } from '../../core/words.ts';
import { answerWords, type ResultWords } from '../../state/result-words.ts';
import { type Entrant } from '../../state/session/comparison.ts';
import { solveTimeline } from '../../state/session/playback.ts';
import { StillBoard } from '../Thumbnail.tsx';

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

const OVERLAYS = { hidesDistances: false, showsPlanes: false, showsWhatIf: false };

interface MethodCardProps {
  readonly entrant: Entrant;
  readonly puzzle: Puzzle;
  /** The share of the search that is on show, or Infinity once it is over. */
  readonly progress: number;
}

function wordsFor({ method, run }: Entrant, puzzle: Puzzle): ResultWords {
  if (run?.solved) return answerWords(puzzle.level, run.solved.answer);
  const limit = limitOf(method, puzzle);
  return limit
    ? { headline: 'Cannot run', sentence: `This method ${limit}.` }
    : { headline: run ? 'Waiting…' : 'Stopped', sentence: '' };
}

export function MethodCard({ entrant, puzzle, progress }: MethodCardProps): ReactNode {
  const { method, run } = entrant;
  const position =
    run && progress < Infinity ? Math.floor(progress * solveTimeline(run).last) : Infinity;
  const scene = useMemo(
    () => (run ? searchScene(puzzle, run, OVERLAYS, position) : bareScene(puzzle)),
    [puzzle, run, position],
  );
  const { headline, sentence } = wordsFor(entrant, puzzle);
  const effort = run?.solved?.answer.effort;
  return (
    <section className="method" aria-label={METHOD_LABELS[method]}>
      <h3>{METHOD_LABELS[method]}</h3>
      <StillBoard scene={scene} label={`The search by ${METHOD_LABELS[method]}`} />
      <p className={effort?.mistake ? 'fault' : undefined}>
        <strong>{headline}</strong>
        <br />
        {sentence}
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
