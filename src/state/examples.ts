import { generate, type GeneratorName } from '../core/maze/generators.ts';
import { emptyMaze, type Maze, withEnds } from '../core/maze/maze.ts';
import { type Puzzle, puzzleOf } from '../core/maze/puzzle.ts';
import { drawn, firstPuzzle } from './first-puzzle.ts';

export interface Example {
  readonly name: string;
  readonly shows: string;
  readonly make: () => Puzzle;
}

function generated(width: number, height: number, name: GeneratorName, seed: number): Maze {
  return generate(emptyMaze(width, height), name, { seed, density: 0.42 });
}

export const EXAMPLES: readonly Example[] = [
  { name: 'One wall matters', shows: 'A single break cuts out a long detour.', make: firstPuzzle },
  {
    name: 'Save the break',
    shows: 'The first wall is tempting, but the break is needed later.',
    make: () => puzzleOf(drawn('S#.....#.', '.#.###.#.', '.#.#...#.', '...#.###F')),
  },
  {
    name: 'Sealed in',
    shows: 'No route with one break. See how many it takes.',
    make: () =>
      puzzleOf(
        drawn(
          'S..........',
          '..#######..',
          '..#.....#..',
          '..#.###.#..',
          '..#.#F#.#..',
          '..#.###.#..',
          '..#.....#..',
          '..#######..',
          '...........',
        ),
      ),
  },
  {
    name: 'Spiral',
    shows: 'Turn on Planes and watch the search drop a plane at each of three breaks.',
    make: () =>
      puzzleOf(withEnds(generated(21, 21, 'spiral', 1), { goal: [10, 10] }), { breaks: 3 }),
  },
  {
    name: 'Perfect maze',
    shows: 'Only one way through. What if shows the worth of every wall.',
    make: () => puzzleOf(generated(41, 27, 'perfect', 4)),
  },
  {
    name: 'Rubble',
    shows: 'Dense noise, where each extra break opens new ground.',
    make: () => puzzleOf(generated(96, 64, 'noise', 2), { breaks: 4 }),
  },
  {
    name: 'The 20×20 challenge',
    shows: 'Press Maximize for the longest way between the corners.',
    make: () => puzzleOf(emptyMaze(20, 20)),
  },
  {
    name: 'Rooms',
    shows: 'Press Maximize to thread one path through nearly every room.',
    make: () => puzzleOf(generated(47, 35, 'rooms', 1)),
  },
];
