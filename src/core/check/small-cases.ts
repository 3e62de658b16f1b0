// The first three stages of a check: edge cases, traps for known mistakes, and random mazes.
import { generate, type GeneratorName } from '../model/generators.ts';
import { emptyMaze, type Maze } from '../model/maze.ts';
import { type Random } from '../random.ts';
import { type Judge, mostBreaksOn, solveCase, type SolvedCase, type TestCase } from './judges.ts';
import { mazeWhere, noise, serpentine, transposed, withCellsFlipped } from './mazes.ts';
import { MISTAKES, mistakesFor, wrongAnswer } from './mistakes.ts';
import { type Flaws } from './wrong-search.ts';

/** Null is a pause in a long search for the next case. */
export type Cases = Generator<SolvedCase | null, void, void>;

/** A maze up to this size can be traced by hand. */
export const SMALL_CELLS = 36;
const TRAP_ROUNDS = 16;
const MOST_TRIES_FOR_TRAP = 3000;
const RANDOM_CASES = 2000;
const STRUCTURES: readonly GeneratorName[] = ['perfect', 'braided', 'rooms', 'spiral'];

// prettier-ignore
const EDGE_SIZES = [[1, 1], [2, 1], [1, 2], [3, 1], [1, 3], [2, 2], [4, 1], [1, 4], [3, 2], [2, 3], [3, 3], [5, 2], [2, 5], [4, 4]];
const MOST_CELLS_IN_FULL = 6;

/** Open and solid boards come first, since a slow command may have time for no others. */
export function* edgeCases(judge: Judge): Cases {
  for (const [width, height] of EDGE_SIZES) {
    yield solveCase(judge, { maze: emptyMaze(width, height), breaks: 1 });
    if (width * height > 2)
      yield solveCase(judge, { maze: mazeWhere(width, height, () => true), breaks: 1 });
  }
  if (judge.keepsGlobals) yield* secondCalls(judge);
  for (const [width, height] of EDGE_SIZES) {
    // A straight route has this many cells between its ends.
    const between = width + height - 3;
    for (const breaks of new Set([between - 1, between, between + 1, width * height]))
      if (breaks > 1)
        yield solveCase(judge, { maze: mazeWhere(width, height, () => true), breaks });
  }
  for (const [width, height] of EDGE_SIZES) {
    if (width * height > MOST_CELLS_IN_FULL) continue;
    for (let bits = 1; bits < 2 ** (width * height - 2) - 1; bits++) {
      const maze = mazeWhere(width, height, (x, y) => (bits >> (y * width + x - 1)) & 1);
      yield solveCase(judge, { maze, breaks: 1 });
    }
  }
}

/** Each of a few mazes after each, so that a visited set, a cache or a best length that is left over shows. */
function* secondCalls(judge: Judge): Cases {
  const mazes = [emptyMaze(2, 2), emptyMaze(3, 3), mazeWhere(3, 3, () => true)];
  for (const earlier of mazes) {
    const after = { maze: earlier, breaks: 1 };
    for (const maze of mazes) yield solveCase(judge, { maze, breaks: 1, after });
  }
}

/** Mostly a few, since with many breaks nearly every route is straight. */
function someBreaks(judge: Judge, maze: Maze, random: Random): number {
  const nearStraight = maze.width + maze.height - 5 + random.below(7);
  const wanted = random.pick([1, 1, 1, 2, 2, 3, 1 + random.below(10), nearStraight]);
  return Math.max(1, Math.min(wanted, mostBreaksOn(judge, maze)));
}

function smallCase(judge: Judge, random: Random): TestCase {
  const width = 2 + random.below(5);
  const tallest = Math.min(12, Math.floor(SMALL_CELLS / width));
  const height = random.below(4) === 0 ? width : 2 + random.below(tallest - 1);
  const upright = random.pick([
    () => noise(width, height, 0.15 + 0.5 * random.fraction(), random),
    () => noise(width, height, random.pick([0.4, 0.4, 0.95]), random),
    () => withCellsFlipped(serpentine(width, tallest, 1 + random.below(3)), 0.08, random),
  ])();
  const maze = random.below(2) ? upright : transposed(upright);
  return { maze, breaks: someBreaks(judge, maze, random) };
}

/** A small case on which a method with these flaws is wrong, or null if none turns up. */
export function trapFor(judge: Judge, flaws: Flaws, random: Random): SolvedCase | null {
  for (let tries = 0; tries < MOST_TRIES_FOR_TRAP; tries++) {
    const solved = solveCase(judge, smallCase(judge, random));
    if (solved && wrongAnswer(judge, flaws, solved) !== solved.expected) return solved;
  }
  return null;
}

/** The mistakes take turns, so that even a short run tries a trap for each. */
export function* trapCases(judge: Judge, random: Random): Cases {
  for (let round = 0; round < TRAP_ROUNDS; round++) {
    for (const name of mistakesFor(judge)) {
      const { variants } = MISTAKES[name];
      const flaws =
        variants.length > TRAP_ROUNDS ? random.pick(variants) : variants[round % variants.length];
      yield trapFor(judge, flaws, random);
    }
  }
}

export function* smallRandomCases(judge: Judge, random: Random): Cases {
  for (let made = 0; made < RANDOM_CASES; made++) yield solveCase(judge, smallCase(judge, random));
}

/** Most are small, since those run fastest and show as many faults. Every fourth has sides of up to 20. */
export function* randomCases(judge: Judge, random: Random): Cases {
  for (let made = 1; made <= RANDOM_CASES; made++)
    yield solveCase(judge, made % 4 === 0 ? mediumCase(judge, random) : smallCase(judge, random));
}

function mediumCase(judge: Judge, random: Random): TestCase {
  const [width, height] = [1 + random.below(20), 1 + random.below(20)];
  const options = { seed: random.below(2 ** 31), density: 0 };
  const structure = (): Maze =>
    generate(emptyMaze(width, height), random.pick(STRUCTURES), options);
  const maze =
    Math.min(width, height) < 3 || random.below(2)
      ? noise(width, height, 0.1 + 0.4 * random.fraction(), random)
      : withCellsFlipped(structure(), 0.05, random);
  return { maze, breaks: someBreaks(judge, maze, random) };
}
