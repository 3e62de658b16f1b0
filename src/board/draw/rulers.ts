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

/** Numbers beside the board, which stay at the surface's edge once the board runs off it. In pixels. */
export function rulerShapes(viewport: Viewport, ends: Ends, { css }: Palette): Shape[] {
  const { surface, scale, maze } = viewport;
  const [originX, originY] = viewport.origins[0];
  const range = visibleCells(viewport, 0);
  const [left, top] = [
    Math.max(originX, surface.insets.left),
    Math.max(originY, surface.insets.top),
  ];
  const shapes: Shape[] = [];
  const band = (width: number, height: number): void =>
    void shapes.push({ path: boxPath({ x: 0, y: 0, width, height }), fill: css.backdrop });
  // The origin is rounded to a pixel, which must not count as running off the edge.
  if (originX < left - 1) band(left, surface.height);
  if (originY < top - 1) band(surface.width, top);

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
    if (centre >= left) label(String(x), centre, top - BAND / 2);
  }
  const down = labelStep(TEXT_SIZE + 6, scale);
  for (let y = Math.ceil(range.top / down) * down; y < range.bottom; y += down) {
    const centre = originY + (y + 0.5) * scale;
    if (centre >= top) label(String(y), left - 6, centre, 'end');
  }
  return shapes;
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
