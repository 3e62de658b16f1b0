import { lanesOf, type Level, tilesIn } from '../model/level.ts';
import { type Tile, tileOf } from '../model/tiles.ts';
import { listOf } from '../words.ts';

/** What a half-made level still needs, a sentence for each thing. */
export function describeMissing(level: Level): string[] {
  const tiles = tilesIn(level);
  const lacks = (kind: Tile['kind'], number: number): boolean =>
    !tiles.includes(tileOf(kind, number));
  const targets = new Set(lanesOf(level).flatMap((lane) => lane.targets));
  const absent = [...targets].filter((target) => !tiles.includes(target));
  const letters = absent
    .filter(({ kind }) => kind === 'checkpoint')
    .map(({ symbol }) => symbol.toUpperCase())
    .sort();
  const subject =
    letters.length > 1 ? `Checkpoints ${listOf(letters)} are` : `Checkpoint ${letters[0]} is`;
  const unpaired = tiles.map(({ kind, number }) => {
    if (kind === 'entrance' && lacks('exit', number))
      return `Teleport ${number} has no exit, so a walker who steps on it is lost.`;
    if (kind === 'exit' && lacks('entrance', number))
      return `Teleport ${number} has no entrance, so its exit is never used.`;
    return kind === 'goal' && !targets.has(tileOf(kind, number)) && lacks('start', number)
      ? `Lane ${number} has a goal but no start.`
      : null;
  });
  return [
    letters.length > 0 ? `${subject} missing, and no letter may be skipped.` : null,
    absent.some(({ kind }) => kind === 'goal') ? 'Lane 1 has no goal.' : null,
    ...unpaired,
  ].filter((sentence) => sentence !== null);
}
