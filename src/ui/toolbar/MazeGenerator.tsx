import { Dices } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { generateWalls, type GeneratorName } from '../../core/model/generators.ts';
import { SetButton } from '../class-set/SetButton.tsx';
import { KindField } from '../controls/KindField.tsx';
import { NumberField } from '../controls/NumberField.tsx';
import { useApp } from '../hooks.ts';

interface Recipe {
  readonly kind: GeneratorName;
  readonly seed: number;
  readonly percent: number;
}

export function MazeGenerator(): ReactNode {
  const { dispatch } = useApp();
  const [recipe, setRecipe] = useState<Recipe>({ kind: 'noise', seed: 1, percent: 35 });
  const make = (changes: Partial<Recipe>): void => {
    const { kind, seed, percent } = { ...recipe, ...changes };
    setRecipe({ kind, seed, percent });
    const options = { seed, density: percent / 100 };
    dispatch({
      type: 'edit',
      change: (puzzle) => generateWalls(puzzle, kind, options),
    });
  };
  return (
    <>
      <div className="fields">
        <KindField kind={recipe.kind} onChange={(kind) => make({ kind })} />
        {recipe.kind !== 'spiral' && (
          <NumberField
            label="Seed"
            value={recipe.seed}
            min={0}
            onCommit={(seed) => make({ seed })}
          />
        )}
        {recipe.kind === 'noise' && (
          <NumberField
            label="Density (%)"
            value={recipe.percent}
            min={0}
            max={100}
            onCommit={(percent) => make({ percent })}
          />
        )}
      </div>
      <div className="row">
        <button type="button" onClick={() => make({})}>
          Generate
        </button>
        {recipe.kind !== 'spiral' && (
          <button type="button" onClick={() => make({ seed: recipe.seed + 1 })}>
            <Dices aria-hidden />
            Next seed
          </button>
        )}
        <SetButton />
      </div>
    </>
  );
}
