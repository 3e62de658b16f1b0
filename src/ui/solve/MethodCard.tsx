import { type ReactNode, useMemo } from 'react';
import { raceScene } from '../../board/scene/race-scene.ts';
import { bareScene } from '../../board/scene/scene.ts';
import { describeTime } from '../../core/explain/describe.ts';
import { limitOf, METHOD_LABELS } from '../../core/explain/methods/names.ts';
import type { MethodName } from '../../core/model/methods.ts';
import type { Puzzle } from '../../core/model/puzzle.ts';
import { count, formatNumber } from '../../core/words.ts';
import { type Entrant, isWrong } from '../../state/session/comparison.ts';
import { StillBoard } from '../Thumbnail.tsx';
import { type ResultWords, solveWords } from '../result/solve-words.ts';

const IDEAS: Record<MethodName, string> = {
  dijkstra:
    'Always takes the state that is cheapest to reach, from a heap. It is right whatever the steps cost, but it spreads in every direction.',
  'each-wall':
    'Removes a wall, searches from scratch, and puts it back. Right, but it takes one whole search for every wall.',
  'each-cell':
    'Searches from every cell, walls included, and adds its distances to the two ends. One search for every cell.',
  'each-cell-pruned':
    'The same, but skips cells with no open neighbour. That only pays where walls are thick.',
  'two-sided':
    'Every one of those searches asks for distances to the same two ends. So search once from each, and join them at the best wall.',
  bfs: 'One search over pairs of a cell and the breaks used. It takes any number of breaks, but it is right only if every step costs the same.',
  astar:
    'Like Dijkstra, but it adds an estimate of the cost that is left: the Manhattan distance, or the octile distance with diagonal moves.',
  'astar-euclidean':
    'A* with the straight line to the goal as its estimate. That guess is lower, so it usually visits more states.',
  'astar-chebyshev':
    'A* with the rows or the columns to the goal, whichever are more, as its estimate. That is the lowest guess of the three.',
  greedy:
    'Always takes the state that looks nearest to the goal, whatever it cost to reach. It is often quick, but its route is not always the shortest.',
  'one-flag':
    'The common mistake: one visited flag for each cell. An early arrival that has spent its break shuts out a later one that still has it.',
};

interface MethodCardProps {
  readonly entrant: Entrant;
  readonly puzzle: Puzzle;
  /** The states that every method has had time for, and those that the slowest needs. */
  readonly work: number;
  readonly longest: number;
  /** Null until every method has run. */
  readonly place: number | null;
}

function wordsFor({ method, run }: Entrant, puzzle: Puzzle): ResultWords {
  if (run?.solved) return solveWords(puzzle.level, run.solved.answer);
  const limit = limitOf(method, puzzle);
  return limit
    ? { headline: 'Cannot run', sentence: `This method ${limit}.` }
    : { headline: run ? 'Waiting…' : 'Stopped', sentence: '' };
}

function describePlace(place: number | null, hasErred: boolean): string {
  if (place === null) return 'Finished';
  const ordinal = ['1st', '2nd', '3rd'].at(place - 1) ?? `${place}th`;
  return hasErred ? `${ordinal}, but wrong` : `Finished ${ordinal}`;
}

export function MethodCard({ entrant, puzzle, work, longest, place }: MethodCardProps): ReactNode {
  const { method, run } = entrant;
  const effort = run?.solved?.answer.effort;
  const visited = Math.min(work, effort?.states ?? 0);
  const isRacing = effort !== undefined && visited < effort.states;
  const scene = useMemo(
    () => (run ? raceScene(puzzle, run, isRacing ? visited : Infinity) : bareScene(puzzle)),
    [puzzle, run, isRacing, visited],
  );
  const hasErred = isWrong(entrant);
  const { headline, sentence } = wordsFor(entrant, puzzle);
  return (
    <section className="method" aria-label={METHOD_LABELS[method]}>
      <header>
        <h3>{METHOD_LABELS[method]}</h3>
        {effort && (
          <>
            <span className={isRacing ? undefined : hasErred ? 'finished fault' : 'finished'}>
              {isRacing ? `${count(visited, 'state')} so far` : describePlace(place, hasErred)}
            </span>
            <progress aria-label="States visited" value={visited} max={longest} />
          </>
        )}
      </header>
      <StillBoard scene={scene} label={`The search by ${METHOD_LABELS[method]}`} />
      <p className={`finding ${isRacing ? 'withheld' : hasErred ? 'fault' : ''}`}>
        <strong>{headline}</strong>
        <br />
        {sentence}
      </p>
      {effort && (
        <dl className={isRacing ? 'withheld' : undefined}>
          <dt>Searches</dt>
          <dd>{formatNumber(effort.searches)}</dd>
          <dt>States</dt>
          <dd>{formatNumber(effort.states)}</dd>
          <dt>Time</dt>
          <dd>{describeTime(effort.ms)}</dd>
        </dl>
      )}
      <p className={isRacing ? 'hint idea' : 'hint idea withheld'}>{IDEAS[method]}</p>
    </section>
  );
}
