import { Film, Image, PenTool } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { pagePalette } from '../../board/palette.ts';
import { sceneOf } from '../../board/scene.ts';
import { messageOf } from '../../core/errors.ts';
import { writeLink } from '../../core/formats/link/link.ts';
import { type App } from '../../state/app.ts';
import { lastStep } from '../../state/run.ts';
import { shownPuzzle } from '../../state/stores.ts';
import { download } from '../download.ts';
import { useApp } from '../hooks.ts';
import { Fault } from './Fault.tsx';

type Kind = 'png' | 'svg' | 'gif';

/** Resolves once there is a finished search to film, starting one if need be. */
function finishedSearch(app: App): Promise<void> {
  if (app.runs.getState().run.kind === 'none') app.solve();
  return new Promise((resolve) => {
    const check = (): void => {
      if (app.runs.getState().run.busy) return;
      unsubscribe();
      resolve();
    };
    const unsubscribe = app.runs.subscribe(check);
    check();
  });
}

async function picture(kind: Kind, app: App, onProgress: (share: number) => void): Promise<Blob> {
  const { gifOf, pngOf, svgOf } = await import('../../board/pictures/index.ts');
  if (kind === 'png') return pngOf(sceneOf(app), pagePalette(), writeLink(shownPuzzle(app)));
  if (kind === 'svg')
    return new Blob([svgOf(sceneOf(app), pagePalette())], { type: 'image/svg+xml' });
  await finishedSearch(app);
  const steps = lastStep(app.runs.getState().run);
  return gifOf((position) => sceneOf(app, position), steps, pagePalette(), onProgress);
}

export function PictureExport(): ReactNode {
  const app = useApp();
  const [progress, setProgress] = useState<number | null>(null);
  const [error, setError] = useState<string | null>(null);
  const save = async (kind: Kind): Promise<void> => {
    if (progress !== null) return;
    setProgress(0);
    setError(null);
    try {
      download(await picture(kind, app, setProgress), `maze.${kind}`);
    } catch (cause) {
      setError(`The picture could not be made: ${messageOf(cause)}`);
    }
    setProgress(null);
  };
  const choices = [
    ['png', 'PNG', Image],
    ['svg', 'SVG', PenTool],
    ['gif', 'GIF of the search', Film],
  ] as const;
  return (
    <>
      <div className="row">
        {choices.map(([kind, label, Icon]) => (
          <button
            key={kind}
            type="button"
            aria-disabled={progress !== null}
            onClick={() => void save(kind)}
          >
            <Icon aria-hidden />
            {label}
          </button>
        ))}
      </div>
      {progress !== null && <progress aria-label="Making the picture" value={progress} />}
      <Fault message={error} />
    </>
  );
}
