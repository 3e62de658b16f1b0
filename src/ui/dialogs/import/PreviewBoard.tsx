import { ZoomIn, ZoomOut } from 'lucide-react';
import { type PointerEvent, type ReactNode, useEffect, useRef, useState } from 'react';
import { drawThumbnail } from '../../../board/draw/thumbnail.ts';
import { cameraMoving, pointUnder, type Viewport } from '../../../board/draw/viewport.ts';
import { bareScene } from '../../../board/scene/scene.ts';
import { contains, type Point } from '../../../core/model/geometry.ts';
import { type Puzzle } from '../../../core/model/puzzle.ts';
import { FITTED, themeOf } from '../../../state/display.ts';
import { useDisplay } from '../../hooks.ts';

/** Sides of a cell in CSS pixels: the least that can be aimed at, and what a click on a smaller one zooms to. */
const LEAST_TARGET = { mouse: 6, touch: 14 };
const AMPLE_TARGET = 24;
/** A press that strays further is a drag. */
const CLICK_PIXELS = 6;

interface Props {
  readonly puzzle: Puzzle;
  readonly hint: string;
  readonly onPick: (point: Point) => void;
}

function positionOf({ clientX, clientY, currentTarget }: PointerEvent): Point {
  const { left, top } = currentTarget.getBoundingClientRect();
  return [clientX - left, clientY - top];
}

/** Draws a maze in which to pick a cell. Where cells are too small to aim at, a click zooms in. */
export function PreviewBoard({ puzzle, hint, onPick }: Props): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const viewport = useRef<Viewport>(undefined);
  const press = useRef<{ at: Point; before: Viewport; isDrag: boolean }>(undefined);
  const [camera, setCamera] = useState(FITTED);
  const theme = useDisplay(themeOf);
  useEffect(() => {
    const element = canvas.current;
    if (!element) return undefined;
    // An observer reports once at the start, before the next paint.
    const observer = new ResizeObserver(() => {
      viewport.current = drawThumbnail(element, bareScene(puzzle), camera);
    });
    observer.observe(element);
    return () => observer.disconnect();
  }, [puzzle, camera, theme]);

  const move = (event: PointerEvent): void => {
    if (!press.current || !event.isPrimary) return;
    const { at, before } = press.current;
    const to = positionOf(event);
    press.current.isDrag ||= Math.hypot(to[0] - at[0], to[1] - at[1]) > CLICK_PIXELS;
    if (press.current.isDrag) setCamera(cameraMoving(before, at, before, to, camera.zoom));
  };
  const release = (event: PointerEvent): void => {
    const pressed = press.current;
    press.current = undefined;
    if (!pressed || pressed.isDrag) return;
    const { at, before } = pressed;
    const point = pointUnder(before, 0, at);
    if (!contains(before.maze, point)) return;
    if (before.scale >= LEAST_TARGET[event.pointerType === 'touch' ? 'touch' : 'mouse'])
      return onPick(point);
    const factor = AMPLE_TARGET / before.scale;
    const { width, height } = before.extent;
    const after = { ...before, extent: { width: width * factor, height: height * factor } };
    setCamera(cameraMoving(before, at, after, at, camera.zoom * factor));
  };
  const zoomIn = (): void => {
    if ((viewport.current?.scale ?? 0) < 2 * AMPLE_TARGET)
      setCamera({ ...camera, zoom: 2 * camera.zoom });
  };

  return (
    <>
      <canvas
        ref={canvas}
        // oxlint-disable-next-line jsx-a11y/prefer-tag-over-role -- An img cannot be drawn on.
        role="img"
        aria-label="The maze as it was read"
        data-zoomed={camera.zoom > 1 || undefined}
        onPointerDown={(event) => {
          if (event.button !== 0 || !viewport.current) return;
          event.currentTarget.setPointerCapture(event.pointerId);
          // A second finger makes a pinch, which picks nothing.
          const isDrag = !event.isPrimary;
          press.current = { at: positionOf(event), before: viewport.current, isDrag };
        }}
        onPointerMove={move}
        onPointerUp={release}
        onPointerCancel={() => (press.current = undefined)}
      />
      <div className="under-preview">
        <p className="hint" aria-live="polite">
          {hint}
        </p>
        <button type="button" className="quiet" aria-label="Zoom in" onClick={zoomIn}>
          <ZoomIn aria-hidden />
        </button>
        <button
          type="button"
          className="quiet"
          aria-label="Show the whole maze"
          disabled={camera.zoom === 1}
          onClick={() => setCamera(FITTED)}
        >
          <ZoomOut aria-hidden />
        </button>
      </div>
    </>
  );
}
