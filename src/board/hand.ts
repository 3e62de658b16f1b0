import { type Maze, type Point } from '../core/maze/maze.ts';
import { type App } from '../state/app.ts';
import { zoomed } from '../state/camera.ts';
import { extendStroke, finishStroke, type Stroke } from './stroke.ts';
import { cameraMoving, type Viewport, viewportOf } from './viewport.ts';

/** What the pointer and the keyboard both do to the board: one stroke at a time, and moving the view. */
export class Hand {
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
    this.app.keep();
    this.show(make(this.app.editor.getState().puzzle.maze));
  }

  extend(points: readonly Point[]): void {
    if (this.stroke) this.show(extendStroke(this.stroke, points));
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

  private show(stroke: Stroke): void {
    this.stroke = stroke;
    this.isWriting = true;
    this.app.editor.getState().preview(stroke.maze);
    this.isWriting = false;
  }
}
