import type { Size } from '../../model/geometry.ts';
import { kindOf } from '../../model/kind.ts';
import { normalCosts } from '../../model/level-edits.ts';
import {
  type Level,
  type Marker,
  MAX_COST,
  tilesByCell,
  tilesIn,
  UNWEIGHTED,
} from '../../model/level.ts';
import { mazeOf, puzzleOf } from '../../model/maze.ts';
import { boardOf, type Puzzle } from '../../model/puzzle.ts';
import { isTerrain, OPEN_TILE, ROCK_TILE, type Tile, TILES } from '../../model/tiles.ts';
import { damagedLink, linkFromNewerVersion, toVarint, VarintReader } from './bytes.ts';

// A link's board: a classic maze as its two ends and its walls, or any level with all its tiles.

/** A cell holds at most a start and a goal, and a marker takes at most five bytes. */
const MOST_LIST_BYTES_PER_CELL = 10;
const TIE_BREAKS: readonly Level['tieBreak'][] = ['clockwise', 'any'];

export interface WrittenBoard {
  /** The numbers that follow the size. */
  readonly numbers: number[];
  /** The bytes that go before the layers, and are deflated with them. */
  readonly list: number[];
  /** Each has a 0 or a 1 for every cell. */
  readonly layers: Uint8Array[];
}

/** A board of which the numbers have been read, and the rest is still packed. */
export interface BoardReader {
  readonly listBytes: number;
  readonly layerCount: number;
  read(list: Uint8Array, layers: Uint8Array[]): Pick<Puzzle, 'level' | 'walls'>;
}

/** The short form tells rocks from walls only in a challenge. */
export function needsLevelForm({ level, rules }: Puzzle): boolean {
  return !kindOf({ level }).isClassic || (!rules.isChallenge && tilesIn(level).includes(ROCK_TILE));
}

export function writeMazeBoard(puzzle: Puzzle): WrittenBoard {
  const { start, goal, walls } = mazeOf(boardOf(puzzle));
  const layers = puzzle.rules.isChallenge ? [walls, puzzle.walls] : [walls];
  return { numbers: [start, goal], list: [], layers };
}

export function mazeBoardReader(size: Size, head: VarintReader, isChallenge: boolean): BoardReader {
  const [start, goal] = [head.next(), head.next()];
  return {
    listBytes: 0,
    layerCount: isChallenge ? 2 : 1,
    read(_, [fixed, attempt]) {
      const walls = isChallenge ? fixed.map((wall, cell) => wall | attempt[cell]) : fixed;
      if (walls[start] !== 0 || walls[goal] !== 0) throw damagedLink();
      return puzzleOf({ ...size, walls, start, goal }, {}, isChallenge ? fixed : null);
    },
  };
}

export function writeLevelBoard({ level, walls }: Puzzle): WrittenBoard {
  const { terrain, markers } = level;
  const cells = walls.length;
  const grounds = tilesIn(level).filter((tile) => isTerrain(tile) && tile !== OPEN_TILE);
  // Gaps are small and repeat, as along an edge of goals. One that leads back goes round the board.
  const list = markers
    .flatMap(({ cell, tile }, at) => [(cell - (markers[at - 1]?.cell ?? 0) + cells) % cells, tile])
    .flatMap(toVarint);
  return {
    numbers: [
      TIE_BREAKS.indexOf(level.tieBreak),
      list.length,
      grounds.length,
      ...grounds.map(({ id }) => id),
    ],
    list,
    layers: [
      ...grounds.map(({ id }) => walls.map((_, cell) => Number(terrain?.[cell] === id))),
      walls,
    ],
  };
}

export function levelBoardReader(size: Size, head: VarintReader): BoardReader {
  const cells = size.width * size.height;
  const tieBreak = TIE_BREAKS.at(head.next());
  if (!tieBreak) throw linkFromNewerVersion();
  const listBytes = head.next();
  const grounds: Tile[] = [];
  for (let left = head.next(); left > 0; left--) {
    const tile = tileWithId(head.next());
    if (!isTerrain(tile) || grounds.includes(tile)) throw damagedLink();
    grounds.push(tile);
  }
  if (listBytes > MOST_LIST_BYTES_PER_CELL * cells) throw damagedLink();
  return {
    listBytes,
    layerCount: grounds.length + 1,
    read(list, layers) {
      const terrain = grounds.length > 0 ? terrainOf(grounds, layers) : null;
      const markers = readMarkers(new VarintReader(list), cells);
      const hasStart = markers.some(({ tile }) => TILES[tile].kind === 'start');
      if (!hasStart || markers.some(({ cell }) => terrain?.[cell])) throw damagedLink();
      const level = { ...size, ...UNWEIGHTED, terrain, markers, tieBreak };
      const walls = layers[grounds.length];
      checkWallsStand(level, walls);
      return { level, walls };
    },
  };
}

export function checkWallsStand(level: Level, walls: Uint8Array): void {
  const tiles = tilesByCell(level);
  if (walls.some((wall, cell) => wall && !TILES[tiles[cell]].isBuildable)) throw damagedLink();
}

function tileWithId(id: number): Tile {
  if (id >= TILES.length) throw linkFromNewerVersion();
  return TILES[id];
}

function terrainOf(grounds: readonly Tile[], layers: readonly Uint8Array[]): Uint8Array {
  const terrain = new Uint8Array(layers[0].length);
  for (const [at, { id }] of grounds.entries()) {
    for (let cell = 0; cell < terrain.length; cell++) {
      if (!layers[at][cell]) continue;
      if (terrain[cell]) throw damagedLink();
      terrain[cell] = id;
    }
  }
  return terrain;
}

function readMarkers(list: VarintReader, cells: number): Marker[] {
  const markers: Marker[] = [];
  for (let cell = 0; list.rest().length > 0;) {
    cell = (cell + list.next()) % cells;
    const tile = tileWithId(list.next());
    if (isTerrain(tile)) throw damagedLink();
    markers.push({ cell, tile: tile.id });
  }
  return markers;
}

// A link holds each cell's cost, less 1, in four layers of bits. The lowest bit comes first.

export const COST_LAYERS = 4;

export function layersOfCosts(costs: Uint8Array): Uint8Array[] {
  return Array.from({ length: COST_LAYERS }, (_, bit) =>
    costs.map((cost) => ((cost - 1) >> bit) & 1),
  );
}

export function costsOfLayers([
  ones,
  twos,
  fours,
  eights,
]: readonly Uint8Array[]): Uint8Array | null {
  const costs = ones.map(
    (one, cell) => 1 + one + 2 * twos[cell] + 4 * fours[cell] + 8 * eights[cell],
  );
  if (costs.some((cost) => cost > MAX_COST)) throw damagedLink();
  return normalCosts(costs);
}
