import { lazy, type ReactNode, Suspense } from 'react';
import { count } from '../../core/words.ts';
import { useEditor, useRun, useView } from '../hooks.ts';
import { Fold } from './Fold.tsx';
import { Footer } from './Footer.tsx';
import { Result } from './Result.tsx';
import { BoardSettings, SolveSettings } from './Settings.tsx';
import { SolveDetails } from './SolveDetails.tsx';
import { Tools } from './Tools.tsx';

const Challenge = lazy(() => import('./Challenge.tsx'));
const MaximizeDetails = lazy(() => import('./MaximizeDetails.tsx'));

export function Panel(): ReactNode {
  const kind = useRun((run) => run.kind);
  const isChallenge = useEditor((editor) => editor.puzzle.rules.isChallenge);
  // Settings that are folded away still change the results, so they show beside their folds.
  const rules = useEditor(
    ({
      puzzle: {
        rules: { budget, against },
      },
    }) =>
      [budget !== null && count(budget, 'wall'), against > 0 && count(against, 'break')]
        .filter(Boolean)
        .join(', '),
  );
  const method = useView((view) => view.method);
  return (
    <div className="panel">
      <section className="outcome">
        <Result />
        {kind === 'solve' && <SolveDetails />}
        <Suspense>{kind === 'maximize' && <MaximizeDetails />}</Suspense>
      </section>
      <Tools />
      {isChallenge ? (
        <Suspense>
          <Challenge />
        </Suspense>
      ) : (
        <>
          <BoardSettings />
          <SolveSettings />
          <Fold name="Longest-maze options" remark={rules} />
          <Fold name="Search methods" remark={method ?? ''} />
          <Fold name="Generate a maze" />
        </>
      )}
      <Footer />
    </div>
  );
}
