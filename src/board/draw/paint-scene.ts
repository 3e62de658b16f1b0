import { type Box } from '../../core/model/geometry.ts';
import { stretchesOf } from '../../core/route/route.ts';
import { NO_STATE } from '../../core/route/trace.ts';
import { pointedState, type Scene } from '../scene/scene.ts';
import { detailShapes, gainShapes, type PlaneView, whatIfShapes } from './details.ts';
import { type Ends, placeEnds } from './ends.ts';
import { lowerShapes, upperShapes } from './layers.ts';
import { type Palette } from './palette.ts';
import { fillPixels, patchOf } from './pixels.ts';
import { proofShapes } from './proof-marks.ts';
import { type CellImage, type Renderer } from './renderer.ts';
import { type RouteDrawing, routeDrawingOf } from './route-drawing.ts';
import { countCorners, routeInPlane, routePath } from './route-line.ts';
import { planeLabels, rulerShapes } from './rulers.ts';
import { boxPath, mistakeShapes, type Placement, type Shape } from './shapes.ts';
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
/** The maze must stay readable under the tint of a search at work. */
const TINT_OPACITY = 0.12;
/** In cells this small the route fills the board with colour, and a thin box would be lost on it. */
const BOLD_BOXES_BELOW = 12;

/** Paints the screen and every picture. The cost follows the pixels in view, not the size of the maze. */
export function paintScene(
  renderer: Renderer,
  scene: Scene,
  viewport: Viewport,
  palette: Palette,
  withRulers: boolean,
): void {
  const { scale, surface } = viewport;
  const { density } = surface;
  const drawOnSurface = (shapes: Shape[]): void => renderer.drawShapes(shapes, [0, 0, density]);
  const whole = { x: 0, y: 0, width: surface.width + 1, height: surface.height + 1 };
  drawOnSurface([{ path: boxPath(whole), fill: palette.css.backdrop }]);
  const ends = placeEnds(scene, scale, surface);
  viewport.origins.forEach(([x, y], plane) => {
    const range = visibleCells(viewport, plane);
    if (range.right <= range.left || range.bottom <= range.top) return;
    const view = { scene, plane, range, scale, density, palette };
    const frame: Placement = [x * density, y * density, scale * density];
    const route = routeDrawingOf(scene, plane, range, scale, palette, (path) =>
      isTooCostly(view, path),
    );
    renderer.drawShapes([border(view)], frame);
    renderer.drawCells(cellImage(view, route, frame));
    renderer.drawShapes(marks(view, route, ends), frame);
  });
  if (scene.planes > 1)
    drawOnSurface(planeLabels(viewport, scene.wave?.recording.mostBreaks ?? 0, ends, palette));
  if (withRulers) drawOnSurface(rulerShapes(viewport, ends, palette));
}

function border({ scene: { maze }, scale, palette }: PlaneView): Shape {
  const pixel = 1 / scale;
  const [width, height] = [maze.width + pixel, maze.height + pixel];
  const path = boxPath({ x: -pixel / 2, y: -pixel / 2, width, height });
  return { path, stroke: palette.css.added, width: pixel };
}

function cellImage(
  { scene, plane, range, scale, palette }: PlaneView,
  route: RouteDrawing,
  [x, y, side]: Placement,
): CellImage {
  const isUnsampled = scene.ownWalls && scene.ownWalls.length <= MOST_UNSAMPLED_CELLS;
  const patch = patchOf(range, isUnsampled ? 1 : Math.max(1, Math.round(1 / scale)));
  const span = (cells: number): number => Math.max(1 / scale, cells) * side;
  return {
    width: patch.width,
    height: patch.height,
    box: {
      x: x + range.left * side,
      y: y + range.top * side,
      width: span(range.right - range.left),
      height: span(range.bottom - range.top),
    },
    // Cells of uneven widths would beat against the pattern of a filled route.
    isSmoothed: route.isFilled && side < SMOOTHED_BELOW,
    fill(pixels) {
      fillPixels(scene, plane, patch, scale, palette, pixels);
      route.paint(patch, pixels);
    },
  };
}

/** All that lies on a plane's cells, from the ground up. */
function marks(view: PlaneView, route: RouteDrawing, ends: Ends): Shape[] {
  const { scene, scale, palette } = view;
  return [
    ...detailShapes(view),
    ...lowerShapes(view, route),
    ...proofShapes(scene, scale, palette),
    ...otherRoute(view),
    ...(scene.gains ? gainShapes(view, scene.gains) : []),
    ...(scene.whatIf ? whatIfShapes(view, scene.whatIf) : []),
    ...pointedRoute(view),
    ...(scene.mistake === null ? [] : mistakeShapes(scene.maze, scene.mistake, scale, palette)),
    ...upperShapes(view, route, ends),
    ...previewShapes(scene, scale, palette),
    ...outlines(view),
  ];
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
  const { otherRoute: other, route } = view.scene;
  if (!other || other.score === route?.score) return [];
  return stretchesOf(other).flatMap(({ cells }) => dotted(view, cells));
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

/** The boxes where the maximizer works, and the cell pointed at. */
function outlines({ scene, plane, scale, palette }: PlaneView): Shape[] {
  const outline = (box: Box, stroke: string, pixels: number, halo = 1): Shape[] => {
    const path = boxPath(box);
    return [
      { path, stroke: palette.css.open, width: (pixels + 2 * halo) / scale },
      { path, stroke, width: pixels / scale },
    ];
  };
  const tint = { fill: palette.css.frontier, opacity: TINT_OPACITY };
  // A wave's colours each mean something, so they are left as they are.
  const tinted = scene.wave ? [] : [...scene.covered, ...scene.boxes];
  const shapes = [
    ...tinted.map((box): Shape => ({ path: boxPath(box), ...tint })),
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
