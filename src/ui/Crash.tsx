import { type ReactNode } from 'react';
import { writeLink } from '../core/formats/link/link.ts';
import { editedHistory } from '../state/session/session.ts';
import { downloadText } from './download.ts';
import { useApp } from './hooks.ts';

export function Crash({ error, retry }: { error: string; retry: () => void }): ReactNode {
  const app = useApp();
  const resume = (): void => {
    app.dispatch({ type: 'hideSearch' });
    retry();
  };
  return (
    <main className="crash">
      <h1>Mazebreak</h1>
      <p role="alert">The page could not be drawn ({error}). Your maze is safe.</p>
      <div className="row">
        <button type="button" className="primary" onClick={resume}>
          Back to my maze
        </button>
        <button
          type="button"
          onClick={() =>
            downloadText(writeLink(editedHistory(app.session.getState()).puzzle), 'maze.txt')
          }
        >
          Download it
        </button>
      </div>
    </main>
  );
}
