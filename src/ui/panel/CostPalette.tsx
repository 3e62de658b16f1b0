import { type ReactNode } from 'react';
import { costShade } from '../../board/cost-shade.ts';
import { WALL } from '../../core/model/edits.ts';
import { MAX_COST } from '../../core/model/level.ts';
import { withCosts, withDiagonals } from '../../core/model/weights.ts';
import { ActionButton } from '../controls/ActionButton.tsx';
import { useApp, useEdited, useView } from '../hooks.ts';
import { Swatch } from './Swatch.tsx';

const COSTS = Array.from({ length: MAX_COST }, (_, at) => at + 1);

/** The brush for cell costs, and the switch for diagonal moves. */
export default function CostPalette(): ReactNode {
  const { dispatch } = useApp();
  const material = useView((view) => view.material);
  const chosen = material.kind === 'cost' ? material.cost : null;
  const [hasCosts, hasDiagonals] = useEdited(({ level }) => [
    level.costs !== null,
    level.hasDiagonals,
  ]);
  return (
    <>
      <div className="palette" role="group" aria-label="Costs">
        <Swatch material={WALL} name="Paint walls" isChosen={material.kind === 'wall'}>
          <i className="tile-icon wall" />
        </Swatch>
        {COSTS.map((cost) => (
          <Swatch
            key={cost}
            material={{ kind: 'cost', cost }}
            name={`Cost ${cost}`}
            isChosen={cost === chosen}
          >
            <i
              className="cost-icon"
              style={{
                background: `color-mix(in srgb, var(--costly) ${100 * costShade(cost)}%, var(--open))`,
              }}
            >
              {cost}
            </i>
          </Swatch>
        ))}
      </div>
      <p className="hint">
        {chosen === null
          ? 'Choose a cost and paint it. Plain ground costs 1.'
          : `Stepping onto a cell that you paint costs ${chosen}.`}
      </p>
      <label className="check">
        <input
          type="checkbox"
          checked={hasDiagonals}
          onChange={({ target: { checked } }) =>
            dispatch({ type: 'edit', change: (puzzle) => withDiagonals(puzzle, checked) })
          }
        />
        Diagonal moves
      </label>
      <p className="hint">A diagonal step costs √2 times as much, and cuts no corner.</p>
      {hasCosts && (
        <ActionButton action={{ type: 'edit', change: (puzzle) => withCosts(puzzle, null) }}>
          Remove all costs
        </ActionButton>
      )}
    </>
  );
}
