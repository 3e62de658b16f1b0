import { linkContentOf, type LinkView } from '../core/formats/link/view.ts';
import { generate, type GeneratorName } from '../core/model/generators.ts';
import { withCosts } from '../core/model/level-edits.ts';
import { emptyMaze, type Maze, puzzleOf, withEnds } from '../core/model/maze.ts';
import type { Puzzle } from '../core/model/puzzle.ts';
import { challengeOn, newChallenge } from '../core/play/challenge.ts';
import type { App } from './app.ts';
import { crossingLanes, firstDraft, grandTour, thinIce } from './example-levels.ts';
import { drawn, firstPuzzle } from './first-puzzle.ts';
import type { Mode } from './session/view.ts';

export interface Example {
  readonly name: string;
  readonly shows: string;
  readonly make: () => Puzzle;
  /** Solve, unless it says otherwise. */
  readonly mode?: Mode;
  readonly view?: Partial<LinkView>;
}

function generated(width: number, height: number, name: GeneratorName, seed: number): Maze {
  return generate(emptyMaze(width, height), name, { seed, density: 0.42 });
}

/** A maze with no breaks, in which a digit is what its cell costs. */
function withCostRows(...rows: string[]): Puzzle {
  const costs = Uint8Array.from(rows.join(''), (symbol) => Number(symbol) || 1);
  return withCosts(puzzleOf(drawn(...rows), { breaks: 0 }), costs);
}

export const EXAMPLES: readonly Example[] = [
  { name: 'One wall matters', shows: 'A single break cuts out a long detour.', make: firstPuzzle },
  {
    name: 'Save the break',
    shows:
      'The break is needed later. A search that marks each cell as visited only once spends it early, and finds no route.',
    make: () => puzzleOf(drawn('S#.....#.', '.#.###.#.', '.#.#...#.', '...#.###F')),
  },
  {
    name: 'A trap for one flag',
    shows:
      'A search that marks each cell as visited only once finds a route here, but not the shortest.',
    view: { method: 'one-flag' },
    make: () => puzzleOf(drawn('S#.......', '...#####.', '####F....')),
  },
  {
    name: 'A trap for a judge',
    shows:
      'One visited flag a cell gives 15 cells here, and the answer is 9. The ends are in the corners, so you can export it and paste it into a judge.',
    view: { method: 'one-flag' },
    make: () => puzzleOf(drawn('S##...', '..#.#.', '..#.#.', '....#F')),
  },
  {
    name: 'Across the swamp',
    shows:
      'Breadth-first search counts moves, so it wades straight through costly ground. Choose Dijkstra or A* to see the cheap route round it.',
    view: { method: 'bfs' },
    make: () =>
      withCostRows(
        '...........',
        '....333....',
        '...39993...',
        'S..39993..F',
        '...39993...',
        '...39993...',
        '...33333...',
      ),
  },
  {
    name: 'A lure for greedy search',
    shows:
      'Greedy search follows whatever looks nearest to the goal, and takes a longer route. A* also counts the cost so far.',
    view: { method: 'greedy' },
    make: () =>
      puzzleOf(
        drawn('.............', '.###########.', 'S..#...#...#F', '##.#.#.#.#.#.', '##...#...#...'),
        { breaks: 0 },
      ),
  },
  {
    name: 'A* step by step',
    shows:
      'Step through shows the heap, and g, h and f for each state, as A* finds a route round a wall.',
    view: { method: 'astar', showsSteps: true, step: 0 },
    make: () =>
      puzzleOf(drawn('.......', '...#...', 'S..#..F', '...#...', '...#...'), { breaks: 0 }),
  },
  {
    name: 'Sealed in',
    shows: 'One break is not enough here. The result says how many it takes.',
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
    shows:
      'There is one board for each number of breaks used, and the route moves to the next at each break.',
    view: { showsPlanes: true },
    make: () =>
      withEnds(puzzleOf(generated(21, 21, 'spiral', 1), { breaks: 3 }), { goal: [10, 10] }),
  },
  {
    name: 'Perfect maze',
    shows: 'There is only one route, and each wall shows what breaking it would save.',
    view: { showsWhatIf: true },
    make: () => puzzleOf(generated(41, 27, 'perfect', 4)),
  },
  {
    name: 'Rubble',
    shows: 'In dense noise, each extra break opens new ground.',
    make: () => puzzleOf(generated(96, 64, 'noise', 2), { breaks: 4 }),
  },
  {
    name: 'The 20×20 challenge',
    shows: 'Maximize finds the longest route between the corners, and proves it.',
    mode: 'maximize',
    make: () => puzzleOf(emptyMaze(20, 20)),
  },
  {
    name: 'Two points on 100×100',
    shows: 'The ends can be anywhere. Drag them to try others.',
    mode: 'maximize',
    make: () => withEnds(puzzleOf(emptyMaze(100, 100)), { start: [30, 25], goal: [70, 60] }),
  },
  {
    name: 'Only twelve walls',
    shows: 'With a budget, as in tower defence, every wall has to count.',
    mode: 'maximize',
    make: () =>
      withEnds(puzzleOf(emptyMaze(15, 9), { budget: 12 }), { start: [0, 4], goal: [14, 4] }),
  },
  {
    name: 'Rooms',
    shows: 'One path is threaded through nearly every room.',
    mode: 'maximize',
    make: () => puzzleOf(generated(47, 35, 'rooms', 1)),
  },
  {
    name: 'Crossing lanes',
    shows: 'One lane runs across and one down, and the same 2×2 towers must hold up both.',
    mode: 'maximize',
    make: crossingLanes,
  },
  {
    name: 'The grand tour',
    shows:
      'With four checkpoints and no budget, a good maze makes every leg walk the same corridor.',
    mode: 'maximize',
    make: grandTour,
  },
  {
    name: 'Thin ice',
    shows: 'The walker cannot turn on ice, and walls steer it into teleports that send it back.',
    mode: 'maximize',
    make: thinIce,
  },
  {
    name: 'A first draft',
    shows: 'Maximize starts from a player’s two fences, and shows which walls to move.',
    mode: 'maximize',
    make: firstDraft,
  },
  {
    name: 'Tower defence',
    shows: 'Lengthen the route with the walls that you are given.',
    mode: 'play',
    make: () => newChallenge(1),
  },
  {
    name: 'Spring the trap',
    shows: 'Lead the walker past its checkpoints, and onto the teleport that sends it back.',
    mode: 'play',
    make: () => newChallenge(1, { footprint: 1, hasCheckpoints: true, hasTeleports: true }),
  },
  {
    name: 'Against a wall-breaker',
    shows: 'This maze must stay long even after one wall is broken.',
    mode: 'maximize',
    make: () => puzzleOf(emptyMaze(16, 16), { against: 1 }),
  },
  {
    name: 'A first challenge',
    shows:
      'You have four walls on a small field. The maximizer proves its answer, so a draw is perfect play.',
    mode: 'play',
    make: () =>
      challengeOn(
        puzzleOf(drawn('.......', '...#...', 'S.....F', '.......', '.#.....'), { budget: 4 }),
      ),
  },
  {
    name: 'Classic 2×2',
    shows: 'The smallest maze that needs its break: 3 cells.',
    make: () => puzzleOf(drawn('S#', '#F')),
  },
  {
    name: 'Classic 4×4',
    shows: 'A break gains nothing: 7 cells with or without it.',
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

/** Opens an example, and starts the search that it is there to show. */
export function openExample(app: App, { mode, view }: Example, puzzle: Puzzle): void {
  const isMaximizing = mode === 'maximize';
  app.dispatch({ type: 'open', content: linkContentOf(puzzle, { ...view, isMaximizing }) });
  if (isMaximizing) app.dispatch({ type: 'maximize' });
}
