import { describeAnswer, describeEffort, warningAbout } from '../core/explain/describe.ts';
import {
  BROKEN_WALL_SYMBOL,
  levelLines,
  ROUTE_SYMBOL,
} from '../core/formats/level-text/write-level.ts';
import { needsLevelForm } from '../core/formats/link/board.ts';
import { levelRows } from '../core/formats/rows.ts';
import { tilesByCell } from '../core/model/level.ts';
import { mazeOf, puzzleOf } from '../core/model/maze.ts';
import type { Puzzle } from '../core/model/puzzle.ts';
import { TILES } from '../core/model/tiles.ts';
import type { Route } from '../core/route/route.ts';
import type { SolveOptions } from '../library/options.ts';
import { solved, solveResult } from '../library/solve.ts';
import { contentOf, type MazeFlags, optionsOf } from './input.ts';
import { printJson, printNotices, type Terminal } from './terminal.ts';

/** A wider drawing would wrap in most terminals. */
const WIDEST_DRAWING = 120;

export async function solveCommand(
  terminal: Terminal,
  input: string | undefined,
  flags: MazeFlags & SolveOptions,
): Promise<void> {
  const found = solved(await contentOf(terminal, input), optionsOf<SolveOptions>(flags));
  const { puzzle, answer, notices } = found;
  const { level } = puzzle;
  const warning = flags.json && warningAbout(level, answer);
  printNotices(terminal, warning ? [...notices, warning] : notices);
  if (flags.json) return printJson(terminal, solveResult(found));
  const { effort, route, broken } = answer;
  const isDrawn = route && Math.max(level.width, level.height) <= WIDEST_DRAWING;
  const lines = [
    describeAnswer(level, answer).join(''),
    ...(effort ? [describeEffort(effort)] : []),
    ...(isDrawn ? drawRoute(puzzle, route, broken) : []),
  ];
  terminal.print(`${lines.join('\n')}\n`);
}

/** The board with its route on the open ground, and a mark on each broken wall. It reads back as the same board. */
function drawRoute(given: Puzzle, route: Route, broken: Int32Array): string[] {
  const isLevel = needsLevelForm(given);
  const puzzle = isLevel ? given : puzzleOf(mazeOf(given));
  const tiles = tilesByCell(puzzle.level);
  const marks = new Map<number, string>();
  for (const { path } of route.lanes)
    for (const cell of path)
      if (TILES[tiles[cell]].isBuildable) marks.set(cell, isLevel ? ROUTE_SYMBOL : 'o');
  for (const cell of broken) if (puzzle.walls[cell]) marks.set(cell, BROKEN_WALL_SYMBOL);
  return isLevel ? levelLines(puzzle, marks) : levelRows(puzzle, marks);
}
