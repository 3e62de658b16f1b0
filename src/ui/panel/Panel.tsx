import { Bug } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import { FailedTest } from '../check/FailedTest.tsx';
import { CommandButton } from '../controls/CommandButton.tsx';
import { useSession } from '../hooks.ts';
import { BoardSettings } from './BoardSettings.tsx';
import { Footer } from './Footer.tsx';
import { Legs } from './Legs.tsx';
import { LevelTiles } from './LevelTiles.tsx';
import { useModePanel } from './mode-panels.tsx';
import { Result } from './Result.tsx';
import { Tools } from './Tools.tsx';

export function Panel(): ReactNode {
  const mode = useSession((session) => session.mode.name);
  const panel = useModePanel(mode);
  const ref = useRef<HTMLDivElement>(null);
  // Another mode has another result, which is at the top.
  useEffect(() => {
    ref.current?.scrollTo({ top: 0 });
  }, [mode]);
  const settings = (
    <section key="settings" className="group" aria-label="Settings" tabIndex={-1}>
      {panel?.settings}
      {mode === 'solve' && <CommandButton name="check" icon={Bug} />}
    </section>
  );
  const drawing = (
    <section key="drawing" className="group" aria-label="Drawing" tabIndex={-1}>
      <Tools />
      {mode !== 'play' && <LevelTiles />}
      {mode !== 'play' && <BoardSettings />}
    </section>
  );
  return (
    <div className="panel" ref={ref}>
      {mode === 'solve' && <FailedTest />}
      <section className={`outcome ${mode}`} aria-label="Outcome" tabIndex={-1}>
        <Result />
        {panel?.outcome}
      </section>
      {/* Solve's card leaves room for the legs above the tools. */}
      {mode === 'solve' && <Legs />}
      {/* A player needs the tools more often than another challenge. */}
      {panel && (mode === 'play' ? [drawing, settings] : [settings, drawing])}
      {panel && mode !== 'solve' && <Legs />}
      <Footer />
    </div>
  );
}
