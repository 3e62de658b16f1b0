import { type CutCorners, type Level, tilesIn } from '../../core/model/level.ts';
import { type Tile } from '../../core/model/tiles.ts';

const SECOND_WALKER =
  'A second walker leaves from the circle marked 2, for the flag marked 2 if there is one. It takes any checkpoints in reverse. Add the two routes together.';

const CORNER_RULES: Record<CutCorners, string> = {
  0: 'may not cut the corner of a wall',
  1: 'may cut the corner of one wall, but not pass between two',
  2: 'may cut corners, even between two walls',
};

const TILE_RULES: Record<Tile['kind'], (tile: Tile) => string | null> = {
  open: () => null,
  rock: ({ blocks }) =>
    blocks.length > 1
      ? 'A rock is a wall too.'
      : 'A cell marked I stops only the first walker, and one marked II only the second.',
  unbuildable: () => 'Hatched ground can be walked on, but not built on.',
  ice: () => 'A snowflake is ice, on which the walker cannot turn.',
  start: ({ number }) => (number > 1 ? SECOND_WALKER : null),
  goal: () => null,
  checkpoint: () => 'Visit the lettered checkpoints in order.',
  entrance: () =>
    'A solid diamond is a teleport. The walker plans as if it were plain ground, and is sent to the hollow diamond with its number, once.',
  exit: () => null,
};

/** The rules that someone needs who has only the paper. */
export function instructionsFor(level: Level, addsWalls: boolean): string {
  const sentences = [
    'The circle is the start, and the flag is the goal. Dark cells are walls.',
    level.hasDiagonals
      ? `Move to any of the eight cells around you. A diagonal step costs √2 times as much, and ${CORNER_RULES[level.cutCorners]}.`
      : 'Move up, down, left or right.',
    level.costs && 'A number is what it costs to enter that cell, and any other cell costs 1.',
    ...new Set(tilesIn(level).map((tile) => TILE_RULES[tile.kind](tile))),
    addsWalls && 'Shade cells to add walls, and leave a route to the goal open.',
  ];
  return sentences.filter(Boolean).join(' ');
}
