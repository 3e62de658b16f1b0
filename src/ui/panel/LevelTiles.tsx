import { lazy, type ReactNode, Suspense, useState } from 'react';
import { describeMissing } from '../../core/explain/missing-tiles.ts';
import { WALL } from '../../core/model/edits.ts';
import { Boundary } from '../Boundary.tsx';
import { useApp, useEdited } from '../hooks.ts';

// A classic maze has no need of it.
const Palette = lazy(() => import('./Palette.tsx'));

function failure(): ReactNode {
  return <p className="fault">The tiles could not be loaded. Reload the page to try again.</p>;
}

/** The palette, folded away until it is wanted, and what the level still lacks. */
export function LevelTiles(): ReactNode {
  const { view } = useApp();
  const missing = useEdited(({ level }) => describeMissing(level).join(' '));
  const [isOpen, setOpen] = useState(view.getState().material.kind === 'tile');
  const toggle = (opens: boolean): void => {
    setOpen(opens);
    // The tools must not paint a tile that is out of sight.
    if (!opens) view.setState({ material: WALL });
  };
  return (
    <div>
      <details open={isOpen} onToggle={(event) => toggle(event.currentTarget.open)}>
        <summary>Tower-defence tiles</summary>
        <Boundary fallback={failure}>
          <Suspense>{isOpen && <Palette />}</Suspense>
        </Boundary>
      </details>
      <p className="hint fault missing" aria-live="polite">
        {missing}
      </p>
    </div>
  );
}
