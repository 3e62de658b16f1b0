import { type ReactNode, useState } from 'react';
import { cellAt, type Point, pointOf } from '../../core/model/geometry.ts';
import { type Puzzle } from '../../core/model/puzzle.ts';
import { resize } from '../../core/model/resize.ts';
import { moveMarker, obstacleTo, onlyMarker } from '../../core/model/tile-edits.ts';
import { GOAL_TILE, START_TILE, type Tile } from '../../core/model/tiles.ts';
import { formatPosition } from '../../core/words.ts';
import { fail } from '../../state/app.ts';
import { NumberField } from '../controls/NumberField.tsx';
import { useApp, useEdited } from '../hooks.ts';
import { FoldedGenerator } from './FoldedGenerator.tsx';

export function BoardSettings(): ReactNode {
  const { dispatch } = useApp();
  const { width, height } = useEdited(({ level }) => ({
    width: level.width,
    height: level.height,
  }));
  const resizeTo = (columns: number, rows: number): void =>
    dispatch({
      type: 'edit',
      change: (puzzle) => resize(puzzle, columns, rows),
    });
  return (
    <>
      <div className="board-fields">
        <div>
          <NumberField
            label="Width"
            value={width}
            min={1}
            onCommit={(to) => resizeTo(to, height)}
          />
          <NumberField
            label="Height"
            value={height}
            min={1}
            onCommit={(to) => resizeTo(width, to)}
          />
        </div>
        <EndFields end={START_TILE} name="Start" />
        <EndFields end={GOAL_TILE} name="Goal" />
      </div>
      <FoldedGenerator />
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
