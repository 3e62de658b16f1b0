import { Brush, Hand, Scan, ZoomIn, ZoomOut } from 'lucide-react';
import { type ReactNode, useCallback, useState } from 'react';
import { mountBoard } from '../board/mount.ts';
import { describePointed } from '../board/scene/describe-cell.ts';
import { isReadOnly, viewedScene } from '../board/scene/viewed-scene.ts';
import { isRunning } from '../state/session/runs.ts';
import { Legend } from './Legend.tsx';
import { CommandButton } from './controls/CommandButton.tsx';
import { useApp, useDisplay, useSession } from './hooks.ts';

export function Board(): ReactNode {
  const app = useApp();
  const mount = useCallback((canvas: HTMLCanvasElement) => mountBoard(canvas, app), [app]);
  const embedded = useDisplay((display) => display.embedded);
  const canDraw = useSession((session) => !isReadOnly(session, { embedded }));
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
        {canDraw
          ? 'Arrow keys move the cursor, Space places or removes a wall or the chosen tile, and question mark lists every shortcut.'
          : 'Arrow keys move a cursor that describes each cell.'}
      </p>
      <div className="caption">
        {canDraw && <DrawingHint />}
        <Readout />
        <Legend />
        <Zoom />
      </div>
    </div>
  );
}

function DrawingHint(): ReactNode {
  const hasDrawn = useDisplay((display) => display.hasDrawn);
  if (hasDrawn) return null;
  return (
    <p className="drawing-hint">
      <Brush aria-hidden />
      <span>
        <span className="with-mouse">Click</span>
        <span className="with-finger">Tap</span> or drag to draw walls
      </span>
    </p>
  );
}

/** The buttons that a fitted board does not need come in on the left, so that Zoom in stays where it is. */
function Zoom(): ReactNode {
  const isFitted = useDisplay(({ camera }) => camera.zoom === 1);
  const isPanning = useDisplay(({ tool }) => tool === 'pan');
  const isEmbedded = useDisplay(({ embedded }) => embedded);
  const [wasZoomed, setZoomed] = useState(false);
  if (!wasZoomed && (!isFitted || isPanning)) setZoomed(true);
  return (
    <div className="zoom">
      {wasZoomed && (
        <>
          {!isEmbedded && (
            <CommandButton name="pan" icon={Hand} className="quiet" iconOnly pressed={isPanning} />
          )}
          <CommandButton name="fit" icon={Scan} className="quiet" iconOnly disabled={isFitted} />
          <CommandButton
            name="zoomOut"
            icon={ZoomOut}
            className="quiet"
            iconOnly
            disabled={isFitted}
          />
        </>
      )}
      <CommandButton name="zoomIn" icon={ZoomIn} className="quiet" iconOnly />
    </div>
  );
}

/** The cell pointed at. It is spoken only for the keyboard's cursor, and only once things are at rest. */
function Readout(): ReactNode {
  const display = useDisplay((state) => state);
  const [seen, spoken] = useSession((session) => {
    if (!session.pointed) return ['', ''];
    const scene = viewedScene(session, display);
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
