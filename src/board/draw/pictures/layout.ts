import type { Point, Size } from '../../../core/model/geometry.ts';
import { FITTED } from '../../../state/display.ts';
import type { Scene } from '../../scene/scene.ts';
import { MOST_OVERHANG } from '../ends.ts';
import { PLANE_GAP, snapped, type Viewport, viewportOf } from '../viewport.ts';

/**
 * A picture is laid out as on a screen of this size, and then scaled. So it has the same marks at
 * every size, and a large one does not look like a board that was zoomed in.
 */
const SCREEN = { width: 1536, height: 864 };
/** iOS refuses a canvas of a larger area. */
const MOST_PIXELS = 4096 * 4096;

/** A picture's size in pixels, and where the board lies in it. */
export interface Layout extends Size {
  readonly viewport: Viewport;
}

/** The whole board with a narrow margin, as large as fits in `most`. */
export function layoutOf({ maze, planes }: Scene, most: Size): Layout {
  const insets = {
    left: MOST_OVERHANG,
    right: MOST_OVERHANG,
    bottom: MOST_OVERHANG,
    top: planes > 1 ? PLANE_GAP : MOST_OVERHANG,
  };
  const onScreen = viewportOf({ ...SCREEN, density: 1, insets }, maze, planes, FITTED);
  const { scale, extent, origins } = onScreen;
  const width = insets.left + extent.width + insets.right;
  const height = insets.top + extent.height + insets.bottom;
  const fit = Math.min(
    most.width / width,
    most.height / height,
    Math.sqrt(MOST_PIXELS / (width * height)),
  );
  const density = snapped(scale * fit) / scale;
  const sharp = (length: number): number => Math.round(length * density) / density;
  const [left, top] = origins[0];
  return {
    width: Math.floor(width * density),
    height: Math.floor(height * density),
    viewport: {
      ...onScreen,
      surface: { width, height, density, insets },
      origins: origins.map(([x, y]): Point => [
        sharp(x - left + insets.left),
        sharp(y - top + insets.top),
      ]),
    },
  };
}

/** The pointer is no part of a picture. */
export function withoutPointer(scene: Scene): Scene {
  return { ...scene, pointed: null, preview: null };
}
