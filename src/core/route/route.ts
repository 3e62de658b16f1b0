import { lanesOf, type Level } from '../model/level.ts';
import { GOAL_TILE, type Tile } from '../model/tiles.ts';

/** A cost of `straight + diagonal × √2`. Both parts are whole numbers, so sums of costs are exact. */
export interface Cost {
  readonly straight: number;
  readonly diagonal: number;
}

/**
 * A cost as one number. Add the parts first and call this last: the results then compare exactly.
 *
 * Equal costs have equal parts, since √2 is irrational, and so they give the very same number. If
 * two costs differ by p + q√2, then p² − 2q² is a whole number other than 0, so costs of up to V
 * are at least 1 / 2V apart. Rounding moves each by less than 3V / 2⁵³. It therefore cannot swap or
 * merge two costs below 27 million, which is three million steps over the dearest ground.
 */
export function costValue(straight: number, diagonal: number): number {
  return straight + diagonal * Math.SQRT2;
}

export function sumOfCosts(costs: readonly Cost[]): Cost {
  let [straight, diagonal] = [0, 0];
  for (const cost of costs) {
    straight += cost.straight;
    diagonal += cost.diagonal;
  }
  return { straight, diagonal };
}

/** Where one lane's walker goes. */
export interface LaneRoute {
  /** Every cell that it stands on, in order. A teleport's exit follows straight on its entrance. */
  readonly path: Int32Array;
  /** The moves that it takes to each of its targets from the one before. A jump is no move. */
  readonly legs: readonly number[];
  /** The positions in `path` of the exits that it jumps to. */
  readonly jumps: readonly number[];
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

function costsOfLegs({ legs, legCosts }: LaneRoute): readonly Cost[] {
  return legCosts ?? legs.map((moves) => ({ straight: moves, diagonal: 0 }));
}

/** The route of a single leg. On a weighted level, give it the path's `Movement.costOf`. */
export function routeAlong(path: Int32Array, cost?: Cost): Route {
  return routeOf([{ path, legs: [path.length - 1], jumps: [], ...(cost && { legCosts: [cost] }) }]);
}

/** The first lane's path, which in a classic maze is the whole route. */
export function pathOf({ lanes }: Route): Int32Array {
  return lanes[0].path;
}

/** One leg of one lane of a route. */
export interface WalkedLeg {
  readonly lane: number;
  readonly target: Tile;
  readonly moves: number;
  /** Without costs or diagonals, it equals the moves. */
  readonly cost: number;
}

/** What a walker walks of one plan: a whole leg, or the part of one before, between or after jumps. */
export interface Stretch {
  /** Its leg's position in `legsOf`. */
  readonly leg: number;
  readonly cells: Int32Array;
  /** The entrance that the walker jumped from to begin it, if it did. */
  readonly jumpedFrom: number | null;
}

/** The legs of all lanes, in the order that they are walked. */
export function legsOf(level: Level, route: Route): WalkedLeg[] {
  const lanes = lanesOf(level);
  // While a level is edited, the route on show may be that of the level before.
  return route.lanes.flatMap((walked, at) =>
    costsOfLegs(walked).map(({ straight, diagonal }, leg) => ({
      lane: lanes.at(at)?.number ?? at + 1,
      target: lanes.at(at)?.targets.at(leg) ?? GOAL_TILE,
      moves: walked.legs[leg],
      cost: costValue(straight, diagonal),
    })),
  );
}

/** Cuts a route wherever a walker plans anew. A leg that is cut before its first step has no stretch. */
export function stretchesOf(route: Route): Stretch[] {
  const stretches: Stretch[] = [];
  let leg = 0;
  for (const { path, legs, jumps } of route.lanes) {
    let at = 0;
    for (const moves of legs) {
      let [first, jumpedFrom]: [number, number | null] = [at, null];
      for (let move = 0; move < moves; move++) {
        if (!jumps.includes(++at + 1)) continue;
        stretches.push({ leg, cells: path.subarray(first, at + 1), jumpedFrom });
        [jumpedFrom, first] = [path[at], ++at];
      }
      if (moves > 0) stretches.push({ leg, cells: path.subarray(first, at + 1), jumpedFrom });
      leg++;
    }
  }
  return stretches;
}
