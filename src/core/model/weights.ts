// Cell costs and diagonal moves, which together are a level's weights.
import { InputError } from '../errors.ts';
import { listOf } from '../words.ts';
import { isWeighted, type Level, tilesIn, UNWEIGHTED } from './level.ts';
import { type Puzzle } from './puzzle.ts';

/** Costs in the one form that equal levels share, which is null if they are all 1. */
export function normalCosts(costs: Uint8Array | null): Uint8Array | null {
  for (let cell = 0; costs && cell < costs.length; cell++) if (costs[cell] !== 1) return costs;
  return null;
}

export function withCosts(puzzle: Puzzle, costs: Uint8Array | null): Puzzle {
  return { ...puzzle, level: { ...puzzle.level, costs: normalCosts(costs) } };
}

/** Returns the same puzzle if nothing changes. */
export function withDiagonals(puzzle: Puzzle, hasDiagonals: boolean): Puzzle {
  const { level } = puzzle;
  return hasDiagonals === level.hasDiagonals
    ? puzzle
    : { ...puzzle, level: { ...level, hasDiagonals } };
}

/** Applies a change that knows nothing of weights, and that keeps the size. */
export function keepingWeights(puzzle: Puzzle, change: (plain: Puzzle) => Puzzle): Puzzle {
  const { costs, hasDiagonals } = puzzle.level;
  const changed = change({ ...puzzle, level: { ...puzzle.level, ...UNWEIGHTED } });
  return { ...changed, level: { ...changed.level, costs, hasDiagonals } };
}

/** Gives cells a cost. Returns the same puzzle if nothing changes. */
export function paintCosts(puzzle: Puzzle, cells: readonly number[], cost: number): Puzzle {
  const { costs } = puzzle.level;
  if (cells.every((cell) => (costs?.[cell] ?? 1) === cost)) return puzzle;
  const painted = costs?.slice() ?? new Uint8Array(puzzle.walls.length).fill(1);
  for (const cell of cells) painted[cell] = cost;
  return withCosts(puzzle, painted);
}

/** The weights that a level has, in words. */
export function weightsIn({ costs, hasDiagonals }: Level): string[] {
  return [costs !== null && 'cell costs', hasDiagonals && 'diagonal moves'].filter(
    (name) => name !== false,
  );
}

/** Says why a level's weights and its tiles do not go together. Null if they do. */
export function weightConflictIn(level: Level): string | null {
  if (!isWeighted(level)) return null;
  const kinds = new Set(tilesIn(level).map(({ kind }) => kind));
  const tiles = [
    (kinds.has('entrance') || kinds.has('exit')) && 'teleports',
    kinds.has('ice') && 'ice',
  ].filter((name) => name !== false);
  if (tiles.length === 0) return null;
  return `A level with ${listOf(tiles)} cannot have ${weightsIn(level).join(' or ')}.`;
}

export function checkWeights(level: Level): void {
  const conflict = weightConflictIn(level);
  if (conflict) throw new InputError(conflict);
}
