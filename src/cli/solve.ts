import { describeAnswer, describeEffort, warningAbout } from '../core/explain/describe.ts';
import { type MethodName } from '../core/explain/methods/names.ts';
import { solveResult, timedAnswer } from '../core/explain/result.ts';
import {
  BROKEN_WALL_SYMBOL,
  levelLines,
  ROUTE_SYMBOL,
} from '../core/formats/level-text/write-level.ts';
import { needsLevelForm } from '../core/formats/link/board.ts';
import { levelRows } from '../core/formats/write.ts';
import { mazeOf, puzzleOf } from '../core/model/classic.ts';
import { tilesByCell } from '../core/model/level.ts';
import { type Puzzle, withRules } from '../core/model/puzzle.ts';
import { TILES } from '../core/model/tiles.ts';
import { type Route } from '../core/route/route.ts';
import { type ReadFlags, readInput } from './input.ts';

/** A wider drawing would wrap in most terminals. */
const WIDEST_DRAWING = 120;

interface SolveFlags extends ReadFlags {
  breaks?: number;
  method?: MethodName;
  json?: boolean;
}

export async function solveCommand(input: string | undefined, flags: SolveFlags): Promise<void> {
  const puzzle = withRules((await readInput(input, flags)).puzzle, flags);
  const { level } = puzzle;
  const [answer, ms] = timedAnswer(puzzle, flags.method);
  const warning = warningAbout(level, answer);
  if (flags.json && warning) console.error(`note: ${warning}`);
  if (flags.json) return console.log(JSON.stringify(solveResult(level, answer, ms)));
  console.log(describeAnswer(level, answer).join(''));
  if (answer.effort) console.log(describeEffort(answer.effort));
  if (answer.route && Math.max(level.width, level.height) <= WIDEST_DRAWING) {
    console.log(drawRoute(puzzle, answer.route, answer.broken).join('\n'));
  }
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
