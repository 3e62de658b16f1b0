import { type ReactNode, useEffect } from 'react';
import { type App } from '../state/app.ts';
import { Board } from './Board.tsx';
import { Boundary } from './Boundary.tsx';
import { Crash } from './Crash.tsx';
import { Dialogs } from './dialogs/Dialogs.tsx';
import { guardDoubleClicks } from './double-clicks.ts';
import { Embed } from './Embed.tsx';
import { Header } from './Header.tsx';
import { AppContext } from './hooks.ts';
import { listenForMazes } from './incoming.ts';
import { keepFocus } from './keep-focus.ts';
import { Notices } from './Notices.tsx';
import { Question } from './Question.tsx';
import { listenForShortcuts } from './shortcuts.ts';
import { SidePanel } from './SidePanel.tsx';
import { TimelineBar } from './TimelineBar.tsx';
import { Printing } from './worksheet/Printing.tsx';

export function Page({ app }: { app: App }): ReactNode {
  useEffect(() => listenForShortcuts(app), [app]);
  useEffect(() => listenForMazes(app), [app]);
  useEffect(() => guardDoubleClicks(app), [app]);
  useEffect(() => keepFocus(), []);
  return (
    <AppContext value={app}>
      <Boundary fallback={(error, retry) => <Crash error={error} retry={retry} />}>
        {app.view.getState().embedded ? <Embed /> : <Screen />}
      </Boundary>
      <Notices />
      <Printing />
    </AppContext>
  );
}

function Screen(): ReactNode {
  return (
    <div className="page">
      <Header />
      <main>
        <Question />
        <Board />
        <TimelineBar />
        <SidePanel />
      </main>
      <Dialogs />
    </div>
  );
}
