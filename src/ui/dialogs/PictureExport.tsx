import { Film, Image, PenTool } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { pagePalette } from '../../board/palette.ts';
import { sceneOf } from '../../board/scene-of.ts';
import { messageOf } from '../../core/errors.ts';
import { linkContentOf } from '../../core/formats/link/view.ts';
import { svgWithLink } from '../../core/formats/svg-link.ts';
import { type App } from '../../state/app.ts';
import { type Session } from '../../state/session/session.ts';
import { linkContentShown, linkOf, shownOf, timelineOf } from '../../state/shown.ts';
import { ActionButton } from '../controls/ActionButton.tsx';
import { download } from '../download.ts';
import { useApp, useSession } from '../hooks.ts';
import { Fault } from './Fault.tsx';

type Kind = 'png' | 'svg' | 'gif';

/** The session once the search on show has ended. */
function afterSearch({ session }: App): Promise<Session> {
  return new Promise((resolve) => {
    const check = (): void => {
      if (timelineOf(shownOf(session.getState()))?.isGrowing) return;
      unsubscribe();
      resolve(session.getState());
    };
    const unsubscribe = session.subscribe(check);
    check();
  });
}

async function picture(kind: Kind, app: App, onProgress: (share: number) => void): Promise<Blob> {
  const { gifOf, pngOf, svgOf } = await import('../../board/pictures/index.ts');
  if (kind === 'gif' && shownOf(app.session.getState()).kind === 'maze')
    app.dispatch({ type: 'solve' });
  const session =
    app.session.getState().mode.name === 'solve' || kind === 'gif'
      ? await afterSearch(app)
      : app.session.getState();
  if (kind === 'gif') {
    const steps = timelineOf(shownOf(session))?.last ?? 0;
    return gifOf((position) => sceneOf(session, position), steps, pagePalette(), onProgress);
  }
  // A moment that the user has paused on is what they want. One that merely flies past is not.
  const position = session.playback.isPlaying ? Infinity : session.playback.position;
  const scene = sceneOf(session, position);
  const shown = shownOf(session, position);
  // A picture reads back as the maze that it shows, even where that is the opponent's.
  const content =
    session.mode.name === 'play' ? linkContentOf(shown.puzzle) : linkContentShown(session, shown);
  if (kind === 'png') return pngOf(scene, pagePalette(), linkOf(content));
  const svg = svgWithLink(svgOf(scene, pagePalette()), linkOf(content));
  return new Blob([svg], { type: 'image/svg+xml' });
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
