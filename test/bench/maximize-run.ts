import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { writeLink } from '../../src/core/formats/link/link.ts';
import { puzzleOf } from '../../src/core/model/maze.ts';
import { report, time, whole } from './report.ts';

/** Maximizes until the result is as `wanted`, or without that until the time is up. */
export function maximizePuzzle(puzzle, options, wanted) {
  const input = JSON.stringify({ link: writeLink(puzzle), options, wanted });
  const script = join(import.meta.dirname, 'maximize-process.js');
  return JSON.parse(execFileSync(process.execPath, [script], { input, encoding: 'utf8' }));
}

/** The same for a classic maze, and it says which one missed. */
export function runMaximize(board, options, wanted) {
  const result = maximizePuzzle(puzzleOf(board), options, wanted);
  const name = `${board.width}×${board.height}, cell ${board.start} to ${board.goal}`;
  if (result.isMet === false) console.error(`Missed: ${name}`, wanted, result);
  return result;
}

export function describeResult({ cells, walls, upperBound, lengthProved, wallsProved }) {
  const proof = wallsProved
    ? 'both proved'
    : lengthProved
      ? 'length proved'
      : `bound ${whole(upperBound)}`;
  return `${whole(cells)} cells, ${whole(walls)} walls, ${proof}`;
}

/** A table whose rows each sum up some runs by the slowest and the largest. */
export function maximizeReport(title) {
  const row = report(title, 'Boards', 'Target', 'Result', 'Time', 'Peak memory');
  return (boards, target, results, mostMegabytes = Infinity) => {
    const most = (name) => Math.max(...results.map((result) => result[name]));
    const met = results.filter(({ isMet }) => isMet).length;
    row(
      results[0].isMet === null
        ? null
        : met === results.length && most('megabytes') <= mostMegabytes,
      boards,
      target,
      results.length === 1 ? describeResult(results[0]) : `${met} of ${results.length}`,
      time(most('ms')),
      `${whole(most('megabytes'))} MB`,
    );
  };
}
