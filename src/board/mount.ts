import { type App, fail } from '../state/app.ts';
import { themeOf } from '../state/display.ts';
import { activePlayback } from '../state/session/runs.ts';
import { openComparison } from '../state/session/session.ts';
import { Painter } from './draw/painter.ts';
import { pagePalette, type Palette } from './draw/palette.ts';
import { rulerInsets } from './draw/rulers.ts';
import { type Viewport, viewportOf } from './draw/viewport.ts';
import { GestureController } from './input/gesture-controller.ts';
import { attachKeyboard } from './input/keyboard.ts';
import { attachPointer } from './input/pointer.ts';
import { sceneOf } from './scene/scene-of.ts';
import type { Scene } from './scene/scene.ts';
import { viewedScene } from './scene/viewed-scene.ts';

/** iOS refuses a canvas of a larger area. */
const MOST_CANVAS_PIXELS = 4096 * 4096;
/** After a stall or a hidden tab, playback goes on from where it was. */
const LONGEST_FRAME_MS = 250;

/** Brings a canvas to life: draws the session at most once a frame, and takes input. Returns the way to undo that. */
export function mountBoard(canvas: HTMLCanvasElement, app: App): () => void {
  const context = canvas.getContext('2d', { alpha: false });
  if (!context) {
    fail(app, 'This browser cannot draw the board.');
    return () => undefined;
  }
  const painter = new Painter(context);
  const palettes = new Map<string, Palette>();
  let size = { width: canvas.clientWidth, height: canvas.clientHeight };
  let frame: number | null = null;
  let playedAt: number | null = null;

  const viewportFor = ({ maze, planes }: Scene): Viewport => {
    const density = Math.min(
      devicePixelRatio,
      Math.sqrt(MOST_CANVAS_PIXELS / (size.width * size.height)),
    );
    return viewportOf(
      { ...size, density, insets: rulerInsets(maze) },
      maze,
      planes,
      app.display.getState().camera,
    );
  };

  const draw = (): void => {
    const theme = themeOf(app.display.getState());
    const palette = palettes.get(theme) ?? pagePalette();
    palettes.set(theme, palette);
    const scene = viewedScene(app.session.getState(), app.display.getState());
    const viewport = viewportFor(scene);
    const { density } = viewport.surface;
    const [width, height] = [Math.round(size.width * density), Math.round(size.height * density)];
    if (canvas.width !== width || canvas.height !== height)
      [canvas.width, canvas.height] = [width, height];
    painter.draw(scene, viewport, palette, true);
    // Lets tests and scripts find a cell on screen.
    canvas.dataset.layout = [...viewport.origins[0], viewport.scale].join(' ');
  };

  const tick = (now: number): void => {
    const { isPlaying } = activePlayback(app.session.getState());
    if (isPlaying)
      app.dispatch({ type: 'advance', ms: Math.min(LONGEST_FRAME_MS, now - (playedAt ?? now)) });
    playedAt = isPlaying ? now : null;
    frame = isPlaying ? requestAnimationFrame(tick) : null;
    // Compare has boards of its own, and covers this one.
    if (!isPlaying || !openComparison(app.session.getState())) draw();
  };
  const redraw = (): void => {
    frame ??= requestAnimationFrame(tick);
  };

  const gestures = new GestureController(app, () => viewportFor(sceneOf(app.session.getState())));
  const listening = new AbortController();
  attachPointer(canvas, gestures, listening.signal);
  attachKeyboard(canvas, gestures, listening.signal);
  // Moving to a screen of another density changes no size, but does fire this.
  window.addEventListener('resize', redraw, { signal: listening.signal });
  const resizing = new ResizeObserver(([{ contentRect }]) => {
    size = { width: contentRect.width, height: contentRect.height };
    draw();
  });
  resizing.observe(canvas);
  const subscriptions = [app.session.subscribe(redraw), app.display.subscribe(redraw)];
  redraw();

  return () => {
    listening.abort();
    resizing.disconnect();
    for (const unsubscribe of subscriptions) unsubscribe();
    if (frame !== null) cancelAnimationFrame(frame);
  };
}
