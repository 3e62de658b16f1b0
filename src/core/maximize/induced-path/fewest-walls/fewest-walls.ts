import type { PaddedGrid } from '../../../route/padded-grid.ts';
import type { Steps } from '../../../steps.ts';
import { areWallsProved } from '../../incumbent.ts';
import { NO_NODE, type Solutions } from '../frontier-dp/backpointers.ts';
import type { InducedPathSearch } from '../induced-path-search.ts';
import { WallCounter } from './wall-counter.ts';

// These are judgements, and `npm run bench -- maximize proofs` shows a change.
/** A short horizon merges more candidates, but overlooks more shortcuts. */
export const FIRST_HORIZON = 8;
/** The part of a thread's memory that candidates may take. */
const MEMORY_PART = 1 / 3;
/** A proof begins with a shorter one still, which nearly always gives the same count. */
const FIRST_PROOF_HORIZON = 5;
const FIRST_PROOF_BEAM_WIDTH = 256;
const PROOF_BEAM_GROWTH = 16;
/** A candidate takes a byte a vertex, and about this much more with its key. */
const CANDIDATE_OVERHEAD_BYTES = 500;

/** The candidates of one stage that fit in memory beside those of the stage before. */
function mostCandidates({ settings }: InducedPathSearch, { region }: Solutions): number {
  const bytes = region.indices.length + CANDIDATE_OVERHEAD_BYTES;
  return Math.ceil((settings.memory * MEMORY_PART) / (2 * bytes));
}

/** Returns a lower bound on the walls of all `solutions`, or null if the beam was too narrow. */
export function* reduceWalls(
  search: InducedPathSearch,
  solutions: Solutions,
  stageSize: number,
  beamWidth: number,
  horizon = FIRST_HORIZON,
): Steps<number | null> {
  search.activity = { task: 'walls', box: null };
  const found = yield* fewestWalls(search.grid, solutions, {
    stageSize,
    beamWidth,
    horizon,
    mostCandidates: mostCandidates(search, solutions),
  });
  search.offerPath(found.path);
  return found.isExhaustive ? found.leastWalls : null;
}

/** `solutions` must hold every longest path. */
export function* proveWalls(
  search: InducedPathSearch,
  solutions: Solutions,
  stageSize: number,
): Steps {
  const size = solutions.region.indices.length;
  const widest = mostCandidates(search, solutions);
  let horizon = FIRST_PROOF_HORIZON;
  for (let beamWidth = FIRST_PROOF_BEAM_WIDTH; !areWallsProved(search.incumbent);) {
    const bound = yield* reduceWalls(search, solutions, stageSize, beamWidth, horizon);
    if (bound === null) {
      if (beamWidth >= widest) return;
      beamWidth = Math.min(beamWidth * PROOF_BEAM_GROWTH, widest);
    } else {
      search.proveWallsAtLeast(bound, 'sweep');
      if (horizon > size) return;
      horizon *= 2;
    }
  }
}

/** An estimate of the path cells that `WallCounter` measures in the time of one unit of work. */
const PATH_CELLS_PER_WORK = 2;

export interface FewestWallsOptions {
  /** The vertices settled between two rounds of merging, usually a line of the board. */
  readonly stageSize: number;
  /** The most candidates kept after each stage. */
  readonly beamWidth: number;
  /** Shortcuts of this many moves or more are overlooked, so that more candidates merge. */
  readonly horizon: number;
  /** The most candidates held during a stage. Any that come later are dropped. */
  readonly mostCandidates?: number;
  /** If the solutions fill only a window, the marks of the path outside it. The result is then no proof. */
  readonly around?: Uint8Array;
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
  const counter = new WallCounter(grid, solutions, options.horizon, options.around);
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
        const known = merged.get(key);
        if (!known && merged.size >= (options.mostCandidates ?? Infinity)) {
          isExhaustive = false;
        } else if (walls < (known?.walls ?? Infinity)) {
          merged.set(key, { node, onPath: onPath.slice(), walls });
        }
        yield counter.path.length / PATH_CELLS_PER_WORK;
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
