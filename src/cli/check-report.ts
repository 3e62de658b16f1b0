// What `mazebreak check` prints without --json.
import { JUDGES } from '../core/check/judges.ts';
import { type CheckFailure, describePass, type Verdict } from '../core/check/verdict.ts';
import { readMatrix } from '../core/formats/matrix.ts';
import { levelRows } from '../core/formats/rows.ts';
import { mazeOf, puzzleOf } from '../core/model/maze.ts';
import { shortestPath } from '../core/route/find-route.ts';
import { finish } from '../core/steps.ts';
import { count } from '../core/words.ts';
import { printable } from './terminal.ts';

/** A larger maze would bury the verdict. Its link and --json have it whole. */
const LONGEST_SIDE_SHOWN = 40;

export function checkReport(verdict: Verdict): string {
  const { failure } = verdict;
  if (!failure) return describePass(verdict);
  const { grid, breaks, diagnosis, output, link } = failure;
  const size = `${count(grid.length, 'row')} and ${count(grid[0].length, 'column')}`;
  const paragraphs = [
    `Failed for ${JUDGES[verdict.judge].title} on a maze of ${size}, with ${count(breaks, 'break')} allowed.`,
    Math.max(grid.length, grid[0].length) <= LONGEST_SIDE_SHOWN && drawing(failure),
    diagnosis,
    output && `It printed:\n${output}`,
    `To see the maze, run mazebreak and add this to the page's address:\n${link}`,
  ];
  return printable(paragraphs.filter(Boolean).join('\n\n'));
}

/** The grid as the solution got it, and beside it the right route, with X on each broken wall. */
function drawing({ grid, breaks }: CheckFailure): string {
  const maze = mazeOf(readMatrix(grid).puzzle);
  const path = finish(shortestPath(maze, breaks)) ?? [];
  const marks = new Map([...path].slice(1, -1).map((cell) => [cell, maze.walls[cell] ? 'X' : 'o']));
  const drawn = levelRows(puzzleOf(maze), marks);
  return grid.map((row, y) => `  ${row.join('')}    ${drawn[y]}`).join('\n');
}
