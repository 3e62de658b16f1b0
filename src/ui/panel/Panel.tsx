import { type ReactNode } from 'react';
import { useRun } from '../hooks.ts';
import { Footer } from './Footer.tsx';
import { Generator } from './Generator.tsx';
import { MaximizeDetails } from './MaximizeDetails.tsx';
import { Result } from './Result.tsx';
import { BoardSettings, MaximizeSettings, SolveSettings } from './Settings.tsx';
import { SolveDetails } from './SolveDetails.tsx';
import { Tools } from './Tools.tsx';

export function Panel(): ReactNode {
  const kind = useRun((run) => run.kind);
  return (
    <div className="panel">
      <section className="outcome">
        <Result />
        {kind === 'solve' && <SolveDetails />}
        {kind === 'maximize' && <MaximizeDetails />}
      </section>
      <Tools />
      <BoardSettings />
      <SolveSettings />
      <MaximizeSettings />
      <Generator />
      <Footer />
    </div>
  );
}
