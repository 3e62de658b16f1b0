import { NO_STATE } from '../core/route/trace.ts';
import { type Context, drawDetails, drawGains, drawWhatIf, type PlaneView } from './details.ts';
import { type Palette } from './palette.ts';
import { fillPixels, patchOf, plotRoute } from './pixels.ts';
import { drawPlaneLabels, drawRulers } from './rulers.ts';
import { pointedState, type Scene } from './scene.ts';
import {
  crackShapes,
  endShapes,
  mistakeShapes,
  routeInPlane,
  routePath,
  routeShapes,
  type Shape,
} from './shapes.ts';
import { type Viewport, visibleCells } from './viewport.ts';

/** Stroking more corners than this would cost a frame. */
const MOST_CORNERS = 7000;
/** So would this many cells of line, where they are small enough to be all in view. */
const MOST_FINE_CELLS = 20_000;
const FINE_BELOW = 4;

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
    viewport.origins.forEach(([x, y], plane) => {
      const range = visibleCells(viewport, plane);
      if (range.right <= range.left || range.bottom <= range.top) return;
      context.save();
      context.translate(x, y);
      this.drawPlane({ context, scene, plane, range, scale, density, palette });
      context.restore();
    });
    if (scene.planes > 1)
      drawPlaneLabels(context, viewport, scene.wave?.recording.mostBreaks ?? 0, palette);
    else if (withRulers) drawRulers(context, viewport, palette);
  }

  private drawPlane(view: PlaneView): void {
    const { context, scene, plane, range, scale, palette } = view;
    const { maze } = scene;
    const route = scene.route && routeInPlane(scene, scene.route, plane);
    const line =
      route && !isTooFine(route, scale) ? routePath(maze, route, range, MOST_CORNERS) : null;
    context.strokeStyle = palette.css.added;
    context.lineWidth = 1;
    context.strokeRect(-0.5, -0.5, maze.width * scale + 1, maze.height * scale + 1);
    this.drawCells(view, line === null ? route : null);
    drawDetails(view);

    if (route) drawShapes(view, crackShapes(maze, route, scale, palette));
    if (line) drawShapes(view, routeShapes(line, scale, palette));
    if (scene.otherRoute?.length !== scene.route?.length)
      drawShapes(view, dotted(view, scene.otherRoute));
    if (scene.gains) drawGains(view, scene.gains);
    if (scene.whatIf) drawWhatIf(view, scene.whatIf);
    drawShapes(view, [
      ...pointedRoute(view),
      ...(scene.mistake === null ? [] : mistakeShapes(maze, scene.mistake, scale, palette)),
      ...endShapes(maze, scale, palette),
      ...outlines(view),
    ]);
  }

  private drawCells(
    { context, scene, plane, range, scale, palette }: PlaneView,
    route: Int32Array | null,
  ): void {
    const patch = patchOf(range, Math.max(1, Math.round(1 / scale)));
    const { width, height } = patch;
    if (this.image?.width !== width || this.image.height !== height) {
      this.image = new ImageData(width, height);
      [this.scratch.width, this.scratch.height] = [width, height];
    }
    const pixels = new Uint32Array(this.image.data.buffer);
    fillPixels(scene, plane, patch, palette, pixels);
    if (route) plotRoute(route, scene.maze.width, patch, palette.pixel.accent, pixels);
    this.scratch.getContext('2d')?.putImageData(this.image, 0, 0);
    context.imageSmoothingEnabled = false;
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

function isTooFine(route: Int32Array, scale: number): boolean {
  return scale < FINE_BELOW && route.length > MOST_FINE_CELLS;
}

/** The best route so far to the cell pointed at. */
function pointedRoute(view: PlaneView): Shape[] {
  const { wave } = view.scene;
  const state = pointedState(view.scene);
  return wave && state !== NO_STATE ? dotted(view, wave.recording.trace.pathTo(state)) : [];
}

function dotted(
  { scene, plane, range, scale, palette }: PlaneView,
  route: Int32Array | null,
): Shape[] {
  if (!route || isTooFine(route, scale)) return [];
  const path = routePath(scene.maze, routeInPlane(scene, route, plane), range, MOST_CORNERS);
  const width = Math.max(0.08, 1.5 / scale);
  return path
    ? [{ path, stroke: palette.css.text, width, dash: scale >= 12 ? [0.01, 2.2 * width] : [] }]
    : [];
}

/** The boxes where the maximizer works, and the cell pointed at. */
function outlines({ scene, plane, scale, palette }: PlaneView): Shape[] {
  const outline = (
    x: number,
    y: number,
    width: number,
    height: number,
    stroke: string,
    pixels: number,
  ): Shape[] => {
    const path = `M${x} ${y}h${width}v${height}h${-width}Z`;
    return [
      { path, stroke: palette.css.open, width: (pixels + 2) / scale },
      { path, stroke, width: pixels / scale },
    ];
  };
  const shapes = scene.boxes.flatMap(({ x, y, width, height }) =>
    outline(x, y, width, height, palette.css['frontier-broken'], 2),
  );
  const { pointed } = scene;
  if (pointed?.plane !== plane) return shapes;
  const isCursor = pointed.by === 'keyboard';
  const side = Math.max(1, (isCursor ? 8 : 0) / scale);
  const [x, y] = pointed.point.map((at) => at + (1 - side) / 2);
  return [...shapes, ...outline(x, y, side, side, palette.css.text, isCursor ? 3 : 1)];
}

function drawShapes({ context, scale }: PlaneView, shapes: readonly Shape[]): void {
  for (const { path, fill, stroke, width = 0, dash = [], at } of shapes) {
    const outline = new Path2D(path);
    context.save();
    context.scale(scale, scale);
    if (at) context.transform(at[2], 0, 0, at[2], at[0], at[1]);
    if (fill) {
      context.fillStyle = fill;
      context.fill(outline);
    }
    if (stroke) {
      context.strokeStyle = stroke;
      context.lineWidth = width;
      context.lineCap = context.lineJoin = 'round';
      context.setLineDash(dash);
      context.stroke(outline);
    }
    context.restore();
  }
}
