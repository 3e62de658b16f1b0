// Makes a failing case smaller, one cut at a time, for as long as it still fails in the same way.
import { type Maze } from '../model/maze.ts';
import { type Examiner, isRight, type Trial } from './examiner.ts';
import { inputText, mostBreaksOn, solveCase, type TestCase } from './judges.ts';
import { mazeWhere, transposed } from './mazes.ts';

/** Opening the walls of a larger maze one by one would take long, and make it no easier to read. */
const MOST_CELLS_TO_TIDY = 100;

export function failsAlike(trial: Trial, other: Trial): boolean {
  return !isRight(trial) && trial.outcome.kind === other.outcome.kind;
}

export async function shrink(
  examiner: Examiner,
  failure: Trial,
  hasTime: () => boolean,
  limitMs?: number,
): Promise<Trial> {
  const { judge } = examiner;
  const tried = new Set<string>();
  const smallerThan = async ({ testCase }: Trial): Promise<Trial | null> => {
    for (const { maze, breaks } of simplerCases(testCase)) {
      if (!hasTime()) break;
      const solved = solveCase(judge, {
        maze,
        breaks: Math.min(breaks, mostBreaksOn(judge, maze)),
      });
      await examiner.pause();
      if (!solved || tried.size === tried.add(inputText(judge, solved)).size) continue;
      const trial = await examiner.run(
        solved,
        limitMs ?? Math.max(failure.limitMs, examiner.limitMs),
      );
      if (failsAlike(trial, failure)) return trial;
    }
    return null;
  };
  let smallest = failure;
  for (let next; (next = await smallerThan(smallest));) smallest = next;
  return smallest;
}

function withoutRows({ width, height, walls }: Maze, first: number, rows: number): Maze {
  return mazeWhere(width, height - rows, (x, y) => walls[(y < first ? y : y + rows) * width + x]);
}

function withoutColumns(maze: Maze, first: number, columns: number): Maze {
  return transposed(withoutRows(transposed(maze), first, columns));
}

/** The boldest cuts come first. Each has fewer cells, or as many with fewer breaks or walls. */
function* simplerCases({ maze, breaks }: TestCase): Generator<TestCase, void, void> {
  const { width, height, walls } = maze;
  for (let span = 2 ** Math.floor(Math.log2(Math.max(width, height))); span >= 1; span /= 2) {
    // A cut may take away a wall that used up a break, so it is also tried with fewer.
    for (const left of breaks > span ? [breaks, breaks - span] : [breaks]) {
      for (let first = 0; span < height && first + span <= height; first += span)
        yield { maze: withoutRows(maze, first, span), breaks: left };
      for (let first = 0; span < width && first + span <= width; first += span)
        yield { maze: withoutColumns(maze, first, span), breaks: left };
    }
  }
  for (const fewer of [1, breaks >> 1, breaks - 1])
    if (fewer < breaks) yield { maze, breaks: fewer };
  if (walls.length > MOST_CELLS_TO_TIDY) return;
  for (let cell = 0; cell < walls.length; cell++)
    if (walls[cell]) yield { maze: { ...maze, walls: walls.with(cell, 0) }, breaks };
  // A fault that shows only on square mazes survives only if a row and a column go together.
  if (width !== height || width === 1) return;
  for (let at = 0; at < width; at++)
    yield { maze: withoutColumns(withoutRows(maze, at, 1), at, 1), breaks };
}
