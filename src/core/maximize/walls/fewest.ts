import { type Steps } from '../../steps.ts';
import { type Field } from '../field.ts';
import { type Solutions } from '../sweep/solutions.ts';
import { NO_NODE } from '../sweep/trail.ts';
import { Judge } from './judge.ts';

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
interface Candidate {
  readonly node: number;
  readonly onPath: Uint8Array;
  readonly walls: number;
}

/**
 * Finds, among a sweep's longest paths, the one that takes the fewest walls. They can run to
 * hundreds of millions, so this is a second sweep, backward along the first one's trail.
 *
 * Two candidates at one trail node have the same ways to go on. If they also agree on the pockets
 * that are still growing, and on how far apart the path touches those, then every way on adds the
 * same walls to both, and only the cheaper one is kept.
 */
export function* fewestWalls(
  field: Field,
  solutions: Solutions,
  options: FewestOptions,
): Steps<FewestResult> {
  solutions.trim();
  const judge = new Judge(field, solutions, options.horizon);
  const size = solutions.region.spots.length;
  let candidates: Candidate[] = [{ node: solutions.last, onPath: new Uint8Array(size), walls: 0 }];
  let complete = true;
  for (let from = size; from > 0; from -= options.stage) {
    const to = Math.max(0, from - options.stage);
    const merged = new Map<string, Candidate>();
    for (const candidate of candidates) {
      const { onPath } = candidate;
      for (const node of waysBack(solutions, candidate.node, from, to, onPath)) {
        const walls = judge.complete(node, to, onPath);
        const key = judge.outlook(node, to);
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
  judge.complete(best.node, 0, best.onPath);
  return { path: judge.path, leastWalls: best.walls, complete };
}

/** Decides the vertices from `from - 1` down to `to` in every way, and yields each node reached. */
function* waysBack(
  solutions: Solutions,
  node: number,
  from: number,
  to: number,
  onPath: Uint8Array,
): Generator<number> {
  const { trail } = solutions;
  for (let vertex = from - 1; vertex >= to; vertex--) {
    for (; trail.tie(node) !== NO_NODE; node = trail.tie(node)) {
      onPath[vertex] = trail.onPath(node);
      yield* waysBack(solutions, trail.previous(node), vertex, to, onPath);
    }
    onPath[vertex] = trail.onPath(node);
    node = trail.previous(node);
  }
  yield node;
}
