// Every text form of a puzzle: those of a classic maze, and the two that hold a level.
import { InputError } from '../errors.ts';
import { mazeOf, nameOfNonClassic } from '../model/classic.ts';
import { isClassic, tilesIn } from '../model/level.ts';
import { DEFAULT_RULES, type Puzzle } from '../model/puzzle.ts';
import { ROCK_TILE } from '../model/tiles.ts';
import { hasPlainEnds, type MazeFormat, WRITERS } from './export.ts';
import { levelLines } from './level-text/write-level.ts';
import { writeMapCode, writeSolutionCode } from './write-pathery.ts';

export type TextFormat = MazeFormat | 'level' | 'pathery';

export const TEXT_FORMS: Record<TextFormat, { readonly name: string; readonly extension: string }> =
  {
    ...WRITERS,
    level: { name: 'Level text', extension: 'txt' },
    pathery: { name: 'Pathery code', extension: 'txt' },
  };
export const TEXT_FORMATS = Object.keys(TEXT_FORMS) as TextFormat[];

export function isMazeFormat(format: TextFormat): format is MazeFormat {
  return format in WRITERS;
}

/** Refuses a form that cannot hold the puzzle's level. */
export function writeText(puzzle: Puzzle, format: TextFormat): string {
  const { level, walls, rules } = puzzle;
  if (format === 'level') return `${levelLines(puzzle).join('\n')}\n`;
  if (format === 'pathery') {
    const solution = walls.includes(1) ? `${writeSolutionCode(level, walls)}\n` : '';
    return `${writeMapCode(puzzle)}\n${solution}`;
  }
  if (isClassic(level)) return WRITERS[format].write(mazeOf(puzzle), rules.breaks);
  throw new InputError(
    `${WRITERS[format].name} holds only a classic maze, not ${nameOfNonClassic(level)}. Level text and links hold all of a level.`,
  );
}

/** What a form that can hold a puzzle still leaves out of it, in sentences. */
export function lossesIn(puzzle: Puzzle, format: TextFormat): string[] {
  const { level, rules } = puzzle;
  if (format === 'level') return [];
  if (format === 'pathery') {
    return rules.breaks > 0
      ? ['No wall is broken in Pathery, so this form cannot hold the number of breaks.']
      : [];
  }
  const { holdsEnds, holdsBreaks } = WRITERS[format];
  return [
    !holdsEnds &&
      !hasPlainEnds(mazeOf(puzzle)) &&
      'This form cannot say where your start and goal are. It keeps the walls alone.',
    !holdsBreaks &&
      rules.breaks !== DEFAULT_RULES.breaks &&
      `This form cannot hold the number of breaks, which is ${rules.breaks}. Python, Java and judge input can.`,
    tilesIn(level).includes(ROCK_TILE) && 'This form cannot tell rocks from walls. Level text can.',
    rules.footprint > 1 && 'This form cannot hold the size of the towers. Level text can.',
  ].filter((loss) => loss !== false);
}
