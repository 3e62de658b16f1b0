// The one door for inputs: whatever a function is given becomes a `Puzzle` here.
import * as v from 'valibot';
import { InputError } from '../core/errors.ts';
import { type Matrix, readMatrix } from '../core/formats/matrix.ts';
import { readInput, withOptions } from '../core/formats/read.ts';
import { puzzleOfGrid } from '../core/formats/ends.ts';
import { type PuzzleReading, type ReadOptions, sizeOfRows } from '../core/formats/reading.ts';
import { gridOfSheet } from '../core/formats/text/symbol-key.ts';
import { pointOf, type Size } from '../core/model/geometry.ts';
import { checkRules, defaultRules } from '../core/model/kind.ts';
import { normalCosts } from '../core/model/level-edits.ts';
import { CUT_CORNERS, diagonalRule, type Marker, MAX_COST, tileAt } from '../core/model/level.ts';
import { checkCellCount, checkSize } from '../core/model/limits.ts';
import { type Maze, puzzleOf } from '../core/model/maze.ts';
import { type Puzzle, withRules } from '../core/model/puzzle.ts';
import { OPEN_TILE, START_TILE, TILES } from '../core/model/tiles.ts';
import { FOOTPRINTS } from '../core/model/towers.ts';
import { checkRouteLeft } from '../core/play/challenge.ts';
import { count, describeValue, formatNumber, formatPosition } from '../core/words.ts';
import {
  isList,
  isRecord,
  oneOf,
  refuse,
  refuseUnknown,
  type RuleOptions,
  valid,
  whole,
  YES_OR_NO,
} from './options.ts';

/**
 * A puzzle, a classic maze, a matrix of 0 and 1, rows of `#.SF` as `maximize` returns them, or a
 * link, text or file in any form that `readPuzzle` takes.
 */
export type MazeInput = Puzzle | Maze | Matrix | readonly string[] | string | Uint8Array;

export function readingOf(input: unknown, options: ReadOptions): PuzzleReading {
  const reading = readAny(input, options);
  checkRouteLeft(reading.puzzle, Boolean(reading.link?.view.result));
  return reading;
}

/** A puzzle under the rules that the options give. Refuses breaks that its level does not allow. */
export function withRuleOptions(puzzle: Puzzle, options: RuleOptions): Puzzle {
  checkRules(puzzle.level, Math.max(options.breaks ?? 0, options.against ?? 0));
  return withRules(puzzle, { ...options, isImproving: options.improve });
}

function readAny(input: unknown, options: ReadOptions): PuzzleReading {
  if (typeof input === 'string' || input instanceof Uint8Array) return readInput(input, options);
  if (isRecord(input)) return readObject(input, options);
  if (!Array.isArray(input)) return refuse('A maze', 'a puzzle, text, or an array of rows', input);
  checkCellCount(input.length);
  if (typeof input[0] === 'string') return readRows(input, options);
  const matrix = validMatrix(input);
  // Numbers with meanings of their own are tile numbers, as in a file.
  if (options.symbols) {
    sizeOfRows(matrix);
    const spelled = (value: unknown): string =>
      typeof value === 'string' ? value : describeValue(value);
    return readInput(JSON.stringify(matrix.map((row) => Array.from(row, spelled))), options);
  }
  return withOptions(readMatrix(matrix, options), options, ['invert', 'costs']);
}

export function validMatrix(input: unknown): Matrix {
  if (!Array.isArray(input))
    return refuse('A maze', 'an array of rows, each an array of 0 and 1', input);
  checkCellCount(input.length);
  const odd = input.findIndex((row) => !isList(row));
  return odd < 0 ? (input as Matrix) : refuse(`Row ${odd}`, 'an array of 0 and 1', input[odd]);
}

function readRows(rows: readonly unknown[], options: ReadOptions): PuzzleReading {
  const odd = rows.findIndex((row) => typeof row !== 'string');
  if (odd >= 0) return refuse(`Row ${odd}`, 'a string, like the first', rows[odd]);
  const texts = rows as readonly string[];
  const size = sizeOfRows(texts);
  const symbols = texts.join('');
  if (/[^#.SF]/.test(symbols)) return readInput(texts.join('\n'), options);
  // One cell cannot hold both letters, so `maximize` writes S alone where the start is the goal.
  const start = symbols.indexOf('S');
  const goal =
    options.goal ?? (start >= 0 && !symbols.includes('F') ? pointOf(size, start) : undefined);
  const notices: string[] = [];
  const { grid } = gridOfSheet({ rows: texts, lineOf: (y) => y + 1 }, options, notices);
  const puzzle = puzzleOfGrid(grid, { ...options, goal }, notices);
  return withOptions({ puzzle, form: 'rows', notices }, options, ['invert', 'symbols']);
}

function readObject(input: Readonly<Record<string, unknown>>, options: ReadOptions): PuzzleReading {
  const field = ['puzzle', 'level', 'maze'].find((name) => name in input);
  if (field && !isList(input.walls) && 'notices' in input)
    throw new InputError(`This is a result, not a maze. Pass its "${field}" field.`);
  const puzzle = 'level' in input ? validPuzzle(input) : validMaze(input);
  return withOptions(
    { puzzle, form: 'data', notices: [] },
    options,
    puzzle.level.costs ? ['costs'] : [],
  );
}

const SIZE = { width: whole(1), height: whole(1) };

/** An object with these fields, where one that is missing is refused as `undefined` would be. */
function fields<const Entries extends v.ObjectEntries>(
  entries: Entries,
): v.ObjectSchema<Entries, v.ErrorMessage<v.ObjectIssue>> {
  return v.object(entries, ({ path }) => (path ? 'given' : 'an object'));
}

const MAZE_SIZE = fields(SIZE);

function validMaze(input: Readonly<Record<string, unknown>>): Puzzle {
  const size = valid('maze', MAZE_SIZE, input);
  checkSize(size.width, size.height);
  const walls = validCells('maze.walls', size, input.walls, 0, 1);
  const [start, goal] = ['start', 'goal'].map((end) => {
    const cell = input[end];
    if (typeof cell === 'number' && walls[cell] !== undefined) return cell;
    const wanted = `the number of a cell, y × width + x, from 0 to ${walls.length - 1}`;
    return refuse(`maze.${end}`, wanted, cell);
  });
  return checkedPuzzle(puzzleOf({ ...size, walls, start, goal }));
}

const LEVEL = fields({
  ...SIZE,
  terrain: v.nullish(v.unknown(), null),
  costs: v.nullish(v.unknown(), null),
  markers: v.array(
    fields({ cell: whole(), tile: whole(START_TILE.id, TILES.length - 1) }),
    'an array',
  ),
  tieBreak: v.optional(oneOf(['any', 'clockwise']), 'any'),
  hasDiagonals: v.optional(YES_OR_NO),
  cutCorners: v.optional(oneOf(CUT_CORNERS), 0),
});
const RULES = fields({
  breaks: v.optional(whole()),
  budget: v.optional(v.nullable(whole())),
  against: v.optional(whole()),
  footprint: v.optional(oneOf(FOOTPRINTS)),
  isImproving: v.optional(YES_OR_NO),
  isChallenge: v.optional(YES_OR_NO),
});

function validPuzzle(input: Readonly<Record<string, unknown>>): Puzzle {
  const given = valid('puzzle.level', LEVEL, input.level);
  const rules = valid('puzzle.rules', RULES, input.rules ?? {});
  const mapCode = valid('puzzle.mapCode', v.optional(v.string('text')), input.mapCode);
  refuseUnknown('field of a puzzle called', input, [
    'level',
    'walls',
    'rules',
    'mapCode',
    'counted',
  ]);
  refuseUnknown('field of a level called', input.level as typeof input, Object.keys(LEVEL.entries));
  refuseUnknown('rule', (input.rules ?? {}) as typeof input, Object.keys(RULES.entries));
  checkSize(given.width, given.height);
  const byCell = (name: 'terrain' | 'costs', least: number, most: number): Uint8Array | null =>
    given[name] === null
      ? null
      : validCells(`puzzle.level.${name}`, given, given[name], least, most);
  const terrain = byCell('terrain', OPEN_TILE.id, START_TILE.id - 1);
  const { hasDiagonals, cutCorners } = given;
  if (cutCorners > 0 && hasDiagonals === false)
    refuse('puzzle.level.cutCorners', '0 where `hasDiagonals` is false', cutCorners);
  const costs = normalCosts(byCell('costs', 1, MAX_COST));
  const level = { ...given, terrain, costs, ...diagonalRule(hasDiagonals, cutCorners) };
  const walls = validCells('puzzle.walls', level, input.walls, 0, 1);
  const counted = input.counted
    ? { counted: validCells('puzzle.counted', level, input.counted, 0, 1) }
    : {};
  const puzzle = {
    level,
    walls,
    rules: defaultRules(level),
    ...(mapCode && { mapCode }),
    ...counted,
  };
  return checkedPuzzle(withRules(puzzle, rules));
}

/** A copy, since the core never expects a puzzle to change. True and false count as 1 and 0. */
function validCells(
  name: string,
  size: Size,
  list: unknown,
  least: number,
  most: number,
): Uint8Array {
  const copy = new Uint8Array(size.width * size.height);
  if (!isList(list))
    return refuse(
      name,
      'a Uint8Array or an array (JSON keeps only the second, so store a maze with writeMaze)',
      list,
    );
  if (list.length !== copy.length) {
    throw new InputError(
      `A ${size.width}×${size.height} maze has ${count(copy.length, 'cell')}, but ${name} lists ${formatNumber(list.length)}.`,
    );
  }
  for (let cell = 0; cell < copy.length; cell++) {
    const value = typeof list[cell] === 'boolean' ? Number(list[cell]) : list[cell];
    if (typeof value === 'number') copy[cell] = value;
    if (copy[cell] === value && value >= least && value <= most) continue;
    refuse(
      `${name} at ${formatPosition(pointOf(size, cell))}`,
      `a whole number from ${least} to ${most}`,
      value,
    );
  }
  return copy;
}

/** Refuses a puzzle whose walls, ground and markers do not go together. */
export function checkedPuzzle(puzzle: Puzzle): Puzzle {
  const { level, walls } = puzzle;
  const { terrain, markers } = level;
  const at = (cell: number): string => `at ${formatPosition(pointOf(level, cell))}`;
  const seen = new Map<number, Marker>();
  for (const marker of markers) {
    const { cell, tile } = marker;
    const { name } = TILES[tile];
    if (cell >= walls.length)
      throw new InputError(`The ${name}, on cell ${cell}, is off the board.`);
    const isShared = seen.get(cell)?.tile === tile;
    if (walls[cell] || terrain?.[cell] || isShared)
      throw new InputError(
        `The ${name}, ${at(cell)}, is ${walls[cell] ? 'a wall' : 'on another tile'}.`,
      );
    seen.set(cell, marker);
  }
  const missing = ['start', 'goal'].find(
    (end) => !markers.some(({ tile }) => TILES[tile].kind === end),
  );
  if (missing) throw new InputError(`This level has no ${missing}.`);
  const misplaced =
    terrain?.findIndex((tile, cell) => walls[cell] === 1 && !TILES[tile].isBuildable) ?? -1;
  if (misplaced >= 0)
    throw new InputError(
      `No wall can stand on the ${tileAt(level, misplaced).name} ${at(misplaced)}.`,
    );
  return puzzle;
}
