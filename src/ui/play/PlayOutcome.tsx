import { type ReactNode, useMemo } from 'react';
import { measureOf } from '../../core/explain/measure.ts';
import { areWallsProved } from '../../core/maximize/incumbent.ts';
import { towersPlaced } from '../../core/play/challenge.ts';
import { scoredRoute } from '../../core/route/find-route.ts';
import { finish } from '../../core/steps.ts';
import { formatNumber } from '../../core/words.ts';
import { ActionButton } from '../controls/ActionButton.tsx';
import { useSession } from '../hooks.ts';

export function PlayOutcome(): ReactNode {
  const game = useSession(({ mode }) => (mode.name === 'play' ? mode : null));
  const puzzle = game?.attempt.puzzle;
  const route = useMemo(() => puzzle && finish(scoredRoute(puzzle)), [puzzle]);
  if (!game || !puzzle) return null;
  const { run, opponentScore, isRevealed } = game;
  const hasImproved = opponentScore !== null && measureOf(run.best.route) > opponentScore;
  return (
    <>
      <dl className="scores">
        <dt>{puzzle.rules.footprint === 1 ? 'Walls' : 'Towers'} left</dt>
        <dd>{formatNumber((puzzle.rules.budget ?? 0) - towersPlaced(puzzle))}</dd>
        <dt>Your score</dt>
        <dd>{formatNumber(route ? measureOf(route) : 0)}</dd>
        <dt>Maximizer</dt>
        <dd>{opponentScore === null ? '…' : formatNumber(opponentScore)}</dd>
      </dl>
      {hasImproved && (
        <p className="hint">
          With more time, it has reached {formatNumber(measureOf(run.best.route))}.
        </p>
      )}
      <div className="row buttons">
        {opponentScore === null ? (
          !run.job && (
            <ActionButton action={{ type: 'keepGoing' }} className="secondary">
              Let it finish
            </ActionButton>
          )
        ) : (
          <ActionButton action={{ type: 'reveal', isRevealed: !isRevealed }} className="secondary">
            {isRevealed ? 'Back to mine' : 'Reveal its maze'}
          </ActionButton>
        )}
        {isRevealed && !run.job && !areWallsProved(run.best) && (
          <ActionButton action={{ type: 'keepGoing' }} className="spread">
            Keep going
          </ActionButton>
        )}
      </div>
    </>
  );
}
