import { type Box } from '../../../model/geometry.ts';
import { indexAt, type PaddedGrid } from '../../../route/padded-grid.ts';
import { type Strip } from './strip-diagram.ts';

/**
 * Cuts a box into strips from 2 to `widest` cells wide, which must be at least 3. The seams cross
 * as few open edges as they can, so they follow the walls of rooms.
 */
export function cutStrips(grid: PaddedGrid, box: Box, widest: number): Strip[] {
  const corner = indexAt(grid, box.x, box.y);
  const [rows, columns] = [
    { corner, width: box.height, lines: box.width, across: grid.stride, along: 1 },
    { corner, width: box.width, lines: box.height, across: 1, along: grid.stride },
  ].map((whole) => cheapestCut(grid, whole, widest));
  return (columns.crossings < rows.crossings ? columns : rows).strips;
}

interface Cut {
  readonly strips: Strip[];
  readonly crossings: number;
}

function cheapestCut({ rock }: PaddedGrid, whole: Strip, widest: number): Cut {
  const { corner, width, lines, across, along } = whole;
  if (width <= widest) return { strips: [whole], crossings: 0 };
  // By place: the fewest crossings of a cut that has a seam just before it, and that strip's width.
  const fewest = new Float64Array(width + 1).fill(Infinity, 1);
  const lastWidth = new Int32Array(width + 1);
  for (let end = 2; end <= width; end++) {
    for (let size = 2; size <= Math.min(widest, end); size++) {
      if (fewest[end - size] < fewest[end])
        [fewest[end], lastWidth[end]] = [fewest[end - size], size];
    }
    for (let line = 0; line < lines; line++) {
      const index = corner + line * along + end * across;
      if (!rock[index] && !rock[index - across]) fewest[end]++;
    }
  }
  const strips: Strip[] = [];
  for (let end = width; end > 0; end -= lastWidth[end]) {
    const size = lastWidth[end];
    strips.push({ ...whole, corner: corner + (end - size) * across, width: size });
  }
  return { strips: strips.toReversed(), crossings: fewest[width] };
}

/** A strip's two halves, or the strip itself if a half would be under 2 cells wide. */
export function halvesOf(strip: Strip): Strip[] {
  const half = strip.width >> 1;
  if (half < 2) return [strip];
  return [
    { ...strip, width: half },
    { ...strip, corner: strip.corner + half * strip.across, width: strip.width - half },
  ];
}
