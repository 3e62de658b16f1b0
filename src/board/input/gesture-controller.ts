import { linePoints } from '../../core/model/edits.ts';
import { cellAt, contains, type Point } from '../../core/model/geometry.ts';
import { type Marker, tileAt } from '../../core/model/level.ts';
import type { Puzzle } from '../../core/model/puzzle.ts';
import { type App, fail, tell } from '../../state/app.ts';
import { zoomed } from '../../state/display.ts';
import type { UserAction } from '../../state/session/actions.ts';
import { describeKept } from '../../state/session/editing.ts';
import type { EditHistory } from '../../state/session/history.ts';
import { editedHistory, type Session } from '../../state/session/session.ts';
import { puzzleShown, shownOf } from '../../state/session/shown.ts';
import { cameraMoving, type Viewport, viewportOf } from '../draw/viewport.ts';
import { isReadOnly, penOf } from '../scene/viewed-scene.ts';
import { beginDrag, extendStroke, finishStroke, type Pen, type Stroke } from './stroke.ts';

/** The opponent's maze, an earlier maze and a half-built one are only there to be looked at. */
function actionToLeave(session: Session): UserAction | null {
  const { result } = shownOf(session, session.playback.position);
  if (!result) return null;
  if (session.view.mode === 'play') return { type: 'showAnswer', isShown: false };
  const isWhole =
    result.built === null && !result.moment && result.incumbent === result.answer.best;
  return isWhole ? null : { type: 'seek', position: Infinity };
}

/** What the pointer and the keyboard both do to the board: one stroke at a time, and moving the view. */
export class GestureController {
  readonly app: App;
  readonly viewport: () => Viewport;
  private stroke: Stroke | null = null;
  /** The history as this stroke left it. If it has changed since, an undo or an import has ended the stroke. */
  private history: EditHistory | null = null;
  /** What a press does in place of a stroke. It waits for the release, since a pinch begins with a press too. */
  private leaving: UserAction | null = null;

  constructor(app: App, viewport: () => Viewport) {
    this.app = app;
    this.viewport = viewport;
  }

  get isDrawing(): boolean {
    return this.current !== null;
  }

  get isReadOnly(): boolean {
    return isReadOnly(this.app.session.getState(), this.app.display.getState());
  }

  get pen(): Pen {
    return penOf(this.app.session.getState(), this.app.display.getState());
  }

  private get current(): Stroke | null {
    return editedHistory(this.app.session.getState()) === this.history ? this.stroke : null;
  }

  /** Begins to draw on the maze on show. A result of Maximize becomes the user's own once that changes it. */
  beginDrawing(make: (puzzle: Puzzle) => Stroke): void {
    this.finish();
    const session = this.app.session.getState();
    this.leaving = actionToLeave(session);
    if (this.leaving) return;
    const stroke = make(puzzleShown(session));
    const { level, rules } = stroke.base;
    const isOnRock =
      rules.isChallenge &&
      contains(level, stroke.last) &&
      tileAt(level, cellAt(level, stroke.last)).kind === 'rock';
    if (isOnRock) fail(this.app, 'Rocks are fixed in a challenge.');
    this.show(stroke, stroke.base);
  }

  /** Begins to drag a marker of the user's own maze. A result of Maximize was for the old level, and leaves. */
  beginDragging(marker: Marker, point: Point, pen: Pen | null): void {
    this.finish();
    const { puzzle } = editedHistory(this.app.session.getState());
    this.show(beginDrag(puzzle, marker, point, pen), puzzle);
  }

  extend(points: readonly Point[]): void {
    const stroke = this.current;
    if (!stroke) return;
    if (stroke.base.rules.budget === null)
      return this.show(extendStroke(stroke, points), stroke.puzzle);
    // Under a budget each cell is judged alone, so that one fault does not void a whole fast stroke.
    const steps = points.flatMap((point, at) => linePoints(points[at - 1] ?? stroke.last, point));
    for (const step of steps)
      if (this.stroke) this.show(extendStroke(this.stroke, [step]), this.stroke.puzzle);
  }

  finish(): void {
    const { leaving, current: stroke } = this;
    this.leaving = null;
    if (leaving) this.app.dispatch(leaving);
    if (!stroke) return;
    this.show({ ...stroke, puzzle: finishStroke(stroke) }, stroke.puzzle);
    this.stroke = null;
    const { gestureFrom } = editedHistory(this.app.session.getState());
    this.app.dispatch({ type: 'commit' });
    if (!gestureFrom) return;
    this.app.display.setState({ hasDrawn: true });
    if (stroke.base !== gestureFrom) tell(this.app, describeKept(gestureFrom, stroke.base));
  }

  cancel(): void {
    [this.stroke, this.leaving] = [null, null];
    this.app.dispatch({ type: 'cancel' });
  }

  /** Brings what is at `from` to `to`, zooming by `factor` on the way. */
  moveView(from: Point, to: Point, factor = 1): void {
    const before = this.viewport();
    const planes = before.origins.length;
    const camera = zoomed(
      this.app.display.getState().camera,
      factor,
      before.maze,
      Math.sqrt(planes),
    );
    const after = viewportOf(before.surface, before.maze, planes, camera);
    this.app.display.setState({ camera: cameraMoving(before, from, after, to, camera.zoom) });
  }

  private show(stroke: Stroke, before: Puzzle): void {
    if (stroke.puzzle !== before) this.app.dispatch({ type: 'preview', puzzle: stroke.puzzle });
    this.history = editedHistory(this.app.session.getState());
    // The budget or a challenge may have refused the change.
    this.stroke = this.history.puzzle === stroke.puzzle ? stroke : { ...stroke, puzzle: before };
  }
}
