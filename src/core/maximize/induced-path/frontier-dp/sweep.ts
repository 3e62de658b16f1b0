import { type Random } from '../../../random.ts';
import { type Steps } from '../../../steps.ts';
import { Frontier } from './frontier.ts';
import { type Region } from './region.ts';
import { Solutions } from './backpointers.ts';
import { type StripBounds } from './strip-bounds.ts';

// These are judgements, and `npm run bench -- maximize proofs` shows a change.
/** Longer steps spend less time on pauses, and shorter ones let the sweep be stopped sooner. */
const STATES_PER_STEP = 16_384;
/** Setting up a vertex is counted as this many states. */
const WORK_PER_VERTEX = 8;
/** If a collection leaves this share of the limit in use, the next would come too soon. */
const CROWDED_SHARE = 0.85;

export interface SweepOptions {
  /** The most states kept after each vertex. */
  readonly beamWidth: number;
  /** Solutions that waste more are not wanted. */
  readonly wasteLimit: number;
  /** Whether to keep every best solution, or just one. */
  readonly keepTies: boolean;
  /** If false, it only bounds the waste, in less time and far less memory. */
  readonly keepPaths?: boolean;
  readonly random: Random;
  /** The marks of a solution within `wasteLimit`. The beam keeps it, and so never ends empty. */
  readonly guide?: Uint8Array | undefined;
  /** The beam narrows if its backpointers would outgrow this many nodes. */
  readonly backpointerLimit?: number;
  readonly onVertex?: (vertex: number) => void;
}

export interface SweepResult {
  readonly solutions: Solutions | null;
  /** Any solution that the sweep missed or did not keep wastes at least this. Infinity if there can be none. */
  readonly lowestDropped: number;
}

/**
 * The frontier sweep: exact while its states fit in `beamWidth`, and a beam search when they do
 * not.
 */
export function* sweep(
  region: Region,
  strips: StripBounds,
  options: SweepOptions,
): Steps<SweepResult> {
  const {
    wasteLimit,
    keepTies,
    keepPaths = true,
    random,
    guide,
    backpointerLimit = Infinity,
    onVertex,
  } = options;
  let { beamWidth } = options;
  const frontier = new Frontier(region, strips, random, wasteLimit, keepTies, keepPaths);
  let work = 0;
  for (let vertex = 0; vertex < region.indices.length && frontier.count > 0; vertex++) {
    frontier.beginVertex();
    for (let from = 0; from < frontier.count; from += STATES_PER_STEP) {
      const to = Math.min(frontier.count, from + STATES_PER_STEP);
      frontier.expand(from, to);
      work += to - from + WORK_PER_VERTEX;
      onVertex?.(vertex);
      if (work < STATES_PER_STEP) continue;
      yield work;
      work = 0;
    }
    frontier.endVertex(beamWidth, guide);
    if (frontier.backpointers.size > backpointerLimit) {
      frontier.collectBackpointers();
      if (frontier.backpointers.size > CROWDED_SHARE * backpointerLimit)
        beamWidth = Math.ceil(frontier.count / 2);
    }
  }
  yield work;

  const { lowestDropped } = frontier;
  if (frontier.count === 0) return { solutions: null, lowestDropped };
  const { score, node } = frontier.first();
  if (!keepPaths) return { solutions: null, lowestDropped: Math.min(lowestDropped, score) };
  return { solutions: new Solutions(region, frontier.backpointers, node, score), lowestDropped };
}
