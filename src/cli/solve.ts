import { describeAnswer, describeEffort, warningAbout } from '../core/explain/describe.ts';
import { type MethodName } from '../core/explain/methods/names.ts';
import { solveResult, timedAnswer } from '../core/explain/result.ts';
import { levelRows } from '../core/formats/write.ts';
import { mazeOf, puzzleOf } from '../core/model/classic.ts';
import { isClassic, tilesByCell, tilesIn } from '../core/model/level.ts';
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

/** The board with its route on the open ground, and `X` on each broken wall. */
function drawRoute(puzzle: Puzzle, route: Route, broken: Int32Array): string[] {
  const { level } = puzzle;
  const isMaze = isClassic(level);
  // On a level, the letter o is a checkpoint.
  const mark = isMaze ? 'o' : '*';
  const tiles = tilesByCell(level);
  const marks = new Map<number, string>();
  for (const { path } of route.lanes)
    for (const cell of path) if (TILES[tiles[cell]].isBuildable) marks.set(cell, mark);
  for (const cell of broken) marks.set(cell, 'X');
  if (isMaze) return levelRows(puzzleOf(mazeOf(puzzle)), marks);
  const key = tilesIn(level).map(({ symbol, name }) => `${symbol} ${name}`);
  return [...levelRows(puzzle, marks), `Key: ${[`${mark} route`, '# wall', ...key].join(', ')}`];
}
