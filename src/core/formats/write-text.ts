// Every text form of a puzzle: those of a classic maze, and the two that hold a level.
import { requireKind } from '../model/kind.ts';
import { withWallsAsRock } from '../model/level-edits.ts';
import { tilesIn } from '../model/level.ts';
import { mazeOf } from '../model/maze.ts';
import {
  countedWalls,
  DEFAULT_RULES,
  type Puzzle,
  type Rules,
  withRules,
} from '../model/puzzle.ts';
import { ROCK_TILE } from '../model/tiles.ts';
import { countWalls, wallsAdded } from '../model/towers.ts';
import { listOf } from '../words.ts';
import { levelLines } from './level-text/write-level.ts';
import { readPathery } from './pathery.ts';
import { hasPlainEnds, MAZE_FORMS, type MazeFormat } from './write-maze.ts';
import { pastTheGame, writeMapCode, writeSolutionCode } from './write-pathery.ts';

export type TextFormat = MazeFormat | 'level' | 'pathery';

export const TEXT_FORMS: Record<TextFormat, { readonly name: string; readonly extension: string }> =
  {
    ...MAZE_FORMS,
    level: { name: 'Level text', extension: 'txt' },
    pathery: { name: 'Pathery code', extension: 'txt' },
  };
export const TEXT_FORMATS = Object.keys(TEXT_FORMS) as TextFormat[];

/** In a text, a budget counts all the walls or none. So where it counts some, the others are written as rock. */
function withFreeWallsAsRock(puzzle: Puzzle): Puzzle {
  const walls = countedWalls(puzzle);
  if (puzzle.rules.isImproving || !walls?.includes(1)) return puzzle;
  const free = wallsAdded(walls, puzzle.walls);
  const level = free.includes(1) ? withWallsAsRock({ ...puzzle, walls: free }) : puzzle.level;
  return withRules({ ...puzzle, level, walls }, { isImproving: true });
}

/** Refuses a form that cannot hold the puzzle's level. */
export function writeText(given: Puzzle, format: TextFormat): string {
  const puzzle = withFreeWallsAsRock(given);
  const { level, walls, rules } = puzzle;
  if (format === 'level') return `${levelLines(puzzle).join('\n')}\n`;
  if (format === 'pathery') {
    const solution = walls.includes(1) ? `${writeSolutionCode(level, walls)}\n` : '';
    return `${writeMapCode(puzzle)}\n${solution}`;
  }
  requireKind(
    MAZE_FORMS[format].name,
    puzzle,
    'isClassic',
    'Level text and links hold all of a level.',
  );
  return MAZE_FORMS[format].write(mazeOf(puzzle), rules.breaks);
}

/** What a form that can hold a puzzle still leaves out of it, in sentences. */
export function lossesIn(puzzle: Puzzle, format: TextFormat): string[] {
  const { level, rules } = puzzle;
  const written = withFreeWallsAsRock(puzzle);
  const asRock =
    written.level !== level && (format === 'level' || format === 'pathery')
      ? ['The walls that the budget does not count are written as rock.']
      : [];
  if (format === 'level') return asRock;
  const lost =
    format === 'pathery'
      ? lostInPathery(written)
      : [
          !MAZE_FORMS[format].holdsEnds &&
            !hasPlainEnds(mazeOf(puzzle)) &&
            'where the start and the goal are',
          !MAZE_FORMS[format].holdsBreaks &&
            rules.breaks !== DEFAULT_RULES.breaks &&
            `the number of breaks (${rules.breaks})`,
          tilesIn(level).includes(ROCK_TILE) && 'which walls are rocks',
          ...maximizeRulesIn(rules),
        ];
  const names = lost.filter((name) => name !== false);
  return [
    ...(names.length > 0
      ? [`This form cannot hold ${listOf(names)}. Level text and links can.`]
      : []),
    ...asRock,
    ...(format === 'pathery' ? pastTheGame(puzzle) : []),
  ];
}

/** Those of Maximize's rules that are not the default, in words. */
export function maximizeRulesIn(rules: Rules): (string | false)[] {
  const { budget, against, footprint, isImproving, isChallenge } = rules;
  return [
    budget !== null && `the budget (${budget})`,
    against > 0 && `the breaks to build against (${against})`,
    footprint > 1 && `the footprint of the towers (${footprint})`,
    isImproving && 'the wish to improve the walls',
    isChallenge && 'that it is a challenge',
  ];
}

/** In Pathery no wall is broken, and the budget counts every wall. */
function lostInPathery(puzzle: Puzzle): (string | false)[] {
  const { breaks, budget, isImproving, isChallenge } = puzzle.rules;
  const written = readPathery(writeText(puzzle, 'pathery'))?.puzzle.rules;
  const countsAll = isImproving || isChallenge || countWalls(puzzle) === 0;
  return [
    breaks > 0 && `the number of breaks (${breaks})`,
    budget !== null &&
      !countsAll &&
      `a budget (${budget}) that does not count the walls that stand`,
    countsAll && budget !== written?.budget && `a budget (${budget}) that the walls are over`,
    isChallenge && 'that it is a challenge',
  ];
}
