import { cellAt, contains, type Point } from './geometry.ts';
import { kindOf } from './kind.ts';
import {
  type CutCorners,
  diagonalRule,
  type Level,
  type Marker,
  tileAt,
  tileFinder,
} from './level.ts';
import { type Puzzle, withRules } from './puzzle.ts';
import {
  GOAL_TILE,
  isTerrain,
  OPEN_TILE,
  ROCK_TILE,
  START_TILE,
  type Tile,
  TILES,
} from './tiles.ts';

// Changes to a puzzle's level. Each returns the same puzzle if nothing changes.

/**
 * Gives a puzzle an edited level, in the one form that equal levels share. A level that has lost its
 * last special tile is a classic maze again, and one that allows no breaks gets none.
 */
export function withLevel(puzzle: Puzzle, edited: Level): Puzzle {
  const terrain = edited.terrain?.some(Boolean) ? edited.terrain : null;
  const markers = edited.markers.toSorted((a, b) => a.cell - b.cell || a.tile - b.tile);
  const plain: Level = {
    ...edited,
    terrain,
    markers: markers.toSorted((a, b) => a.tile - b.tile),
    tieBreak: 'any',
  };
  // A Pathery map that never had a special tile keeps its order of steps.
  const keepsOrder =
    edited.tieBreak !== 'any' &&
    kindOf({ level: { ...puzzle.level, tieBreak: 'any' } }).hasClassicTiles;
  const level =
    kindOf({ level: plain }).hasClassicTiles && !keepsOrder
      ? plain
      : { ...edited, terrain, markers };
  const rules = kindOf({ level }).allowsBreaks ? {} : { breaks: 0, against: 0 };
  return withRules({ ...puzzle, level }, rules);
}

/** The markers that stay when those chosen are taken away. A level always keeps a start and a goal. */
export function markersLeft({ markers }: Level, isChosen: (marker: Marker) => boolean): Marker[] {
  const left = markers.filter((marker) => !isChosen(marker));
  for (const end of [START_TILE, GOAL_TILE]) {
    // An imported level may have the ends of lane 2 alone.
    const hasOwn = markers.some(({ tile }) => tile === end.id);
    const isEnd = ({ tile }: Marker): boolean =>
      hasOwn ? tile === end.id : TILES[tile].kind === end.kind;
    const last = markers.find(isEnd);
    if (last && !left.some(isEnd)) left.push(last);
  }
  return left;
}

/** Puts a tile on cells that have no wall. */
export function paintTiles(puzzle: Puzzle, cells: readonly number[], tile: Tile): Puzzle {
  const { level } = puzzle;
  const tileOn = tileFinder(level);
  const chosen = new Set(cells.filter((cell) => tileOn(cell) !== tile));
  const markers = markersLeft(level, ({ cell }) => chosen.has(cell));
  for (const { cell } of markers) chosen.delete(cell);
  if (chosen.size === 0) return puzzle;

  const ground = isTerrain(tile) ? tile.id : OPEN_TILE.id;
  let { terrain } = level;
  if ([...chosen].some((cell) => (terrain?.[cell] ?? OPEN_TILE.id) !== ground)) {
    terrain = terrain?.slice() ?? new Uint8Array(puzzle.walls.length);
    for (const cell of chosen) terrain[cell] = ground;
  }
  if (!isTerrain(tile)) for (const cell of chosen) markers.push({ cell, tile: tile.id });
  return withLevel(puzzle, { ...level, terrain, markers });
}

export function eraseTiles(puzzle: Puzzle, cells: readonly number[]): Puzzle {
  return paintTiles(puzzle, cells, OPEN_TILE);
}

/** The maze that is left without any tile but one start and one goal. The walls and the costs stay. */
export function clearTiles(puzzle: Puzzle): Puzzle {
  const markers = markersLeft(puzzle.level, () => true).map(({ cell, tile }) => ({
    cell,
    tile: (TILES[tile].kind === 'start' ? START_TILE : GOAL_TILE).id,
  }));
  return withLevel(puzzle, {
    ...puzzle.level,
    terrain: null,
    markers,
    tieBreak: 'any',
  });
}

/** Only a start and a goal can stand on one cell. */
export function canShareCell(a: Marker, b: Marker): boolean {
  const kinds = [TILES[a.tile].kind, TILES[b.tile].kind];
  return kinds.includes('start') && kinds.includes('goal');
}

/** What keeps a marker off a cell, such as "a wall". Null if nothing does. */
export function obstacleTo({ level, walls }: Puzzle, marker: Marker, cell: number): string | null {
  if (walls[cell]) return 'a wall';
  const isTaken =
    (level.terrain?.[cell] ?? OPEN_TILE.id) !== OPEN_TILE.id ||
    (cell !== marker.cell &&
      level.markers.some((other) => other.cell === cell && !canShareCell(marker, other)));
  return isTaken ? `another tile (${tileAt(level, cell).name})` : null;
}

/** Moves a marker, unless something is in its way there or the point is off the board. */
export function moveMarker(puzzle: Puzzle, marker: Marker, point: Point): Puzzle {
  const { level } = puzzle;
  const cell = cellAt(level, point);
  if (!contains(level, point) || cell === marker.cell || obstacleTo(puzzle, marker, cell))
    return puzzle;
  const markers = level.markers.map((other) =>
    other.cell === marker.cell && other.tile === marker.tile ? { ...other, cell } : other,
  );
  return withLevel(puzzle, { ...level, markers });
}

/** A tile's marker, if it has exactly one. */
export function onlyMarker({ markers }: Level, { id }: Tile): Marker | null {
  const found = markers.filter(({ tile }) => tile === id);
  return found.length === 1 ? found[0] : null;
}

/** Costs in the one form that equal levels share, which is null if they are all 1. */
export function normalCosts(costs: Uint8Array | null): Uint8Array | null {
  for (let cell = 0; costs && cell < costs.length; cell++) if (costs[cell] !== 1) return costs;
  return null;
}

export function withCosts(puzzle: Puzzle, costs: Uint8Array | null): Puzzle {
  return { ...puzzle, level: { ...puzzle.level, costs: normalCosts(costs) } };
}

/** Without diagonals no corner is cut. Returns the same puzzle if nothing changes. */
export function withDiagonals(
  puzzle: Puzzle,
  hasDiagonals: boolean,
  cutCorners: CutCorners = puzzle.level.cutCorners,
): Puzzle {
  const { level } = puzzle;
  const rule = diagonalRule(hasDiagonals, cutCorners);
  return rule.hasDiagonals === level.hasDiagonals && rule.cutCorners === level.cutCorners
    ? puzzle
    : { ...puzzle, level: { ...level, ...rule } };
}

/** Gives cells a cost. Returns the same puzzle if nothing changes. */
export function paintCosts(puzzle: Puzzle, cells: readonly number[], cost: number): Puzzle {
  const { costs } = puzzle.level;
  if (cells.every((cell) => (costs?.[cell] ?? 1) === cost)) return puzzle;
  const painted = costs?.slice() ?? new Uint8Array(puzzle.walls.length).fill(1);
  for (const cell of cells) painted[cell] = cost;
  return withCosts(puzzle, painted);
}

/** A puzzle's level, with rock wherever the puzzle has a wall. */
export function withWallsAsRock({ level, walls }: Puzzle): Level {
  const terrain = walls.map((wall, cell) =>
    wall ? ROCK_TILE.id : (level.terrain?.[cell] ?? OPEN_TILE.id),
  );
  return { ...level, terrain };
}
