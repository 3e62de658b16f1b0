import { Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { cellAt, type Point, pointOf } from '../../core/model/geometry.ts';
import { CUT_CORNERS, type CutCorners } from '../../core/model/level.ts';
import {
  clearTiles,
  moveMarker,
  obstacleTo,
  onlyMarker,
  withCosts,
  withDiagonals,
} from '../../core/model/level-edits.ts';
import type { Puzzle } from '../../core/model/puzzle.ts';
import { resize } from '../../core/model/resize.ts';
import { GOAL_TILE, START_TILE, type Tile } from '../../core/model/tiles.ts';
import { formatPosition } from '../../core/words.ts';
import { fail } from '../../state/app.ts';
import { ActionButton } from '../controls/ActionButton.tsx';
import { CommandButton } from '../controls/CommandButton.tsx';
import { NumberField } from '../controls/NumberField.tsx';
import { useApp, useEdited } from '../hooks.ts';
import { MazeGenerator } from './MazeGenerator.tsx';
import { Presets } from './Presets.tsx';
import './menus.css';
import { SelectField } from '../controls/SelectField.tsx';

const CORNER_NAMES: Record<CutCorners, string> = {
  0: 'Never',
  1: 'Past one wall',
  2: 'Even between two walls',
};

/** The size, the ends, the rules of movement, the generators and the presets. */
export function BoardSettings(): ReactNode {
  const { dispatch } = useApp();
  const { level, walls, rules } = useEdited((puzzle) => puzzle);
  const { width, height } = level;
  const edit = (change: (puzzle: Puzzle) => Puzzle): void => dispatch({ type: 'edit', change });
  const clear = <CommandButton name="clear" icon={Trash2} disabled={!walls.includes(1)} />;
  if (rules.isChallenge) {
    return (
      <>
        <p>The size, the ends and the rocks are fixed in a challenge.</p>
        {clear}
      </>
    );
  }
  return (
    <>
      <div className="board-fields">
        <div>
          <NumberField
            label="Width"
            value={width}
            min={1}
            onCommit={(to) => edit((puzzle) => resize(puzzle, to, height))}
          />
          <NumberField
            label="Height"
            value={height}
            min={1}
            onCommit={(to) => edit((puzzle) => resize(puzzle, width, to))}
          />
        </div>
        <EndFields end={START_TILE} name="Start" />
        <EndFields end={GOAL_TILE} name="Goal" />
      </div>
      <label className="check">
        <input
          type="checkbox"
          checked={level.hasDiagonals}
          onChange={({ target: { checked } }) => edit((puzzle) => withDiagonals(puzzle, checked))}
        />
        Diagonal moves
      </label>
      {level.hasDiagonals && (
        <SelectField
          label="Cut corners"
          value={level.cutCorners}
          choices={CUT_CORNERS}
          nameOf={(corners) => CORNER_NAMES[corners]}
          onChange={(corners) => edit((puzzle) => withDiagonals(puzzle, true, corners))}
        />
      )}
      <div className="toggles">
        {clear}
        <ActionButton action={{ type: 'edit', change: clearTiles }}>Remove tiles</ActionButton>
        <ActionButton action={{ type: 'edit', change: (puzzle) => withCosts(puzzle, null) }}>
          Remove costs
        </ActionButton>
      </div>
      <h3>Generate a maze</h3>
      <MazeGenerator />
      <h3>Start from a preset</h3>
      <Presets />
    </>
  );
}

/**
 * The position of an end that occurs once. The row and the column are typed one at a time, so a wall
 * on the way must not stop the move.
 */
function EndFields({ end, name }: { end: Tile; name: string }): ReactNode {
  const app = useApp();
  const puzzle = useEdited((edited) => edited);
  const [halfTyped, setHalfTyped] = useState<{ puzzle: Puzzle; point: Point } | null>(null);
  const { level } = puzzle;
  const marker = onlyMarker(level, end);
  if (!marker) return null;
  const [x, y] = halfTyped?.puzzle === puzzle ? halfTyped.point : pointOf(level, marker.cell);
  const moveTo = (point: Point): void => {
    const obstacle = obstacleTo(puzzle, marker, cellAt(level, point));
    setHalfTyped(obstacle ? { puzzle, point } : null);
    if (obstacle)
      fail(
        app,
        `There is ${obstacle} at ${formatPosition(point)}, so the ${end.name} has not moved yet.`,
      );
    else app.dispatch({ type: 'edit', change: (before) => moveMarker(before, marker, point) });
  };
  return (
    <div className={halfTyped?.puzzle === puzzle ? 'unsettled' : undefined}>
      <NumberField
        label={`${name} row`}
        value={y}
        min={0}
        max={level.height - 1}
        onCommit={(to) => moveTo([x, to])}
      />
      <NumberField
        label={`${name} column`}
        value={x}
        min={0}
        max={level.width - 1}
        onCommit={(to) => moveTo([to, y])}
      />
    </div>
  );
}
