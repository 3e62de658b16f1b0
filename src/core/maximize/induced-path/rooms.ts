import { assert } from '../../errors.ts';
import { shortestPath } from '../../route/find-route.ts';
import { indexOfCell, type PaddedGrid } from '../../route/padded-grid.ts';
import type { Steps } from '../../steps.ts';
import { isLengthProved } from '../incumbent.ts';
import type { Strategy } from '../portfolio.ts';
import { DetourPath } from './detour-path.ts';
import { lengthenByDetours } from './detours.ts';
import type { InducedPathSearch } from './induced-path-search.ts';
import { loopSpacing, WindowSearch } from './window-search.ts';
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
  share: () => 1,
  run: chooseRooms,
};

function* chooseRooms(search: InducedPathSearch): Steps {
  const { board, random } = search;
  if (isLengthProved(search.incumbent) || search.bestScore >= search.usableCells * WELL_FILLED)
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

/**
 * Peels open space away until only corridors one cell wide are left, with every way round a rock
 * still there. The choice of doors is then a search over far fewer cells.
 */
function skeletonOf(grid: PaddedGrid): PaddedGrid {
  const { sides, start, goal } = grid;
  const rock = grid.rock.slice();
  const queued = rock.slice();
  const queue: number[] = [];
  const enqueue = (index: number): void => {
    if (rock[index] || queued[index] || index === start || index === goal) return;
    queued[index] = 1;
    queue.push(index);
  };
  const enqueueAround = (index: number): void => {
    for (let side = 0; side < 4; side++) {
      enqueue(index + sides[side]);
      enqueue(index + sides[side] + sides[(side + 1) & 3]);
    }
  };

  /**
   * True when the open neighbours form one arc round the index, so that they stay joined without
   * it.
   */
  const isRemovable = (index: number): boolean => {
    let arcs = 0;
    for (let side = 0; side < 4; side++) {
      const [ahead, turn] = [sides[side], sides[(side + 1) & 3]];
      if (!rock[index + ahead] && (rock[index + turn] || rock[index + ahead + turn])) arcs++;
    }
    return arcs === 1;
  };

  for (let index = 0; index < rock.length; index++)
    if (!rock[index] && isRemovable(index)) enqueue(index);
  for (const index of queue) {
    queued[index] = 0;
    if (!isRemovable(index)) continue;
    rock[index] = 1;
    enqueueAround(index);
  }
  return { ...grid, rock };
}
