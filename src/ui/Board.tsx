import { Scan, ZoomIn, ZoomOut } from 'lucide-react';
import { type ReactNode, useCallback } from 'react';
import { describePointed } from '../board/describe-cell.ts';
import { mountBoard } from '../board/mount.ts';
import { viewedScene } from '../board/viewed-scene.ts';
import { isRunning } from '../state/session/jobs.ts';
import { CommandButton } from './controls/CommandButton.tsx';
import { useApp, useSession, useView } from './hooks.ts';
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
        Arrow keys move the cursor, Space places or removes a wall or the chosen tile, and question
        mark lists every shortcut.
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
  const view = useView((state) => state);
  const [seen, spoken] = useSession((session) => {
    if (!session.pointed) return ['', ''];
    const scene = viewedScene(session, view);
    const atRest = isRunning(session) ? { ...scene, wave: null, route: null } : scene;
    return [
      describePointed(scene),
      session.pointed.by === 'keyboard' ? describePointed(atRest) : '',
    ];
  });
  return (
    <>
      <p className="readout" aria-hidden>
        {seen}
      </p>
      <p className="unseen" aria-live="polite">
        {spoken}
      </p>
    </>
  );
}
