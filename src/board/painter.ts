import { type Box } from '../core/model/geometry.ts';
import { stretchesOf } from '../core/route/stretches.ts';
import { NO_STATE } from '../core/route/trace.ts';
import {
  type Context,
  drawDetails,
  drawGains,
  drawWhatIf,
  font,
  type PlaneView,
} from './details.ts';
import { type Ends, placeEnds } from './ends.ts';
import { lowerShapes, upperShapes } from './layers.ts';
import { hexOf, type Palette } from './palette.ts';
import { fillPixels, patchOf } from './pixels.ts';
import { type RouteDrawing, routeDrawingOf } from './route-drawing.ts';
import { countCorners, routeInPlane, routePath } from './route-line.ts';
import { drawPlaneLabels, drawRulers } from './rulers.ts';
import { pointedState, type Scene } from './scene.ts';
import { type Gradient, LABEL_DROP, mistakeShapes, type Shape } from './shapes.ts';
import { previewShapes } from './tower-marks.ts';
import { type Viewport, visibleCells } from './viewport.ts';

/** Stroking more corners than this would cost a frame. */
const MOST_CORNERS = 7000;
/** So would this many cells of line, where they are small enough to be all in view. */
const MOST_FINE_CELLS = 20_000;
const FINE_BELOW = 4;
/** In device pixels a cell. */
const SMOOTHED_BELOW = 3;
/** Up to this many cells, a maze with added walls is never sampled, which could skip the user's own. */
const MOST_UNSAMPLED_CELLS = 250_000;
/** As two hex digits. The maze must stay readable under the tint of a search at work. */
const TINT_OPACITY = '30';
/** In cells this small the route fills the board with colour, and a thin box would be lost on it. */
const BOLD_BOXES_BELOW = 12;

/** Draws scenes. The cost follows the pixels on screen, not the size of the maze. */
export class Painter {
  private readonly context: Context;
  private readonly scratch = document.createElement('canvas');
  private image: ImageData | null = null;

  constructor(context: Context) {
    this.context = context;
  }

  draw(scene: Scene, viewport: Viewport, palette: Palette, withRulers: boolean): void {
    const { context } = this;
    const { scale, surface } = viewport;
    const { density } = surface;
    context.setTransform(density, 0, 0, density, 0, 0);
    context.fillStyle = palette.css.backdrop;
    context.fillRect(0, 0, surface.width + 1, surface.height + 1);
    const ends = placeEnds(scene.puzzle, scale, surface);
    viewport.origins.forEach(([x, y], plane) => {
      const range = visibleCells(viewport, plane);
      if (range.right <= range.left || range.bottom <= range.top) return;
      context.save();
      context.translate(x, y);
      this.drawPlane({ context, scene, plane, range, scale, density, palette }, ends);
      context.restore();
    });
    if (scene.planes > 1)
      drawPlaneLabels(context, viewport, scene.wave?.recording.mostBreaks ?? 0, ends, palette);
    else if (withRulers) drawRulers(context, viewport, ends, palette);
  }

  private drawPlane(view: PlaneView, ends: Ends): void {
    const { context, scene, plane, range, scale, palette } = view;
    const { maze } = scene;
    const route = routeDrawingOf(scene, plane, range, scale, palette, (path) =>
      isTooCostly(view, path),
    );
    context.strokeStyle = palette.css.added;
    context.lineWidth = 1;
    context.strokeRect(-0.5, -0.5, maze.width * scale + 1, maze.height * scale + 1);
    this.drawCells(view, route);
    drawDetails(view);
    drawShapes(view, [...lowerShapes(scene, route, range, scale, palette), ...otherRoute(view)]);
    if (scene.gains) drawGains(view, scene.gains);
    if (scene.whatIf) drawWhatIf(view, scene.whatIf);
    drawShapes(view, [
      ...pointedRoute(view),
      ...(scene.mistake === null ? [] : mistakeShapes(maze, scene.mistake, scale, palette)),
      ...upperShapes(scene, route, ends, range, scale, palette),
      ...previewShapes(scene, scale, palette),
      ...outlines(view),
    ]);
  }

  private drawCells(
    { context, scene, plane, range, scale, density, palette }: PlaneView,
    route: RouteDrawing,
  ): void {
    const isUnsampled = scene.ownWalls && scene.ownWalls.length <= MOST_UNSAMPLED_CELLS;
    const patch = patchOf(range, isUnsampled ? 1 : Math.max(1, Math.round(1 / scale)));
    const { width, height } = patch;
    if (this.image?.width !== width || this.image.height !== height) {
      this.image = new ImageData(width, height);
      [this.scratch.width, this.scratch.height] = [width, height];
    }
    const pixels = new Uint32Array(this.image.data.buffer);
    fillPixels(scene, plane, patch, scale, palette, pixels);
    route.paint(patch, pixels);
    this.scratch.getContext('2d')?.putImageData(this.image, 0, 0);
    // Cells of uneven widths would beat against the pattern of a filled route.
    context.imageSmoothingEnabled = route.isFilled && scale * density < SMOOTHED_BELOW;
    const [across, down] = [(range.right - range.left) * scale, (range.bottom - range.top) * scale];
    context.drawImage(
      this.scratch,
      range.left * scale,
      range.top * scale,
      Math.max(1, across),
      Math.max(1, down),
    );
  }
}

/** Whether stroking a route as a line would cost a frame. */
function isTooCostly({ scene, range, scale }: PlaneView, route: Int32Array): boolean {
  if (scale < FINE_BELOW && route.length > MOST_FINE_CELLS) return true;
  return countCorners(scene.maze, route, range) > MOST_CORNERS;
}

/** The best route so far to the cell pointed at. */
function pointedRoute(view: PlaneView): Shape[] {
  const { wave } = view.scene;
  const state = pointedState(view.scene);
  return wave && state !== NO_STATE ? dotted(view, wave.recording.trace.pathTo(state)) : [];
}

/** The route that is not taken, unless it is as long as the one that is. */
function otherRoute(view: PlaneView): Shape[] {
  const { otherRoute: other, route, puzzle } = view.scene;
  if (!other || other.score === route?.score) return [];
  return stretchesOf(puzzle.level, other).flatMap(({ cells }) => dotted(view, cells));
}

function dotted(view: PlaneView, route: Int32Array): Shape[] {
  if (isTooCostly(view, route)) return [];
  const { scene, plane, range, scale, palette } = view;
  const path = routePath(scene.maze, routeInPlane(scene, route, plane).cells, range);
  const width = Math.max(0.08, 1.5 / scale);
  return path
    ? [{ path, stroke: palette.css.text, width, dash: scale >= 12 ? [0.01, 2.2 * width] : [] }]
    : [];
}

function boxPath({ x, y, width, height }: Box): string {
  return `M${x} ${y}h${width}v${height}h${-width}Z`;
}

/** The boxes where the maximizer works, and the cell pointed at. */
function outlines({ scene, plane, scale, palette }: PlaneView): Shape[] {
  const outline = (box: Box, stroke: string, pixels: number, halo = 1): Shape[] => {
    const path = boxPath(box);
    return [
      { path, stroke: palette.css.open, width: (pixels + 2 * halo) / scale },
      { path, stroke, width: pixels / scale },
    ];
  };
  const tint = hexOf(palette.pixel['frontier-broken']) + TINT_OPACITY;
  // A wave's colours each mean something, so they are left as they are.
  const tinted = scene.wave ? [] : [...scene.covered, ...scene.boxes];
  const shapes = [
    ...tinted.map((box): Shape => ({ path: boxPath(box), fill: tint })),
    ...scene.boxes.flatMap((box) =>
      scale >= BOLD_BOXES_BELOW || scene.wave
        ? outline(box, palette.css['frontier-broken'], 2)
        : outline(box, palette.css['frontier-broken'], 3, 4),
    ),
  ];
  const { pointed } = scene;
  if (pointed?.plane !== plane) return shapes;
  const isCursor = pointed.by === 'keyboard';
  if (scene.preview && !isCursor) return shapes;
  const side = Math.max(1, (isCursor ? 8 : 0) / scale);
  const [x, y] = pointed.point.map((at) => at + (1 - side) / 2);
  return [
    ...shapes,
    ...outline({ x, y, width: side, height: side }, palette.css.text, isCursor ? 3 : 1),
  ];
}

function drawShapes({ context, scale }: PlaneView, shapes: readonly Shape[]): void {
  for (const { path, fill, stroke, width = 0, dash = [], opacity = 1, at, label } of shapes) {
    const outline = new Path2D(path);
    context.save();
    context.globalAlpha = opacity;
    context.scale(scale, scale);
    if (at) context.transform(at[2], 0, 0, at[2], at[0], at[1]);
    if (fill) {
      context.fillStyle = fill;
      context.fill(outline);
    }
    if (stroke) {
      context.strokeStyle = typeof stroke === 'string' ? stroke : gradientOf(context, stroke);
      context.lineWidth = width;
      context.lineCap = context.lineJoin = 'round';
      context.setLineDash(dash);
      context.stroke(outline);
    }
    if (label) {
      context.font = font(label.size, 600);
      context.textAlign = 'center';
      context.textBaseline = 'alphabetic';
      context.fillStyle = label.colour;
      context.fillText(label.text, 0, label.size * LABEL_DROP);
    }
    context.restore();
  }
}

function gradientOf(context: Context, { from, to, colours }: Gradient): CanvasGradient {
  const gradient = context.createLinearGradient(...from, ...to);
  colours.forEach((colour, stop) => gradient.addColorStop(stop, colour));
  return gradient;
}
