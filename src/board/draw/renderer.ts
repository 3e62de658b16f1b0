import { type Box, type Size } from '../../core/model/geometry.ts';
import { type Placement, type Shape } from './shapes.ts';

/** A grid of colours, which is stretched over a box. */
export interface CellImage extends Size {
  readonly box: Box;
  /** Whether neighbours blend where they meet inside a pixel. */
  readonly isSmoothed: boolean;
  /** Writes the colours, row by row, into a buffer that the renderer may use again. */
  readonly fill: (pixels: Uint32Array) => void;
}

/**
 * All that `paintScene` needs from a canvas or an SVG. A renderer knows nothing of mazes, so it
 * cannot leave a mark out. Lengths are in device pixels.
 */
export interface Renderer {
  drawCells(image: CellImage): void;
  /** `frame` gives the origin of the shapes, and the length of their unit. */
  drawShapes(shapes: readonly Shape[], frame: Placement): void;
}
