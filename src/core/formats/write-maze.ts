import { InputError } from '../errors.ts';
import { hasClosedRim } from './ends.ts';
import { pointOf } from '../model/geometry.ts';
import { type Maze } from '../model/maze.ts';
import { DEFAULT_RULES } from '../model/puzzle.ts';
import { formatNumber, formatPosition } from '../words.ts';
import { artRows, symbolRows } from './rows.ts';

export interface Writer {
  readonly name: string;
  readonly extension: string;
  /** Whether the text can say where the ends are, when they are not the first and last open cells. */
  readonly holdsEnds: boolean;
  readonly holdsBreaks: boolean;
  readonly write: (maze: Maze, breaks: number) => string;
}

/** Whether a reader finds the ends without being told. */
export function hasPlainEnds({ width, height, walls, start, goal }: Maze): boolean {
  const isInCorners = start === 0 && goal === walls.length - 1;
  const isFirstAndLast = start === walls.indexOf(0) && goal === walls.lastIndexOf(0);
  return isInCorners || (isFirstAndLast && !hasClosedRim({ width, height, cells: walls }));
}

function digitRows(maze: Maze, separator: string): string[] {
  return symbolRows(maze, (cell) => (maze.walls[cell] ? '1' : '0'), separator);
}

function endLabels(maze: Maze, comment: string): string[] {
  if (hasPlainEnds(maze)) return [];
  return (['start', 'goal'] as const).map(
    (end) => `${comment}${end}: ${formatPosition(pointOf(maze, maze[end]))}`,
  );
}

/** One cell cannot hold both letters, so a goal under the start is given in words. */
function hiddenGoal(maze: Maze): string[] {
  return maze.start === maze.goal ? endLabels(maze, '').slice(1) : [];
}

function lines(...parts: (string | string[] | false)[]): string {
  return `${parts
    .filter((part) => part !== false)
    .flat()
    .join('\n')}\n`;
}

/** A Java method holds 64 kB of bytecode. A number in an array takes about 5 bytes of it, and a row up to 12. */
const JAVA_LIMITS = { numbers: 32 * 32, rows: 5000, rowLength: 65_534 };

/** One declaration that needs no import, so it can be pasted as a field or into a method. */
function javaArray(maze: Maze): string[] {
  const { numbers, rows, rowLength } = JAVA_LIMITS;
  if (maze.height > rows || maze.width > rowLength) {
    throw new InputError(
      `Java source holds at most ${formatNumber(rows)} rows of ${formatNumber(rowLength)} cells, and this maze has ${formatNumber(maze.height)} of ${formatNumber(maze.width)}. Export it as judge input, and read that from a file.`,
    );
  }
  // Strings of one digit would read back as the cells of one row.
  if (maze.walls.length <= numbers || maze.width === 1)
    return ['int[][] maze = {', ...digitRows(maze, ', ').map((row) => `    {${row}},`), '};'];
  return [
    'int[][] maze = java.util.Arrays.stream(new String[] {',
    ...digitRows(maze, '').map((row) => `    "${row}",`),
    '}).map(digits -> digits.chars().map(Character::getNumericValue).toArray()).toArray(int[][]::new);',
  ];
}

export type MazeFormat = 'python' | 'java' | 'json' | 'judge' | 'art' | 'csv';

export const MAZE_FORMS: Record<MazeFormat, Writer> = {
  python: {
    name: 'Python',
    extension: 'py',
    holdsEnds: true,
    holdsBreaks: true,
    write: (maze, breaks) =>
      lines(
        endLabels(maze, '# '),
        'maze = [',
        digitRows(maze, ', ').map((row) => `    [${row}],`),
        ']',
        breaks !== DEFAULT_RULES.breaks && `k = ${breaks}`,
      ),
  },
  java: {
    name: 'Java',
    extension: 'java',
    holdsEnds: true,
    holdsBreaks: true,
    write: (maze, breaks) =>
      lines(
        endLabels(maze, '// '),
        javaArray(maze),
        breaks !== DEFAULT_RULES.breaks && `int k = ${breaks};`,
      ),
  },
  json: {
    name: 'JSON',
    extension: 'json',
    holdsEnds: false,
    holdsBreaks: false,
    write: (maze) =>
      lines(
        '[',
        digitRows(maze, ',')
          .map((row) => `  [${row}]`)
          .join(',\n'),
        ']',
      ),
  },
  judge: {
    name: 'Judge input',
    extension: 'txt',
    holdsEnds: false,
    holdsBreaks: true,
    write: (maze, breaks) =>
      lines(
        `${maze.height} ${maze.width}${breaks === DEFAULT_RULES.breaks ? '' : ` ${breaks}`}`,
        digitRows(maze, ''),
      ),
  },
  art: {
    name: 'Character art',
    extension: 'txt',
    holdsEnds: true,
    holdsBreaks: false,
    write: (maze) => lines(artRows(maze), hiddenGoal(maze)),
  },
  csv: {
    name: 'CSV',
    extension: 'csv',
    holdsEnds: true,
    holdsBreaks: false,
    write(maze) {
      if (hasPlainEnds(maze)) return lines(digitRows(maze, ','));
      const symbol = (cell: number): string =>
        cell === maze.start ? 'S' : cell === maze.goal ? 'F' : String(maze.walls[cell]);
      return lines(
        symbolRows(maze, symbol, ','),
        hiddenGoal(maze).map((label) => label.replace(',', '')),
      );
    },
  },
};
