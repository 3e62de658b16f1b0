import { shortestRoute } from '../solve/solve.ts';
import { type Steps, together, upTo } from '../steps.ts';
import { openBox, spotOf } from './field.ts';
import { type Search } from './search.ts';
import { loopSpacing, skeletonOf } from './skeleton.ts';
import { isLengthProved } from './standing.ts';
import { tightenBound } from './strategies/bound.ts';
import { Draft } from './strategies/draft.ts';
import { layStripes, NARROWEST_STRIPED_BOARD } from './strategies/stripes.ts';
import { sweepWholeBoard, wholeBoard } from './strategies/whole-board.ts';
import { improveByWindows } from './strategies/windows.ts';
import { LINKS } from './sweep/region.ts';
import { assignSlots } from './sweep/slots.ts';

/** Frontiers are measured in slots: a line of an open board takes its length plus two. */
const SLOTS_FOR_SWEEP_FIRST = 22;
const SLOTS_FOR_SWEEP_AT_ALL = 36;
const SWEEP_HEAD_START = 3e6;
const MOST_ROCK_FOR_STRIPES = 0.03;
/** Loops further apart than this do not fit in a window. */
const LEAST_ROOM_SPACING = 6;
const PATIENCE_PER_CELL = 100;

/** Chooses the strategies for a board, and shares the work among them. */
export function* longestRoute(search: Search): Steps {
  const { field } = search;
  const openCells = field.rock.length - field.rock.reduce((sum, rock) => sum + rock, 0);
  search.proveAtMost(openCells);
  const { width, height } = openBox(field);
  const isNearlyBare = openCells >= width * height * (1 - MOST_ROCK_FOR_STRIPES);
  const isStriped = isNearlyBare && Math.min(width, height) >= NARROWEST_STRIPED_BOARD;
  const isWide = Math.min(width, height) + 2 > SLOTS_FOR_SWEEP_FIRST;
  if (isStriped && isWide) yield* layStripes(search);

  const whole = wholeBoard(search);
  search.proveAtMost(whole.region.capacity / 3);
  yield openCells * 4;
  const slots = assignSlots(whole.region, LINKS).count;
  const polishing = polish(search, openCells, isStriped && !isWide);
  if (slots > SLOTS_FOR_SWEEP_AT_ALL) {
    yield* together([polishing, 3], [tightenBound(search), 1]);
  } else if (slots > SLOTS_FOR_SWEEP_FIRST) {
    yield* together([sweepWholeBoard(search, whole), 1], [polishing, 1]);
  } else {
    const sweeping = sweepWholeBoard(search, whole);
    yield* upTo(SWEEP_HEAD_START, sweeping);
    yield* together([sweeping, 4], [polishing, 1]);
  }
}

function* polish(search: Search, openCells: number, stripeFirst: boolean): Steps {
  if (stripeFirst) yield* layStripes(search);
  if (isLengthProved(search.standing)) return;
  if (search.bestCells < openCells / 2) yield* chooseRooms(search);
  yield* improveByWindows(search, new Draft(search.field, search.bestPath(), search.random));
}

/** Leads the path through as many rooms as it can, for windows to fill afterwards. */
function* chooseRooms(search: Search): Steps {
  const { board, random } = search;
  const skeleton = skeletonOf(search.field);
  if (loopSpacing(skeleton) < LEAST_ROOM_SPACING) return;
  const walls = board.walls.map((_, cell) => skeleton.rock[spotOf(skeleton, cell)]);
  const route = yield* shortestRoute({ ...board, walls }, 0);
  if (!route) throw new Error('The skeleton lost the route.');
  const draft = new Draft(
    skeleton,
    route.map((cell) => spotOf(skeleton, cell)),
    random,
  );
  const cells = walls.length - walls.reduce((sum, wall) => sum + wall, 0);
  if (cells > route.length) yield* improveByWindows(search, draft, cells * PATIENCE_PER_CELL);
}
