import { type ReactNode, useCallback, useMemo } from 'react';
import { Painter } from '../../board/draw/painter.ts';
import { pagePalette } from '../../board/draw/palette.ts';
import { rulerInsets } from '../../board/draw/rulers.ts';
import type { Scene } from '../../board/scene/scene.ts';
import { viewportOf } from '../../board/draw/viewport.ts';
import { kindOf } from '../../core/model/kind.ts';
import type { Session } from '../../state/session/session.ts';
import { FITTED } from '../../state/display.ts';
import { instructionsFor } from './instructions.ts';
import { worksheetPages } from './pages.ts';

/** In CSS pixels. This fits both A4 and Letter, with room for the words. */
const MOST = { width: 680, height: 760 };
/** About 300 dots an inch. */
const DENSITY = 3;

/** The maze alone on one page, and its answer on the next. It is always in the light theme. */
export function Worksheet({ session }: { session: Session }): ReactNode {
  const { question, maze, answer } = useMemo(() => worksheetPages(session), [session]);
  const { level } = maze.puzzle;
  const { headline, aside, sentence } = answer.words;
  return (
    <div className="worksheet" data-theme="light">
      <section aria-label="Worksheet">
        <p className="blank">Name:</p>
        <h1>{question}</h1>
        <p>{instructionsFor(level, session.view.mode !== 'solve')}</p>
        <PrintedBoard scene={maze} label="The maze" />
        <p className="blank">
          {kindOf({ level }).isWeighted
            ? 'Cost of the route:'
            : 'Cells on the route, counting both ends:'}
        </p>
      </section>
      <section aria-label="Answer">
        <h1>
          Answer: {headline} {aside}
        </h1>
        <p>{sentence}</p>
        {answer.scene && <PrintedBoard scene={answer.scene} label="The maze with its answer" />}
      </section>
    </div>
  );
}

function PrintedBoard({ scene, label }: { scene: Scene; label: string }): ReactNode {
  const draw = useCallback(
    (canvas: HTMLCanvasElement | null): void => {
      const context = canvas?.getContext('2d');
      if (!canvas || !context) return;
      const { maze } = scene;
      const insets = rulerInsets(maze);
      const height = Math.min(MOST.height, Math.ceil((MOST.width * maze.height) / maze.width) + 40);
      const surface = { width: MOST.width, height, density: DENSITY, insets };
      [canvas.width, canvas.height] = [MOST.width * DENSITY, height * DENSITY];
      const palette = pagePalette(canvas);
      const viewport = viewportOf(surface, maze, 1, FITTED);
      new Painter(context).draw(scene, viewport, palette, true);
      // On paper there is no backdrop to show where the board ends.
      const { origins, scale } = viewport;
      context.strokeStyle = palette.css.wall;
      context.lineWidth = 1.5;
      context.strokeRect(...origins[0], maze.width * scale, maze.height * scale);
    },
    [scene],
  );
  return <canvas ref={draw} role="img" aria-label={label} />;
}
