import { type ReactNode, useEffect } from 'react';
import type { App } from '../state/app.ts';
import { Board } from './Board.tsx';
import { Boundary } from './Boundary.tsx';
import { Crash } from './Crash.tsx';
import { Embed } from './Embed.tsx';
import { Header } from './Header.tsx';
import { Notices } from './Notices.tsx';
import { TimelineBar } from './TimelineBar.tsx';
import { Dialogs } from './dialogs/Dialogs.tsx';
import { guardDoubleClicks } from './double-clicks.ts';
import { AppContext } from './hooks.ts';
import { listenForMazes } from './incoming.ts';
import { keepFocus } from './keep-focus.ts';
import { Panel } from './panel/Panel.tsx';
import { QuestionLine } from './result/ResultCard.tsx';
import { listenForShortcuts } from './shortcuts.ts';
import { Toolbar } from './toolbar/Toolbar.tsx';
import { Printing } from './worksheet/Printing.tsx';

export function Page({ app }: { app: App }): ReactNode {
  useEffect(() => listenForShortcuts(app), [app]);
  useEffect(() => listenForMazes(app), [app]);
  useEffect(() => guardDoubleClicks(app), [app]);
  useEffect(() => keepFocus(), []);
  return (
    <AppContext value={app}>
      <Boundary fallback={(error, retry) => <Crash error={error} retry={retry} />}>
        {app.display.getState().embedded ? <Embed /> : <Screen />}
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
        <QuestionLine />
        <Toolbar />
        <Board />
        <TimelineBar />
        <Panel />
      </main>
      <Dialogs />
    </div>
  );
}
