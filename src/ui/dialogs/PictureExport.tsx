import { Film, Image, PenTool } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { pagePalette } from '../../board/draw/palette.ts';
import { sceneOf } from '../../board/scene/scene-of.ts';
import type { Scene } from '../../board/scene/scene.ts';
import { messageOf } from '../../core/errors.ts';
import { svgWithLink } from '../../core/formats/svg-link.ts';
import type { App } from '../../state/app.ts';
import { linkContentShared, linkOf } from '../../state/session/links.ts';
import type { Session } from '../../state/session/session.ts';
import { pausedPosition, timelineOf } from '../../state/session/shown.ts';
import { ActionButton } from '../controls/ActionButton.tsx';
import { download } from '../download.ts';
import { useApp, useSession } from '../hooks.ts';
import { Fault } from './Fault.tsx';
import { type PictureSize, PictureSizeField, SLIDE_SIZE } from './PictureSizeField.tsx';

type Kind = 'png' | 'svg' | 'gif';

/** The session once the search on show has ended. */
function afterSearch({ session }: App): Promise<Session> {
  return new Promise((resolve) => {
    const check = (): void => {
      if (timelineOf(session.getState())?.isGrowing) return;
      unsubscribe();
      resolve(session.getState());
    };
    const unsubscribe = session.subscribe(check);
    check();
  });
}

async function picture(
  kind: Kind,
  app: App,
  onProgress: (share: number) => void,
  size: PictureSize,
): Promise<Blob> {
  const { gifOf, pngOf, svgOf } = await import('../../board/draw/pictures/index.ts');
  const { view, solve } = app.session.getState();
  if (kind === 'gif' && view.mode === 'solve' && !solve) app.dispatch({ type: 'solve' });
  const session =
    view.mode === 'solve' || kind === 'gif' ? await afterSearch(app) : app.session.getState();
  const { pickedLeg } = app.display.getState();
  const sceneAt = (position: number): Scene => ({
    ...sceneOf({ ...session, pointed: null }, position),
    pickedLeg,
  });
  if (kind === 'gif') {
    const steps = timelineOf(session)?.last ?? 0;
    return gifOf(sceneAt, steps, pagePalette(), onProgress, size);
  }
  // A moment that the user has paused on is what they want. One that merely flies past is not.
  const position = pausedPosition(session);
  const scene = sceneAt(position);
  const content = linkContentShared({
    ...session,
    playback: { ...session.playback, position, isPlaying: false },
  });
  if (kind === 'png') return pngOf(scene, pagePalette(), linkOf(content), size);
  const svg = svgWithLink(svgOf(scene, pagePalette(), size), linkOf(content));
  return new Blob([svg], { type: 'image/svg+xml' });
}

export function PictureExport(): ReactNode {
  const app = useApp();
  const [size, setSize] = useState(SLIDE_SIZE);
  const [progress, setProgress] = useState<number | null>(null);
  const [error, setError] = useState<string | null>(null);
  const save = async (kind: Kind): Promise<void> => {
    if (progress !== null) return;
    setProgress(0);
    setError(null);
    try {
      download(await picture(kind, app, setProgress, size), `maze.${kind}`);
    } catch (cause) {
      setError(`The picture could not be made: ${messageOf(cause)}`);
    }
    setProgress(null);
  };
  const isPausedMidway = useSession(
    ({ playback }) => !playback.isPlaying && playback.position !== Infinity,
  );
  const choices = [
    ['png', 'PNG', Image],
    ['svg', 'SVG', PenTool],
    ['gif', 'GIF of the search', Film],
  ] as const;
  return (
    <>
      <PictureSizeField size={size} onChange={setSize} />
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
      <p className="hint">Import reads every tile and rule back from a PNG or an SVG.</p>
      {isPausedMidway && (
        <div className="row">
          <p className="hint">The PNG and the SVG show the step that playback is paused on.</p>
          <ActionButton action={{ type: 'seek', position: Infinity }}>
            Use the finished picture
          </ActionButton>
        </div>
      )}
      {progress !== null && <progress aria-label="Making the picture" value={progress} />}
      <Fault message={error} />
    </>
  );
}
