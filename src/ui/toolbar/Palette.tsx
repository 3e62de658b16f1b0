import { type ReactNode, useState } from 'react';
import { type Material, WALL } from '../../core/model/edits.ts';
import { MAX_COST, tilesIn } from '../../core/model/level.ts';
import { isTerrain, OPEN_TILE, type Tile, tileOf, TILES } from '../../core/model/tiles.ts';
import { towerNoun } from '../../core/words.ts';
import { useApp, useDisplay, useEdited } from '../hooks.ts';
import { MaterialIcon, nameOfMaterial } from './MaterialIcon.tsx';
import './menus.css';

/** Tiles that come in a numbered series. The palette offers those in use, and the next. */
const SERIES: readonly (readonly Tile['kind'][])[] = [['checkpoint'], ['entrance', 'exit']];

const EFFECTS: Record<Tile['kind'], string> = {
  open: 'It can be walked on and built on.',
  rock: 'It blocks the route, and is part of the level.',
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

const COSTS = Array.from({ length: MAX_COST }, (_, at): Material => ({
  kind: 'cost',
  cost: at + 1,
}));

function effectOf(material: Material): string {
  if (material.kind === 'wall') return 'It blocks the route, unless it is broken.';
  return material.kind === 'tile'
    ? EFFECTS[material.tile.kind]
    : `Stepping onto it costs ${material.cost}. Plain ground costs 1.`;
}

/** The one choice of what the drawing tools put down. */
export function Palette(): ReactNode {
  const { display } = useApp();
  const chosen = useDisplay(({ material }) => material);
  const [pointed, setPointed] = useState<Material | null>(null);
  const { level, rules } = useEdited((puzzle) => puzzle);
  if (rules.isChallenge) return <p>In a challenge you place only {towerNoun(rules.footprint)}s.</p>;
  const nameOf = (material: Material): string => nameOfMaterial(material, rules.footprint);
  const tiles = offeredTiles(tilesIn(level)).map((tile): Material => ({ kind: 'tile', tile }));
  // Whoever picks a material means to paint it.
  const choose = (material: Material): void =>
    display.setState(({ tool }) => ({
      material,
      tool: tool === 'eraser' || tool === 'pan' ? 'brush' : tool,
    }));
  const swatches = (title: string, materials: readonly Material[]): ReactNode => (
    <fieldset className="palette">
      <legend>{title}</legend>
      {materials.map((material) => (
        <button
          key={nameOf(material)}
          type="button"
          data-closes
          aria-label={nameOf(material)}
          title={nameOf(material)}
          aria-pressed={nameOf(material) === nameOf(chosen)}
          onClick={() => choose(material)}
          onPointerEnter={() => setPointed(material)}
          onFocus={() => setPointed(material)}
        >
          <MaterialIcon material={material} />
        </button>
      ))}
    </fieldset>
  );
  return (
    <>
      {swatches('Walls', [WALL])}
      {swatches('Ends and tower-defence tiles', tiles)}
      {swatches('Costly ground', COSTS)}
      <p className="hint effect">
        <b>{nameOf(pointed ?? chosen)}.</b> {effectOf(pointed ?? chosen)}
      </p>
    </>
  );
}
