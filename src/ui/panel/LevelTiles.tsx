import { lazy, type ReactNode } from 'react';
import { describeMissing } from '../../core/explain/missing-tiles.ts';
import { useEdited } from '../hooks.ts';
import { FoldedPalette } from './FoldedPalette.tsx';

// A classic maze has no need of them.
const CostPalette = lazy(() => import('./CostPalette.tsx'));
const Palette = lazy(() => import('./Palette.tsx'));

/** The palettes of tiles and of costs, and what the level still lacks. */
export function LevelTiles(): ReactNode {
  const missing = useEdited(({ level }) => describeMissing(level).join(' '));
  return (
    <>
      <div>
        <FoldedPalette title="Tower-defence tiles" kind="tile">
          <Palette />
        </FoldedPalette>
        <p className="hint fault missing" aria-live="polite">
          {missing}
        </p>
      </div>
      <FoldedPalette title="Costs and diagonals" kind="cost">
        <CostPalette />
      </FoldedPalette>
    </>
  );
}
