import { indexAt } from '../../route/padded-grid.ts';
import { metered, type Steps } from '../../steps.ts';
import { isLengthProved } from '../incumbent.ts';
import type { Strategy } from '../portfolio.ts';
import type { InducedPathSearch } from './induced-path-search.ts';
import { crossover, loopSpacing, WindowSearch } from './window-search.ts';

// Unless a comment derives it, each constant here is a judgement. The boards with rocks, rooms and
// corridors in `npm run bench -- maximize` show a change.

/**
 * Small windows gain quickly at first, and large ones still gain when those no longer do. Sizes and
 * strip widths are in loops, which are one cell apart on an open board.
 */
const SHAPES = [
  { across: 6, along: 8, stripWidth: 3, beamWidth: 20 },
  { across: 8, along: 14, stripWidth: 4, beamWidth: 50 },
  { across: 12, along: 18, stripWidth: 6, beamWidth: 200 },
  { across: 18, along: 24, stripWidth: 6, beamWidth: 1000 },
];
/**
 * A slot's number must fit in a byte. A line of this window takes about 100 slots. The path crosses
 * at most every other cell of its rim, so its wires take at most about 100 more.
 */
export const WIDEST_WINDOW = 100;
/**
 * A shape's record fades by a factor of e over this much work. Less adapts sooner, but is noisier.
 */
const FADING_WORK = 3e6;
/** Work between offers, for each cell of the board. Walling a path in costs about 1 for each. */
export const WORK_BETWEEN_OFFERS = 10;
/** Choosing a window is counted as this much work, even if the path does not enter it. */
const WORK_PER_CHOICE = 20;
/** The path must grow by this factor to count as progress. */
const LEAST_PROGRESS = 1.01;
/** Threads mostly keep to their own rows, so that `crossover` can combine their gains. */
const SHARE_OUTSIDE_OWN_ROWS = 0.1;
const TRIES_TO_FIND_WASTE = 200;

/** Improves the best path one window at a time, for as long as there is time. */
export const windowsStrategy: Strategy<InducedPathSearch> = {
  share: ({ incumbent }) => (isLengthProved(incumbent) ? 0 : 1),
  run: (search) =>
    improveByWindows(search, new WindowSearch(search.grid, search.bestPath(), search.random)),
};

/**
 * Improves a path by sweeping windows round its waste, in whichever shape has lately paid best.
 * With `patience`, it ignores other threads, and stops once that much work has gained under one
 * cell in 100.
 */
export function* improveByWindows(
  search: InducedPathSearch,
  windowSearch: WindowSearch,
  patience = Infinity,
): Steps {
  const { grid } = windowSearch;
  const spacing = loopSpacing(grid);
  const scaled = (loops: number): number => Math.min(WIDEST_WINDOW, Math.round(loops * spacing));
  const records = SHAPES.map((shape) => {
    const cost = scaled(shape.across) * scaled(shape.along) * shape.beamWidth;
    return { shape, cost, gain: 0, work: 0 };
  });
  // Shapes get work in proportion to the square of their gain for each unit of work, and never
  // none.
  const priority = ({ gain, work, cost }: (typeof records)[0]): number =>
    (gain + 1) ** 2 / (work + cost) ** 3;
  let sinceOffer = 0;
  let sinceMilestone = 0;
  let milestone = windowSearch.cells;

  while (sinceMilestone < patience && !isLengthProved(search.incumbent)) {
    if (patience === Infinity) yield* adoptBetterPaths(search, windowSearch);
    const record = records.reduce((a, b) => (priority(b) > priority(a) ? b : a));
    const { across, along, stripWidth, beamWidth } = record.shape;
    const box = windowSearch.windowRound(pickWastedIndex(search, windowSearch), {
      width: scaled(across),
      height: scaled(along),
    });
    const before = windowSearch.cells;
    let work = WORK_PER_CHOICE;
    yield work;
    if (windowSearch.enters(box)) {
      search.activity = { task: 'window', box };
      const effort = { beamWidth, stripWidth: scaled(stripWidth) };
      yield* metered(windowSearch.sweepWindow(box, effort), (done) => (work += done));
    }

    for (const other of records) {
      other.gain *= Math.exp(-work / FADING_WORK);
      other.work *= Math.exp(-work / FADING_WORK);
    }
    record.gain += Math.max(0, windowSearch.cells - before);
    record.work += work;
    sinceOffer += work;
    sinceMilestone += work;
    if (windowSearch.cells > milestone * LEAST_PROGRESS)
      [milestone, sinceMilestone] = [windowSearch.cells, 0];
    if (sinceOffer > WORK_BETWEEN_OFFERS * grid.rock.length) {
      sinceOffer = 0;
      if (windowSearch.cells >= search.bestScore) search.offerPath(windowSearch.path());
    }
  }
  search.offerPath(windowSearch.path());
}

/** Takes in the gains of other threads and other strategies. */
export function* adoptBetterPaths(
  search: InducedPathSearch,
  windowSearch: WindowSearch,
  reach = 1,
): Steps {
  const receivedPath = search.takeReceivedPath();
  if (receivedPath) yield* crossover(windowSearch, receivedPath, reach);
  if (search.bestScore > windowSearch.cells) windowSearch.restartFrom(search.bestPath());
}

/**
 * An index with waste beside it, if one turns up, and mostly in this thread's share of the rows.
 */
function pickWastedIndex(
  { random, settings }: InducedPathSearch,
  { grid, usableBox, onPath }: WindowSearch,
): number {
  const anywhere = random.fraction() < SHARE_OUTSIDE_OWN_ROWS;
  for (let tries = 0; ; tries++) {
    const down = anywhere
      ? random.fraction()
      : (settings.threadIndex + random.fraction()) / settings.threadCount;
    const index = indexAt(
      grid,
      usableBox.x + random.below(usableBox.width),
      usableBox.y + Math.floor(down * usableBox.height),
    );
    const isWasted =
      !grid.rock[index] && !onPath[index] && grid.sides.some((side) => !onPath[index + side]);
    if (isWasted || tries === TRIES_TO_FIND_WASTE) return index;
  }
}
