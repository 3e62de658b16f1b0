// The tower-defence levels among the examples, in the symbols of docs/levels.md.
import { type Marker } from '../core/model/level.ts';
import { DEFAULT_RULES, type Puzzle, type SomeRules, withRules } from '../core/model/puzzle.ts';
import { isTerrain, OPEN_TILE, TILES } from '../core/model/tiles.ts';

function drawnLevel(rules: SomeRules, ...rows: string[]): Puzzle {
  const symbols = Array.from(rows.join(''));
  const tiles = symbols.map((symbol) => TILES.find((tile) => tile.symbol === symbol) ?? OPEN_TILE);
  const markers = tiles.flatMap((tile, cell): Marker[] =>
    isTerrain(tile) ? [] : [{ cell, tile: tile.id }],
  );
  const terrain = Uint8Array.from(tiles, (tile) => (isTerrain(tile) ? tile : OPEN_TILE).id);
  const level = { width: rows[0].length, height: rows.length, terrain, markers };
  const walls = Uint8Array.from(symbols, (symbol) => Number(symbol === '#'));
  return withRules(
    { level: { ...level, tieBreak: 'clockwise' }, walls, rules: DEFAULT_RULES },
    { breaks: 0, ...rules },
  );
}

export function crossingLanes(): Puzzle {
  return drawnLevel(
    { footprint: 2, budget: 24 },
    '%%%%%%%%RRRR%%%%%%%%',
    '%..................%',
    '%..................%',
    '%..................%',
    '%..................%',
    '%..................%',
    'S..................F',
    'S..................F',
    'S..................F',
    'S..................F',
    '%..................%',
    '%..................%',
    '%..................%',
    '%..................%',
    '%..................%',
    '%%%%%%%%GGGG%%%%%%%%',
  );
}

export function grandTour(): Puzzle {
  return drawnLevel(
    {},
    '____.......................',
    '_S__.......................',
    '____.......................',
    '...................d.......',
    '...........................',
    '...........................',
    '...........................',
    '...........................',
    '...........................',
    '...........................',
    '.......................b...',
    '...........................',
    '...a.......................',
    '...........................',
    '...........................',
    '...........................',
    '...........................',
    '...........................',
    '...........................',
    '.........c.................',
    '.......................____',
    '.......................__F_',
    '.......................____',
  );
}

export function thinIce(): Puzzle {
  return drawnLevel(
    { budget: 9 },
    '..!....%....',
    '....~~......',
    '.%..~~...2..',
    'S......%...F',
    '...@..~~....',
    '.%....~~..1.',
    '....a.......',
  );
}

export function firstDraft(): Puzzle {
  return drawnLevel(
    { budget: 14, isImproving: true },
    '...#......%..',
    '...#...#.....',
    '.%.#...#..a..',
    'S..#...#.....',
    '...#...#.%...',
    '...#.%.#....F',
    '.......#.....',
    '..b....#..%..',
  );
}
