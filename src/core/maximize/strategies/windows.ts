import { metered, type Steps } from '../../steps.ts';
import { spotAt } from '../field.ts';
import { type Search } from '../search.ts';
import { loopSpacing } from '../skeleton.ts';
import { isLengthProved } from '../standing.ts';
import { type Draft } from './draft.ts';
import { graft } from './graft.ts';

/** Window sizes and lane widths are in loops, which are one cell apart on an open board. */
const SHAPES = [
  { across: 6, along: 8, laneWidth: 3, width: 20 },
  { across: 8, along: 14, laneWidth: 4, width: 50 },
  { across: 12, along: 18, laneWidth: 6, width: 200 },
  { across: 18, along: 24, laneWidth: 6, width: 1000 },
];
/** Keeps a window's slots within the byte that names them. */
const WIDEST_WINDOW = 100;
/** The work over which a shape's record fades. */
const MEMORY = 3e6;
/** Work between offers, for each cell of the board: walling a path in costs about one. */
const WORK_BETWEEN_OFFERS = 10;
const SHARE_OUTSIDE_OWN_ROWS = 0.1;

/**
 * Improves a draft by sweeping windows round its waste, in whichever shape has lately paid best.
 * With `patience`, it works alone and stops once that much work has gained under one cell in 100.
 */
export function* improveByWindows(search: Search, draft: Draft, patience = Infinity): Steps {
  const { field } = draft;
  const spacing = loopSpacing(field);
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
  let milestone = draft.cells;

  while (sinceMilestone < patience && !isLengthProved(search.standing)) {
    if (patience === Infinity) yield* catchUp(search, draft);
    const record = records.reduce((a, b) => (appeal(b) > appeal(a) ? b : a));
    const { across, along, laneWidth, width } = record.shape;
    const box = draft.windowRound(aim(search, draft), {
      width: scaled(across),
      height: scaled(along),
    });
    const before = draft.cells;
    let work = 20;
    yield work;
    if (draft.enters(box)) {
      search.activity = { task: 'window', box };
      const effort = { width, laneWidth: scaled(laneWidth) };
      yield* metered(draft.resolve(box, effort), (done) => (work += done));
    }

    for (const other of records) {
      other.gain *= Math.exp(-work / MEMORY);
      other.work *= Math.exp(-work / MEMORY);
    }
    record.gain += Math.max(0, draft.cells - before);
    record.work += work;
    sinceOffer += work;
    sinceMilestone += work;
    if (draft.cells > milestone * 1.01) [milestone, sinceMilestone] = [draft.cells, 0];
    if (sinceOffer > WORK_BETWEEN_OFFERS * field.rock.length) {
      sinceOffer = 0;
      if (draft.cells >= search.bestCells) search.offerPath(draft.path());
    }
  }
  search.offerPath(draft.path());
}

function* catchUp(search: Search, draft: Draft): Steps {
  const { visitor } = search;
  search.visitor = null;
  if (visitor) yield* graft(draft, visitor);
  if (search.bestCells > draft.cells) draft.restartFrom(search.bestPath());
}

/** A spot with waste beside it, if one turns up, and mostly in this seat's share of the rows. */
function aim({ random, settings }: Search, { field, board, onPath }: Draft): number {
  const anywhere = random.fraction() < SHARE_OUTSIDE_OWN_ROWS;
  for (let tries = 0; ; tries++) {
    const depth = anywhere
      ? random.fraction()
      : (settings.seat + random.fraction()) / settings.seats;
    const spot = spotAt(
      field,
      board.x + random.below(board.width),
      board.y + Math.floor(depth * board.height),
    );
    const isWasted =
      !field.rock[spot] && !onPath[spot] && field.sides.some((side) => !onPath[spot + side]);
    if (isWasted || tries === 200) return spot;
  }
}
