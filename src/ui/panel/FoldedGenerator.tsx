import { lazy, type ReactNode, useState } from 'react';
import { OnDemand } from './OnDemand.tsx';

const MazeGenerator = lazy(() => import('./MazeGenerator.tsx'));

/** The generator is loaded when it is first unfolded. It then stays, so that it keeps its seed. */
export function FoldedGenerator(): ReactNode {
  const [isWanted, setWanted] = useState(false);
  return (
    <details onToggle={() => setWanted(true)}>
      <summary>Generate a maze</summary>
      <OnDemand name="generator">{isWanted && <MazeGenerator />}</OnDemand>
    </details>
  );
}
