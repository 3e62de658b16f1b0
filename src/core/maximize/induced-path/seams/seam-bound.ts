import { clamp } from '../../../arrays.ts';
import type { Box } from '../../../model/geometry.ts';
import type { PaddedGrid } from '../../../route/padded-grid.ts';
import type { Steps } from '../../../steps.ts';
import type { Strategy } from '../../portfolio.ts';
import type { InducedPathSearch } from '../induced-path-search.ts';
import { isCluttered } from '../whole-board.ts';
import { cutStrips, halvesOf } from './cut-strips.ts';
import { PriceTuner } from './price-tuner.ts';
import { boundAtPrices, type Prices, wastePrices } from './priced-strips.ts';
import { type Layer, type Strip, stripDiagram } from './strip-diagram.ts';

// These are judgements, and the painted boards in `npm run bench -- maximize` show a change.
/**
 * Wider strips give a tighter bound, but each cell of width more than doubles the states. Tuning
 * keeps the diagrams of their halves, whose bytes for each cell are estimated for an open board.
 */
const WIDTHS = [
  { widest: 10, bytesPerCell: 3200 },
  { widest: 8, bytesPerCell: 1600 },
  { widest: 6, bytesPerCell: 900 },
];
const MEMORY_PART = 1 / 2;
/** Twice as many passes gain about one cell in 1,000. */
const PASSES = 20;
/** Windows soon run out of gains on a small board, so there the bound gets more of the work. */
const CELLS_FOR_EQUAL_SHARE = 30_000;
const [LEAST_SHARE, MOST_SHARE] = [1 / 3, 3];
/** The first pass of the windows gains the most, so the bound holds back for about that long. */
const WORK_PER_CELL_AT_LEAST_SHARE = 30;

/**
 * Bounds a cluttered board by Lagrangian decomposition: strips are solved alone, with prices on the
 * seams between them. docs/proofs.md has the argument.
 */
export const seamBound: Strategy<InducedPathSearch> = {
  share(search, work) {
    const { isProver, usableCells, gap } = search;
    if (!isProver || gap === 0 || !isCluttered(search)) return 0;
    if (work < WORK_PER_CELL_AT_LEAST_SHARE * usableCells) return LEAST_SHARE;
    return clamp(CELLS_FOR_EQUAL_SHARE / usableCells, LEAST_SHARE, MOST_SHARE);
  },
  *run(search) {
    const { grid, box, usableCells, settings } = search;
    const fitting = WIDTHS.find(
      ({ bytesPerCell }) => bytesPerCell * usableCells <= settings.memory * MEMORY_PART,
    );
    if (!fitting) return;
    search.activity = { task: 'bound', box: null };
    yield* boundBySeams(grid, box, fitting.widest, (cells) => search.proveAtMost(cells, 'strips'));
  },
};

/** Reports the bound of half-width strips at tuned prices, and then that of the whole strips. */
export function* boundBySeams(
  grid: PaddedGrid,
  box: Box,
  widest: number,
  onBound: (cells: number) => void,
): Steps {
  const strips = cutStrips(grid, box, widest);
  const halves = strips.flatMap(halvesOf);
  const prices = yield* tunePrices(grid, halves);
  onBound(yield* boundAtPrices(grid, halves, prices));
  onBound(yield* boundAtPrices(grid, strips, prices));
}

function* tunePrices(grid: PaddedGrid, strips: readonly Strip[]): Steps<Prices> {
  const diagrams: Layer[][] = [];
  for (const strip of strips) diagrams.push(yield* stripDiagram(grid, strip));
  const prices = wastePrices(grid);
  const tuner = new PriceTuner(grid, diagrams, strips[0].along, prices);
  for (let pass = 0; pass < PASSES; pass++) yield* tuner.pass();
  return prices;
}
