import { indexAt } from '../../route/padded-grid.ts';
import { metered, type Steps } from '../../steps.ts';
import { isLengthProved } from '../incumbent.ts';
import { isPlain } from '../settings.ts';
import { type Strategy } from '../strategy.ts';
import { crossover } from './crossover.ts';
import { type InducedPathSearch } from './induced-path-search.ts';
import { loopSpacing } from './skeleton.ts';
import { WindowSearch } from './window-search.ts';

/** Window sizes and strip widths are in loops, which are one cell apart on an open board. */
const SHAPES = [
  { across: 6, along: 8, stripWidth: 3, width: 20 },
  { across: 8, along: 14, stripWidth: 4, width: 50 },
  { across: 12, along: 18, stripWidth: 6, width: 200 },
  { across: 18, along: 24, stripWidth: 6, width: 1000 },
];
/** Keeps a window's slots within the byte that names them. */
const WIDEST_WINDOW = 100;
/** The work over which a shape's record fades. */
const MEMORY = 3e6;
/** Work between offers, for each cell of the board: walling a path in costs about one. */
const WORK_BETWEEN_OFFERS = 10;
const SHARE_OUTSIDE_OWN_ROWS = 0.1;

/** Improves the best path one window at a time, for as long as there is time. */
export const windowsStrategy: Strategy<InducedPathSearch> = {
  supports: isPlain,
  share: ({ incumbent }) => (isLengthProved(incumbent) ? 0 : 1),
  run: (search) =>
    improveByWindows(search, new WindowSearch(search.grid, search.bestPath(), search.random)),
};

/**
 * Improves a current by sweeping windows round its waste, in whichever shape has lately paid best.
 * With `patience`, it works alone and stops once that much work has gained under one cell in 100.
 */
export function* improveByWindows(
  search: InducedPathSearch,
  current: WindowSearch,
  patience = Infinity,
): Steps {
  const { grid } = current;
  const spacing = loopSpacing(grid);
  const scaled = (loops: number): number => Math.min(WIDEST_WINDOW, Math.round(loops * spacing));
  const records = SHAPES.map((shape) => {
    const cost = scaled(shape.across) * scaled(shape.along) * shape.width;
    return { shape, cost, gain: 0, work: 0 };
  });
  // Shapes get work in proportion to the square of their yield, and never none.
  const appeal = ({ gain, work, cost }: (typeof records)[0]): number =>
    (gain + 1) ** 2 / (work + cost) ** 3;
  let sinceOffer = 0;
  let sinceMilestone = 0;
  let milestone = current.cells;

  while (sinceMilestone < patience && !isLengthProved(search.incumbent)) {
    if (patience === Infinity) yield* catchUp(search, current);
    const record = records.reduce((a, b) => (appeal(b) > appeal(a) ? b : a));
    const { across, along, stripWidth, width } = record.shape;
    const box = current.windowRound(aim(search, current), {
      width: scaled(across),
      height: scaled(along),
    });
    const before = current.cells;
    let work = 20;
    yield work;
    if (current.enters(box)) {
      search.activity = { task: 'window', box };
      const effort = { width, stripWidth: scaled(stripWidth) };
      yield* metered(current.resolve(box, effort), (done) => (work += done));
    }

    for (const other of records) {
      other.gain *= Math.exp(-work / MEMORY);
      other.work *= Math.exp(-work / MEMORY);
    }
    record.gain += Math.max(0, current.cells - before);
    record.work += work;
    sinceOffer += work;
    sinceMilestone += work;
    if (current.cells > milestone * 1.01) [milestone, sinceMilestone] = [current.cells, 0];
    if (sinceOffer > WORK_BETWEEN_OFFERS * grid.rock.length) {
      sinceOffer = 0;
      if (current.cells >= search.bestCells) search.offerPath(current.path());
    }
  }
  search.offerPath(current.path());
}

function* catchUp(search: InducedPathSearch, current: WindowSearch): Steps {
  const { receivedPath } = search;
  search.receivedPath = null;
  if (receivedPath) yield* crossover(current, receivedPath);
  if (search.bestCells > current.cells) current.restartFrom(search.bestPath());
}

/** An index with waste beside it, if one turns up, and mostly in this threadIndex's share of the rows. */
function aim(
  { random, settings }: InducedPathSearch,
  { grid, board, onPath }: WindowSearch,
): number {
  const anywhere = random.fraction() < SHARE_OUTSIDE_OWN_ROWS;
  for (let tries = 0; ; tries++) {
    const depth = anywhere
      ? random.fraction()
      : (settings.threadIndex + random.fraction()) / settings.threadCount;
    const index = indexAt(
      grid,
      board.x + random.below(board.width),
      board.y + Math.floor(depth * board.height),
    );
    const isWasted =
      !grid.rock[index] && !onPath[index] && grid.sides.some((side) => !onPath[index + side]);
    if (isWasted || tries === 200) return index;
  }
}
