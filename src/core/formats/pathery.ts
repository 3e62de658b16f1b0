// Pathery's map and solution codes. docs/levels.md gives their layout.
import { InputError } from '../errors.ts';
import { cellAt, contains, type Point, pointOf, type Size } from '../model/geometry.ts';
import { type Level, type Marker, tilesByCell, UNWEIGHTED } from '../model/level.ts';
import { checkSize } from '../model/limits.ts';
import { DEFAULT_RULES } from '../model/puzzle.ts';
import { isTerrain, TILES } from '../model/tiles.ts';
import { countWalls } from '../model/towers.ts';
import { count, formatPosition, quoted } from '../words.ts';
import type { PuzzleReading } from './reading.ts';

const HEADER = /(?<![\d.])(\d{1,9})\.(\d{1,9})\.(\d{1,9})\.[^\n:]{0,200}\.\.\.:/;
export const NO_BUDGET = 999;
const TILE_OF_CODE = new Map(
  TILES.flatMap((tile) => tile.codes.map((code) => [code, tile] as const)),
);

export function hasPatheryMap(text: string): boolean {
  return HEADER.test(text);
}

/** The map code that a web address holds as the value of a parameter, or null. */
export function mapCodeInAddress(address: string): string | null {
  const values = address.split(/[?&#]\w+=/).slice(1);
  const unescaped = (value: string): string =>
    value.replace(/%([\da-f]{2})/gi, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)));
  return values.map(unescaped).find(hasPatheryMap) ?? null;
}

export function isPatherySolution(text: string): boolean {
  return /^\s*\.\d[\d,.\s]*\.:\s*$/.test(text);
}

/** A map code, with or without a solution code after it. Null if the text holds none. */
export function readPathery(text: string): PuzzleReading | null {
  // Looking for the colon first spares other texts the slower pattern.
  const header = text.includes('...:') ? HEADER.exec(text) : null;
  if (!header && isPatherySolution(text))
    throw new InputError('This is a Pathery solution without its map. Put the map code before it.');
  if (!header) return null;
  const [width, height, budget] = header.slice(1).map(Number);
  checkSize(width, height);
  const [before, after] = [
    text.slice(0, header.index),
    text.slice(header.index + header[0].length),
  ];
  if (hasPatheryMap(after))
    throw new InputError('There are several Pathery maps here. Give one at a time.');

  // Mail and editors wrap long lines anywhere, and blanks mean nothing in either code.
  const code = new Scanner(after.replace(/\s+/g, '').toLowerCase());
  const level = readLevel({ width, height }, code);
  const mapCode = header[0] + code.taken();
  const walls = readSolution(level, code);
  const notices = noticesOfSurroundings(before, code.rest());
  const placed = countWalls({ walls });
  if (budget !== NO_BUDGET && placed > budget)
    notices.push(`The solution has ${count(placed, 'wall')}, but the map allows ${budget}.`);
  // No wall is ever broken in Pathery, and its budget counts the solution's walls too.
  const rules = {
    ...DEFAULT_RULES,
    breaks: 0,
    budget: budget === NO_BUDGET ? null : budget,
    isImproving: placed > 0,
  };
  return { puzzle: { level, walls, rules, mapCode }, form: 'a Pathery map', notices };
}

class Scanner {
  private readonly text: string;
  private at = 0;

  constructor(text: string) {
    this.text = text;
  }

  /** Reads past a sticky pattern, if it comes next. */
  take(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.at;
    const match = pattern.exec(this.text);
    if (match) this.at = pattern.lastIndex;
    return match;
  }

  taken(): string {
    return this.text.slice(0, this.at);
  }

  rest(): string {
    return this.text.slice(this.at);
  }
}

function readLevel(size: Size, code: Scanner): Level {
  const terrain = new Uint8Array(size.width * size.height);
  const markers: Marker[] = [];
  for (let cell = -1, entry; (entry = code.take(/(\d*),([a-z]\w*)\./y));) {
    cell += 1 + Number(entry[1]);
    if (cell >= terrain.length) {
      throw new InputError(
        `The entry ${quoted(entry[0])} is past the end of the ${size.width}×${size.height} map.`,
      );
    }
    const tile = TILE_OF_CODE.get(entry[2]);
    if (!tile) {
      throw new InputError(
        `The tile ${quoted(entry[2])} at ${formatPosition(pointOf(size, cell))} is not one that Mazebreak knows.`,
      );
    }
    if (isTerrain(tile)) terrain[cell] = tile.id;
    else markers.push({ cell, tile: tile.id });
  }
  // What is left must not be the beginning of another entry.
  if (/^(\d+,(?!\d)|,[a-z]|,$|\d+$)/.test(code.rest())) throw unreadable(code.rest());
  const missing = ['start', 'goal'].find(
    (kind) => !markers.some(({ tile }) => TILES[tile].kind === kind),
  );
  if (missing) throw new InputError(`This Pathery map has no ${missing}. Was the code cut short?`);
  return {
    ...size,
    terrain: terrain.some(Boolean) ? terrain : null,
    markers,
    tieBreak: 'clockwise',
    ...UNWEIGHTED,
  };
}

function readSolution(level: Level, code: Scanner): Uint8Array {
  const tiles = tilesByCell(level);
  const walls = new Uint8Array(tiles.length);
  // Words may come between the two codes, or the quotes and the separator of a table.
  code.take(/\D*(?=\d+,\d)/y);
  const first = code.rest();
  for (let entry; (entry = code.take(/(\d+),(\d+)\./y));) {
    const point: Point = [Number(entry[2]), Number(entry[1])];
    const subject = `The solution has a wall at ${formatPosition(point)}`;
    if (!contains(level, point))
      throw new InputError(`${subject}, which is off the ${level.width}×${level.height} map.`);
    const tile = TILES[tiles[cellAt(level, point)]];
    if (!tile.isBuildable)
      throw new InputError(`${subject}, but no wall can stand on the ${tile.name} there.`);
    walls[cellAt(level, point)] = 1;
  }
  if (!code.take(/\.?:/y) && code.rest() !== first) {
    throw new InputError('The solution code does not end with ".:". Was it cut short?');
  }
  return walls;
}

/** Words round the codes are passed over, but nothing that may be a piece of one. */
function noticesOfSurroundings(before: string, after: string): string[] {
  if (/\d,\d+\./.test(before)) throw new InputError('Put the solution code after the map code.');
  if (/\d,|,[a-z]\d|^\d/.test(after)) throw unreadable(after);
  return /\w/.test(before + after) ? ['The words round the Pathery code were passed over.'] : [];
}

function unreadable(rest: string): InputError {
  return new InputError(
    `The Pathery code cannot be read from ${quoted(rest)} on. Was it cut short?`,
  );
}
