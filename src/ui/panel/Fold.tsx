import { lazy, type ReactNode, Suspense, useState } from 'react';
import type { FoldName } from './FoldContent.tsx';

const FoldContent = lazy(() => import('./FoldContent.tsx'));

/** Rare settings, folded away and loaded when they are first unfolded. */
export function Fold({ name, remark }: { name: FoldName; remark?: string }): ReactNode {
  const [wasOpened, setOpened] = useState(false);
  return (
    <details onToggle={() => setOpened(true)}>
      <summary>
        {name} <span className="hint">{remark}</span>
      </summary>
      <Suspense>{wasOpened && <FoldContent name={name} />}</Suspense>
    </details>
  );
}
