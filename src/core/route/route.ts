/** The way that one lane's walker goes. */
export interface LaneRoute {
  /** Every cell that it stands on, in order. A teleport's exit follows straight on its entrance. */
  readonly path: Int32Array;
  /** The moves that it takes to each of its targets from the one before. A jump is no move. */
  readonly legs: readonly number[];
}

export interface Route {
  readonly lanes: readonly LaneRoute[];
  /** Summed over the lanes. */
  readonly moves: number;
  /** The moves, and one more for each lane's start. */
  readonly cells: number;
}

export function routeOf(lanes: readonly LaneRoute[]): Route {
  let moves = 0;
  for (const { legs } of lanes) for (const leg of legs) moves += leg;
  return { lanes, moves, cells: moves + lanes.length };
}

/** The route of a single leg. */
export function routeAlong(path: Int32Array): Route {
  return routeOf([{ path, legs: [path.length - 1] }]);
}

/** The first lane's path, which in a classic maze is the whole route. */
export function pathOf({ lanes }: Route): Int32Array {
  return lanes[0].path;
}
