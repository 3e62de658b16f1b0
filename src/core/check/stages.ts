import { Maximizer } from '../maximize/maximizer.ts';
import { questionOf } from '../maximize/question.ts';
import { generate } from '../model/generators.ts';
import { emptyMaze, type Maze, puzzleOf } from '../model/maze.ts';
import { Random } from '../random.ts';
import { type Judge, mostBreaksOn, solveCase } from './judges.ts';
import { enlarged, mazeWhere, noise, serpentine, transposed } from './mazes.ts';
import { type Cases, edgeCases, randomCases, trapCases } from './small-cases.ts';

export type StageName = 'edge' | 'traps' | 'random' | 'largest';

export interface Stage {
  readonly name: StageName;
  readonly cases: Cases;
  /** The most that it may spend of the time or the cases that are left when it begins. */
  readonly share: number;
}

export function stagesOf(judge: Judge, seed: number): Stage[] {
  // Each stage has its own numbers, so that its cases do not depend on how far the others got.
  const seeds = new Random(seed);
  const random = (): Random => new Random(seeds.below(2 ** 32));
  return [
    { name: 'edge', cases: edgeCases(judge), share: 0.12 },
    { name: 'traps', cases: trapCases(judge, random()), share: 0.3 },
    { name: 'random', cases: randomCases(judge, random()), share: 0.35 },
    { name: 'largest', cases: largeCases(judge, random()), share: 1 },
  ];
}

// The last stage of a check: mazes of the judge's largest size.

/** The maximizer is limited by work, not by time, so that a seed always gives the same mazes. */
const MAXIMIZER_WORK = 200_000;
/** A larger maze is an enlarged copy of one this size, which the maximizer makes in a moment. */
const MOST_MAXIMIZED_SIDE = 100;

/** The longest maze that the maximizer finds against a walker with this many breaks. */
function* nastiest(side: number, against: number, seed: number): Generator<null, Maze, void> {
  const scale = Math.ceil(side / MOST_MAXIMIZED_SIDE);
  const board = emptyMaze(side / scale, side / scale);
  const maximizer = new Maximizer(questionOf(puzzleOf(board, { against })), { seed, memory: 50e6 });
  while (maximizer.work < MAXIMIZER_WORK && maximizer.step()) yield null;
  return enlarged({ ...board, walls: maximizer.incumbent.walls }, scale);
}

export function* largeCases(judge: Judge, random: Random): Cases {
  const { leastSide, mostSide } = judge;
  for (const maze of [emptyMaze(mostSide, leastSide), emptyMaze(leastSide, mostSide)])
    yield solveCase(judge, { maze, breaks: 1 });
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
