// Why a result is proved. An incumbent records only the name of its evidence, so every number here is
// counted afresh from the maze, and nothing is said of what a search did not record.
import { describeMeasure, hasCost, measureOf, type Unit } from '../../core/explain/describe.ts';
import { countEdges, type EdgeCount } from '../../core/explain/waste.ts';
import { noWallBound, straightWalkBound, withParity } from '../../core/maximize/bounds.ts';
import { areWallsProved, type Evidence, type Incumbent } from '../../core/maximize/incumbent.ts';
import { withoutDeadEnds } from '../../core/maximize/induced-path/dead-ends.ts';
import type { Box } from '../../core/model/geometry.ts';
import { kindOf } from '../../core/model/kind.ts';
import { mazeOf } from '../../core/model/maze.ts';
import type { Puzzle } from '../../core/model/puzzle.ts';
import { indexOfCell, openBox, paddedGridOf } from '../../core/route/padded-grid.ts';
import { pathOf, type Route } from '../../core/route/route.ts';
import { count, formatNumber, towerNoun } from '../../core/words.ts';
import type { ProofMarks } from '../../state/session/session.ts';

/** Why no route is longer. */
interface Argument {
  readonly lines: readonly [string, string, string];
  /** The sum that the first line leads to, in letters and then in this board's numbers. */
  readonly equation?: readonly [letters: string, numbers: string];
  readonly marks?: ProofMarks;
  /** The part of Help that has the whole argument. */
  readonly topic: string;
}

export interface Proof extends Argument {
  /** What is proved of the number of walls, which has evidence of its own. */
  readonly walls: string;
}

/** The cells of a classic board that lie in no dead end. */
interface Usable {
  readonly cells: number;
  readonly box: Box;
  /** By cell, 1 on all the others. */
  readonly walls: Uint8Array;
}

type Search = Exclude<Evidence, 'counting' | 'enumeration'>;

const BOUNDS_TOPIC = 'proofs#classic-mazes';
const SEARCHES: Record<Search, { readonly name: string; readonly topic: string }> = {
  strips: { name: 'Solving the board in strips', topic: 'proofs#strips' },
  ring: { name: 'Solving a ring of cells round the rim', topic: 'proofs#the-ring' },
  sweep: { name: 'A sweep of the board, cell by cell,', topic: 'proofs#the-sweep-as-a-proof' },
};
/** By parity a longer route has two more cells, and each of them touches three more edges. */
const EDGES_TO_GROW = 6;

/** The incumbent's length must be proved. `board` is without the added walls. */
export function explainProof(board: Puzzle, incumbent: Incumbent, unit: Unit): Proof {
  return { ...argumentFor(board, incumbent, unit), walls: describeWallProof(board, incumbent) };
}

function argumentFor(board: Puzzle, { route, lengthEvidence }: Incumbent, unit: Unit): Argument {
  const limit = describeMeasure(route, measureOf(route), unit);
  if (lengthEvidence === 'enumeration') return byEnumeration(board, route, limit);
  if (lengthEvidence === 'counting') return byCounting(board, route, limit);
  // Under other rules the search ran on an easier question, whose board may even have been smaller.
  if (!kindOf(board).isInducedPath) return byEasierQuestion(board, lengthEvidence, limit);
  const usable = usableOf(board);
  const counted = countEdges({ ...board.level, walls: usable.walls }, pathOf(route));
  return byWaste(board, route, usable, counted, lengthEvidence);
}

function usableOf(board: Puzzle): Usable {
  const grid = withoutDeadEnds(paddedGridOf(mazeOf(board)));
  const walls = board.walls.map((_, cell) => grid.rock[indexOfCell(grid, cell)]);
  return { cells: walls.reduce((sum, wall) => sum + 1 - wall, 0), box: openBox(grid), walls };
}

function describeParity({ cells }: Route): string {
  return `Each move changes colour on a chessboard, so every route here has an ${cells % 2 ? 'odd' : 'even'} number of cells.`;
}

/** Several bounds go by this name, so each is worked out again to find one that the route meets. */
function byCounting(board: Puzzle, route: Route, limit: string): Argument {
  const kind = kindOf(board);
  if (noWallBound.supports(kind, board)) return byNoChoice(board, route, limit);
  if (straightWalkBound.supports(kind, board)) return byStraightWalk(board, route, limit);
  if (kind.isClassic) {
    const usable = usableOf(board);
    if (withParity(board, usable.cells) === route.cells)
      return despiteBreaks(board, byUsableCells(route, usable));
    const path = pathOf(route);
    const counted = countEdges({ ...board.level, walls: usable.walls }, path);
    // A route that breaks a painted wall touches edges that were not counted.
    if (counted.waste.length < EDGES_TO_GROW && path.every((cell) => !usable.walls[cell]))
      return despiteBreaks(board, byWaste(board, route, usable, counted, null));
  }
  return {
    lines: [
      'A route has only so much room, and counting that room takes no search.',
      `For this board and its rules, the count gives a limit of ${limit}.`,
      'This maze reaches the limit, so no maze does better.',
    ],
    topic: BOUNDS_TOPIC,
  };
}

/** A walker who breaks walls could leave the cells that an argument counts. */
function despiteBreaks({ rules }: Puzzle, argument: Argument): Argument {
  if (rules.against === 0) return argument;
  const [first, ...rest] = argument.lines;
  const preface = 'A break never makes a route longer, so look only at routes with no break.';
  return { ...argument, lines: [`${preface} ${first}`, ...rest] };
}

function byNoChoice({ rules }: Puzzle, route: Route, limit: string): Argument {
  const noun = towerNoun(rules.footprint);
  const [fact, consequence] =
    rules.budget === 0
      ? [`The budget is 0, so no ${noun} may be added.`, 'That leaves only one maze to measure.']
      : [
          `The start and the goal are ${route.cells === 1 ? 'the same cell' : 'side by side'}.`,
          `No ${noun} can stand between them.`,
        ];
  return { lines: [fact, consequence, `So the route always has ${limit}.`], topic: BOUNDS_TOPIC };
}

function byStraightWalk({ rules }: Puzzle, route: Route, limit: string): Argument {
  return {
    lines: [
      `A direct route passes ${count(route.cells - 2, 'cell')} between the start and the goal.`,
      `The walker may break ${count(rules.against, 'wall')}, which is enough for a wall on every such cell.`,
      `So whatever is built, the route has ${limit}.`,
    ],
    topic: BOUNDS_TOPIC,
  };
}

function byUsableCells(route: Route, { cells }: Usable): Argument {
  return {
    lines: [
      'A shortest route passes no cell twice, so it never enters a dead end.',
      `Without its own walls and its dead ends, this board has ${count(cells, 'cell')}.`,
      cells === route.cells
        ? 'This route is as long as all of them together, so none is longer.'
        : `${describeParity(route)} That leaves at most ${formatNumber(route.cells)}.`,
    ],
    topic: 'proofs#dead-ends',
  };
}

/** `search` is what ruled out less waste, if counting alone did not. */
function byWaste(
  { level: { width, height } }: Puzzle,
  route: Route,
  usable: Usable,
  { edges, waste }: EdgeCount,
  search: Search | null,
): Argument {
  const [cells, wasted, all] = [route.cells, waste.length, edges].map(formatNumber);
  const isBare = usable.cells === width * height;
  const spare = waste.length - EDGES_TO_GROW;
  const needed = spare < 0 ? null : search;
  const counted = isBare
    ? `This ${width}×${height} board has ${all} edges, which are the sides of its cells.`
    : `The ${formatNumber(usable.cells)} cells that a route can use have ${all} sides, or edges, if a shared one counts once.`;
  const longer = `A longer one has at least ${formatNumber(route.cells + 2)}, so it would waste at most ${wasted} − ${EDGES_TO_GROW} = ${formatNumber(spare).replace('-', '−')}.`;
  return {
    lines: [
      `${counted} A shortest route of P cells touches 3P + 1 of them, and the rest are waste. This route wastes ${wasted}.`,
      `${describeParity(route)} ${longer}`,
      needed
        ? `${SEARCHES[needed].name} ruled out every route that wastes so little.`
        : 'No route can waste less than nothing, so none is longer.',
    ],
    equation: isBare
      ? [
          '3P = 2WH + W + H − 1 − waste',
          `3×${cells} = 2×${width}×${height} + ${width} + ${height} − 1 − ${wasted}`,
        ]
      : ['3P = edges − 1 − waste', `3×${cells} = ${all} − 1 − ${wasted}`],
    marks: { route, waste, region: regionOf(needed, usable.box) },
    topic: needed ? SEARCHES[needed].topic : 'proofs#waste',
  };
}

/** Neither the strips' borders nor the ring's depth is recorded, so a ring is drawn as its outer cells. */
function regionOf(search: Search | null, box: Box): ProofMarks['region'] {
  if (search === 'sweep') return { name: 'swept', boxes: [box] };
  if (search !== 'ring') return null;
  const { x, y, width, height } = box;
  const side = { y: y + 1, width: 1, height: height - 2 };
  const boxes = [
    { x, y, width, height: 1 },
    { x, y: y + height - 1, width, height: 1 },
    { ...side, x },
    { ...side, x: x + width - 1 },
  ];
  return { name: 'rim', boxes };
}

function byEasierQuestion({ rules }: Puzzle, search: Search, limit: string): Argument {
  const reasons = [
    rules.budget !== null && 'A budget only takes mazes away.',
    rules.against > 0 && 'A break never makes a route longer.',
  ].filter((reason) => reason !== false);
  return {
    lines: [
      ['The proof begins with an easier question, with no budget and no breaks.', ...reasons].join(
        ' ',
      ),
      `${SEARCHES[search].name} put a limit on every route in that question.`,
      `Carried over to your board and your rules, the limit is ${limit}. This maze reaches it.`,
    ],
    topic: 'proofs#bounds-that-need-no-search',
  };
}

function byEnumeration(board: Puzzle, route: Route, limit: string): Argument {
  const { budget, footprint } = board.rules;
  const noun = towerNoun(footprint);
  const verdict = `None gave more than ${limit}, and this maze reaches that.`;
  if (kindOf(board).isInducedPath) {
    return {
      lines: [
        'A shortest route never touches itself, since that would be a shortcut.',
        'The search tried every route from the start to the goal that never touches itself.',
        verdict,
      ],
      topic: BOUNDS_TOPIC,
    };
  }
  const within = budget === null ? '' : ` with up to ${count(budget, noun)}`;
  return {
    lines: [
      `The route changes only if a ${noun} stands in the walker’s way, so many sets of ${noun}s need no trial.`,
      `The search went through every case that could give a ${hasCost(route) ? 'costlier' : 'longer'} route${within}.`,
      verdict,
    ],
    topic: 'proofs#branching',
  };
}

function describeWallProof({ rules }: Puzzle, incumbent: Incumbent): string {
  const { added, route, wallEvidence } = incumbent;
  const noun = towerNoun(rules.footprint);
  const [towers, asGood] = [count(added, noun), hasCost(route) ? 'as costly' : 'as long'];
  if (added === 0) return `This maze adds no ${noun}, so none can be saved.`;
  if (!areWallsProved(incumbent))
    return `The number of ${noun}s is not proved: fewer than ${formatNumber(added)} might give a route ${asGood}.`;
  const method: Record<Evidence, string> = {
    counting: 'Counting',
    strips: SEARCHES.strips.name,
    ring: SEARCHES.ring.name,
    sweep: `Counting the ${noun}s of every longest route that a sweep kept`,
    enumeration: 'Trying every case',
  };
  return `The number of ${noun}s has a proof of its own. ${method[wallEvidence]} showed that a route ${asGood} takes at least ${towers}.`;
}
