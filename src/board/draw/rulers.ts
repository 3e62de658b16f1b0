import { type Size } from '../../core/model/geometry.ts';
import { count } from '../../core/words.ts';
import { type Ends, MOST_OVERHANG } from './ends.ts';
import { type Palette } from './palette.ts';
import { boxPath, type Shape, textShape } from './shapes.ts';
import { type Insets, type Viewport, visibleCells } from './viewport.ts';

const TEXT_SIZE = 11;
const DIGIT_WIDTH = 7;
const BAND = 22;

/** Room for the row and column numbers, and for an end on the board's edge. */
export function rulerInsets(maze: Size): Insets {
  return {
    left: 12 + DIGIT_WIDTH * String(maze.height - 1).length,
    top: BAND + 2,
    right: MOST_OVERHANG,
    bottom: MOST_OVERHANG,
  };
}

/** The least of 1, 2, 5, 10, 20… cells that spans so many pixels. */
function labelStep(pixels: number, scale: number): number {
  for (let decade = 1; ; decade *= 10) {
    const step = [decade, 2 * decade, 5 * decade].find((cells) => cells * scale >= pixels);
    if (step) return step;
  }
}

/** The numbers of a plane's columns along the line `y`, and of its rows up to the line `x`. In pixels. */
function numberShapes(
  viewport: Viewport,
  plane: number,
  lines: { readonly x: number | null; readonly y: number | null },
  ends: Ends,
  { css }: Palette,
): Shape[] {
  const { surface, scale, maze } = viewport;
  const [originX, originY] = viewport.origins[plane];
  const range = visibleCells(viewport, plane);
  const shapes: Shape[] = [];
  const label = (text: string, x: number, y: number, anchor?: 'end'): void => {
    const halfWidth = (DIGIT_WIDTH * text.length) / 2;
    const middle = anchor ? x - halfWidth : x;
    const isOnAnEnd = ends.centres.some(
      ([endX, endY]) =>
        Math.abs(originX + endX * scale - middle) < ends.reach * scale + halfWidth &&
        Math.abs(originY + endY * scale - y) < ends.reach * scale + TEXT_SIZE / 2,
    );
    if (!isOnAnEnd)
      shapes.push(textShape(text, [x, y], TEXT_SIZE, css.muted, { weight: 500, anchor }));
  };
  const across = labelStep(8 + DIGIT_WIDTH * String(maze.width - 1).length, scale);
  for (let x = Math.ceil(range.left / across) * across; x < range.right; x += across) {
    const centre = originX + (x + 0.5) * scale;
    if (lines.y !== null && centre >= surface.insets.left) label(String(x), centre, lines.y);
  }
  const down = labelStep(TEXT_SIZE + 6, scale);
  for (let y = Math.ceil(range.top / down) * down; y < range.bottom; y += down) {
    const centre = originY + (y + 0.5) * scale;
    if (lines.x !== null && centre >= surface.insets.top) label(String(y), lines.x, centre, 'end');
  }
  return shapes;
}

/** Numbers beside the board, which stay at the surface's edge once the board runs off it. In pixels. */
export function rulerShapes(viewport: Viewport, ends: Ends, palette: Palette): Shape[] {
  const { surface, origins } = viewport;
  const [originX, originY] = origins[0];
  if (origins.length > 1) {
    // Each plane has its label on top, so the columns are numbered under the lowest planes.
    return origins.flatMap(([x, y], plane) => {
      const isLowest = !origins.some((other) => other[0] === x && other[1] > y);
      const under = y + viewport.maze.height * viewport.scale + TEXT_SIZE - 2;
      const lines = { x: x === originX ? x - 6 : null, y: isLowest ? under : null };
      return numberShapes(viewport, plane, lines, ends, palette);
    });
  }
  const left = Math.max(originX, surface.insets.left);
  const top = Math.max(originY, surface.insets.top);
  const band = (width: number, height: number): Shape => ({
    path: boxPath({ x: 0, y: 0, width, height }),
    fill: palette.css.backdrop,
  });
  return [
    // The origin is rounded to a pixel, which must not count as running off the edge.
    ...(originX < left - 1 ? [band(left, surface.height)] : []),
    ...(originY < top - 1 ? [band(surface.width, top)] : []),
    ...numberShapes(viewport, 0, { x: left - 6, y: top - BAND / 2 }, ends, palette),
  ];
}

/** In pixels. */
export function planeLabels(
  { origins, scale }: Viewport,
  mostBreaks: number,
  ends: Ends,
  { css }: Palette,
): Shape[] {
  // The start is often in the corner where a label begins.
  const indent = ends.isRinged ? (ends.reach + 0.5) * scale + 3 : 0;
  return origins.map(([x, y], plane) => {
    const more = plane === origins.length - 1 && mostBreaks > plane ? ' or more' : '';
    const text = plane === 0 ? 'No break used' : `${count(plane, 'break')}${more} used`;
    return textShape(text, [x + indent, y - BAND / 2], 12, css.text, { anchor: 'start' });
  });
}
