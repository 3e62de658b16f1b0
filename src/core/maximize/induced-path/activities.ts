// How the strategies tell a watcher where they are. Nothing here changes what they find.
import type { Box } from '../../model/geometry.ts';
import { cellOfIndex, columnOf, rowOf } from '../../route/padded-grid.ts';
import type { Activity } from '../recorder.ts';
import type { DetourPath } from './detour-path.ts';
import type { Region } from './frontier-dp/region.ts';
import { lineThrough, type Scan } from './frontier-dp/scan.ts';
import type { InducedPathSearch } from './induced-path-search.ts';

/** A first path is shown at up to this many lengths, which take about three seconds to replay. */
const GROWTH_STAGES = 32;
/** The outline round a spot reaches this far from it, so that it can be seen on a large board. */
const SPOT_REACH = 2;

/** A sweep's `onVertex`. Each line is one activity, however many vertices it has. */
export function sweepReporter(
  search: InducedPathSearch,
  scan: Scan,
  region: Region,
): (vertex: number) => void {
  const lineOf = scan.byColumns ? columnOf : rowOf;
  let [line, activity]: [number, Activity] = [-1, search.activity];
  return (vertex) => {
    const index = region.indices[vertex];
    if (lineOf(search.grid, index) !== line) {
      line = lineOf(search.grid, index);
      const box = lineThrough(search.grid, scan, index);
      activity = { task: 'sweep', box, covered: linesUpTo(scan, box) };
    }
    search.activity = activity;
  };
}

function linesUpTo({ box, byColumns, fromRight, fromBottom }: Scan, { x, y }: Box): Box {
  if (byColumns)
    return fromRight
      ? { ...box, x, width: box.x + box.width - x }
      : { ...box, width: x + 1 - box.x };
  return fromBottom
    ? { ...box, y, height: box.y + box.height - y }
    : { ...box, height: y + 1 - box.y };
}

/** Reports work round one index. */
export function reportSpot(search: InducedPathSearch, task: Activity['task'], index: number): void {
  const { grid } = search;
  const [column, row] = [columnOf(grid, index), rowOf(grid, index)];
  const [x, y] = [Math.max(0, column - SPOT_REACH), Math.max(0, row - SPOT_REACH)];
  const width = Math.min(grid.width, column + SPOT_REACH + 1) - x;
  const height = Math.min(grid.height, row + SPOT_REACH + 1) - y;
  search.activity = { task, box: { x, y, width, height } };
}

/**
 * Reports how a path grew in one depth-first search. Each beginning of it was once that search's
 * branch, so they can be read off afterwards, and its loop needs no pause.
 */
export function reportGrowth(search: InducedPathSearch, path: DetourPath): void {
  if (!search.recorder || path.cells <= search.bestScore) return;
  const cells = path.path().map((index) => cellOfIndex(search.grid, index));
  const stages = Math.min(GROWTH_STAGES, cells.length - 1);
  for (let stage = 1; stage <= stages; stage++) {
    const trial = cells.subarray(0, 1 + Math.ceil(((cells.length - 1) * stage) / stages));
    search.activity = { task: 'grow', box: null, trial };
  }
}
