// The costs in level text: a line "costs:" under the rows of tiles, and then a digit for each cell.
import { InputError } from '../../errors.ts';
import { sameSize, type Size } from '../../model/geometry.ts';
import { type Level, MAX_COST } from '../../model/level.ts';
import { normalCosts } from '../../model/level-edits.ts';
import { formatPosition, quoted } from '../../words.ts';
import { sizeOfRows } from '../reading.ts';
import { symbolRows } from '../rows.ts';
import { type LevelParts, type Row } from './lines.ts';

const LABEL = 'costs';
/** It is written for a cost of 1, so that the costly cells stand out. */
const PLAIN = '.';

export function costLines(level: Level): string[] {
  const { costs } = level;
  if (!costs) return [];
  return [
    `${LABEL}:`,
    ...symbolRows(level, (cell) => (costs[cell] === 1 ? PLAIN : String(costs[cell]))),
  ];
}

/** Sets the rows of costs apart from the rest. They are null if the text has none. */
export function takeCostRows(parts: LevelParts): LevelParts & { costRows: Row[] | null } {
  const [label, second] = parts.labels.filter(({ name }) => name === LABEL);
  if (!label) return { ...parts, costRows: null };
  const costRows = parts.rows.filter(({ line }) => line > label.line);
  if (
    second ||
    label.value !== '' ||
    costRows.length === 0 ||
    costRows.length === parts.rows.length
  ) {
    throw new InputError(
      `Put "${LABEL}:" (line ${(second ?? label).line}) once, on a line of its own, between the rows of tiles and the rows of costs.`,
    );
  }
  return {
    ...parts,
    rows: parts.rows.slice(0, -costRows.length),
    labels: parts.labels.filter((other) => other !== label),
    costRows,
  };
}

export function costsOfRows(board: Size, rows: readonly Row[]): Uint8Array | null {
  const size = sizeOfRows(
    rows.map(({ symbols }) => symbols),
    (y) => rows[y].line,
  );
  if (!sameSize(size, board)) {
    throw new InputError(
      `The costs (line ${rows[0].line}) are ${size.width}×${size.height}, but the level is ${board.width}×${board.height}.`,
    );
  }
  const costs = new Uint8Array(size.width * size.height);
  for (const [y, { symbols, line }] of rows.entries()) {
    const stray = symbols.search(/[^.1-9]/);
    if (stray >= 0) {
      throw new InputError(
        `${quoted(symbols[stray])} at ${formatPosition([stray, y])} (line ${line}) is not a cost. Use 1 to ${MAX_COST}, or ${PLAIN} for 1.`,
      );
    }
    for (let x = 0; x < size.width; x++) costs[y * size.width + x] = Number(symbols[x]) || 1;
  }
  return normalCosts(costs);
}
