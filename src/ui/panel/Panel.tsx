import { Bug } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import { type Mode } from '../../state/session/session.ts';
import { FailedTest } from '../check/FailedTest.tsx';
import { CommandButton } from '../controls/CommandButton.tsx';
import { useSession } from '../hooks.ts';
import { MaximizeOutcome } from '../maximize/MaximizeOutcome.tsx';
import { MaximizeSettings } from '../maximize/MaximizeSettings.tsx';
import { PlayOutcome } from '../play/PlayOutcome.tsx';
import { PlaySettings } from '../play/PlaySettings.tsx';
import { SolveOutcome } from '../solve/SolveOutcome.tsx';
import { SolveSettings } from '../solve/SolveSettings.tsx';
import { BoardSettings } from './BoardSettings.tsx';
import { Footer } from './Footer.tsx';
import { Legs } from './Legs.tsx';
import { LevelTiles } from './LevelTiles.tsx';
import { Result } from './Result.tsx';
import { Tools } from './Tools.tsx';

const PANELS: Record<Mode['name'], { outcome: ReactNode; settings: ReactNode }> = {
  solve: { outcome: <SolveOutcome />, settings: <SolveSettings /> },
  maximize: { outcome: <MaximizeOutcome />, settings: <MaximizeSettings /> },
  play: { outcome: <PlayOutcome />, settings: <PlaySettings /> },
};

export function Panel(): ReactNode {
  const mode = useSession((session) => session.mode.name);
  const ref = useRef<HTMLDivElement>(null);
  // Another mode has another result, which is at the top.
  useEffect(() => {
    ref.current?.scrollTo({ top: 0 });
  }, [mode]);
  const settings = (
    <section key="settings" className="group" aria-label="Settings" tabIndex={-1}>
      {PANELS[mode].settings}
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
        {PANELS[mode].outcome}
      </section>
      {/* Solve's card leaves room for the legs above the tools. */}
      {mode === 'solve' && <Legs />}
      {/* A player needs the tools more often than another challenge. */}
      {mode === 'play' ? [drawing, settings] : [settings, drawing]}
      {mode !== 'solve' && <Legs />}
      <Footer />
    </div>
  );
}
