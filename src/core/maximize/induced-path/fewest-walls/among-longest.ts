import { type Steps } from '../../../steps.ts';
import { areWallsProved } from '../../incumbent.ts';
import { type Solutions } from '../frontier-dp/solutions.ts';
import { type InducedPathSearch } from '../induced-path-search.ts';
import { fewestWalls } from './fewest-walls.ts';

// These are judgements, and `npm run bench -- maximize proofs` shows a change.
/** A short horizon merges more candidates, but overlooks more shortcuts. */
const FIRST_HORIZON = 8;
/** The part of a thread's memory that candidates may take. */
const MEMORY_PART = 1 / 3;
const FIRST_PROOF_BEAM_WIDTH = 256;
const PROOF_BEAM_GROWTH = 16;
/**
 * A candidate takes a byte a vertex and about this overhead, and a stage may multiply them so much.
 */
const CANDIDATE_OVERHEAD_BYTES = 200;
const CANDIDATES_PER_KEPT = 8;

/** Returns a lower bound on the walls of all `solutions`, or null if the beam was too narrow. */
export function* reduceWalls(
  search: InducedPathSearch,
  solutions: Solutions,
  stageSize: number,
  beamWidth: number,
  horizon = FIRST_HORIZON,
): Steps<number | null> {
  search.activity = { task: 'walls', box: null };
  const found = yield* fewestWalls(search.grid, solutions, { stageSize, beamWidth, horizon });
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
  const widest =
    (search.settings.memory * MEMORY_PART) /
    (CANDIDATES_PER_KEPT * (size + CANDIDATE_OVERHEAD_BYTES));
  let horizon = FIRST_HORIZON;
  for (let beamWidth = FIRST_PROOF_BEAM_WIDTH; !areWallsProved(search.incumbent);) {
    const bound = yield* reduceWalls(search, solutions, stageSize, beamWidth, horizon);
    if (bound === null) {
      if (beamWidth >= widest) return;
      beamWidth = Math.min(beamWidth * PROOF_BEAM_GROWTH, Math.ceil(widest));
    } else {
      search.proveWallsAtLeast(bound);
      if (horizon > size) return;
      horizon *= 2;
    }
  }
}
