import { clamp } from '../../arrays.ts';
import type { Box, Size } from '../../model/geometry.ts';
import type { Random } from '../../random.ts';
import { metered, type Steps } from '../../steps.ts';
import { isLengthProved } from '../incumbent.ts';
import type { Strategy } from '../portfolio.ts';
import type { SearchSettings } from '../settings.ts';
import type { InducedPathSearch } from './induced-path-search.ts';
import { isCluttered } from './whole-board.ts';
import { loopSpacing, WindowSearch } from './window-search.ts';
import { adoptBetterPaths, WIDEST_WINDOW, WORK_BETWEEN_OFFERS } from './windows.ts';

// These are judgements, and the painted boards in `npm run bench -- maximize` show a change.
/**
 * A sweep's cost grows only in proportion to a window's length, so long windows move the most path
 * for their work. Sizes and strip widths are in loops, which are one cell apart on an open board.
 */
const STAGES = [
  { across: 8, along: 24, stripWidth: 4, beamWidth: 20 },
  { across: 12, along: 50, stripWidth: 6, beamWidth: 40 },
  { across: 14, along: 60, stripWidth: 7, beamWidth: 100 },
  { across: 16, along: 80, stripWidth: 8, beamWidth: 400 },
  { across: 20, along: 100, stripWidth: 7, beamWidth: 2000 },
];
/** Loops further apart than this make a board of corridors, where windows at random do better. */
const MOST_LOOP_SPACING = 3;
/**
 * The first stage is one quick pass, so that the maze rises at once. Any other ends with the first
 * pass that lengthens the path by less than this share.
 */
const LEAST_GAIN = 0.002;
/** The path is fixed along a window's edge, so the next one overlaps it by this share of its width. */
const OVERLAP = 0.4;
/** A long window's changes hold only together, so those this near each other cross over as one. */
const PATCH_REACH = 4;

/**
 * Where waste lies everywhere, windows in rows cover it with less work than windows at random.
 * Passes over the board run across and down in turn, with more effort as their gains fall.
 */
export const tilingStrategy: Strategy<InducedPathSearch> = {
  share: (search) => (!isLengthProved(search.incumbent) && isCluttered(search) ? 1 : 0),
  run: improveByTiling,
};

function* improveByTiling(search: InducedPathSearch): Steps {
  const { grid, random, settings } = search;
  const spacing = loopSpacing(grid);
  if (spacing > MOST_LOOP_SPACING) return;
  const windowSearch = new WindowSearch(grid, search.bestPath(), random);
  const scaled = (loops: number): number => Math.min(WIDEST_WINDOW, Math.round(loops * spacing));
  let sinceOffer = 0;
  for (let pass = 0, stage = 0; ; pass++) {
    const { across, along, stripWidth, beamWidth } = STAGES[stage];
    const effort = { beamWidth, stripWidth: scaled(stripWidth) };
    const [short, long] = [scaled(across), scaled(along)];
    const size = pass % 2 === 0 ? { width: long, height: short } : { width: short, height: long };
    const before = windowSearch.cells;
    for (const box of fromOwnPart(tiles(search.box, size, random), settings)) {
      yield* adoptBetterPaths(search, windowSearch, PATCH_REACH);
      if (!windowSearch.enters(box)) continue;
      search.activity = { task: 'window', box };
      yield* metered(windowSearch.sweepWindow(box, effort), (work) => (sinceOffer += work));
      if (sinceOffer < WORK_BETWEEN_OFFERS * grid.rock.length) continue;
      sinceOffer = 0;
      search.offerPath(windowSearch.path());
    }
    search.offerPath(windowSearch.path());
    if (stage === 0 || windowSearch.cells < before * (1 + LEAST_GAIN))
      stage = Math.min(stage + 1, STAGES.length - 1);
  }
}

/** Overlapping windows that cover a box, at a random offset so that their edges move each time. */
export function tiles(box: Box, size: Size, random: Random): Box[] {
  const [width, height] = [Math.min(size.width, box.width), Math.min(size.height, box.height)];
  const overlap = Math.floor(Math.min(width, height) * OVERLAP);
  const lefts = starts(box.width, width, overlap, random);
  const tops = starts(box.height, height, overlap, random);
  const tileAt = (left: number, top: number): Box => ({
    x: box.x + left,
    y: box.y + top,
    width,
    height,
  });
  return width >= height
    ? tops.flatMap((top) => lefts.map((left) => tileAt(left, top)))
    : lefts.flatMap((left) => tops.map((top) => tileAt(left, top)));
}

function starts(total: number, size: number, overlap: number, random: Random): number[] {
  const [last, step] = [total - size, size - overlap];
  const found = new Set<number>();
  for (let start = -random.below(step); start < last + step; start += step) {
    found.add(clamp(start, 0, last));
  }
  return [...found];
}

/**
 * Each thread starts at another place in a list of jobs, and the first thread at its head. None
 * leaves a job out, since the thread that it was left to might be busy with the bounds.
 */
export function fromOwnPart<Job>(jobs: Job[], { threadIndex, threadCount }: SearchSettings): Job[] {
  const first = Math.floor((jobs.length * threadIndex) / threadCount);
  return [...jobs.slice(first), ...jobs.slice(0, first)];
}
