import { weightsIn } from '../../core/model/kind.ts';
import { lanesOf, type Level, tilesIn } from '../../core/model/level.ts';
import type { Tile } from '../../core/model/tiles.ts';
import { count } from '../../core/words.ts';

/** What makes a level more than a classic maze, as in "2 lanes" and "3 checkpoints". */
export function contentsOf(level: Level): string[] {
  const kindsOf = (wanted: Tile['kind']): number =>
    tilesIn(level).filter(({ kind }) => kind === wanted).length;
  const lanes = lanesOf(level).length;
  const [checkpoints, teleports] = [kindsOf('checkpoint'), kindsOf('entrance')];
  return [
    lanes > 1 && count(lanes, 'lane'),
    checkpoints > 0 && count(checkpoints, 'checkpoint'),
    teleports > 0 && count(teleports, 'teleport'),
    kindsOf('ice') > 0 && 'ice',
    ...weightsIn(level),
  ].filter((part) => part !== false);
}
