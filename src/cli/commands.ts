import { InputError } from '../core/errors.ts';
import { writeLink } from '../core/formats/link/link.ts';
import { type ReadOptions } from '../core/formats/grid.ts';
import { artRows } from '../core/formats/write.ts';
import { describeStanding } from '../core/maximize/describe.ts';
import { maximizeResult } from '../core/maximize/result.ts';
import { rulesOf } from '../core/maximize/rules.ts';
import { type Standing } from '../core/maximize/standing.ts';
import { emptyMaze, type Maze, type Size, withEnds } from '../core/maze/maze.ts';
import { boardOf, puzzleOf, type Settings, withSettings } from '../core/maze/puzzle.ts';
import { describeAnswer, describeEffort, warningAbout } from '../core/solve/describe.ts';
import { type MethodName } from '../core/solve/methods/names.ts';
import { solveResult, timedAnswer } from '../core/solve/result.ts';
import { figure } from '../core/words.ts';
import { readInput } from './input.ts';
import { maximizeInThreads, type TeamOptions } from './team.ts';

const WIDEST_DRAWING = 120;

interface SolveFlags extends ReadOptions {
  breaks?: number;
  method?: MethodName;
  json?: boolean;
}

interface MaximizeFlags extends ReadOptions, TeamOptions {
  size?: Size;
  json?: boolean;
}

export async function solveCommand(input: string | undefined, flags: SolveFlags): Promise<void> {
  const { maze, breaks } = await readInput(input, flags);
  const [answer, ms] = timedAnswer(maze, flags.breaks ?? breaks, flags.method);
  const warning = warningAbout(maze, answer);
  if (flags.json && warning) console.error(`note: ${warning}`);
  if (flags.json) return console.log(JSON.stringify(solveResult(maze, answer, ms)));
  console.log(describeAnswer(maze, answer).join(''));
  if (answer.effort) console.log(describeEffort(answer.effort));
  if (answer.route && Math.max(maze.width, maze.height) <= WIDEST_DRAWING) {
    console.log(drawRoute(maze, answer.route));
  }
}

/** The maze with `o` along the route and `X` on each broken wall. */
function drawRoute(maze: Maze, route: Int32Array): string {
  const rows = artRows(maze).map((row) => row.split(''));
  for (const cell of route.subarray(1, -1)) {
    rows[Math.floor(cell / maze.width)][cell % maze.width] = maze.walls[cell] ? 'X' : 'o';
  }
  return rows.map((row) => row.join('')).join('\n');
}

export async function maximizeCommand(
  input: string | undefined,
  flags: MaximizeFlags,
): Promise<void> {
  const { size } = flags;
  if (size && input !== undefined) throw new InputError('Give a maze or --size, not both.');
  if (!size && input === undefined && process.stdin.isTTY) {
    throw new InputError('No board given. Name a file or a link, or try --size 20x20.');
  }
  const puzzle = size
    ? puzzleOf(withEnds(emptyMaze(size.width, size.height), flags))
    : await readInput(input, flags);

  const began = performance.now();
  const standing = await maximizeInThreads(
    boardOf(puzzle),
    { ...rulesOf(puzzle), ...flags },
    ({ route, walls, upperBound }: Standing) =>
      showProgress(
        `${figure(route.length)} cells, ${figure(walls)} walls, bound ${figure(upperBound)}`,
      ),
  );
  showProgress('');
  const result = maximizeResult(standing, performance.now() - began);
  if (flags.json) console.log(JSON.stringify(result));
  else console.log([describeStanding(standing).join(''), ...result.maze].join('\n'));
}

function showProgress(line: string): void {
  if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${line}`);
}

export async function linkCommand(
  input: string | undefined,
  flags: ReadOptions & Partial<Settings>,
): Promise<void> {
  const puzzle = await readInput(input, flags);
  console.log(writeLink(withSettings(puzzle, flags)));
}
