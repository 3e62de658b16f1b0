import { InputError, requireWhole } from '../errors.ts';
import { listOf } from '../words.ts';
import { type Level, tilesIn } from './level.ts';
import { DEFAULT_RULES, type Rules } from './puzzle.ts';
import { GOAL_TILE, OPEN_TILE, ROCK_TILE, START_TILE, type Tile } from './tiles.ts';

/** What a puzzle is like, which settles the kernels, strategies and bounds that hold for it. */
export interface Kind {
  /** It has one start, one goal, and no other tile but rock. It may have weights. */
  readonly hasClassicTiles: boolean;
  /** Its steps differ in cost, so the best route is the cheapest and not the one of fewest moves. */
  readonly isWeighted: boolean;
  /** It has classic tiles and no weights, so it fits in a `Maze`. */
  readonly isClassic: boolean;
  /** Its route is a single leg, so walls may be broken. */
  readonly allowsBreaks: boolean;
  /** It is classic, and its walls are added one cell at a time. */
  readonly hasPlainWalls: boolean;
  /** It also has no budget and no breaks to build against, so its best maze is an induced path. */
  readonly isInducedPath: boolean;
}

/** A level alone is taken under the default rules. */
type Subject = { readonly level: Level; readonly rules?: Rules };

const CLASSIC_TILES = new Set([OPEN_TILE, ROCK_TILE, START_TILE, GOAL_TILE]);

export function kindOf({ level, rules = DEFAULT_RULES }: Subject): Kind {
  const { markers, tieBreak, costs, hasDiagonals } = level;
  const hasClassicTiles =
    tieBreak === 'any' &&
    markers.length === 2 &&
    markers[0].tile !== markers[1].tile &&
    tilesIn(level).every((tile) => CLASSIC_TILES.has(tile));
  const isWeighted = costs !== null || hasDiagonals;
  const isClassic = hasClassicTiles && !isWeighted;
  const hasPlainWalls = isClassic && rules.footprint === 1;
  return {
    hasClassicTiles,
    isWeighted,
    isClassic,
    allowsBreaks: hasClassicTiles || obstaclesToBreaks(level).length === 0,
    hasPlainWalls,
    isInducedPath: hasPlainWalls && rules.budget === null && rules.against === 0,
  };
}

function has(level: Level, ...kinds: Tile['kind'][]): boolean {
  return tilesIn(level).some(({ kind }) => kinds.includes(kind));
}

/** What keeps a level's route from being one plain leg, in words. */
export function obstaclesToBreaks(level: Level): string[] {
  return [
    tilesIn(level).filter(({ kind }) => kind === 'start').length > 1 && 'two lanes',
    has(level, 'checkpoint') && 'checkpoints',
    has(level, 'entrance', 'exit') && 'teleports',
    has(level, 'ice') && 'ice',
  ].filter((name) => name !== false);
}

/** The weights that a level has, in words. */
export function weightsIn({ costs, hasDiagonals, cutCorners }: Level): string[] {
  return [
    costs !== null && 'cell costs',
    hasDiagonals && 'diagonal moves',
    cutCorners > 0 && 'corner cutting',
  ].filter((name) => name !== false);
}

/** Refuses weights, or breaks, on a level whose tiles do not go with them. */
export function checkRules(level: Level, breaks = 0): void {
  const [weights, obstacles] = [weightsIn(level), obstaclesToBreaks(level)];
  const unweighted = obstacles.filter((name) => name === 'teleports' || name === 'ice');
  if (weights.length > 0 && unweighted.length > 0)
    throw new InputError(`A level with ${listOf(unweighted)} cannot have ${weights.join(' or ')}.`);
  if (requireWhole('Breaks', breaks) > 0 && obstacles.length > 0) {
    throw new InputError(
      `Walls cannot be broken on a level with ${listOf(obstacles)}. Set breaks to 0.`,
    );
  }
}

/** Refuses a puzzle that is not of the kind that `subject`, such as "Compare", needs. */
export function requireKind(
  subject: string,
  puzzle: Subject,
  needed: 'isClassic' | 'hasClassicTiles',
  advice = '',
): void {
  const kind = kindOf(puzzle);
  if (kind[needed]) return;
  const given = kind.hasClassicTiles
    ? `one with ${listOf(weightsIn(puzzle.level))}`
    : 'a tower-defence level';
  throw new InputError(`${subject} takes only a classic maze, not ${given}. ${advice}`.trim());
}

/** The usual rules, but with no break on a level that allows none. */
export function defaultRules(level: Level): Rules {
  return kindOf({ level }).allowsBreaks ? DEFAULT_RULES : { ...DEFAULT_RULES, breaks: 0 };
}
