import { puzzleOf } from '../core/model/classic.ts';
import { generate, type GeneratorName } from '../core/model/generators.ts';
import { emptyMaze, type Maze, withEnds } from '../core/model/maze.ts';
import { type Puzzle } from '../core/model/puzzle.ts';
import { newChallenge } from '../core/play/new-challenge.ts';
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
    shows:
      'The break is needed later. One visited flag a cell spends it early, and finds no route.',
    make: () => puzzleOf(drawn('S#.....#.', '.#.###.#.', '.#.#...#.', '...#.###F')),
  },
  {
    name: 'A trap for one flag',
    shows: 'One visited flag a cell finds a route here, but not the shortest. See Compare.',
    make: () => puzzleOf(drawn('S#.......', '...#####.', '####F....')),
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
  {
    name: 'Tower defence',
    shows: 'A challenge: lengthen the route with the walls you are given.',
    make: () => newChallenge(1),
  },
  {
    name: 'Against a wall-breaker',
    shows: 'Press Maximize for a maze that stays long after one break.',
    make: () => puzzleOf(emptyMaze(16, 16), { against: 1 }),
  },
  {
    name: 'Classic 2×2',
    shows: 'The smallest maze that needs its break: 3 cells.',
    make: () => puzzleOf(drawn('S#', '#F')),
  },
  {
    name: 'Classic 4×4',
    shows: 'A break gains nothing: 7 cells either way.',
    make: () => puzzleOf(drawn('S###', '.#.#', '.###', '...F')),
  },
  {
    name: 'Classic 4×6',
    shows: 'One break cuts 15 cells to 9.',
    make: () => puzzleOf(drawn('S...', '###.', '....', '.###', '.###', '...F')),
  },
  {
    name: 'Classic 6×6',
    shows: 'One break cuts 21 cells to 11.',
    make: () => puzzleOf(drawn('S.....', '#####.', '......', '.#####', '.#####', '.....F')),
  },
  {
    name: 'Classic 20×20',
    shows: 'No route without a break, and 39 cells with one.',
    make: () =>
      puzzleOf(
        drawn(
          'S###################',
          '..##################',
          '#..#################',
          '##..################',
          '###..###############',
          '####..##############',
          '#####..#############',
          '######..############',
          '#######..###########',
          '########..##########',
          '#########..#########',
          '##########..########',
          '###########..#######',
          '############..######',
          '#############..#####',
          '##############..####',
          '###############..###',
          '################..##',
          '#################.##',
          '#################.#F',
        ),
      ),
  },
  {
    name: 'Classic nasty 8×8',
    shows: 'A longest maze of 35 cells, which one break cuts to 5.',
    make: () =>
      puzzleOf(
        drawn(
          '####...#',
          '####F#.#',
          '#S..##..',
          '###...#.',
          '...##.#.',
          '.#....#.',
          '..#####.',
          '#.......',
        ),
      ),
  },
];
