// Maximize beside a general solver: HiGHS, on an integer program for the longest induced path.
import loadHighs from 'highs';
import { bareBoard } from '../support/mazes.ts';
import { sides } from '../support/oracles.ts';
import { describeResult, runMaximize } from './maximize-run.ts';
import { report, time } from './report.ts';

const SECONDS = 30;
const sum = (cells) => cells.map((cell) => `x${cell}`).join(' + ');

/** Each cell is 1 on the path. Such a cell has exactly two neighbours on it, and an end has one. */
function degreeRules(maze) {
  return [...maze.walls.keys()].flatMap((cell) => {
    const beside = sides(maze, cell);
    if (cell === maze.start || cell === maze.goal) return [`x${cell} = 1`, `${sum(beside)} = 1`];
    return [
      `${sum(beside)} - 2 x${cell} >= 0`,
      `${sum(beside)} + ${beside.length - 2} x${cell} <= ${beside.length}`,
    ];
  });
}

/** No square of four cells is all path. It spares the solver the most common loop. */
function squareRules({ width, height, walls }) {
  return [...walls.keys()]
    .filter((cell) => cell % width < width - 1 && cell < width * (height - 1))
    .map((cell) => `${sum([cell, cell + 1, cell + width, cell + width + 1])} <= 3`);
}

/** The connected pieces of some cells, with the start's piece first. */
function piecesOf(maze, cells) {
  const left = new Set(cells);
  return [maze.start, ...cells].flatMap((first) => {
    if (!left.delete(first)) return [];
    const piece = [first];
    for (const cell of piece) piece.push(...sides(maze, cell).filter((next) => left.delete(next)));
    return [piece];
  });
}

/** Those rules allow loops beside the path, so each loop that turns up is forbidden, and the solver runs again. */
function longestByHighs(highs, maze) {
  const cells = [...maze.walls.keys()];
  const rules = [...degreeRules(maze), ...squareRules(maze)];
  const began = performance.now();
  const secondsLeft = () => SECONDS - (performance.now() - began) / 1000;
  let [longest, isProved] = [0, false];
  while (!isProved && secondsLeft() > 0) {
    const names = cells.map((cell) => `x${cell}`);
    const program = ['Maximize', sum(cells), 'Subject To', ...rules, 'Binary', ...names, 'End'];
    const { Status, Columns } = highs.solve(program.join('\n'), { time_limit: secondsLeft() });
    const chosen = cells.filter((cell) => Columns[`x${cell}`]?.Primal > 0.5);
    const [path = [], ...loops] = piecesOf(maze, chosen);
    longest = Math.max(longest, path.length);
    isProved = Status === 'Optimal' && longest >= chosen.length;
    rules.push(...loops.map((loop) => `${sum(loop)} <= ${loop.length - 1}`));
  }
  return { longest, isProved, ms: performance.now() - began };
}

export async function exact() {
  const highs = await loadHighs();
  const row = report('Beside an exact solver', 'Board', 'Maximize', `HiGHS, up to ${SECONDS} s`);
  for (const side of [6, 8, 10, 14, 20]) {
    const maze = bareBoard({ width: side, height: side });
    const ours = runMaximize(maze, { seconds: SECONDS }, { proved: 'length' });
    const { longest, isProved, ms } = longestByHighs(highs, maze);
    row(
      isProved ? longest === ours.cells : longest <= ours.cells,
      `${side}×${side}`,
      `${describeResult(ours)}, in ${time(ours.ms)}`,
      `${longest > 0 ? `${longest} cells` : 'No route'}, ${isProved ? 'proved' : 'not proved'}, in ${time(ms)}`,
    );
  }
}
