import { type PaddedGrid } from '../../../route/padded-grid.ts';
import { type Steps } from '../../../steps.ts';
import { NO_NODE } from '../frontier-dp/backpointers.ts';
import { type Solutions } from '../frontier-dp/solutions.ts';
import { WallCounter } from './wall-counter.ts';

/** An estimate of the vertices that `WallCounter` measures in the time of one unit of work. */
const VERTICES_PER_WORK = 3;

export interface FewestWallsOptions {
  /** The vertices settled between two rounds of merging, usually a line of the board. */
  readonly stageSize: number;
  /** The most candidates kept after each stage. */
  readonly beamWidth: number;
  /** Shortcuts of this many moves or more are overlooked, so that more candidates merge. */
  readonly horizon: number;
}

export interface FewestWallsResult {
  readonly path: Int32Array;
  readonly leastWalls: number;
  /** Whether nothing was dropped, so that no solution takes fewer than `leastWalls`. */
  readonly isExhaustive: boolean;
}

/** A candidate: a solution that is settled from the last vertex back to `node`. */
interface PartialSolution {
  readonly node: number;
  readonly onPath: Uint8Array;
  /** Its walls once it is completed by first choices. */
  readonly walls: number;
}

/**
 * Finds, among a sweep's longest paths, the one that takes the fewest walls. They can run to
 * hundreds of millions, so this is a second sweep, backward along the first one's backpointers.
 *
 * After each stage, candidates with equal merge keys give way to the one with the fewest walls.
 * `WallCounter` explains why that loses nothing.
 */
export function* fewestWalls(
  grid: PaddedGrid,
  solutions: Solutions,
  options: FewestWallsOptions,
): Steps<FewestWallsResult> {
  solutions.trim();
  const counter = new WallCounter(grid, solutions, options.horizon);
  const size = solutions.region.indices.length;
  let candidates: PartialSolution[] = [
    { node: solutions.last, onPath: new Uint8Array(size), walls: 0 },
  ];
  let isExhaustive = true;
  for (let from = size; from > 0; from -= options.stageSize) {
    const to = Math.max(0, from - options.stageSize);
    const merged = new Map<string, PartialSolution>();
    for (const candidate of candidates) {
      const { onPath } = candidate;
      for (const node of waysBack(solutions, candidate.node, from, to, onPath)) {
        const walls = counter.countCompleted(node, to, onPath);
        const key = counter.mergeKey(node, to);
        if (walls < (merged.get(key)?.walls ?? Infinity)) {
          merged.set(key, { node, onPath: onPath.slice(), walls });
        }
        yield size / VERTICES_PER_WORK;
      }
    }
    candidates = [...merged.values()].sort((a, b) => a.walls - b.walls);
    isExhaustive &&= candidates.length <= options.beamWidth;
    candidates = candidates.slice(0, options.beamWidth);
  }
  const [best] = candidates;
  counter.countCompleted(best.node, 0, best.onPath);
  return { path: counter.path, leastWalls: best.walls, isExhaustive };
}

/** Settles the vertices from `from - 1` down to `to` in every way, and yields each node reached. */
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
