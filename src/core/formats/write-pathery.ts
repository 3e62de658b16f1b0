import { InputError } from '../errors.ts';
import { pointOf, type Size } from '../model/geometry.ts';
import { weightsIn } from '../model/kind.ts';
import { sameLevel, tilesByCell, tilesIn } from '../model/level.ts';
import type { Puzzle } from '../model/puzzle.ts';
import { OPEN_TILE, TILES } from '../model/tiles.ts';
import { countWalls } from '../model/towers.ts';
import { listOf } from '../words.ts';
import { NO_BUDGET, readPathery } from './pathery.ts';

const MAP_NAME = 'Mazebreak';
const LONGEST_SIDE = 50;
const MOST_CHECKPOINTS = 14;

/** The map code, without the walls. Refuses a puzzle that Pathery would play by other rules. */
export function writeMapCode(puzzle: Puzzle): string {
  const { level, rules } = puzzle;
  const lacking = beyondPathery(puzzle);
  if (lacking.length > 0) {
    throw new InputError(
      `A Pathery code cannot hold ${listOf(lacking)}. Level text and links can.`,
    );
  }
  // A map that is as it was pasted keeps its name, its kinds of rock and its budget.
  const pasted = readPathery(puzzle.mapCode ?? '')?.puzzle;
  if (pasted?.mapCode && sameLevel(pasted.level, level) && pasted.rules.budget === rules.budget)
    return pasted.mapCode;
  const entries: string[] = [];
  let gap = 0;
  for (const tile of tilesByCell(level)) {
    if (tile !== OPEN_TILE.id) entries.push(`${gap || ''},${TILES[tile].codes[0]}.`);
    gap = tile === OPEN_TILE.id ? gap + 1 : 0;
  }
  // Pathery's budget counts every wall, so it cannot be less than those that stand.
  const budget = rules.budget === null ? NO_BUDGET : Math.max(rules.budget, countWalls(puzzle));
  return `${level.width}.${level.height}.${budget}.${MAP_NAME}...:${entries.join('')}`;
}

export function writeSolutionCode(size: Size, walls: Uint8Array): string {
  const entries: string[] = [];
  for (let cell = walls.indexOf(1); cell >= 0; cell = walls.indexOf(1, cell + 1)) {
    const [x, y] = pointOf(size, cell);
    entries.push(`${y},${x}`);
  }
  return `.${entries.join('.')}.:`;
}

/** What a code can hold and Mazebreak reads back, but the game does not take, in sentences. */
export function pastTheGame({ level }: Puzzle): string[] {
  const { width, height } = level;
  const extra = tilesIn(level)
    .filter(({ kind, number }) => kind === 'checkpoint' && number > MOST_CHECKPOINTS)
    .map(({ name }) => name);
  return [
    Math.max(width, height) > LONGEST_SIDE &&
      `Pathery takes maps of up to ${LONGEST_SIDE}×${LONGEST_SIDE}, and this one is ${width}×${height}. Mazebreak still reads the code.`,
    extra.length > 0 &&
      `Pathery takes ${MOST_CHECKPOINTS} checkpoints, A to N, and this map has ${listOf(extra)}. Mazebreak still reads the code.`,
  ].filter((sentence) => sentence !== false);
}

function beyondPathery({ level, walls, rules }: Puzzle): string[] {
  const { markers } = level;
  const { budget, footprint, against } = rules;
  return [
    ...tilesIn(level)
      .filter((tile) => tile !== OPEN_TILE && tile.codes.length === 0)
      .map(({ name }) => `the ${name}`),
    new Set(markers.map(({ cell }) => cell)).size < markers.length && 'two tiles on one cell',
    ...weightsIn(level),
    footprint > 1 && `${footprint}×${footprint} towers`,
    against > 0 && 'a walker who breaks walls',
    budget !== null &&
      Math.max(budget, countWalls({ walls })) === NO_BUDGET &&
      `a budget of ${NO_BUDGET}, which means no limit there`,
  ].filter((name) => name !== false);
}
