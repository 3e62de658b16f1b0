// What `mazebreak check` prints without --json.
import { formatDuration } from '../core/check/describe.ts';
import { JUDGES } from '../core/check/judges.ts';
import { type Mark } from '../core/check/marks.ts';
import {
  type CheckFailure,
  describeVerdict,
  type Growth,
  OUTCOME_TITLES,
  type Verdict,
} from '../core/check/verdict.ts';
import { readMatrix } from '../core/formats/matrix.ts';
import { levelRows } from '../core/formats/rows.ts';
import { mazeOf, puzzleOf } from '../core/model/maze.ts';
import { shortestPath } from '../core/route/find-route.ts';
import { finish } from '../core/steps.ts';
import { count, formatNumber, listOf } from '../core/words.ts';
import { printable } from './terminal.ts';

/** A larger maze would bury the verdict. Its link and --json have it whole. */
const LONGEST_SIDE_SHOWN = 40;

const BAR_WIDTH = 30;
const OUTCOME_WIDTH = 'undecided'.length;

export function checkReport(verdict: Verdict): string {
  const { outcome, failure, growth, judge } = verdict;
  if (outcome === 'passed') return describeVerdict(verdict);
  const title = `${OUTCOME_TITLES[outcome]} for ${JUDGES[judge].title}`;
  if (!failure)
    return printable(
      `${outcome === 'undecided' ? OUTCOME_TITLES[outcome] : title}.\n\n${describeVerdict(verdict)}`,
    );
  const { grid, breaks, diagnosis, output, link } = failure;
  const size = `${count(grid.length, 'row')} and ${count(grid[0].length, 'column')}`;
  const paragraphs = [
    `${title}, on a maze of ${size} with ${count(breaks, 'break')} allowed.`,
    growth
      ? plot(growth)
      : Math.max(grid.length, grid[0].length) <= LONGEST_SIDE_SHOWN && drawing(failure),
    diagnosis,
    output && `It printed:\n${output}`,
    `To see the maze, run mazebreak and add this to the page's address:\n${link}`,
  ];
  return printable(paragraphs.filter(Boolean).join('\n\n'));
}

/** A bar for each size, on a scale where equal steps are equal factors. */
function plot({ points }: Growth): string {
  const factors = points.map(({ ms, referenceMs }) => Math.max(1, ms / referenceMs));
  const most = Math.log(Math.max(2, ...factors));
  const rows = points.map(({ width, height, ms, isStopped }, at) => {
    const bar = '█'.repeat(1 + Math.round(((BAR_WIDTH - 1) * Math.log(factors[at])) / most));
    const factor = `${formatNumber(Number(factors[at].toPrecision(1)))}×`;
    return `${`${width}×${height}`.padStart(11)}  ${bar.padEnd(BAR_WIDTH)}  ${isStopped ? 'over ' : ''}${factor} (${formatDuration(ms)})`;
  });
  return ["Your time, as a multiple of a right solution's:", ...rows].join('\n');
}

/** Other people name these files and write these messages, so neither may forge a row or steer the terminal. */
export function oneLine(text: string): string {
  return text.replace(/[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu, '\ufffd');
}

export function markRow({ file, outcome, summary, link }: Mark, files: readonly string[]): string {
  const width = Math.max(...files.map(({ length }) => length));
  const columns = [
    file.padEnd(width),
    outcome.padEnd(OUTCOME_WIDTH),
    summary.replace(/\s+/g, ' '),
    link,
  ];
  return oneLine(columns.filter(Boolean).join('  ').trimEnd());
}

export function describeMarks(marks: readonly Mark[]): string {
  const tallies = Object.keys(OUTCOME_TITLES)
    .map((outcome) => [marks.filter((mark) => mark.outcome === outcome).length, outcome] as const)
    .filter(([total]) => total > 0);
  const hint = marks.some(({ link }) => link)
    ? " To see a failing maze, run mazebreak and add the row's link to the page's address."
    : '';
  return `${count(marks.length, 'solution')}: ${listOf(tallies.map((tally) => tally.join(' ')))}.${hint}`;
}

/** The grid as the solution got it, and beside it the right route, with X on each broken wall. */
function drawing({ grid, breaks }: CheckFailure): string {
  const maze = mazeOf(readMatrix(grid).puzzle);
  const path = finish(shortestPath(maze, breaks)) ?? [];
  const marks = new Map([...path].slice(1, -1).map((cell) => [cell, maze.walls[cell] ? 'X' : 'o']));
  const drawn = levelRows(puzzleOf(maze), marks);
  return grid.map((row, y) => `  ${row.join('')}    ${drawn[y]}`).join('\n');
}
