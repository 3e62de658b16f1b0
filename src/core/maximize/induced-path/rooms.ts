import { shortestPath } from '../../route/find-route.ts';
import { indexOfCell } from '../../route/padded-grid.ts';
import { type Steps } from '../../steps.ts';
import { isLengthProved } from '../incumbent.ts';
import { isPlain } from '../settings.ts';
import { type Strategy } from '../strategy.ts';
import { type InducedPathSearch } from './induced-path-search.ts';
import { loopSpacing, skeletonOf } from './skeleton.ts';
import { WindowSearch } from './window-search.ts';
import { improveByWindows } from './windows.ts';

/** Loops further apart than this do not fit in a window. */
const LEAST_ROOM_SPACING = 6;
const PATIENCE_PER_CELL = 100;

/** Leads the path through as many rooms as it can, for windows to fill afterwards. */
export const roomsStrategy: Strategy<InducedPathSearch> = {
  supports: isPlain,
  share: () => 1,
  run: chooseRooms,
};

function* chooseRooms(search: InducedPathSearch): Steps {
  const { board, random } = search;
  if (isLengthProved(search.incumbent) || search.bestCells >= search.usableCells / 2) return;
  const skeleton = skeletonOf(search.grid);
  if (loopSpacing(skeleton) < LEAST_ROOM_SPACING) return;
  const walls = board.walls.map((_, cell) => skeleton.rock[indexOfCell(skeleton, cell)]);
  const route = yield* shortestPath({ ...board, walls }, 0);
  if (!route) throw new Error('The skeleton lost the route.');
  const current = new WindowSearch(
    skeleton,
    route.map((cell) => indexOfCell(skeleton, cell)),
    random,
  );
  const cells = walls.length - walls.reduce((sum, wall) => sum + wall, 0);
  if (cells > route.length) yield* improveByWindows(search, current, cells * PATIENCE_PER_CELL);
}
