import { clamp } from '../../core/arrays.ts';
import type { Point } from '../../core/model/geometry.ts';
import { kindOf } from '../../core/model/kind.ts';
import type { Marker } from '../../core/model/level.ts';
import { editedHistory } from '../../state/session/session.ts';
import type { GestureController } from './gesture-controller.ts';
import { beginStroke, markerNear } from './stroke.ts';
import { planeUnder, pointUnder } from '../draw/viewport.ts';

const MIDDLE_BUTTON = 1;
const RIGHT_BUTTON = 2;
const PEN_ERASER = 5;
/** A marker can be grabbed from this many pixels away, however small its cell. */
const GRAB_PIXELS = { mouse: 7, touch: 12 };

/** Mouse, pen and touch. One pointer draws; two fingers, or the middle button, move the view. */
export function attachPointer(
  canvas: HTMLCanvasElement,
  gestures: GestureController,
  signal: AbortSignal,
): void {
  const { display, session, dispatch } = gestures.app;
  const held = new Map<number, Point>();
  let plane = 0;

  const positionOf = (event: MouseEvent): Point => {
    const { left, top } = canvas.getBoundingClientRect();
    return [event.clientX - left, event.clientY - top];
  };
  const onlyPans = (): boolean => display.getState().tool === 'pan' || gestures.isReadOnly;
  const markerUnder = (event: PointerEvent, point: Point): Marker | undefined => {
    const reach =
      GRAB_PIXELS[event.pointerType === 'touch' ? 'touch' : 'mouse'] / gestures.viewport().scale;
    const { level, rules } = editedHistory(session.getState()).puzzle;
    // The eraser takes a level's markers away. A classic maze's two cannot go, so it may as well drag them.
    if (rules.isChallenge || (gestures.pen.tool === 'eraser' && !kindOf({ level }).hasClassicTiles))
      return undefined;
    return markerNear(level, point, Math.floor(reach));
  };

  const point = (event: PointerEvent): void => {
    const viewport = gestures.viewport();
    const over = planeUnder(viewport, positionOf(event));
    const under = pointUnder(viewport, over, positionOf(event));
    const { pointed } = session.getState();
    const isSame =
      pointed?.plane === over && pointed.point[0] === under[0] && pointed.point[1] === under[1];
    if (over < 0 ? pointed : !isSame)
      dispatch({
        type: 'point',
        pointed: over < 0 ? null : { point: under, plane: over, by: 'pointer' },
      });
    if (held.size === 0)
      canvas.style.cursor = onlyPans() || markerUnder(event, under) ? 'grab' : 'crosshair';
  };

  const down = (event: PointerEvent): void => {
    // A field takes its value when it is left, which may resize the board. That must come before the stroke.
    if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
    const position = positionOf(event);
    canvas.setPointerCapture(event.pointerId);
    held.set(event.pointerId, position);
    // The first finger of a pinch was not meant to draw.
    if (held.size > 1) return gestures.cancel();
    point(event);
    if (onlyPans() || event.button === MIDDLE_BUTTON) return;
    const viewport = gestures.viewport();
    plane = Math.max(0, planeUnder(viewport, position));
    const under = pointUnder(viewport, plane, position);
    const erases = event.button === RIGHT_BUTTON || event.button === PEN_ERASER;
    const marker = erases ? undefined : markerUnder(event, under);
    const { pen } = gestures;
    if (marker) gestures.beginDragging(marker, under, pen.material.kind === 'wall' ? null : pen);
    else gestures.beginDrawing((puzzle) => beginStroke(puzzle, pen, erases, under));
  };

  const move = (event: PointerEvent): void => {
    const from = held.get(event.pointerId);
    const to = positionOf(event);
    if (from) held.set(event.pointerId, to);
    if (from && held.size > 1) {
      const [, other] = [...held].find(([id]) => id !== event.pointerId) ?? [0, from];
      const middle = ([x, y]: Point): Point => [(x + other[0]) / 2, (y + other[1]) / 2];
      const spread = ([x, y]: Point): number => Math.max(1, Math.hypot(x - other[0], y - other[1]));
      return gestures.moveView(middle(from), middle(to), spread(to) / spread(from));
    }
    if (from && gestures.isDrawing) {
      const viewport = gestures.viewport();
      const samples = [...(event.getCoalescedEvents?.() ?? []), event];
      gestures.extend(samples.map((sample) => pointUnder(viewport, plane, positionOf(sample))));
    } else if (from) {
      gestures.moveView(from, to);
    }
    point(event);
  };

  const up = (event: PointerEvent): void => {
    if (!held.has(event.pointerId)) return;
    if (event.type === 'pointerup' && gestures.isDrawing) move(event);
    held.delete(event.pointerId);
    if (event.type === 'pointercancel') gestures.cancel();
    else gestures.finish();
  };

  const leave = (event: PointerEvent): void => {
    // A finger cannot hover, so with the pan tool a tap keeps pointing.
    if (event.pointerType === 'touch' && onlyPans()) return;
    if (session.getState().pointed?.by === 'pointer') dispatch({ type: 'point', pointed: null });
  };

  const wheel = (event: WheelEvent): void => {
    // Inside someone's page, the plain wheel is for scrolling that page.
    if (display.getState().embedded && !event.ctrlKey) return;
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
    // A pinch on a trackpad arrives as small steps with Ctrl held.
    const factor = Math.exp(clamp(-pixels * (event.ctrlKey ? 0.01 : 0.002), -0.5, 0.5));
    const [x, y] = positionOf(event);
    gestures.moveView([x, y], [x - event.deltaX, y], factor);
  };

  canvas.addEventListener('pointerdown', down, { signal });
  canvas.addEventListener('pointermove', move, { signal });
  for (const type of ['pointerup', 'pointercancel', 'lostpointercapture'] as const)
    canvas.addEventListener(type, up, { signal });
  canvas.addEventListener('pointerleave', leave, { signal });
  canvas.addEventListener('wheel', wheel, { signal, passive: false });
  canvas.addEventListener('contextmenu', (event) => event.preventDefault(), { signal });
}
