import { withDiagonals } from '../../model/level-edits.ts';
import { cellsOf, type Lane, lanesOf, type Level, maySqueeze, tilesIn } from '../../model/level.ts';
import { tileOf } from '../../model/tiles.ts';
import { Movement } from '../../route/movement.ts';
import type { Route } from '../../route/route.ts';
import { search } from '../../route/search.ts';
import { Trace } from '../../route/trace.ts';
import { finish, type Steps } from '../../steps.ts';
import type { BuildSite, BuildStep } from './build-site.ts';

// Looks for any order in which every step leaves a route, or proves that there is none.

/** An order, or why there is none: every order was ruled out, or the searches ran out first. */
export type RouteKeeping = BuildStep[] | 'impossible' | 'unknown';

/**
 * A tower that lies on none of the walker's plans changes nothing. So the search builds only towers
 * that it has met in the walker's way, and begins again if it failed while it was still meeting new ones.
 */
export function* keepingRoute(site: BuildSite): Steps<RouteKeeping> {
  site.standOnly([]);
  const met = new Set(yield* site.towersInTheWay());
  if (met.size === 0) return withTheRest(site, [], yield* site.measure());
  for (;;) {
    const known = met.size;
    const outcome = yield* depthFirst(site, met);
    if (outcome !== 'impossible' || met.size === known) return outcome;
  }
}

/** Tries each set of the towers that were met at most once, and adds those that it meets. */
function* depthFirst(site: BuildSite, met: Set<number>): Steps<RouteKeeping> {
  const towers = [...met];
  const steps: BuildStep[] = [];
  // A set of towers has a bit for each place in `towers`.
  const tried = new Set<bigint>();
  let standing = 0n;
  const toggle = (at: number): void => {
    standing ^= 1n << BigInt(at);
    site.toggle(towers[at]);
  };

  for (let at = 0; site.searchesLeft > 0; at++) {
    if (at === towers.length) {
      const last = steps.pop();
      if (!last) return 'impossible';
      at = towers.indexOf(last.tower);
      toggle(at);
      continue;
    }
    if (site.isStanding(towers[at]) || tried.has(standing | (1n << BigInt(at)))) continue;
    toggle(at);
    tried.add(standing);
    const cells = yield* site.measure();
    const inTheWay = yield* site.towersInTheWay();
    for (const tower of inTheWay.filter((other) => !met.has(other))) {
      met.add(tower);
      towers.push(tower);
    }
    if (cells === 0) {
      toggle(at);
      continue;
    }
    steps.push({ tower: towers[at], cells });
    if (inTheWay.length === 0) return withTheRest(site, steps, cells);
    at = -1;
  }
  return 'unknown';
}

/** Ends an order once no tower is left in the walker's way, so that its route is the final one. */
function withTheRest(site: BuildSite, steps: readonly BuildStep[], cells: number): BuildStep[] {
  const rest = site.towers.filter((tower) => !site.isStanding(tower));
  return [...steps, ...rest.map((tower) => ({ tower, cells }))];
}

/**
 * The towers that may leave no route in a maze that is only partly built. Any set of the others is safe.
 *
 * With fewer walls, a walker may step on another teleport or leave from another start, and be stranded.
 * That cannot happen while its start, every exit, every checkpoint and a goal are joined to each other,
 * so it is enough to keep one way open to each of them. Null where they are not joined even on the bare board.
 */
export function sealingTowers(site: BuildSite, route: Route): Set<number> | null {
  const { level } = site.board;
  const exits = tilesIn(level)
    .filter(({ kind }) => kind === 'entrance')
    .map(({ number }) => cellsOf(level, tileOf('exit', number)));
  if (exits.some((cells) => cells.length === 0)) return null;

  const keptOpen = new Set<number>();
  for (const [at, lane] of lanesOf(level).entries()) {
    const checkpoints = checkpointCells(level, lane);
    if (exits.length === 0 && (lane.starts.length === 1 || checkpoints.length === 0)) continue;
    const { path } = route.lanes[at];
    // The way must need no cells beside it. A squeeze needs none, and two straight steps can stand in for any other diagonal one.
    const movement = Movement.ofLane(withDiagonals(site.board, maySqueeze(level)), lane);
    const trace = new Trace();
    finish(
      search(movement, { sources: [path[0]], targets: [], breaks: 0, costs: site.walls }, trace),
    );
    const places = new Set([...exits.flat(), ...checkpoints, path[path.length - 1]]);
    const isOnTheWay = new Uint8Array(trace.length);
    // A state comes after its parent, so one pass backward marks every route to a place.
    for (let state = trace.length - 1; state >= 0; state--) {
      if (!places.delete(trace.cells[state]) && !isOnTheWay[state]) continue;
      keptOpen.add(trace.cells[state]);
      if (state > 0) isOnTheWay[trace.parents[state]] = 1;
    }
    if (places.size > 0) return null;
  }
  if (keptOpen.size === 0) return keptOpen;
  return new Set(
    site.towers.filter((tower) => site.cellsUnder(tower).some((cell) => keptOpen.has(cell))),
  );
}

function checkpointCells(level: Level, { targets }: Lane): number[] {
  return targets.slice(0, -1).flatMap((target) => cellsOf(level, target));
}
