// How each tile looks. The board, the pictures, the palette and the legend all draw from here.
import { isTerrain, type MarkerKind, type Tile } from '../../core/model/tiles.ts';
import { type ColourName, type Colours } from './palette.ts';
import { DISC, type Shape, textShape } from './shapes.ts';

export const ROUNDED_SQUARE =
  'M-.28-.4h.56q.12 0 .12 .12v.56q0 .12-.12 .12h-.56q-.12 0-.12-.12v-.56q0-.12 .12-.12Z';
export const LETTER_S =
  'M.12-.135C.08-.235-.125-.23-.125-.1C-.125 .02 .13-.025 .13 .1C.13 .23-.09 .24-.13 .13';
export const FLAG = 'M-.15 .23V-.22H.2L.11-.09L.2 .04H-.15Z';
const HEXAGON = 'M0-.44L.39-.22V.22L0 .44L-.39 .22V-.22Z';
const DIAMOND = 'M0-.46L.46 0L0 .46L-.46 0Z';
const INNER_DIAMOND = 'M0-.4L.4 0L0 .4L-.4 0Z';

/** Ground is a colour, and a texture so that the colour is not the only sign. */
export interface TerrainLook {
  readonly ground: ColourName;
  /** Lines from a cell's top left corner, in relative commands, so that many cells share one path. */
  readonly texture: string;
  readonly ink: ColourName;
  readonly width: number;
}

const BOULDER = 'm.2 .72l.06-.3l.2-.18l.24 .08l.11 .4zm.26-.48l.07 .26l.28 .22m-.28-.22l-.14 .22';
/** Four corners only, since a whole frame would be taken for a route. */
const LANE_FRAME = 'm.12 .28v-.16h.16m.44 0h.16v.16m0 .44v.16h-.16m-.44 0h-.16v-.16m-.02-.62';
const ROMAN_NUMERALS = [
  'm.4 .22v.36m-.1 0h.2m-.2-.36h.2',
  'm.32 .22v.36m.16 0v-.36m-.26 0h.36m-.36 .36h.36',
];

const TERRAIN_LOOKS: Record<Exclude<Tile['kind'], MarkerKind>, (tile: Tile) => TerrainLook> = {
  open: () => ({ ground: 'open', texture: '', ink: 'open', width: 0 }),
  rock: ({ blocks }) =>
    blocks.length > 1
      ? { ground: 'rock', texture: BOULDER, ink: 'rock-mark', width: 0.05 }
      : {
          ground: 'lane-rock',
          texture: LANE_FRAME + ROMAN_NUMERALS[blocks[0] - 1],
          ink: blocks[0] === 1 ? 'start' : 'lane-2',
          width: 0.06,
        },
  unbuildable: () => ({
    ground: 'unbuildable',
    texture: 'm.02 .48l.46-.46m.5 0l-.96 .96m.5 0l.46-.46',
    ink: 'unbuildable-mark',
    width: 0.04,
  }),
  ice: () => ({
    ground: 'ice',
    texture: 'm.5 .2v.6m-.26-.45l.52 .3m0-.3l-.52 .3',
    ink: 'ice-mark',
    width: 0.06,
  }),
};

/** Null for a marker. */
export function terrainLook(tile: Tile): TerrainLook | null {
  return isTerrain(tile) ? TERRAIN_LOOKS[tile.kind as keyof typeof TERRAIN_LOOKS](tile) : null;
}

/** The colour of a leg, which is that of its target. Lane 2 keeps its own on the way to any goal. */
export function legColour({ kind, number }: Tile, lane: number): ColourName {
  if (kind === 'checkpoint') return `leg-${number}`;
  return lane === 1 ? 'goal' : 'lane-2';
}

function badge(path: string, fill: string, css: Colours): Shape {
  return { path, fill, stroke: css.open, width: 0.06 };
}

/** A small 2 in the corner tells the ends of lane 2 from those of lane 1. */
function laneTag({ number }: Tile, css: Colours): Shape[] {
  if (number === 1) return [];
  return [
    { path: DISC, at: [0.28, 0.28, 0.52], fill: css.text, stroke: css.open, width: 0.08 },
    textShape(String(number), [0.28, 0.28], 0.33, css.open),
  ];
}

/** Each kind has an outline of its own. A teleport's entrance is solid and its exit is hollow. */
const MARKER_LOOKS: Record<MarkerKind, (tile: Tile, css: Colours) => Shape[]> = {
  start: (tile, css) => [
    badge(DISC, css[tile.number === 1 ? 'start' : 'lane-2'], css),
    { path: LETTER_S, stroke: css['on-accent'], width: 0.095 },
    ...laneTag(tile, css),
  ],
  goal: (tile, css) => [
    badge(ROUNDED_SQUARE, css[legColour(tile, tile.number)], css),
    { path: FLAG, fill: css['on-accent'], stroke: css['on-accent'], width: 0.05 },
    ...laneTag(tile, css),
  ],
  checkpoint: (tile, css) => [
    badge(HEXAGON, css[legColour(tile, 1)], css),
    textShape(tile.symbol.toUpperCase(), [0, 0], 0.52, css['on-accent']),
  ],
  entrance: ({ number }, css) => [
    badge(DIAMOND, css.teleport, css),
    textShape(String(number), [0, 0], 0.46, css.open),
  ],
  exit: ({ number }, css) => [
    { path: INNER_DIAMOND, fill: css.open, stroke: css.teleport, width: 0.07 },
    textShape(String(number), [0, 0], 0.44, css.teleport),
  ],
};

/** A whole tile, one unit wide, round the origin. */
export function tileShapes(tile: Tile, css: Colours): Shape[] {
  const look = terrainLook(tile);
  if (!look) return MARKER_LOOKS[tile.kind as MarkerKind](tile, css);
  return [
    { path: 'M-.5-.5h1v1h-1Z', fill: css[look.ground] },
    { path: `M-.5-.5${look.texture}`, stroke: css[look.ink], width: look.width },
  ];
}
