import { type Box } from '../../model/geometry.ts';
import { indexAt } from '../../route/padded-grid.ts';
import { type Steps } from '../../steps.ts';
import { type InducedPathSearch } from './induced-path-search.ts';
import { WindowSearch } from './window-search.ts';

// Each try at a rock has a larger window and a wider beam, which rescue more paths but take longer.
// These are judgements, and the boards with a few rocks in `npm run bench -- maximize` show a
// change.
const TRIES_PER_ROCK = 12;
const FIRST_WINDOW = { width: 10, height: 12 };
const BEAM_WIDTH_PER_TRY = 100;
const STRIP_WIDTH = 6;

/**
 * Reroutes a path, window by window, round the rocks it runs over. Null if one cannot be avoided.
 */
export function* avoidRocks(search: InducedPathSearch, path: Int32Array): Steps<Int32Array | null> {
  const { grid, random } = search;
  const rocksHit = path.filter((index) => grid.rock[index]);
  if (rocksHit.length === 0) return path;
  const windowSearch = new WindowSearch(grid, path, random);
  for (const rock of rocksHit) {
    for (let tries = 0; windowSearch.onPath[rock]; tries++) {
      if (tries === TRIES_PER_ROCK) return null;
      const box = windowSearch.windowRound(rock, {
        width: FIRST_WINDOW.width + (tries >> 1),
        height: FIRST_WINDOW.height + tries,
      });
      search.activity = { task: 'window', box };
      const unmarked = rocksOnPath(windowSearch, box);
      for (const index of unmarked) windowSearch.onPath[index] = 0;
      const effort = {
        beamWidth: BEAM_WIDTH_PER_TRY * (1 + tries),
        stripWidth: STRIP_WIDTH,
        acceptsShorter: true,
      };
      if (yield* windowSearch.sweepWindow(box, effort)) continue;
      for (const index of unmarked) windowSearch.onPath[index] = 1;
    }
  }
  return windowSearch.path();
}

/**
 * The rocks under the path in a window. Those on its edge are left out, as the fixed path may join
 * them.
 */
function rocksOnPath({ grid, onPath, usableBox }: WindowSearch, box: Box): number[] {
  const inset = (edge: number, boardEdge: number): number => Number(edge !== boardEdge);
  const [right, bottom] = [box.x + box.width, box.y + box.height];
  const fromX = box.x + inset(box.x, usableBox.x);
  const fromY = box.y + inset(box.y, usableBox.y);
  const toX = right - inset(right, usableBox.x + usableBox.width);
  const toY = bottom - inset(bottom, usableBox.y + usableBox.height);
  const rocks: number[] = [];
  for (let y = fromY; y < toY; y++) {
    for (let x = fromX; x < toX; x++) {
      const index = indexAt(grid, x, y);
      if (grid.rock[index] && onPath[index]) rocks.push(index);
    }
  }
  return rocks;
}
