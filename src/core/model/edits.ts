import { cellAt, contains, type Point } from './geometry.ts';
import { eraseTiles, paintCosts, paintTiles } from './level-edits.ts';
import { tileFinder } from './level.ts';
import type { Puzzle } from './puzzle.ts';
import type { Tile } from './tiles.ts';
import { cellsUnder, towerAt, towersOf } from './towers.ts';

/** What the drawing tools put down. A wall is a whole tower where the rules have towers. */
export type Material =
  | { readonly kind: 'wall' }
  | { readonly kind: 'tile'; readonly tile: Tile }
  | { readonly kind: 'cost'; readonly cost: number };

export const WALL: Material = { kind: 'wall' };

/** The cells of a line, each beside the last, so that a wall drawn along it has no gap. */
export function linePoints([fromX, fromY]: Point, [toX, toY]: Point): Point[] {
  const [across, down] = [Math.abs(toX - fromX), Math.abs(toY - fromY)];
  const points: Point[] = [[fromX, fromY]];
  for (let x = 0, y = 0; x < across || y < down;) {
    // Step over whichever cell edge the line crosses next.
    if ((2 * x + 1) * down < (2 * y + 1) * across) x++;
    else y++;
    points.push([fromX + x * Math.sign(toX - fromX), fromY + y * Math.sign(toY - fromY)]);
  }
  return points;
}

export function outlinePoints(from: Point, to: Point): Point[] {
  const corners: Point[] = [from, [to[0], from[1]], to, [from[0], to[1]]];
  return corners.flatMap((corner, index) => linePoints(corner, corners[(index + 1) % 4]));
}

function cellsAt({ level }: Puzzle, points: readonly Point[]): number[] {
  return points.filter((point) => contains(level, point)).map((point) => cellAt(level, point));
}

/** Puts up towers where they fit, or takes down those that cover the points. Returns the same puzzle if nothing changes. */
export function paint(puzzle: Puzzle, points: readonly Point[], wall: 0 | 1): Puzzle {
  return wall ? build(puzzle, cellsAt(puzzle, points)) : demolish(puzzle, cellsAt(puzzle, points));
}

function build(puzzle: Puzzle, cells: readonly number[]): Puzzle {
  const { level, rules } = puzzle;
  const tileOn = tileFinder(level);
  let { walls } = puzzle;
  for (const cell of cells) {
    const under = cellsUnder(level, towerAt(level, cell, rules.footprint), rules.footprint);
    if (!under || under.some((part) => walls[part] || !tileOn(part).isBuildable)) continue;
    if (walls === puzzle.walls) walls = walls.slice();
    for (const part of under) walls[part] = 1;
  }
  return walls === puzzle.walls ? puzzle : { ...puzzle, walls };
}

function demolish(puzzle: Puzzle, cells: readonly number[]): Puzzle {
  const { level, rules } = puzzle;
  const hit = new Set(cells.filter((cell) => puzzle.walls[cell]));
  if (hit.size === 0) return puzzle;
  const walls = puzzle.walls.slice();
  for (const cell of hit) walls[cell] = 0;
  for (const tower of rules.footprint > 1 ? towersOf(level, puzzle.walls, rules.footprint) : []) {
    const under = cellsUnder(level, tower, rules.footprint) ?? [];
    if (under.some((part) => hit.has(part))) for (const part of under) walls[part] = 0;
  }
  return { ...puzzle, walls };
}

/** A tile takes the place of whatever was there, towers included. A cost goes under them. */
export function draw(puzzle: Puzzle, points: readonly Point[], material: Material): Puzzle {
  const cells = cellsAt(puzzle, points);
  if (material.kind === 'wall') return build(puzzle, cells);
  if (material.kind === 'cost') return paintCosts(puzzle, cells, material.cost);
  return paintTiles(demolish(puzzle, cells), cells, material.tile);
}

/** Leaves open ground, but for the last start and the last goal. */
export function erase(puzzle: Puzzle, points: readonly Point[]): Puzzle {
  const cells = cellsAt(puzzle, points);
  return eraseTiles(demolish(puzzle, cells), cells);
}

export function eraseCosts(puzzle: Puzzle, points: readonly Point[]): Puzzle {
  return paintCosts(puzzle, cellsAt(puzzle, points), 1);
}

export function clearWalls(puzzle: Puzzle): Puzzle {
  return { ...puzzle, walls: new Uint8Array(puzzle.walls.length) };
}
