import { type ReactNode, useState } from 'react';
import { mazeOf, withMaze } from '../../core/model/classic.ts';
import { moveEnd, resize } from '../../core/model/edits.ts';
import { cellAt, type Point, pointOf } from '../../core/model/geometry.ts';
import { isClassic } from '../../core/model/level.ts';
import { type Ends, type Maze } from '../../core/model/maze.ts';
import { formatPosition } from '../../core/words.ts';
import { fail } from '../../state/app.ts';
import { NumberField } from '../controls/NumberField.tsx';
import { useApp, useEdited } from '../hooks.ts';
import { MazeGenerator } from './MazeGenerator.tsx';

export function BoardSettings(): ReactNode {
  const { dispatch } = useApp();
  const { width, height } = useEdited(({ level }) => ({
    width: level.width,
    height: level.height,
  }));
  const isMaze = useEdited(({ level }) => isClassic(level));
  const resizeTo = (columns: number, rows: number): void =>
    dispatch({
      type: 'edit',
      change: (puzzle) => withMaze(puzzle, resize(mazeOf(puzzle), columns, rows)),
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
        {isMaze && <EndFields end="start" />}
        {isMaze && <EndFields end="goal" />}
      </div>
      <details>
        <summary>Generate a maze</summary>
        <MazeGenerator />
      </details>
    </>
  );
}

/** The row and the column are typed one at a time, so a wall on the way must not stop the move. */
function EndFields({ end }: { end: keyof Ends }): ReactNode {
  const app = useApp();
  const maze = useEdited((puzzle) => (isClassic(puzzle.level) ? mazeOf(puzzle) : null));
  const [halfTyped, setHalfTyped] = useState<{ maze: Maze; point: Point } | null>(null);
  if (!maze) return null;
  const [x, y] = halfTyped?.maze === maze ? halfTyped.point : pointOf(maze, maze[end]);
  const moveTo = (point: Point): void => {
    const isWall = maze.walls[cellAt(maze, point)] === 1;
    setHalfTyped(isWall ? { maze, point } : null);
    if (isWall)
      fail(app, `There is a wall at ${formatPosition(point)}, so the ${end} has not moved yet.`);
    else app.dispatch({ type: 'edit', change: (puzzle) => moveEnd(puzzle, end, point) });
  };
  const name = end === 'start' ? 'Start' : 'Goal';
  return (
    <div className={halfTyped?.maze === maze ? 'unsettled' : undefined}>
      <NumberField
        label={`${name} row`}
        value={y}
        min={0}
        max={maze.height - 1}
        onCommit={(to) => moveTo([x, to])}
      />
      <NumberField
        label={`${name} column`}
        value={x}
        min={0}
        max={maze.width - 1}
        onCommit={(to) => moveTo([to, y])}
      />
    </div>
  );
}
