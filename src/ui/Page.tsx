import { type ReactNode, useEffect } from 'react';
import { type App } from '../state/app.ts';
import { Board } from './Board.tsx';
import { Boundary } from './Boundary.tsx';
import { Crash } from './Crash.tsx';
import { Dialogs } from './dialogs/Dialogs.tsx';
import { EmbedLink } from './EmbedLink.tsx';
import { Header } from './Header.tsx';
import { AppContext, useView } from './hooks.ts';
import { listenForMazes } from './incoming.ts';
import { Notices } from './Notices.tsx';
import { Panel } from './panel/Panel.tsx';
import { Result } from './panel/Result.tsx';
import { listenForShortcuts } from './shortcuts.ts';
import { Timeline } from './Timeline.tsx';

export function Page({ app }: { app: App }): ReactNode {
  useEffect(() => listenForShortcuts(app), [app]);
  useEffect(() => listenForMazes(app), [app]);
  return (
    <AppContext value={app}>
      <Boundary fallback={(error, retry) => <Crash error={error} retry={retry} />}>
        <Screen />
      </Boundary>
      <Notices />
    </AppContext>
  );
}

function Screen(): ReactNode {
  if (useView((view) => view.embedded)) {
    return (
      <main className="embed">
        <h1 className="unseen">Mazebreak</h1>
        <Board />
        <Timeline />
        <footer>
          <Result />
          <EmbedLink />
        </footer>
      </main>
    );
  }
  return (
    <div className="page">
      <Header />
      <main>
        <Board />
        <Timeline />
        <Panel />
      </main>
      <Dialogs />
    </div>
  );
}
