import { isPlain } from '../settings.ts';
import { FIRST, type Strategy } from '../strategy.ts';
import { WORK_PER_REGION_CELL } from './frontier-dp/region.ts';
import { type InducedPathSearch } from './induced-path-search.ts';

/** A route passes no dead end, and no cell twice. */
export const usableCellsBound: Strategy<InducedPathSearch> = {
  supports: isPlain,
  share: () => FIRST,
  *run(search) {
    search.proveAtMost(search.usableCells, 'counting');
    yield 0;
  },
};

/** The waste bound again, counting only the edges that touch a usable cell. */
export const capacityBound: Strategy<InducedPathSearch> = {
  supports: isPlain,
  share: () => FIRST,
  *run(search) {
    search.proveAtMost(search.wholeBoard.region.capacity / 3, 'counting');
    yield search.usableCells * WORK_PER_REGION_CELL;
  },
};
