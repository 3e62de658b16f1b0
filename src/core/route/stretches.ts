import { manhattan } from '../model/geometry.ts';
import { lanesOf, type Level } from '../model/level.ts';
import { GOAL_TILE, type Tile, TILES } from '../model/tiles.ts';
import { costValue } from './cost.ts';
import { costsOfLegs, type Route } from './route.ts';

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
export function stretchesOf(level: Level, route: Route): Stretch[] {
  const entrances = new Map(
    level.markers
      .filter(({ tile }) => TILES[tile].kind === 'entrance')
      .map(({ cell, tile }) => [cell, tile]),
  );
  const stretches: Stretch[] = [];
  let leg = 0;
  for (const { path, legs } of route.lanes) {
    const spent = new Set<number>();
    const jumpsAt = (index: number): boolean => {
      if (index + 1 >= path.length) return false;
      const entrance = entrances.get(path[index]);
      if (entrance === undefined || spent.has(entrance))
        return !level.hasDiagonals && manhattan(level, path[index], path[index + 1]) > 1;
      spent.add(entrance);
      return true;
    };
    let at = 0;
    for (const moves of legs) {
      let [first, jumpedFrom]: [number, number | null] = [at, null];
      for (let move = 0; move < moves; move++) {
        if (!jumpsAt(++at)) continue;
        stretches.push({ leg, cells: path.subarray(first, at + 1), jumpedFrom });
        [jumpedFrom, first] = [path[at], ++at];
      }
      if (moves > 0) stretches.push({ leg, cells: path.subarray(first, at + 1), jumpedFrom });
      leg++;
    }
  }
  return stretches;
}
