import type { ReactNode } from 'react';
import { linkContentOf } from '../../core/formats/link/view.ts';
import { withDiagonals } from '../../core/model/level-edits.ts';
import { emptyMaze, puzzleOf } from '../../core/model/maze.ts';
import type { Puzzle } from '../../core/model/puzzle.ts';
import { drawnLevel } from '../../state/example-levels.ts';
import { useApp, useSession } from '../hooks.ts';

/** The field of the game: a rim of rock, with one lane across and one down. */
function desktopTowerDefense(): Puzzle {
  const rim = (gate: string): string => `${'%'.repeat(10)}${gate.repeat(8)}${'%'.repeat(10)}`;
  const rows = (left: string, right: string, height: number): string[] =>
    Array<string>(height).fill(`${left}${'.'.repeat(26)}${right}`);
  const field = [
    rim('R'),
    ...rows('%', '%', 8),
    ...rows('S', 'F', 6),
    ...rows('%', '%', 8),
    rim('G'),
  ];
  return withDiagonals(drawnLevel({ footprint: 2 }, ...field), true);
}

const PRESETS: Record<string, () => Puzzle> = {
  'Empty 20×20': () => puzzleOf(emptyMaze(20, 20)),
  'Desktop Tower Defense': desktopTowerDefense,
};

/** A preset opens in the mode that the user is in. */
export function Presets(): ReactNode {
  const { dispatch } = useApp();
  const isMaximizing = useSession(({ view }) => view.mode === 'maximize');
  return (
    <div className="toggles">
      {Object.entries(PRESETS).map(([name, make]) => (
        <button
          key={name}
          type="button"
          data-closes
          onClick={() =>
            dispatch({ type: 'open', content: linkContentOf(make(), { isMaximizing }) })
          }
        >
          {name}
        </button>
      ))}
    </div>
  );
}
