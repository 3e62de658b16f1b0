import { type Scene } from '../scene/scene.ts';
import { paintScene } from './paint-scene.ts';
import { type Palette } from './palette.ts';
import { type CellImage, type Renderer } from './renderer.ts';
import {
  FONT_FAMILY,
  type Gradient,
  type Label,
  LABEL_DROP,
  LABEL_WEIGHT,
  type Placement,
  placementOf,
  type Shape,
} from './shapes.ts';
import { type Viewport } from './viewport.ts';

/** Draws scenes on a canvas. It leaves the context with a CSS pixel as its unit. */
export class Painter implements Renderer {
  private readonly context: CanvasRenderingContext2D;
  private readonly scratch = document.createElement('canvas');
  private image: ImageData | null = null;

  constructor(context: CanvasRenderingContext2D) {
    this.context = context;
  }

  draw(scene: Scene, viewport: Viewport, palette: Palette, withRulers: boolean): void {
    const { context } = this;
    const { density } = viewport.surface;
    context.resetTransform();
    paintScene(this, scene, viewport, palette, withRulers);
    context.scale(density, density);
  }

  drawCells({ width, height, box, isSmoothed, fill }: CellImage): void {
    if (this.image?.width !== width || this.image.height !== height) {
      this.image = new ImageData(width, height);
      [this.scratch.width, this.scratch.height] = [width, height];
    }
    fill(new Uint32Array(this.image.data.buffer));
    this.scratch.getContext('2d')?.putImageData(this.image, 0, 0);
    this.context.imageSmoothingEnabled = isSmoothed;
    this.context.drawImage(this.scratch, box.x, box.y, box.width, box.height);
  }

  drawShapes(shapes: readonly Shape[], frame: Placement): void {
    const { context } = this;
    context.save();
    context.lineCap = context.lineJoin = 'round';
    for (const shape of shapes) {
      const placement = placementOf(shape, frame);
      if (shape.path) drawPath(context, shape, placement);
      if (shape.label) drawLabel(context, shape.label, placement);
    }
    context.restore();
  }
}

function drawPath(
  context: CanvasRenderingContext2D,
  { path, fill, stroke, width = 0, dash, opacity = 1 }: Shape,
  [x, y, size]: Placement,
): void {
  const outline = new Path2D(path);
  context.save();
  context.setTransform(size, 0, 0, size, x, y);
  context.globalAlpha = opacity;
  if (fill) {
    context.fillStyle = fill;
    context.fill(outline);
  }
  if (stroke) {
    context.strokeStyle = typeof stroke === 'string' ? stroke : gradientOf(context, stroke);
    context.lineWidth = width;
    if (dash) context.setLineDash(dash);
    context.stroke(outline);
  }
  context.restore();
}

function drawLabel(
  context: CanvasRenderingContext2D,
  { text, size, colour, weight = LABEL_WEIGHT, anchor, squeeze = 1, halo }: Label,
  [x, y, unit]: Placement,
): void {
  context.setTransform(unit * squeeze, 0, 0, unit, x, y);
  context.font = `${weight} ${size}px ${FONT_FAMILY}`;
  context.textAlign = anchor ?? 'center';
  if (halo) {
    context.strokeStyle = halo.colour;
    context.lineWidth = halo.width * size;
    context.strokeText(text, 0, size * LABEL_DROP);
  }
  context.fillStyle = colour;
  context.fillText(text, 0, size * LABEL_DROP);
}

function gradientOf(
  context: CanvasRenderingContext2D,
  { from, to, colours }: Gradient,
): CanvasGradient {
  const gradient = context.createLinearGradient(...from, ...to);
  colours.forEach((colour, stop) => gradient.addColorStop(stop, colour));
  return gradient;
}
