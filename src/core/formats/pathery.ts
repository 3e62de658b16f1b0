// Makes a puzzle of Pathery's map and solution codes.
import { InputError } from '../errors.ts';
import { cellAt, contains, type Point, pointOf } from '../model/geometry.ts';
import { type Level, type Marker, tilesByCell, UNWEIGHTED } from '../model/level.ts';
import { checkSize } from '../model/limits.ts';
import { DEFAULT_RULES } from '../model/puzzle.ts';
import { isTerrain, TILES } from '../model/tiles.ts';
import { countWalls } from '../model/towers.ts';
import { count, formatPosition, quoted } from '../words.ts';
import {
  codeOf,
  findCodes,
  hasPatheryMap,
  isPatherySolution,
  type MapCode,
} from './pathery-codes.ts';
import type { PuzzleReading } from './reading.ts';

export const NO_BUDGET = 999;
const TILE_OF_CODE = new Map(
  TILES.flatMap((tile) => tile.codes.map((code) => [code, tile] as const)),
);

/** A map code, with or without a solution code. Null if the text holds neither. */
export function readPathery(text: string): PuzzleReading | null {
  if (!hasPatheryMap(text) && !isPatherySolution(text)) return null;
  const { map, solution, notices } = findCodes(text);
  if (!map) {
    throw new InputError(
      'This is a Pathery solution without its map. Give it with its map: the map code, and then the solution code.',
    );
  }
  const level = readLevel(map);
  const walls = wallsOfSolution(level, solution);
  const placed = countWalls({ walls });
  const budget = map.budget === NO_BUDGET ? null : map.budget;
  if (budget !== null && placed > budget) notices.push(overBudget(placed, budget));
  // No wall is ever broken in Pathery, and its budget counts the solution's walls too.
  const rules = { ...DEFAULT_RULES, breaks: 0, budget, isImproving: placed > 0 };
  return { puzzle: { level, walls, rules, mapCode: codeOf(map) }, form: 'a Pathery map', notices };
}

export function overBudget(placed: number, budget: number): string {
  return `The solution has ${count(placed, 'wall')}, but the map allows ${budget}.`;
}

function readLevel({ width, height, entries }: MapCode): Level {
  checkSize(width, height);
  const size = { width, height };
  const terrain = new Uint8Array(width * height);
  const markers: Marker[] = [];
  let cell = -1;
  for (const entry of entries) {
    const [gap, code] = entry.slice(0, -1).split(',');
    cell += 1 + Number(gap);
    if (cell >= terrain.length)
      throw new InputError(
        `The entry ${quoted(entry)} is past the end of the ${width}×${height} map.`,
      );
    const tile = TILE_OF_CODE.get(code);
    if (!tile) {
      throw new InputError(
        `The tile ${quoted(code)} at ${formatPosition(pointOf(size, cell))} is not one that Mazebreak knows.`,
      );
    }
    if (isTerrain(tile)) terrain[cell] = tile.id;
    else markers.push({ cell, tile: tile.id });
  }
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

export function wallsOfSolution(level: Level, solution: readonly Point[]): Uint8Array {
  const tiles = tilesByCell(level);
  const walls = new Uint8Array(tiles.length);
  for (const point of solution) {
    const subject = `The solution has a wall at ${formatPosition(point)}`;
    if (!contains(level, point))
      throw new InputError(`${subject}, which is off the ${level.width}×${level.height} map.`);
    const tile = TILES[tiles[cellAt(level, point)]];
    if (!tile.isBuildable)
      throw new InputError(`${subject}, but no wall can stand on the ${tile.name} there.`);
    walls[cellAt(level, point)] = 1;
  }
  return walls;
}
