import { type ReactNode, useMemo } from 'react';
import { linkContentShown } from '../state/session/links.ts';
import { isInspected } from '../state/session/solve-run.ts';
import { addressOf } from '../state/storage/address.ts';
import { Board } from './Board.tsx';
import { TimelineBar } from './TimelineBar.tsx';
import { useDisplay, useSession } from './hooks.ts';
import { InspectorPanel } from './panel/Panel.tsx';
import { QuestionLine, ResultText } from './result/ResultCard.tsx';

/** The question, the board, playback and the result, for someone else's page. */
export function Embed(): ReactNode {
  const fault = useDisplay((display) => display.embedFault);
  const isInspecting = useSession(isInspected);
  return (
    <main className="embed">
      <h1 className="unseen">Mazebreak</h1>
      {fault === null ? (
        <>
          <QuestionLine />
          <Board />
          <TimelineBar />
          {isInspecting && <InspectorPanel />}
          <footer>
            <ResultText />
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
