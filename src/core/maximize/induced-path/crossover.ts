import { type Steps } from '../../steps.ts';
import { markPath, walkPath } from './marked-path.ts';
import { type WindowSearch } from './window-search.ts';

/** An estimate of the path cells that `walkPath` checks in the time of one unit of work. */
const PATH_CELLS_PER_WORK = 10;

/**
 * Copies each patch where another thread's path differs and is longer, if the result is still a
 * path. Differences within `reach` cells of each other make one patch.
 */
export function* crossover(windowSearch: WindowSearch, other: Int32Array, reach: number): Steps {
  const { grid, onPath } = windowSearch;
  const differs = markPath(grid, other).map((mark, index) => mark ^ onPath[index]);
  const span = Array.from({ length: 2 * reach + 1 }, (_, at) => at - reach);
  const around = span.flatMap((down) => span.map((right) => down * grid.stride + right));
  for (let first = differs.indexOf(1); first >= 0; first = differs.indexOf(1, first)) {
    const patch = [first];
    differs[first] = 0;
    let gain = 0;
    for (const index of patch) {
      gain += onPath[index] ? -1 : 1;
      for (const offset of around) {
        if (!differs[index + offset]) continue;
        differs[index + offset] = 0;
        patch.push(index + offset);
      }
    }
    if (gain <= 0) continue;
    for (const index of patch) onPath[index] ^= 1;
    if (walkPath(grid, onPath)?.length === windowSearch.cells + gain) windowSearch.cells += gain;
    else for (const index of patch) onPath[index] ^= 1;
    yield windowSearch.cells / PATH_CELLS_PER_WORK;
  }
}
