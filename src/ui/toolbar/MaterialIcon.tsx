import type { ReactNode } from 'react';
import { costShade } from '../../board/draw/palette.ts';
import type { Material } from '../../core/model/edits.ts';
import type { Footprint } from '../../core/model/towers.ts';
import { capitalized, towerNoun } from '../../core/words.ts';
import { TileIcon } from '../TileIcon.tsx';

export function nameOfMaterial(material: Material, footprint: Footprint): string {
  if (material.kind === 'cost') return `Cost ${material.cost}`;
  return capitalized(material.kind === 'tile' ? material.tile.name : towerNoun(footprint));
}

export function MaterialIcon({ material }: { material: Material }): ReactNode {
  if (material.kind === 'tile') return <TileIcon tile={material.tile} />;
  if (material.kind === 'wall') return <i className="tile-icon wall" />;
  const background = `color-mix(in srgb, var(--costly) ${100 * costShade(material.cost)}%, var(--open))`;
  return (
    <i className="cost-icon" style={{ background }}>
      {material.cost}
    </i>
  );
}
