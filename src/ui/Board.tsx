import { Scan, ZoomIn, ZoomOut } from 'lucide-react';
import { type ReactNode, useCallback } from 'react';
import { describePointed } from '../board/describe-cell.ts';
import { mountBoard } from '../board/mount.ts';
import { sceneOf } from '../board/scene.ts';
import { CommandButton } from './CommandButton.tsx';
import { useApp, useEditor, usePlayback, useRun, useView } from './hooks.ts';
import { Legend } from './Legend.tsx';

export function Board(): ReactNode {
  const app = useApp();
  const mount = useCallback((canvas: HTMLCanvasElement) => mountBoard(canvas, app), [app]);
  const isFitted = useView((view) => view.camera.zoom === 1);
  return (
    <div className="board">
      <canvas
        ref={mount}
        role="application"
        aria-label="Maze board"
        aria-describedby="board-help"
        tabIndex={0}
      />
      <p id="board-help" hidden>
        Arrow keys move the cursor, Space toggles a wall, and question mark lists every shortcut.
      </p>
      <div className="caption">
        <Readout />
        <Legend />
        <div className="zoom">
          <CommandButton
            name="zoomOut"
            icon={ZoomOut}
            className="quiet"
            iconOnly
            disabled={isFitted}
          />
          <CommandButton name="zoomIn" icon={ZoomIn} className="quiet" iconOnly />
          <CommandButton name="fit" icon={Scan} className="quiet" iconOnly disabled={isFitted} />
        </div>
      </div>
    </div>
  );
}

/** The cell pointed at. It is spoken only for the keyboard's cursor, and only once things are at rest. */
function Readout(): ReactNode {
  const app = useApp();
  const pointed = useView((view) => view.pointed);
  const isBusy = useRun((run) => run.busy);
  const isPlaying = usePlayback((playback) => playback.playing);
  // The words depend on these too.
  useEditor((editor) => pointed && editor.puzzle);
  useRun((run) => pointed && run);
  usePlayback((playback) => pointed && Math.floor(playback.position));
  const isMoving = isBusy || isPlaying;
  const scene = sceneOf(app);
  const spoken = isMoving ? { ...scene, wave: null, route: null } : scene;
  return (
    <>
      <p className="readout" aria-hidden>
        {describePointed(scene)}
      </p>
      <p className="unseen" aria-live="polite">
        {pointed?.by === 'keyboard' && describePointed(spoken)}
      </p>
    </>
  );
}
