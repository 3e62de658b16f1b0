import { cellsOf, type Lane, lanesOf, type Level, tilesIn } from '../../model/level.ts';
import { tileOf } from '../../model/tiles.ts';
import { withDiagonals } from '../../model/weights.ts';
import { Movement, NO_CELL } from '../../route/movement.ts';
import { type Route } from '../../route/route.ts';
import { type BuildSite } from './build-site.ts';

const UNREACHED = -2;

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
    const parents = waysFrom(site, lane, path[0]);
    for (const place of [...exits.flat(), ...checkpoints, path[path.length - 1]]) {
      if (parents[place] === UNREACHED) return null;
      for (let node = place; node !== NO_CELL; node = parents[node])
        keptOpen.add(node % site.walls.length);
    }
  }
  if (keptOpen.size === 0) return keptOpen;
  return new Set(
    site.towers.filter((tower) => site.cellsUnder(tower).some((cell) => keptOpen.has(cell))),
  );
}

function checkpointCells(level: Level, { targets }: Lane): number[] {
  return targets.slice(0, -1).flatMap((target) => cellsOf(level, target));
}

/** By node of `Movement`, the node before it on a way from `start` that crosses the fewest added walls. */
function waysFrom({ board, walls }: BuildSite, lane: Lane, start: number): Int32Array {
  // Two straight steps can stand in for any diagonal one, and need no cells beside them.
  const movement = Movement.ofLane(withDiagonals(board, false), lane);
  const parents = new Int32Array(movement.nodeCount).fill(UNREACHED);
  const steps = new Int32Array(4);
  parents[start] = NO_CELL;
  for (let queue = [start]; queue.length > 0;) {
    const onWalls: number[] = [];
    for (const node of queue) {
      const cell = node % walls.length;
      const found = movement.stepsFrom(cell, steps, parents[node] % walls.length);
      for (let side = 0; side < found; side++) {
        const next = movement.nodeOf(steps[side], cell);
        if (movement.obstacles[steps[side]] || parents[next] !== UNREACHED) continue;
        parents[next] = node;
        (walls[steps[side]] ? onWalls : queue).push(next);
      }
    }
    queue = onWalls;
  }
  return parents;
}
