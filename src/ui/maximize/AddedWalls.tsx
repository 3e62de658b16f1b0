import type { ReactNode } from 'react';
import { ActionButton } from '../controls/ActionButton.tsx';

/** What Solve offers while it shows a maze from Maximize. */
export function AddedWalls(): ReactNode {
  return (
    <section className="group" aria-label="Added walls" tabIndex={-1}>
      <p className="hint">
        This is the maze that Maximize made. Its walls are not yours until you keep them.
      </p>
      <div className="toggles halves">
        <ActionButton action={{ type: 'keep' }}>Keep this maze</ActionButton>
        <ActionButton action={{ type: 'showAnswer', isShown: false }}>Back to my maze</ActionButton>
      </div>
    </section>
  );
}
