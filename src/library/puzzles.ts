// The functions that read, change and write puzzles.
import * as v from 'valibot';
import { InputError } from '../core/errors.ts';
import { writeLink } from '../core/formats/link/link.ts';
import type { ReadOptions } from '../core/formats/reading.ts';
import {
  lossesIn,
  maximizeRulesIn,
  TEXT_FORMATS,
  type TextFormat,
  writeText,
} from '../core/formats/write-text.ts';
import { cellAt, contains, type Point } from '../core/model/geometry.ts';
import { requireKind } from '../core/model/kind.ts';
import { normalCosts, withLevel } from '../core/model/level-edits.ts';
import { MAX_COST } from '../core/model/level.ts';
import { type Maze, mazeOf } from '../core/model/maze.ts';
import { DEFAULT_RULES, type Puzzle } from '../core/model/puzzle.ts';
import {
  isTerrain,
  OPEN_TILE,
  ROCK_TILE,
  type Tile,
  type TileName,
  TILES,
} from '../core/model/tiles.ts';
import { cellsUnder } from '../core/model/towers.ts';
import { listOf } from '../core/words.ts';
import { checkedPuzzle, type MazeInput, readingOf, withRuleOptions } from './input.ts';
import {
  LINK_SCHEMAS,
  type LinkOptions,
  oneOf,
  POINT,
  READ_SCHEMAS,
  RULE_SCHEMAS,
  type RuleOptions,
  valid,
  validOptions,
  whole,
  type WriteOptions,
} from './options.ts';

/** What `readPuzzle` found. */
export interface ReadResult {
  readonly puzzle: Puzzle;
  /** What the input was taken for, such as "an array". */
  readonly form: string;
  /** What was assumed on the way, for the user to see. */
  readonly notices: string[];
}

/** Reads any input as a puzzle, or throws an InputError that names the cause. */
export function readPuzzle(input: MazeInput, options: RuleOptions = {}): ReadResult {
  const given = validOptions(options, RULE_SCHEMAS);
  const { puzzle, form, notices } = readingOf(input, given);
  return { puzzle: withRuleOptions(puzzle, given), form, notices };
}

/** What `readMaze` found. */
export interface Reading extends Omit<ReadResult, 'puzzle'> {
  readonly maze: Maze;
  /** Walls that Solve may break. */
  readonly breaks: number;
  /** The most walls that Maximize may add, or null for any number. */
  readonly budget: number | null;
  /** Walls that Maximize's walker may break. */
  readonly against: number;
  /** In a challenge, the walls that are fixed. The maze's other walls are the player's. */
  readonly rocks: Uint8Array | null;
}

/** Reads a classic maze in its flat form. */
export function readMaze(input: MazeInput, options: ReadOptions = {}): Reading {
  const { puzzle, form, notices } = readingOf(input, validOptions(options, READ_SCHEMAS));
  requireKind('readMaze', puzzle, 'isClassic', 'readPuzzle takes any.');
  const { breaks, budget, against, footprint, isImproving } = puzzle.rules;
  const lost = maximizeRulesIn({ ...DEFAULT_RULES, footprint, isImproving }).filter(
    (name) => name !== false,
  );
  if (lost.length > 0) notices.push(`A flat maze cannot hold ${listOf(lost)}. Use readPuzzle.`);
  const rocks = puzzle.level.terrain?.map((tile) => Number(tile === ROCK_TILE.id)) ?? null;
  return { maze: mazeOf(puzzle), breaks, budget, against, rocks, form, notices };
}

/** By the number that a level stores for it, the name of each tile. */
export const TILE_NAMES: readonly TileName[] = TILES.map(({ name }) => name);

/** What to put on one cell. */
export interface CellEdit {
  readonly at: Readonly<Point>;
  /** It takes the place of what was there. A wall is a whole tower, with its top left on this cell. */
  readonly tile?: TileName | 'wall' | undefined;
  readonly cost?: number | undefined;
}

const EDIT = v.strictObject(
  {
    at: POINT,
    tile: v.optional(v.picklist([...TILE_NAMES, 'wall'], '"wall" or one of TILE_NAMES')),
    cost: v.optional(whole(1, MAX_COST)),
  },
  ({ expected }) => (expected === 'never' ? 'at, tile or cost' : 'given'),
);

/** A copy of any input with these edits made in turn. The options apply first. */
export function editPuzzle(
  input: MazeInput,
  edits: readonly CellEdit[],
  options: RuleOptions = {},
): Puzzle {
  const { puzzle } = readPuzzle(input, options);
  const { level, rules } = puzzle;
  const walls = puzzle.walls.slice();
  const terrain = level.terrain?.slice() ?? new Uint8Array(walls.length);
  const costs = level.costs?.slice() ?? new Uint8Array(walls.length).fill(1);
  /** By cell, the tile that has taken the place of its markers. */
  const painted = new Map<number, Tile>();
  for (const { at, tile: name, cost } of valid('edits', v.array(EDIT, 'an array'), edits)) {
    const cell = cellAt(level, at);
    const cells =
      contains(level, at) && cellsUnder(level, cell, name === 'wall' ? rules.footprint : 1);
    if (!cells)
      throw new InputError(
        `The edit at ${at.join()} does not fit on the ${level.width}×${level.height} board.`,
      );
    if (cost) costs[cell] = cost;
    const tile = TILES.find((other) => other.name === name) ?? OPEN_TILE;
    for (const part of name ? cells : []) {
      walls[part] = Number(name === 'wall');
      terrain[part] = (isTerrain(tile) ? tile : OPEN_TILE).id;
      painted.set(part, tile);
    }
  }
  const markers = [
    ...level.markers.filter(({ cell }) => !painted.has(cell)),
    ...[...painted].flatMap(([cell, tile]) => (isTerrain(tile) ? [] : { cell, tile: tile.id })),
  ];
  const edited = withLevel(
    { ...puzzle, walls },
    { ...level, terrain, markers, costs: normalCosts(costs) },
  );
  return withRuleOptions(checkedPuzzle(edited), options);
}

/** The URL hash, starting with "#", that opens this maze in the page. */
export function link(input: MazeInput, options: LinkOptions = {}): string {
  return writeLink(puzzleToWrite(input, options, () => []));
}

/** The maze as text that can be read back. Only "level" and "pathery" hold a tower-defence level. */
export function writeMaze(
  input: MazeInput,
  format: TextFormat,
  options: WriteOptions = {},
): string {
  const chosen = valid('The format', oneOf(TEXT_FORMATS), format);
  return writeText(
    puzzleToWrite(input, options, (puzzle) => lossesIn(puzzle, chosen)),
    chosen,
  );
}

function puzzleToWrite(
  input: MazeInput,
  options: LinkOptions,
  lossesOf: (puzzle: Puzzle) => string[],
): Puzzle {
  const { onNotice = console.warn, ...given } = validOptions(options, LINK_SCHEMAS);
  const { puzzle, notices } = readPuzzle(input, given);
  for (const notice of [...notices, ...lossesOf(puzzle)]) onNotice(notice);
  return puzzle;
}
