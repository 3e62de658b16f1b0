import { mazeOf } from '../core/model/classic.ts';
import { linePoints } from '../core/model/edits.ts';
import { type Point } from '../core/model/geometry.ts';
import { type Maze } from '../core/model/maze.ts';
import { type App } from '../state/app.ts';
import { zoomed } from '../state/camera.ts';
import { extendStroke, finishStroke, type Stroke } from './stroke.ts';
import { cameraMoving, type Viewport, viewportOf } from './viewport.ts';

/** What the pointer and the keyboard both do to the board: one stroke at a time, and moving the view. */
export class GestureController {
  readonly app: App;
  readonly viewport: () => Viewport;
  private stroke: Stroke | null = null;
  private isWriting = false;

  constructor(app: App, viewport: () => Viewport) {
    this.app = app;
    this.viewport = viewport;
  }

  get isDrawing(): boolean {
    return this.stroke !== null;
  }

  /** Call on every change of the editor: an undo or an import in mid-stroke ends the stroke. */
  notice(): void {
    if (!this.isWriting) this.stroke = null;
  }

  begin(make: (maze: Maze) => Stroke): void {
    this.finish();
    const { editor, runs } = this.app;
    const isRevealed =
      editor.getState().puzzle.rules.isChallenge && runs.getState().run.kind === 'maximize';
    this.app.resumeEditing();
    // The press was aimed at the maximizer's maze, not at the player's own.
    if (isRevealed) return;
    this.show(make(mazeOf(this.app.editor.getState().puzzle)));
  }

  extend(points: readonly Point[]): void {
    if (!this.stroke) return;
    if (!this.app.editor.getState().puzzle.rules.isChallenge)
      return this.show(extendStroke(this.stroke, points));
    // In a challenge each cell is judged alone, so that one foul does not void a whole fast stroke.
    for (const point of points) {
      for (const step of linePoints(this.stroke.last, point))
        this.show(extendStroke(this.stroke, [step]));
    }
  }

  finish(): void {
    if (!this.stroke) return;
    this.show({ ...this.stroke, maze: finishStroke(this.stroke) });
    this.stroke = null;
    this.app.editor.getState().commit();
  }

  cancel(): void {
    this.stroke = null;
    this.app.editor.getState().cancel();
  }

  /** Brings what is at `from` to `to`, zooming by `factor` on the way. */
  moveView(from: Point, to: Point, factor = 1): void {
    const before = this.viewport();
    const planes = before.origins.length;
    const camera = zoomed(this.app.view.getState().camera, factor, before.maze, Math.sqrt(planes));
    const after = viewportOf(before.surface, before.maze, planes, camera);
    this.app.view.setState({ camera: cameraMoving(before, from, after, to, camera.zoom) });
  }

  private show(wanted: Stroke): void {
    const maze = mazeOf(this.app.editor.getState().puzzle);
    const stroke =
      wanted.maze === maze || this.app.allows(wanted.maze) ? wanted : { ...wanted, maze };
    this.stroke = stroke;
    this.isWriting = true;
    this.app.editor.getState().preview(stroke.maze);
    this.isWriting = false;
  }
}
