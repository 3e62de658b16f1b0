import { type Cost, costValue, sumOfCosts } from './cost.ts';

/** The way that one lane's walker goes. */
export interface LaneRoute {
  /** Every cell that it stands on, in order. A teleport's exit follows straight on its entrance. */
  readonly path: Int32Array;
  /** The moves that it takes to each of its targets from the one before. A jump is no move. */
  readonly legs: readonly number[];
  /** What each of those legs costs. It is there only on a weighted level. */
  readonly legCosts?: readonly Cost[];
}

export interface Route {
  readonly lanes: readonly LaneRoute[];
  /** Summed over the lanes. */
  readonly moves: number;
  /** The moves, and one more for each lane's start. */
  readonly cells: number;
  /** What the moves cost. Without costs or diagonals, that is their number. */
  readonly cost: number;
  /**
   * What Maximize and Play rank routes by: the cost, and one more for each lane's start. Without
   * costs or diagonals it equals `cells`, and it is never 0, which stands for no route.
   */
  readonly score: number;
}

export function routeOf(lanes: readonly LaneRoute[]): Route {
  let moves = 0;
  for (const { legs } of lanes) for (const leg of legs) moves += leg;
  const { straight, diagonal } = sumOfCosts(lanes.flatMap(costsOfLegs));
  return {
    lanes,
    moves,
    cells: moves + lanes.length,
    cost: costValue(straight, diagonal),
    score: costValue(straight + lanes.length, diagonal),
  };
}

export function costsOfLegs({ legs, legCosts }: LaneRoute): readonly Cost[] {
  return legCosts ?? legs.map((moves) => ({ straight: moves, diagonal: 0 }));
}

/** The route of a single leg. On a weighted level, give it the path's `Movement.costOf`. */
export function routeAlong(path: Int32Array, cost?: Cost): Route {
  return routeOf([{ path, legs: [path.length - 1], ...(cost && { legCosts: [cost] }) }]);
}

/** The first lane's path, which in a classic maze is the whole route. */
export function pathOf({ lanes }: Route): Int32Array {
  return lanes[0].path;
}
