import { cellAt, type Point, pointOf } from '../../core/model/geometry.ts';
import { lanesOf } from '../../core/model/level.ts';
import { moveMarker, obstacleTo, onlyMarker } from '../../core/model/level-edits.ts';
import { GOAL_TILE, START_TILE, type Tile } from '../../core/model/tiles.ts';
import { tell } from '../../state/app.ts';
import { spellKey } from '../../state/commands.ts';
import { editedHistory } from '../../state/session/session.ts';
import { type GestureController } from './gesture-controller.ts';
import { beginMovingStroke, beginStroke, markerNear, onBoard } from './stroke.ts';
import { shiftToReveal } from '../draw/viewport.ts';

const PAN_PIXELS = 80;
const MOVES: Record<string, Point | undefined> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  Home: [-10, 0],
  End: [10, 0],
  PageUp: [0, -10],
  PageDown: [0, 10],
};

/** The keys that work while the board has the focus, for the shortcut sheet. */
export const BOARD_KEYS: readonly { label: string; keys: readonly string[] }[] = [
  { label: 'Move the cursor', keys: ['Arrows'] },
  { label: 'Move by ten cells', keys: ['Home', 'End', 'PgUp', 'PgDn'] },
  { label: 'Toggle a wall or a tile; begin or end a shape', keys: ['Space', 'Enter'] },
  { label: 'Draw while moving', keys: ['Shift+Arrows'] },
  { label: 'Erase', keys: ['Delete'] },
  { label: 'Put the start here', keys: ['Shift+S'] },
  { label: 'Put the goal here', keys: ['Shift+G'] },
  { label: 'Pick up or put down a marker', keys: ['Shift+M'] },
  { label: 'Cancel a stroke', keys: ['Escape'] },
  { label: 'Pan', keys: ['Mod+Arrows'] },
];

export function attachKeyboard(
  element: HTMLElement,
  gestures: GestureController,
  signal: AbortSignal,
): void {
  const { app } = gestures;
  const { display, session, dispatch } = app;
  let last: Point | null = null;
  let isShiftStroke = false;

  const cursor = (): Point => {
    const { level } = editedHistory(session.getState()).puzzle;
    const start = lanesOf(level)[0].starts[0];
    return onBoard(level, session.getState().pointed?.point ?? last ?? pointOf(level, start));
  };
  const pointAt = (point: Point): void => {
    const viewport = gestures.viewport();
    const plane = Math.min(session.getState().pointed?.plane ?? 0, viewport.origins.length - 1);
    dispatch({ type: 'point', pointed: { point: (last = point), plane, by: 'keyboard' } });
    const shift = shiftToReveal(viewport, plane, point);
    if (shift[0] !== 0 || shift[1] !== 0) gestures.moveView([0, 0], shift);
  };
  const begin = (erases: boolean): void =>
    gestures.beginDrawing((puzzle) => beginStroke(puzzle, gestures.pen, erases, cursor()));

  const place = (end: Tile): void => {
    const { puzzle } = editedHistory(session.getState());
    const marker = onlyMarker(puzzle.level, end);
    if (!marker)
      return tell(
        app,
        `This level has no single ${end.name}. Point at one and press Shift+M to move it.`,
      );
    const obstacle = obstacleTo(puzzle, marker, cellAt(puzzle.level, cursor()));
    if (obstacle) tell(app, `The ${end.name} cannot stand on ${obstacle}.`);
    else dispatch({ type: 'edit', change: (before) => moveMarker(before, marker, cursor()) });
  };

  const carry = (): void => {
    if (gestures.isDrawing) return gestures.finish();
    const { puzzle } = editedHistory(session.getState());
    const marker = markerNear(puzzle.level, cursor(), 0);
    if (marker) gestures.beginDragging(marker, cursor(), null);
    else tell(app, 'There is no start, goal, checkpoint or teleport here to move.');
  };

  const edit = (key: string): boolean => {
    const { tool } = display.getState();
    if (key === 'Space' || key === 'Enter') {
      const wasDrawing = gestures.isDrawing;
      if (!wasDrawing) begin(false);
      if (wasDrawing || (tool !== 'line' && tool !== 'rectangle')) gestures.finish();
    } else if (key === 'Delete' || key === 'Backspace') {
      begin(true);
      gestures.finish();
    } else if (key === 'Shift+S' || key === 'Shift+G') {
      place(key === 'Shift+S' ? START_TILE : GOAL_TILE);
    } else if (key === 'Shift+M') {
      carry();
    } else if (key === 'Escape' && gestures.isDrawing) {
      gestures.cancel();
    } else {
      return false;
    }
    pointAt(cursor());
    return true;
  };

  const move = (event: KeyboardEvent, [dx, dy]: Point): void => {
    if (event.ctrlKey || event.metaKey) {
      return gestures.moveView([Math.sign(dx) * PAN_PIXELS, Math.sign(dy) * PAN_PIXELS], [0, 0]);
    }
    if (event.shiftKey && !gestures.isDrawing && !gestures.isReadOnly) {
      gestures.beginDrawing((puzzle) => beginMovingStroke(puzzle, gestures.pen, cursor()));
      isShiftStroke = true;
    }
    const [x, y] = cursor();
    const next = onBoard(gestures.viewport().maze, [x + dx, y + dy]);
    gestures.extend([next]);
    pointAt(next);
  };

  const press = (event: KeyboardEvent): void => {
    const step = event.altKey ? undefined : MOVES[event.key];
    if (step) move(event, step);
    if (step || (!gestures.isReadOnly && edit(spellKey(event)))) event.preventDefault();
  };
  const release = (event: KeyboardEvent): void => {
    if (event.key !== 'Shift' || !isShiftStroke) return;
    isShiftStroke = false;
    gestures.finish();
  };
  const focus = (): void => {
    if (element.matches(':focus-visible')) pointAt(cursor());
  };
  const blur = (): void => {
    if (session.getState().pointed?.by !== 'keyboard') return;
    gestures.finish();
    dispatch({ type: 'point', pointed: null });
  };

  element.addEventListener('keydown', press, { signal });
  element.addEventListener('keyup', release, { signal });
  element.addEventListener('focus', focus, { signal });
  element.addEventListener('blur', blur, { signal });
}
