import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { sameBytes } from '../../core/arrays.ts';
import { areWallsProved } from '../../core/maximize/incumbent.ts';
import { kindOf } from '../../core/model/kind.ts';
import { countedWalls, type SomeRules, towersCounted } from '../../core/model/puzzle.ts';
import { formatNumber, towerNoun } from '../../core/words.ts';
import { countsEveryWall } from '../../state/session/budget.ts';
import { offersDepthFirst } from '../../state/session/searching.ts';
import type { Session } from '../../state/session/session.ts';
import { currentSearch, shownOf } from '../../state/session/shown.ts';
import { ActionButton } from '../controls/ActionButton.tsx';
import { CommandButton } from '../controls/CommandButton.tsx';
import { NumberField } from '../controls/NumberField.tsx';
import { TowerSizeField } from '../controls/TowerSizeField.tsx';
import { useApp, useEdited, useSession } from '../hooks.ts';
import { ResultDetails } from './ResultDetails.tsx';

export function MaximizePanel(): ReactNode {
  return (
    <>
      <Settings />
      <ResultDetails />
    </>
  );
}

/** The one thing to do next. */
export function MaximizeStep(): ReactNode {
  const footprint = useEdited(({ rules }) => rules.footprint);
  const isImproving = useEdited((puzzle) => countedWalls(puzzle)?.includes(1));
  const isEarlier = useSession((session) => {
    const { result } = shownOf(session);
    return result !== null && !sameBytes(result.incumbent.walls, result.answer.best.walls);
  });
  const next = useSession((session) => {
    const { result } = shownOf(session);
    if (!result) return 'maximize';
    if (!sameBytes(result.incumbent.walls, result.answer.first.walls)) return 'keep';
    return currentSearch(session)?.job || areWallsProved(result.answer.best)
      ? null
      : 'searchLonger';
  });
  if (!next) return null;
  const labels = {
    maximize: isImproving ? 'Improve my maze' : `Find the best ${towerNoun(footprint)}s`,
    keep: 'Keep this maze',
    searchLonger: 'Search longer',
  };
  return (
    <div className="row">
      <ActionButton key={next} action={{ type: next }} className="primary">
        {labels[next]}
      </ActionButton>
      {next === 'keep' && (
        <ActionButton
          action={isEarlier ? { type: 'seek', position: Infinity } : { type: 'discard' }}
          className="quiet spread"
        >
          {isEarlier ? 'Back to the best' : 'Discard'}
        </ActionButton>
      )}
    </div>
  );
}

/** How much of the budget the maze on show takes. */
function describeSpending(session: Session): string {
  const { puzzle, result } = shownOf(session);
  const { budget } = puzzle.rules;
  if (budget === null) return 'No limit';
  const used = result ? (result.built ?? result.incumbent.added) : towersCounted(puzzle);
  return `${formatNumber(used)} of ${formatNumber(budget)} used`;
}

function Settings(): ReactNode {
  const { dispatch } = useApp();
  const { isDepthFirst, showsGains } = useSession(({ view }) => view);
  const { budget, against, footprint, isImproving } = useEdited(({ rules }) => rules);
  const [hasMethods, allowsBreaks, isCounted] = useEdited((puzzle) => [
    offersDepthFirst(puzzle),
    kindOf(puzzle).allowsBreaks,
    countsEveryWall(puzzle),
  ]);
  const setRules = (rules: SomeRules): void => dispatch({ type: 'setRules', rules });
  const towers = `${towerNoun(footprint)}s`;
  return (
    <section className="group" aria-label="Settings" tabIndex={-1}>
      <div className="fields">
        <NumberField
          label={footprint === 1 ? 'Wall budget' : 'Tower budget'}
          value={budget}
          min={0}
          onCommit={(to) => setRules({ budget: to })}
          onClear={() => setRules({ budget: null })}
        />
        <p className="spending">{useSession(describeSpending)}</p>
        <TowerSizeField />
      </div>
      <div className="fields long-first">
        <NumberField
          label="Walls the walker may break"
          value={against}
          min={0}
          disabled={!allowsBreaks}
          onCommit={(to) => setRules({ against: to })}
        />
        <label className="field">
          <span>Method</span>
          <select
            value={isDepthFirst && hasMethods ? 'dfs' : 'best'}
            onChange={({ target }) =>
              dispatch({ type: 'setView', changes: { isDepthFirst: target.value === 'dfs' } })
            }
          >
            <option value="best">Best</option>
            <option value="dfs" disabled={!hasMethods}>
              Depth-first
            </option>
          </select>
        </label>
      </div>
      <label
        className="check"
        title={
          isCounted ? `This map came with a budget, which counts all your ${towers}.` : undefined
        }
      >
        <input
          type="checkbox"
          checked={isImproving || isCounted}
          disabled={isCounted}
          onChange={() => setRules({ isImproving: !isImproving })}
        />
        Improve mine: move my {towers} too
      </label>
      <CommandButton name="gains" icon={Plus} pressed={showsGains} />
    </section>
  );
}
