import { type PaddedGrid } from '../../../route/padded-grid.ts';
import { type Steps } from '../../../steps.ts';
import { NO_NODE } from '../frontier-dp/backpointers.ts';
import { type Solutions } from '../frontier-dp/solutions.ts';
import { WallCounter } from './wall-counter.ts';

export interface FewestOptions {
  /** Vertices decided between two rounds of merging: a line of the board. */
  readonly stage: number;
  /** The most candidates kept after each stage. */
  readonly width: number;
  /** Shortcuts of this many moves or more are overlooked, so that more candidates merge. */
  readonly horizon: number;
}

export interface FewestResult {
  readonly path: Int32Array;
  readonly leastWalls: number;
  /** Whether nothing was dropped, so that no solution takes fewer than `leastWalls`. */
  readonly complete: boolean;
}

/** A solution that is settled from the last vertex back to `node`, and takes no tie before that. */
interface PartialSolution {
  readonly node: number;
  readonly onPath: Uint8Array;
  readonly walls: number;
}

/**
 * Finds, among a sweep's longest paths, the one that takes the fewest walls. They can run to
 * hundreds of millions, so this is a second sweep, backward along the first one's backpointers.
 *
 * Two candidates at one backpointers node have the same ways to go on. If they also agree on the pockets
 * that are still growing, and on how far apart the path touches those, then every way on adds the
 * same walls to both, and only the cheaper one is kept.
 */
export function* fewestWalls(
  grid: PaddedGrid,
  solutions: Solutions,
  options: FewestOptions,
): Steps<FewestResult> {
  solutions.trim();
  const counter = new WallCounter(grid, solutions, options.horizon);
  const size = solutions.region.indices.length;
  let candidates: PartialSolution[] = [
    { node: solutions.last, onPath: new Uint8Array(size), walls: 0 },
  ];
  let complete = true;
  for (let from = size; from > 0; from -= options.stage) {
    const to = Math.max(0, from - options.stage);
    const merged = new Map<string, PartialSolution>();
    for (const candidate of candidates) {
      const { onPath } = candidate;
      for (const node of waysBack(solutions, candidate.node, from, to, onPath)) {
        const walls = counter.complete(node, to, onPath);
        const key = counter.mergeKey(node, to);
        if (walls < (merged.get(key)?.walls ?? Infinity)) {
          merged.set(key, { node, onPath: onPath.slice(), walls });
        }
        yield size / 3;
      }
    }
    candidates = [...merged.values()].sort((a, b) => a.walls - b.walls);
    complete &&= candidates.length <= options.width;
    candidates = candidates.slice(0, options.width);
  }
  const [best] = candidates;
  counter.complete(best.node, 0, best.onPath);
  return { path: counter.path, leastWalls: best.walls, complete };
}

/** Decides the vertices from `from - 1` down to `to` in every way, and yields each node reached. */
function* waysBack(
  solutions: Solutions,
  node: number,
  from: number,
  to: number,
  onPath: Uint8Array,
): Generator<number> {
  const { backpointers } = solutions;
  for (let vertex = from - 1; vertex >= to; vertex--) {
    for (; backpointers.tie(node) !== NO_NODE; node = backpointers.tie(node)) {
      onPath[vertex] = backpointers.onPath(node);
      yield* waysBack(solutions, backpointers.previous(node), vertex, to, onPath);
    }
    onPath[vertex] = backpointers.onPath(node);
    node = backpointers.previous(node);
  }
  yield node;
}
