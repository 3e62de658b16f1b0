import { type ReactNode, useMemo } from 'react';
import { linkContentShown } from '../state/shown.ts';
import { addressOf } from '../state/storage/address.ts';
import { Board } from './Board.tsx';
import { useSession, useView } from './hooks.ts';
import { Result } from './panel/Result.tsx';
import { Question } from './Question.tsx';
import { TimelineBar } from './TimelineBar.tsx';

/** The question, the board, playback and the result, for someone else's page. */
export function Embed(): ReactNode {
  const fault = useView((view) => view.embedFault);
  return (
    <main className="embed">
      <h1 className="unseen">Mazebreak</h1>
      {fault === null ? (
        <>
          <Question />
          <Board />
          <TimelineBar />
          <footer>
            <Result />
            <EmbedLink />
          </footer>
        </>
      ) : (
        <p role="alert" className="fault">
          {fault}
        </p>
      )}
    </main>
  );
}

/** The way from an embedded board to the whole app. */
function EmbedLink(): ReactNode {
  // Making a link packs every wall, so it waits for a change of the maze or the view.
  const content = useSession((session) => {
    const { puzzle, view } = linkContentShown(session);
    return { ...puzzle, ...view };
  });
  const address = useMemo(() => {
    const { level, walls, rules, ...view } = content;
    return addressOf({ puzzle: { level, walls, rules }, view }, location.href);
  }, [content]);
  return (
    <a href={address} target="_blank" rel="noreferrer">
      Open in Mazebreak
    </a>
  );
}
