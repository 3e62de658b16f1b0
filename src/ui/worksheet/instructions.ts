import { type Level, tilesIn } from '../../core/model/level.ts';
import { type Tile } from '../../core/model/tiles.ts';

const TILE_RULES: Partial<Record<Tile['kind'], string>> = {
  checkpoint: 'Visit the lettered checkpoints in order.',
  entrance: 'A teleport sends the walker to the exit with its number, once.',
  ice: 'The walker cannot turn on ice.',
};

/** The rules that someone needs who has only the paper. */
export function instructionsFor(level: Level): string {
  const sentences = [
    'The circle is the start, and the flag is the goal. Dark cells are walls.',
    level.hasDiagonals
      ? 'A diagonal step costs √2 times as much, and may not cut the corner of a wall.'
      : 'Move up, down, left or right.',
    level.costs && 'A number is what it costs to enter that cell, and any other cell costs 1.',
    ...new Set(tilesIn(level).map(({ kind }) => TILE_RULES[kind])),
  ];
  return sentences.filter(Boolean).join(' ');
}
