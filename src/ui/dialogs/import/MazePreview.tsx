import { type ReactNode, useState } from 'react';
import { END_NAMES } from '../../../core/formats/ends.ts';
import { cellAt, contains, type Point, pointOf } from '../../../core/model/geometry.ts';
import { type Ends, mazeOf } from '../../../core/model/maze.ts';
import { type Puzzle } from '../../../core/model/puzzle.ts';
import { formatPosition } from '../../../core/words.ts';
import { PreviewBoard } from './PreviewBoard.tsx';

const END_LABELS = { start: 'Start', goal: 'Goal' };

interface FieldProps {
  readonly label: string;
  readonly value: number | undefined;
  readonly size: number | undefined;
  readonly onChange: (value: number) => void;
}

/** Counts at every key, so that the preview follows. It may be empty on the way to another number. */
function CoordinateField({ label, value, size = 1, onChange }: FieldProps): ReactNode {
  const [isCleared, setCleared] = useState(false);
  return (
    <input
      type="number"
      inputMode="numeric"
      aria-label={label}
      min={0}
      max={size - 1}
      value={isCleared ? '' : (value ?? '')}
      onChange={({ target }) => {
        setCleared(target.value === '');
        if (target.value !== '') onChange(Number(target.value));
      }}
      onBlur={() => setCleared(false)}
    />
  );
}

interface Props {
  readonly puzzle: Puzzle | undefined;
  /** The ends that the user chose, which the puzzle lacks if one is on a wall. */
  readonly chosen: Ends;
  /** Missing where the input leaves nothing to choose. */
  readonly onChange: ((ends: Ends) => void) | undefined;
}

/** The maze as it was read, and the controls that place its ends. */
export function MazePreview({ puzzle, chosen, onChange }: Props): ReactNode {
  const [placing, setPlacing] = useState<keyof Ends>('start');
  const [missed, setMissed] = useState<{ puzzle: Puzzle; point: Point }>();
  const maze = puzzle && mazeOf(puzzle);
  const placeOf = (name: keyof Ends): Point | undefined =>
    chosen[name] ?? (maze && pointOf(maze, maze[name]));
  // An end that would leave the board stays, as the far corner of an oblong must.
  const swapped = END_NAMES.flatMap((name) => {
    const [x, y] = placeOf(name) ?? [0, 0];
    return maze && x !== y && contains(maze, [y, x]) ? [[name, [y, x]] as const] : [];
  });
  const hint =
    missed && missed.puzzle === puzzle
      ? `There is a wall at ${formatPosition(missed.point)}.`
      : `Click a cell to set the ${placing}.`;

  return (
    <div className="import-preview">
      {puzzle && maze ? (
        <PreviewBoard
          key={`${maze.width}×${maze.height}`}
          puzzle={puzzle}
          hint={onChange ? hint : ''}
          onPick={(point) =>
            maze.walls[cellAt(maze, point)]
              ? setMissed({ puzzle, point })
              : onChange?.({ [placing]: point })
          }
        />
      ) : (
        <p className="hint blank">The maze appears here as it is read.</p>
      )}
      {onChange && (
        <fieldset className="import-ends" aria-label="Ends" disabled={!maze}>
          <span className="hint">A click sets</span>
          <span className="hint">Row</span>
          <span className="hint">Column</span>
          {END_NAMES.map((name) => {
            const [x, y] = placeOf(name) ?? [];
            const label = END_LABELS[name];
            return (
              <div key={name}>
                <label className="check">
                  <input
                    type="radio"
                    name="placing"
                    checked={placing === name}
                    onChange={() => {
                      setPlacing(name);
                      setMissed(undefined);
                    }}
                  />
                  {label}
                </label>
                <CoordinateField
                  label={`${label} row`}
                  value={y}
                  size={maze?.height}
                  onChange={(row) => onChange({ [name]: [x, row] })}
                />
                <CoordinateField
                  label={`${label} column`}
                  value={x}
                  size={maze?.width}
                  onChange={(column) => onChange({ [name]: [column, y] })}
                />
              </div>
            );
          })}
          <button
            type="button"
            disabled={swapped.length === 0}
            onClick={() => onChange(Object.fromEntries(swapped))}
          >
            Swap row and column
          </button>
        </fieldset>
      )}
    </div>
  );
}
