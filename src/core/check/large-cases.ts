// The last stage of a check: mazes that grow to the judge's largest size.
import { Maximizer } from '../maximize/maximizer.ts';
import { puzzleOf } from '../model/classic.ts';
import { generate } from '../model/generators.ts';
import { emptyMaze, type Maze } from '../model/maze.ts';
import { type Random } from '../random.ts';
import { MOST_SMALL_SIDE } from './attempt.ts';
import { type Judge, mostBreaksOn, solveCase } from './judges.ts';
import { enlarged, mazeWhere, noise, serpentine, transposed } from './mazes.ts';
import { type Cases } from './small-cases.ts';

/** The maximizer is limited by work, not by time, so that a seed always gives the same mazes. */
const MAXIMIZER_WORK = 200_000;
/** A larger maze is an enlarged copy of one this size, which the maximizer makes in a moment. */
const MOST_MAXIMIZED_SIDE = 100;
/** Sizes on the way to the largest, so that a slow solution still meets some long routes. */
const MIDDLE_SIDES = [40, 200];

/** The longest maze that the maximizer finds against a walker with this many breaks. */
function* nastiest(side: number, against: number, seed: number): Generator<null, Maze, void> {
  const scale = Math.ceil(side / MOST_MAXIMIZED_SIDE);
  const board = emptyMaze(side / scale, side / scale);
  const maximizer = new Maximizer(puzzleOf(board, { against }), { seed, memory: 50e6 });
  while (maximizer.work < MAXIMIZER_WORK && maximizer.step()) yield null;
  return enlarged({ ...board, walls: maximizer.incumbent.walls }, scale);
}

export function* largeCases(judge: Judge, random: Random): Cases {
  const { leastSide, mostSide } = judge;
  // Code that follows every path, or queues a state once for each path to it, never finishes this one.
  yield solveCase(judge, { maze: emptyMaze(MOST_SMALL_SIDE, MOST_SMALL_SIDE), breaks: 1 });
  for (const maze of [emptyMaze(mostSide, leastSide), emptyMaze(leastSide, mostSide)])
    yield solveCase(judge, { maze, breaks: 1 });
  for (const side of MIDDLE_SIDES.filter((middle) => middle < mostSide)) {
    yield solveCase(judge, { maze: serpentine(side, side, 2), breaks: 1 });
    yield solveCase(judge, { maze: noise(side, side, 0.25, random), breaks: judge.mostBreaks });
  }
  yield* largestCases(judge, random);
}

function* largestCases(judge: Judge, random: Random): Cases {
  const side = judge.mostSide;
  const seed = random.below(2 ** 31);
  const open = emptyMaze(side, side);
  const most = mostBreaksOn(judge, open);
  const several = Math.min(most, 10);
  const solved = (maze: Maze, breaks: number): ReturnType<typeof solveCase> =>
    solveCase(judge, { maze, breaks });

  yield solved(serpentine(side, side, 2), 1);
  yield solved(yield* nastiest(side, 0, seed), 1);
  if (side <= MOST_MAXIMIZED_SIDE) yield solved(yield* nastiest(side, 1, seed), 1);
  yield solved(open, most);
  yield solved(noise(side, side, 0.25, random), several);
  yield solved(transposed(serpentine(side, side, several + 1)), several);
  yield solved(generate(open, 'perfect', { seed, density: 0 }), 1);
  // The goal is walled in, so a search must visit every state before it gives up.
  const isNearGoal = (x: number, y: number): boolean => 2 * (side - 1) - x - y <= several + 1;
  yield solved(mazeWhere(side, side, isNearGoal), several);
  if (most < 2 * side) return;
  const solid = mazeWhere(side, side, () => true);
  for (const breaks of [2 * side - 4, 2 * side - 3, most]) yield solved(solid, breaks);
  yield solved(noise(side, side, 0.5, random), side);
}
