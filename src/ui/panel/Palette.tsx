import { type ReactNode } from 'react';
import { WALL } from '../../core/model/edits.ts';
import { tilesIn } from '../../core/model/level.ts';
import { clearTiles } from '../../core/model/tile-edits.ts';
import { isTerrain, OPEN_TILE, type Tile, tileOf, TILES } from '../../core/model/tiles.ts';
import { capitalized } from '../../core/words.ts';
import { ActionButton } from '../controls/ActionButton.tsx';
import { useEdited, useView } from '../hooks.ts';
import { TileIcon } from '../TileIcon.tsx';
import { Swatch } from './Swatch.tsx';

/** Tiles that come in a numbered series. The palette offers those in use, and the next. */
const SERIES: readonly (readonly Tile['kind'][])[] = [['checkpoint'], ['entrance', 'exit']];

const EFFECTS: Record<Tile['kind'], string> = {
  open: 'It can be walked on and built on.',
  rock: 'It blocks the way, and is part of the level.',
  unbuildable: 'It can be walked on, but takes no wall.',
  ice: 'A walker cannot turn on it.',
  start: 'The walker leaves from the nearest one.',
  goal: 'The walker ends on the nearest one.',
  checkpoint: 'Lane 1 visits them in order, lane 2 in reverse.',
  entrance: 'It sends a walker to its exit, once.',
  exit: 'A walker lands here, and plans again.',
};

function offeredTiles(present: readonly Tile[]): Tile[] {
  const single = TILES.filter((tile) => tile !== OPEN_TILE && !SERIES.flat().includes(tile.kind));
  const numbered = SERIES.flatMap((kinds) => {
    const numbers = (tiles: readonly Tile[]): number[] =>
      tiles.filter(({ kind }) => kinds.includes(kind)).map(({ number }) => number);
    const length = Math.min(Math.max(...numbers(TILES)), Math.max(0, ...numbers(present)) + 1);
    return Array.from({ length }, (_, at) => kinds.map((kind) => tileOf(kind, at + 1))).flat();
  });
  return [...single.filter(isTerrain), ...single.filter((tile) => !isTerrain(tile)), ...numbered];
}

/** What the drawing tools put down. */
export default function Palette(): ReactNode {
  const chosen = useView(({ material }) => (material.kind === 'tile' ? material.tile : null));
  const isWall = useView(({ material }) => material.kind === 'wall');
  const present = useEdited(({ level }) => tilesIn(level));
  const wallName = useEdited(({ rules }) => (rules.footprint > 1 ? 'Tower' : 'Wall'));
  const offered = offeredTiles(present);
  return (
    <>
      <div className="palette" role="group" aria-label="Tiles">
        <Swatch material={WALL} name={wallName} isChosen={isWall}>
          <i className="tile-icon wall" />
        </Swatch>
        {(chosen && !offered.includes(chosen) ? [...offered, chosen] : offered).map((tile) => (
          <Swatch
            key={tile.id}
            material={{ kind: 'tile', tile }}
            name={capitalized(tile.name)}
            isChosen={tile === chosen}
          >
            <TileIcon tile={tile} />
          </Swatch>
        ))}
      </div>
      <p className="hint">
        <b>{chosen ? capitalized(chosen.name) : wallName}.</b>{' '}
        {chosen ? EFFECTS[chosen.kind] : 'Choose a tile to paint it instead.'}
      </p>
      <ActionButton action={{ type: 'edit', change: clearTiles }}>Remove all tiles</ActionButton>
    </>
  );
}
