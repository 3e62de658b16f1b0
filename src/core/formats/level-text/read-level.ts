// Level text: a heading, then settings and rows of tiles in any order. docs/levels.md describes it.
import { InputError } from '../../errors.ts';
import { cellAt, contains, type Point, pointOf } from '../../model/geometry.ts';
import { diagonalRule, type Level, type Marker, UNWEIGHTED } from '../../model/level.ts';
import { budgetFaultIn, type Puzzle } from '../../model/puzzle.ts';
import { isTerrain, OPEN_TILE, type Tile, TILES } from '../../model/tiles.ts';
import { formatPosition, listOf, quoted } from '../../words.ts';
import { type PuzzleReading, sizeOfRows } from '../reading.ts';
import { WALL_SYMBOL } from '../rows.ts';
import { costsOfRows, takeCostRows } from './cost-rows.ts';
import { type Label, levelParts, type Row } from './lines.ts';
import {
  DEFAULT_TIE_BREAK,
  defaultSettings,
  HEADING,
  SETTINGS,
  type Settings,
  valueOf,
} from './settings.ts';
import { BROKEN_WALL_SYMBOL, ROUTE_SYMBOL } from './write-level.ts';

const WALL_SYMBOLS = [WALL_SYMBOL, BROKEN_WALL_SYMBOL];
const TILE_OF_SYMBOL = new Map<string, Tile>([
  ...TILES.map((tile) => [tile.symbol, tile] as const),
  ...[...WALL_SYMBOLS, ROUTE_SYMBOL].map((symbol) => [symbol, OPEN_TILE] as const),
]);

type Board = Pick<Puzzle, 'level' | 'walls'>;

/** Null if the text has no heading that says it is a level. */
export function readLevelText(text: string): PuzzleReading | null {
  const parts = levelParts(text);
  if (!parts) return null;
  const { rows, costRows, labels, notices } = takeCostRows(parts);
  if (rows.length === 0) throw new InputError(`There are no rows of tiles under "${HEADING}".`);
  const board = boardOfRows(rows);
  const added = labels
    .filter(({ name }) => !SETTINGS.has(name))
    .map((label) => markerOf(label, board));
  const drawn = { ...board.level, markers: [...board.level.markers, ...added] };
  for (const kind of ['start', 'goal']) {
    const tile = TILES.find((other) => other.kind === kind);
    if (!drawn.markers.some((marker) => TILES[marker.tile].kind === kind))
      throw new InputError(`This level has no ${kind}. Mark one with ${tile?.symbol}.`);
  }
  const stated = settingsIn(labels);
  const {
    tieBreak,
    hasDiagonals: _,
    cutCorners,
    ...rules
  } = { ...defaultSettings(drawn), ...stated };
  if (cutCorners > 0 && stated.hasDiagonals === false)
    throw new InputError(
      'The setting "cut corners" needs diagonal steps, but "diagonal" forbids them. Keep one.',
    );
  const costs = costRows && costsOfRows(drawn, costRows);
  const puzzle = {
    level: { ...drawn, tieBreak, costs, ...diagonalRule(stated.hasDiagonals, cutCorners) },
    walls: board.walls,
    rules,
  };
  const fault = rules.isChallenge && budgetFaultIn(puzzle);
  if (fault) throw new InputError(`This challenge breaks its own rules. ${fault}`);
  return { puzzle, form: 'level text', notices };
}

/** Whether rows that are no classic maze could be a level's, with the heading left off. */
export function areLevelSymbols(symbols: readonly string[]): boolean {
  const kinds = symbols.map((symbol) => TILE_OF_SYMBOL.get(symbol)?.kind);
  return !kinds.includes(undefined) && kinds.includes('start') && kinds.includes('goal');
}

function boardOfRows(rows: readonly Row[]): Board {
  const size = sizeOfRows(
    rows.map(({ symbols }) => symbols),
    (y) => rows[y].line,
  );
  const terrain = new Uint8Array(size.width * size.height);
  const walls = new Uint8Array(terrain.length);
  const markers: Marker[] = [];
  for (const [y, { symbols, line }] of rows.entries()) {
    for (let x = 0, cell = y * size.width; x < size.width; x++, cell++) {
      const tile = TILE_OF_SYMBOL.get(symbols[x]);
      if (!tile) {
        const hint = /[A-Z]/.test(symbols[x]) ? ' Checkpoints are small letters.' : '';
        throw new InputError(
          `${quoted(symbols[x])} at ${formatPosition(pointOf(size, cell))} (line ${line}) is not a tile of a level.${hint}`,
        );
      }
      if (isTerrain(tile)) terrain[cell] = tile.id;
      else markers.push({ cell, tile: tile.id });
      walls[cell] = Number(WALL_SYMBOLS.includes(symbols[x]));
    }
  }
  const ground = terrain.some(Boolean) ? terrain : null;
  const level: Level = {
    ...size,
    ...UNWEIGHTED,
    terrain: ground,
    markers,
    tieBreak: DEFAULT_TIE_BREAK,
  };
  return { level, walls };
}

/** A line such as "goal: row 0, column 2", which is how two markers can share a cell. */
function markerOf({ name, value, line }: Label, { level, walls }: Board): Marker {
  const tile = TILES.find((other) => !isTerrain(other) && other.name.toLowerCase() === name);
  if (!tile) {
    throw new InputError(
      `${quoted(name)} (line ${line}) is not a setting of a level. The settings are ${listOf([...SETTINGS.keys()])}.`,
    );
  }
  const place = /^row (\d{1,9})\W+column (\d{1,9})$/i.exec(value);
  const subject = `The ${tile.name} (line ${line})`;
  if (!place) throw new InputError(`${subject} needs a place, such as "row 0, column 2".`);
  const point: Point = [Number(place[2]), Number(place[1])];
  const cell = cellAt(level, point);
  if (!contains(level, point) || walls[cell] || level.terrain?.[cell])
    throw new InputError(
      `${subject} is not on open ground of the ${level.width}×${level.height} board.`,
    );
  if (level.markers.some((other) => other.cell === cell && other.tile === tile.id))
    throw new InputError(`${subject} is in the rows already.`);
  return { cell, tile: tile.id };
}

function settingsIn(labels: readonly Label[]): Partial<Settings> {
  const settings: Record<string, unknown> = {};
  for (const { name, value, line } of labels) {
    const setting = SETTINGS.get(name);
    if (!setting) continue;
    const subject = `The setting "${name}" (line ${line})`;
    if (setting.field in settings) throw new InputError(`${subject} is given twice. Keep one.`);
    settings[setting.field] = valueOf(setting, value, subject);
  }
  return settings;
}
