import { assert } from '../../errors.ts';
import { shortestPath } from '../../route/find-route.ts';
import { indexOfCell } from '../../route/padded-grid.ts';
import { type Steps } from '../../steps.ts';
import { isLengthProved } from '../incumbent.ts';
import { isPlain } from '../settings.ts';
import { type Strategy } from '../strategy.ts';
import { DetourPath } from './detour-path.ts';
import { lengthenByDetours } from './detours.ts';
import { type InducedPathSearch } from './induced-path-search.ts';
import { loopSpacing, skeletonOf } from './skeleton.ts';
import { WindowSearch } from './window-search.ts';
import { improveByWindows } from './windows.ts';

// These are judgements, and the boards with rooms in `npm run bench -- maximize` show a change.
/** Loops further apart than this do not fit in the smallest window. */
const LEAST_ROOM_SPACING = 6;
/** More patience finds more rooms, but leaves less time to fill them. */
const PATIENCE_PER_CELL = 100;
/** Stripes fill more than this share of the usable cells, and leave few rooms to find. */
const WELL_FILLED = 0.62;

/** Leads the path through as many rooms as it can, for windows to fill afterwards. */
export const roomsStrategy: Strategy<InducedPathSearch> = {
  supports: isPlain,
  share: () => 1,
  run: chooseRooms,
};

function* chooseRooms(search: InducedPathSearch): Steps {
  const { board, random } = search;
  if (isLengthProved(search.incumbent) || search.bestCells >= search.usableCells * WELL_FILLED)
    return;
  const skeleton = skeletonOf(search.grid);
  if (loopSpacing(skeleton) < LEAST_ROOM_SPACING) return;
  const walls = board.walls.map((_, cell) => skeleton.rock[indexOfCell(skeleton, cell)]);
  const path = yield* shortestPath({ ...board, walls }, 0);
  assert(path, 'the skeleton keeps the ends joined');
  const windowSearch = new WindowSearch(
    skeleton,
    path.map((cell) => indexOfCell(skeleton, cell)),
    random,
  );
  const cells = walls.length - walls.reduce((sum, wall) => sum + wall, 0);
  if (cells <= path.length) return;
  yield* improveByWindows(search, windowSearch, cells * PATIENCE_PER_CELL);
  // Until its rooms are filled, this path cannot be compared with the best one.
  yield* lengthenByDetours(search, new DetourPath(search.grid, windowSearch.path(), random));
}
