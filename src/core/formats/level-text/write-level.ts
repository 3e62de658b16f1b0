import { pointOf } from '../../model/geometry.ts';
import { tilesByCell, tilesIn } from '../../model/level.ts';
import { type Puzzle } from '../../model/puzzle.ts';
import { TILES } from '../../model/tiles.ts';
import { formatPosition } from '../../words.ts';
import { levelRows, WALL_SYMBOL } from '../rows.ts';
import { costLines } from './cost-rows.ts';
import { HEADING, settingLines } from './settings.ts';

/** On a level the letter o is a checkpoint, so the route has a mark of its own. */
export const ROUTE_SYMBOL = '*';
export const BROKEN_WALL_SYMBOL = 'X';

/** The lines of a puzzle as level text, with `marks` on top of some cells. */
export function levelLines(puzzle: Puzzle, marks = new Map<number, string>()): string[] {
  const { level, walls, rules } = puzzle;
  const shown = tilesByCell(level);
  const hidden = level.markers
    .filter(({ cell, tile }) => shown[cell] !== tile)
    .map(({ cell, tile }) => `${TILES[tile].name}: ${formatPosition(pointOf(level, cell))}`);
  const drawn = new Set(marks.values());
  const key = [
    drawn.has(ROUTE_SYMBOL) && `${ROUTE_SYMBOL} route`,
    drawn.has(BROKEN_WALL_SYMBOL) && `${BROKEN_WALL_SYMBOL} broken wall`,
    walls.includes(1) && `${WALL_SYMBOL} wall`,
    ...tilesIn(level).map(({ symbol, name }) => `${symbol} ${name}`),
  ].filter((entry) => entry !== false);
  return [
    HEADING,
    ...settingLines(level, rules),
    ...hidden,
    ...levelRows(puzzle, marks),
    ...costLines(level),
    `Key: ${key.join(', ')}`,
  ];
}
