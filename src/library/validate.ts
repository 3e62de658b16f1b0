// Plain JavaScript may pass anything. Everything that comes into the library is checked here, and
// the core then trusts its types.
import { JUDGE_NAMES } from '../core/check/judges.ts';
import { LANGUAGES } from '../core/check/program.ts';
import { InputError, requireOneOf, requireWhole } from '../core/errors.ts';
import { METHOD_NAMES, type MethodName } from '../core/explain/methods/names.ts';
import { mazeOfGrid, type ReadOptions, ROLES, sizeOfRows } from '../core/formats/grid.ts';
import { cellValue, type Matrix, readCostMatrix, readMatrix } from '../core/formats/matrix.ts';
import { type PuzzleReading, readPuzzle, withMoves } from '../core/formats/read.ts';
import { gridOfSheet } from '../core/formats/text/symbol-key.ts';
import { MAXIMIZE_METHODS } from '../core/maximize/settings.ts';
import { puzzleOf } from '../core/model/classic.ts';
import { pointOf, type Size } from '../core/model/geometry.ts';
import { checkCellCount, checkSize } from '../core/model/limits.ts';
import { type Maze, withEnds } from '../core/model/maze.ts';
import { type Puzzle } from '../core/model/puzzle.ts';
import { FOOTPRINTS } from '../core/model/towers.ts';
import { count, describeValue, formatNumber, formatPosition, quoted } from '../core/words.ts';
import {
  type CheckOptions,
  type LinkOptions,
  type MaximizeOptions,
  type Solution,
  type SolveOptions,
  type WriteOptions,
} from './types.ts';

type Check = (name: string, value: unknown) => unknown;
type Fields = Readonly<Record<string, unknown>>;

function refuse(name: string, wanted: string, value: unknown): never {
  throw new InputError(`${name} must be ${wanted}, not ${describeValue(value)}.`);
}

function isList(value: unknown): value is ArrayLike<unknown> {
  return Array.isArray(value) || (ArrayBuffer.isView(value) && 'length' in value);
}

function isRecord(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !isList(value);
}

function passing(wanted: string, isRight: (value: unknown) => boolean): Check {
  return (name, value) => (isRight(value) ? value : refuse(name, wanted, value));
}

const point: Check = (name, value) => {
  if (!isList(value) || value.length !== 2) return refuse(name, 'a pair [x, y]', value);
  return [requireWhole(`${name}'s x`, value[0]), requireWhole(`${name}'s y`, value[1])];
};

const roles: Check = (name, value) => {
  if (!isRecord(value)) return refuse(name, 'an object such as { "2": "wall" }', value);
  for (const [symbol, role] of Object.entries(value))
    requireOneOf(`The symbol ${quoted(symbol)}`, role, ROLES);
  return value;
};

/** For each option of a type, what a message calls it and how it is checked. */
type OptionChecks<Options> = {
  readonly [Name in keyof Required<Options>]: readonly [label: string, check: Check];
};

const yesOrNo = passing('true or false', (value) => typeof value === 'boolean');

export const READ_CHECKS: OptionChecks<ReadOptions> = {
  start: ['The start', point],
  goal: ['The goal', point],
  invert: ['Invert', yesOrNo],
  costs: ['Costs', yesOrNo],
  diagonal: ['Diagonal', yesOrNo],
  symbols: ['Symbols', roles],
  scale: ['The scale', (name, value) => requireWhole(name, value, 1)],
};

export const SOLVE_CHECKS: OptionChecks<SolveOptions<MethodName>> = {
  ...READ_CHECKS,
  breaks: ['Breaks', requireWhole],
  method: ['The method', (name, value) => requireOneOf(name, value, METHOD_NAMES)],
};

export const LINK_CHECKS: OptionChecks<LinkOptions> = {
  ...READ_CHECKS,
  breaks: SOLVE_CHECKS.breaks,
  budget: ['The budget', (name, value) => (value === null ? null : requireWhole(name, value))],
  against: ['Against', requireWhole],
  footprint: [
    'The footprint',
    passing(FOOTPRINTS.join(' or '), (value) => FOOTPRINTS.some((side) => side === value)),
  ],
  improve: ['Improve', yesOrNo],
};

export const WRITE_CHECKS: OptionChecks<WriteOptions> = { ...SOLVE_CHECKS, ...LINK_CHECKS };

export const MAXIMIZE_CHECKS: OptionChecks<MaximizeOptions> = {
  ...READ_CHECKS,
  breaks: SOLVE_CHECKS.breaks,
  budget: LINK_CHECKS.budget,
  footprint: LINK_CHECKS.footprint,
  improve: LINK_CHECKS.improve,
  seconds: [
    'Seconds',
    passing('a number from 0', (value) => typeof value === 'number' && value >= 0),
  ],
  work: ['Work', requireWhole],
  seed: ['The seed', requireWhole],
  method: ['The method', (name, value) => requireOneOf(name, value, MAXIMIZE_METHODS)],
  signal: ['The signal', passing('an AbortSignal', (value) => value instanceof AbortSignal)],
  onProgress: ['onProgress', passing('a function', (value) => typeof value === 'function')],
};

export const CHECK_CHECKS: OptionChecks<CheckOptions> = {
  judge: ['The judge', (name, value) => requireOneOf(name, value, JUDGE_NAMES)],
  language: ['The language', (name, value) => requireOneOf(name, value, LANGUAGES)],
  seconds: MAXIMIZE_CHECKS.seconds,
  cases: ['Cases', (name, value) => requireWhole(name, value, 1)],
  seed: MAXIMIZE_CHECKS.seed,
  signal: MAXIMIZE_CHECKS.signal,
  onProgress: MAXIMIZE_CHECKS.onProgress,
};

/** The options that `checks` names. Others are left out, so that one object can serve several calls. */
export function validOptions<Options>(given: unknown, checks: OptionChecks<Options>): Options {
  if (!isRecord(given)) return refuse('The options', 'an object, such as { breaks: 0 }', given);
  const options: Record<string, unknown> = {};
  for (const name in checks) {
    const [label, check] = checks[name];
    if (given[name] !== undefined) options[name] = check(label, given[name]);
  }
  return options as Options;
}

export function validSolution(solution: unknown): Solution {
  if (typeof solution === 'string' || typeof solution === 'function') return solution as Solution;
  if (!isRecord(solution))
    return refuse('A solution', 'source code, a function, or { command: [...] }', solution);
  const { command } = solution;
  if (Array.isArray(command) && command[0] && command.every((word) => typeof word === 'string'))
    return { command };
  return refuse('The command', 'an array of strings, the first of which names a program', command);
}

export function validText(input: unknown): string | Uint8Array {
  if (typeof input === 'string' || input instanceof Uint8Array) return input;
  return refuse('The input', 'text or the bytes of a file', input);
}

export function validMatrix(input: unknown): Matrix {
  if (!Array.isArray(input))
    return refuse('A maze', 'an array of rows, each an array of 0 and 1', input);
  checkCellCount(input.length);
  const odd = input.findIndex((row) => !isList(row));
  return odd < 0 ? (input as Matrix) : refuse(`Row ${odd}`, 'an array of 0 and 1', input[odd]);
}

/** Any `MazeInput` as a puzzle, with the link that it came from, if it did. */
export function validInput(
  input: unknown,
  options: ReadOptions,
): Pick<PuzzleReading, 'puzzle' | 'link' | 'isPathery'> {
  if (typeof input === 'string' || input instanceof Uint8Array) return readPuzzle(input, options);
  return withMoves({ puzzle: puzzleOfValue(input, options) }, options);
}

function puzzleOfValue(input: unknown, options: ReadOptions): Puzzle {
  if (isRecord(input)) {
    if (options.costs)
      throw new InputError('A maze object holds no costs. Give them as a matrix or as text.');
    return puzzleOf(withEnds(validMaze(input), options));
  }
  if (Array.isArray(input) && typeof input[0] === 'string') return puzzleOfRows(input, options);
  const matrix = validMatrix(input);
  return options.costs ? readCostMatrix(matrix, options) : puzzleOf(readMatrix(matrix, options));
}

function validMaze(input: Fields): Maze {
  if ('maze' in input && !isList(input.walls)) {
    const field = 'level' in input ? 'level' : 'maze';
    throw new InputError(`This is a result, not a maze. Pass its "${field}" field.`);
  }
  const width = requireWhole("A maze's width", input.width, 1);
  const height = requireWhole("A maze's height", input.height, 1);
  checkSize(width, height);
  const size = { width, height };
  const walls = validWalls(size, input.walls);
  const [start, goal] = ['start', 'goal'].map((end) => {
    const cell = input[end];
    if (typeof cell !== 'number' || walls[cell] === undefined) {
      return refuse(
        `A maze's ${end}`,
        `the number of a cell, y × width + x, from 0 to ${walls.length - 1}`,
        cell,
      );
    }
    if (walls[cell])
      throw new InputError(
        `The maze's ${end}, at ${formatPosition(pointOf(size, cell))}, is a wall.`,
      );
    return cell;
  });
  return { width, height, walls, start, goal };
}

function validWalls(size: Size, walls: unknown): Uint8Array {
  if (!isList(walls)) return refuse("A maze's walls", 'a Uint8Array or an array of 0 and 1', walls);
  const cells = size.width * size.height;
  if (walls.length !== cells) {
    throw new InputError(
      `A ${size.width}×${size.height} maze has ${count(cells, 'cell')}, but its walls list ${formatNumber(walls.length)}.`,
    );
  }
  // A copy, since the core never expects a maze to change, and a Buffer's `slice` would not make one.
  const copy = new Uint8Array(cells);
  for (let cell = 0; cell < cells; cell++) copy[cell] = cellValue(size, cell, walls[cell]);
  return copy;
}

function puzzleOfRows(rows: readonly unknown[], options: ReadOptions): Puzzle {
  checkCellCount(rows.length);
  const odd = rows.findIndex((row) => typeof row !== 'string');
  if (odd >= 0) return refuse(`Row ${odd}`, 'a string, like the first', rows[odd]);
  const texts = rows as readonly string[];
  const size = sizeOfRows(texts);
  const symbols = texts.join('');
  if (/[^#.SF]/.test(symbols)) return readPuzzle(texts.join('\n'), options).puzzle;
  // One cell cannot hold both letters, so `maximize` writes S alone where the start is the goal.
  const start = symbols.indexOf('S');
  const goal =
    options.goal ?? (start >= 0 && !symbols.includes('F') ? pointOf(size, start) : undefined);
  const { grid } = gridOfSheet({ rows: texts, lineOf: (y) => y + 1 }, options);
  return puzzleOf(mazeOfGrid(grid, { ...options, goal }));
}
