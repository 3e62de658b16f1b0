// Tells the paper round a maze from open cells at its sides.
import { type Size } from '../../model/geometry.ts';
import { hasClosedRim } from '../ends.ts';
import { WALL } from '../reading.ts';
import { type Axis, sliceAxis } from './axis.ts';
import { type Cut } from './cells.ts';

/** With fewer cells a side, a few obstacles pass for an outer wall by luck. */
const LEAST_SIDE = 5;
/** A band at the picture's side is a whole cell if this share of it is on the picture. */
const LEAST_SHOWN_SHARE = 0.8;

function crop(cut: Cut, left: number, right: number, top: number, bottom: number): Cut {
  const { grid } = cut;
  const [width, height] = [right - left, bottom - top];
  if (width === grid.width && height === grid.height) return cut;
  const cells = new Uint8Array(width * height);
  for (let y = 0; y < height; y++) {
    const first = (top + y) * grid.width + left;
    cells.set(grid.cells.subarray(first, first + width), y * width);
  }
  const [across, down] = [sliceAxis(cut.across, left, right), sliceAxis(cut.down, top, bottom)];
  return { across, down, grid: { width, height, cells }, unclear: cut.unclear };
}

function cropToWalls(cut: Cut): Cut {
  const { width, cells } = cut.grid;
  const [first, last] = [cells.indexOf(WALL), cells.lastIndexOf(WALL)];
  if (first < 0) return cut;
  let [left, right] = [width, 0];
  for (let cell = first; cell <= last && right - left < width; cell++) {
    if (cells[cell] !== WALL) continue;
    left = Math.min(left, cell % width);
    right = Math.max(right, (cell % width) + 1);
  }
  return crop(cut, left, right, Math.floor(first / width), Math.floor(last / width) + 1);
}

/** Whether an axis's first and last bands are whole cells. */
export function endsOnCells(
  { lines, pitch }: Axis,
  length: number,
  share = LEAST_SHOWN_SHARE,
): boolean {
  return Math.min(lines[1], length - lines[lines.length - 2]) >= share * pitch;
}

/** Paper round the walls is a margin if they enclose the maze, or if it is not made of whole cells. */
export function withoutMargin(cut: Cut, { width, height }: Size): Cut {
  const cropped = cropToWalls(cut);
  if (cropped === cut) return cut;
  const isWhole = endsOnCells(cut.across, width) && endsOnCells(cut.down, height);
  const { grid } = cropped;
  const isEnclosed = Math.min(grid.width, grid.height) >= LEAST_SIDE && hasClosedRim(grid);
  return isWhole && !isEnclosed ? cut : cropped;
}
