import { paint } from './edits.ts';
import { cellAt, contains, type Point, pointOf, type Size } from './geometry.ts';
import { canShareCell, markersLeft, normalCosts, withLevel } from './level-edits.ts';
import type { Marker } from './level.ts';
import { checkSize } from './limits.ts';
import type { Puzzle } from './puzzle.ts';
import { OPEN_TILE, TILES } from './tiles.ts';
import { towersOf } from './towers.ts';

function cropped(byCell: Uint8Array, from: Size, { width, height }: Size, fill = 0): Uint8Array {
  const result = new Uint8Array(width * height).fill(fill);
  for (let y = 0; y < Math.min(height, from.height); y++) {
    const first = y * from.width;
    result.set(byCell.subarray(first, first + Math.min(width, from.width)), y * width);
  }
  return result;
}

/** Where a marker goes. A start or a goal stays on the last row or column, and moves in from beyond it. */
function pointAfter({ cell, tile }: Marker, from: Size, to: Size): Point {
  const [x, y] = pointOf(from, cell);
  if (!isEnd(tile)) return [x, y];
  const follow = (at: number, before: number, after: number): number =>
    at === before - 1 && (at > 0 || TILES[tile].kind === 'goal')
      ? after - 1
      : Math.min(at, after - 1);
  return [follow(x, from.width, to.width), follow(y, from.height, to.height)];
}

function isEnd(tile: number): boolean {
  return TILES[tile].kind === 'start' || TILES[tile].kind === 'goal';
}

/** Keeps the top left of a puzzle, and its ends. A tower that the new edge would cut goes whole. */
export function resize(puzzle: Puzzle, width: number, height: number): Puzzle {
  checkSize(width, height);
  const { level, rules, counted } = puzzle;
  const size = { width, height };
  // Where markers meet, the earlier one stays.
  const ranked = [
    ...markersLeft(level, () => true),
    ...level.markers.filter(({ tile }) => isEnd(tile)),
    ...level.markers,
  ];
  const byCell = new Map<number, Marker[]>();
  for (const marker of new Set(ranked)) {
    const point = pointAfter(marker, level, size);
    if (!contains(size, point)) continue;
    const cell = cellAt(size, point);
    const there = byCell.get(cell) ?? [];
    if (there.every((other) => canShareCell(marker, other)))
      byCell.set(cell, [...there, { ...marker, cell }]);
  }

  const towers = rules.footprint > 1 ? towersOf(level, puzzle.walls, rules.footprint) : [];
  const cut = towers
    .map((tower) => pointOf(level, tower))
    .filter(([x, y]) => x + rules.footprint > width || y + rules.footprint > height);
  const taken = [...byCell.keys()];
  const whole = paint(puzzle, [...cut, ...taken.map((cell) => pointOf(size, cell))], 0);
  const terrain = level.terrain && cropped(level.terrain, level, size);
  if (terrain) for (const cell of taken) terrain[cell] = OPEN_TILE.id;
  const costs = normalCosts(level.costs && cropped(level.costs, level, size, 1));
  return withLevel(
    {
      ...puzzle,
      walls: cropped(whole.walls, level, size),
      ...(counted && { counted: cropped(counted, level, size, Number(!counted.includes(0))) }),
    },
    { ...level, ...size, terrain, costs, markers: [...byCell.values()].flat() },
  );
}
