import { assert } from '../errors.ts';

/** The ground of a cell. Each cell has exactly one. */
const TERRAIN_KINDS = ['open', 'rock', 'unbuildable', 'ice'] as const;
/** A place that steers the walk. It stands on open ground, and takes no wall. */
export type MarkerKind = 'start' | 'goal' | 'checkpoint' | 'entrance' | 'exit';

type Characters<Text> = Text extends `${infer First}${infer Rest}`
  ? First | Characters<Rest>
  : never;

export type TileName =
  | 'open ground'
  | 'unbuildable ground'
  | 'ice'
  | 'rock'
  | `rock for lane ${1 | 2}`
  | `${'start' | 'goal'}${'' | ' of lane 2'}`
  | `checkpoint ${Characters<'ABCDEFGHIJKLMNOPQRSTUVWXYZ'>}`
  | `teleport ${Characters<'1234567'>} ${'in' | 'out'}`;

export interface Tile {
  /** Its position in `TILES`, which is what a level stores. */
  readonly id: number;
  readonly kind: (typeof TERRAIN_KINDS)[number] | MarkerKind;
  /** The lane of a start or a goal, the turn of a checkpoint, or the pair of a teleport. From 1. */
  readonly number: number;
  readonly name: TileName;
  /** Its character in a drawing. */
  readonly symbol: string;
  /** What Pathery's map codes call it. */
  readonly codes: readonly string[];
  /** The lanes that cannot walk on it. */
  readonly blocks: readonly number[];
  readonly isBuildable: boolean;
}

type TileRow = Pick<Tile, 'kind' | 'name' | 'symbol'> & Partial<Omit<Tile, 'id'>>;

/** One row for each symbol, numbered from 1. */
function series(
  kind: MarkerKind,
  symbols: string,
  code: string,
  name: (number: number, symbol: string) => string,
): TileRow[] {
  return Array.from(symbols, (symbol, at) => ({
    kind,
    number: at + 1,
    name: name(at + 1, symbol) as TileName,
    symbol,
    codes: [code + (at + 1)],
  }));
}

// prettier-ignore
const ROWS: readonly TileRow[] = [
  { kind: 'open', name: 'open ground', symbol: '.', isBuildable: true },
  { kind: 'rock', name: 'rock', symbol: '%', codes: ['r1', 'r2', 'r3'], blocks: [1, 2] },
  { kind: 'rock', name: 'rock for lane 1', symbol: '(', codes: ['x1'], blocks: [1] },
  { kind: 'rock', name: 'rock for lane 2', symbol: ')', codes: ['x2'], blocks: [2] },
  { kind: 'unbuildable', name: 'unbuildable ground', symbol: '_', codes: ['p1'] },
  { kind: 'ice', name: 'ice', symbol: '~', codes: ['z5'] },
  { kind: 'start', name: 'start', symbol: 'S', codes: ['s1'] },
  { kind: 'start', name: 'start of lane 2', symbol: 'R', codes: ['s2'], number: 2 },
  { kind: 'goal', name: 'goal', symbol: 'F', codes: ['f1'] },
  { kind: 'goal', name: 'goal of lane 2', symbol: 'G', number: 2 },
  ...series('checkpoint', 'abcdefghijklmnopqrstuvwxyz', 'c', (_, letter) => `checkpoint ${letter.toUpperCase()}`),
  ...series('entrance', '1234567', 't', (number) => `teleport ${number} in`),
  ...series('exit', '!@$&+=?', 'u', (number) => `teleport ${number} out`),
];

/** Every tile, by id. */
export const TILES: readonly Tile[] = ROWS.map((row, id) => ({
  id,
  number: 1,
  codes: [],
  blocks: [],
  isBuildable: false,
  ...row,
}));

/** The first tile of a kind with this number. */
export function tileOf(kind: Tile['kind'], number = 1): Tile {
  const tile = TILES.find((other) => other.kind === kind && other.number === number);
  assert(tile, `there is a tile for ${kind} ${number}`);
  return tile;
}

export const OPEN_TILE = tileOf('open');
export const ROCK_TILE = tileOf('rock');
export const START_TILE = tileOf('start');
export const GOAL_TILE = tileOf('goal');

export function isTerrain({ kind }: Tile): boolean {
  return TERRAIN_KINDS.some((terrain) => terrain === kind);
}
