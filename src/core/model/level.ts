import { sameBytes } from '../arrays.ts';
import { sameSize, type Size } from './geometry.ts';
import { GOAL_TILE, OPEN_TILE, type Tile, tileOf, TILES } from './tiles.ts';

export interface Marker {
  readonly cell: number;
  /** An id in `TILES`. */
  readonly tile: number;
}

/** How many of the two cells beside a diagonal step may be walls: with 1 it passes a corner, and with 2 it squeezes between two. */
export const CUT_CORNERS = [0, 1, 2] as const;
export type CutCorners = (typeof CUT_CORNERS)[number];

/** Whether a walker may step diagonally, and past what. It is part of the level because it decides which cells are neighbours. */
export type DiagonalRule =
  | { readonly hasDiagonals: false; readonly cutCorners: 0 }
  | { readonly hasDiagonals: true; readonly cutCorners: CutCorners };

export const NO_DIAGONALS: DiagonalRule = { hasDiagonals: false, cutCorners: 0 };

/** Cutting corners implies diagonal steps, unless they are forbidden, which forbids both. */
export function diagonalRule(
  hasDiagonals: boolean | undefined,
  cutCorners: CutCorners,
): DiagonalRule {
  return (hasDiagonals ?? cutCorners > 0) ? { hasDiagonals: true, cutCorners } : NO_DIAGONALS;
}

/**
 * Whether a walker can pass between two walls that touch at a corner. Only then do diagonal steps
 * join cells that straight ones do not. And only then does a step need no cell beside it.
 */
export function maySqueeze({ cutCorners }: Pick<DiagonalRule, 'cutCorners'>): boolean {
  return cutCorners === 2;
}

/**
 * What is fixed about a board. It is never changed in place.
 *
 * Markers are few, and two may share a cell, as when the start is the goal. So they are a list
 * beside the terrain, and moving one copies nothing large.
 */
export type Level = Ground & DiagonalRule;

interface Ground extends Size {
  /** By cell, an id in `TILES`. Null where all of it is open ground. */
  readonly terrain: Uint8Array | null;
  readonly markers: readonly Marker[];
  /** Which of several shortest routes is walked: any, or the first in the order up, right, down, left. */
  readonly tieBreak: 'any' | 'clockwise';
  /** By cell, what it costs to enter, from 1 to `MAX_COST`. Null where every cell costs 1. */
  readonly costs: Uint8Array | null;
}

export const MAX_COST = 9;

/** The part of a level in which every step goes straight and costs 1. */
export const UNWEIGHTED: Pick<Level, 'costs'> & DiagonalRule = { costs: null, ...NO_DIAGONALS };

/** One walker's journey: from one of its starts to a cell of each target in turn. */
export interface Lane {
  readonly number: number;
  readonly starts: readonly number[];
  readonly targets: readonly Tile[];
}

/** The cells that a marker stands on, in reading order. */
export function cellsOf({ markers }: Level, { id }: Tile): number[] {
  return markers
    .filter(({ tile }) => tile === id)
    .map(({ cell }) => cell)
    .sort((a, b) => a - b);
}

/** The tile that shows on a cell: its first marker, or else its terrain. */
export function tileAt({ terrain, markers }: Level, cell: number): Tile {
  return TILES[
    markers.find((marker) => marker.cell === cell)?.tile ?? terrain?.[cell] ?? OPEN_TILE.id
  ];
}

/** `tileAt` for many cells, on a level that may have many markers. */
export function tileFinder({ terrain, markers }: Level): (cell: number) => Tile {
  const marked = new Map(markers.toReversed().map(({ cell, tile }) => [cell, tile]));
  return (cell) => TILES[marked.get(cell) ?? terrain?.[cell] ?? OPEN_TILE.id];
}

/** By cell, the id of what `tileAt` gives. */
export function tilesByCell({ width, height, terrain, markers }: Level): Uint8Array {
  const tiles = terrain?.slice() ?? new Uint8Array(width * height);
  for (const { cell, tile } of markers.toReversed()) tiles[cell] = tile;
  return tiles;
}

const knownTiles = new WeakMap<Level, Tile[]>();

/** The tiles that occur in a level, in the table's order. Open ground always counts. */
export function tilesIn(level: Level): Tile[] {
  let tiles = knownTiles.get(level);
  if (!tiles) {
    const { terrain, markers } = level;
    const occurs = new Uint8Array(TILES.length);
    occurs[OPEN_TILE.id] = 1;
    for (let cell = 0; terrain && cell < terrain.length; cell++) occurs[terrain[cell]] = 1;
    for (const { tile } of markers) occurs[tile] = 1;
    knownTiles.set(level, (tiles = TILES.filter(({ id }) => occurs[id])));
  }
  return tiles;
}

/**
 * Lane 1 visits the checkpoints in order and lane 2 in reverse. Each then goes to a goal: its own
 * if it has one. A checkpoint that is skipped in the alphabet is still a target, and out of reach.
 */
export function lanesOf(level: Level): Lane[] {
  const tiles = tilesIn(level);
  const last = tiles.findLast(({ kind }) => kind === 'checkpoint')?.number ?? 0;
  const checkpoints = Array.from({ length: last }, (_, at) => tileOf('checkpoint', at + 1));
  return tiles
    .filter(({ kind }) => kind === 'start')
    .map((start) => {
      const { number } = start;
      const goal =
        tiles.find((tile) => tile.kind === 'goal' && tile.number === number) ?? GOAL_TILE;
      const visits = number === 1 ? checkpoints : checkpoints.toReversed();
      return { number, starts: cellsOf(level, start), targets: [...visits, goal] };
    });
}

export function sameLevel(a: Level, b: Level): boolean {
  if (a === b) return true;
  // Terrain that is all open ground is the same as none, which is how a link stores it.
  const sameTerrain =
    a.terrain && b.terrain
      ? sameBytes(a.terrain, b.terrain)
      : !(a.terrain ?? b.terrain)?.some((tile) => tile !== OPEN_TILE.id);
  return (
    sameSize(a, b) &&
    a.tieBreak === b.tieBreak &&
    sameTerrain &&
    a.hasDiagonals === b.hasDiagonals &&
    a.cutCorners === b.cutCorners &&
    (a.costs && b.costs ? sameBytes(a.costs, b.costs) : a.costs === b.costs) &&
    a.markers.length === b.markers.length &&
    a.markers.every(
      ({ cell, tile }, at) => cell === b.markers[at].cell && tile === b.markers[at].tile,
    )
  );
}
